//! One timer's interrupt, which lights a row of LEDs at a time, reads the keys and counts the time.

use core::{cell::RefCell, iter::zip};

use cortex_m::{
    interrupt::{Mutex, free as without_interrupts},
    peripheral::NVIC,
};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_hal::digital::{InputPin, OutputPin};
use heapless::Deque;
use life_core::{Board, Button, Key};
use static_cell::ConstStaticCell;

use super::hal::{
    gpio::{Input, Output, Pin, PullUp, PushPull},
    pac::{Interrupt, TIMER0, interrupt},
};
use crate::panel::matrix::{Leds, Matrix};

const ROWS: usize = if cfg!(chip = "nrf51") { 3 } else { 5 };
const COLUMNS: usize = if cfg!(chip = "nrf51") { 9 } else { 5 };
const LEDS: usize = 25;

/// A row has so long, so five of them come 100 times a second.
const ROW_PERIOD_MICROS: u32 = 2000;
/// It is lit for so long at each level of light.
const LIT_MICROS_PER_LEVEL: u32 = 190;

static SCANNER: Mutex<RefCell<Option<Scanner>>> = Mutex::new(RefCell::new(None));
static PICTURE: ConstStaticCell<[BinaryColor; LEDS]> = ConstStaticCell::new([BinaryColor::Off; _]);

/// How the board connects its LEDs and its keys.
pub struct BoardPins {
    /// An LED is lit while its row is high. These are low.
    pub rows: [Pin<Output<PushPull>>; ROWS],
    /// And while its column is low. These are high.
    pub columns: [Pin<Output<PushPull>>; COLUMNS],
    /// The row and the column of each LED, in reading order.
    pub places: [(u8, u8); LEDS],
    /// A and B, each between its pin and ground.
    pub keys: [Pin<Input<PullUp>>; 2],
}

#[derive(Clone, Copy, Default)]
struct Frame {
    /// A bit for each column.
    rows: [u16; ROWS],
    /// Of each turn. Zero is off.
    lit_micros: u32,
}

pub(super) struct Scanner {
    pub micros: u64,
    pub presses: Deque<Button, 8>,
    timer: TIMER0,
    wiring: BoardPins,
    row: usize,
    /// The next is taken up only at the first row.
    shown: Frame,
    next: Frame,
    /// Each key's last eight readings, which must agree before it counts as up or down.
    readings: [u8; 2],
    is_down: [bool; 2],
}

pub(super) fn with_scanner<T>(act: impl FnOnce(&mut Scanner) -> T) -> T {
    without_interrupts(|cs| SCANNER.borrow(cs).borrow_mut().as_mut().map(act))
        .expect("it has started")
}

pub(super) fn start(timer: TIMER0, wiring: BoardPins) -> Matrix<PinLeds> {
    // SAFETY: The fields hold these values. The prescaler makes a tick of a microsecond.
    unsafe {
        timer.prescaler.write(|it| it.prescaler().bits(4));
        timer.cc[0].write(|it| it.bits(ROW_PERIOD_MICROS));
        timer.bitmode.write(|it| it.bitmode()._32bit());
        timer.intenset.write(|it| it.compare0().set().compare1().set());
        timer.tasks_start.write(|it| it.bits(1));
    }
    let places = wiring.places;
    let scan = Scanner {
        micros: 0,
        presses: Deque::new(),
        timer,
        wiring,
        row: 0,
        shown: Frame::default(),
        next: Frame::default(),
        readings: [0; _],
        is_down: [false; _],
    };
    without_interrupts(|cs| SCANNER.borrow(cs).replace(Some(scan)));
    // SAFETY: Nothing here relies on a masked interrupt for a critical section.
    unsafe { NVIC::unmask(Interrupt::TIMER0) };
    Matrix::of(PinLeds { places }, Board::MICROBIT, PICTURE.take())
}

impl Scanner {
    fn light_next_row(&mut self) {
        self.row = (self.row + 1) % ROWS;
        if self.row == 0 {
            self.shown = self.next;
        }
        let Frame { rows, lit_micros } = self.shown;
        for (pin, column) in zip(&mut self.wiring.columns, 0..) {
            let _ = pin.set_state((rows[self.row] >> column & 1 == 0).into());
        }
        let _ = self.wiring.rows[self.row].set_state((lit_micros > 0).into());
        // SAFETY: The register holds any count.
        self.timer.cc[1].write(|it| unsafe { it.bits(lit_micros.max(LIT_MICROS_PER_LEVEL)) });
    }

    fn read_keys(&mut self) {
        for (index, key) in [Key::A, Key::B].into_iter().enumerate() {
            let is_low = self.wiring.keys[index].is_low().is_ok_and(|is_low| is_low);
            self.readings[index] = self.readings[index] << 1 | u8::from(is_low);
            match self.readings[index] {
                u8::MAX if !self.is_down[index] => {
                    self.is_down[index] = true;
                    let _ = self.presses.push_back(
                        key.two_key_button(self.is_down[1 - index], self.next.lit_micros > 0),
                    );
                }
                0 => self.is_down[index] = false,
                _ => {}
            }
        }
    }
}

#[interrupt]
fn TIMER0() {
    with_scanner(|scan| {
        scan.timer.events_compare[1].reset();
        let _ = scan.wiring.rows[scan.row].set_low();
        if scan.timer.events_compare[0].read().bits() != 0 {
            scan.timer.events_compare[0].reset();
            // Each turn counts from its own start, so after a late one the next is still ahead.
            // SAFETY: A task is started by a one.
            scan.timer.tasks_clear.write(|it| unsafe { it.bits(1) });
            scan.micros += u64::from(ROW_PERIOD_MICROS);
            scan.light_next_row();
            scan.read_keys();
        }
    });
}

/// Hands pictures to the interrupt.
pub struct PinLeds {
    places: [(u8, u8); LEDS],
}

impl Leds for PinLeds {
    type Colour = BinaryColor;

    const CAN_FORGET: bool = false;

    fn show(&mut self, leds: &[BinaryColor], level: u16, _: &Board) -> bool {
        let mut rows = [0; ROWS];
        for (led, (row, column)) in zip(leds, self.places) {
            rows[usize::from(row)] |= u16::from(led.is_on()) << column;
        }
        with_scanner(|scan| {
            scan.next = Frame { rows, lit_micros: LIT_MICROS_PER_LEVEL * u32::from(level) }
        });
        true
    }
}
