//! Scanning the micro:bit's LEDs. One timer's interrupt lights each row in turn, and also reads the
//! keys and counts the time.
//!
//! The timer's first compare event starts the next row. Its second one switches that row off early,
//! which dims it.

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

// The V1 wires its 5 by 5 LEDs as 3 rows of 9 columns.
const ROWS: usize = if cfg!(chip = "nrf51") { 3 } else { 5 };
const COLUMNS: usize = if cfg!(chip = "nrf51") { 9 } else { 5 };
const LEDS: usize = 25;

/// The time from one row to the next. With five rows, the picture refreshes 100 times a second.
const ROW_PERIOD_MICROS: u32 = 2000;
/// How long a row stays lit, for each level of brightness.
const LIT_MICROS_PER_LEVEL: u32 = 190;

static SCANNER: Mutex<RefCell<Option<Scanner>>> = Mutex::new(RefCell::new(None));
static PICTURE: ConstStaticCell<[BinaryColor; LEDS]> = ConstStaticCell::new([BinaryColor::Off; _]);

/// The pins of the board's LEDs and keys. An LED is lit while its row is high and its column is low.
pub struct BoardPins {
    /// The row pins, which must already be low.
    pub rows: [Pin<Output<PushPull>>; ROWS],
    /// The column pins, which must already be high.
    pub columns: [Pin<Output<PushPull>>; COLUMNS],
    /// For each LED in reading order, the indices of its row pin and its column pin.
    pub places: [(u8, u8); LEDS],
    /// The pins of the keys A and B. Each key connects its pin to ground.
    pub keys: [Pin<Input<PullUp>>; 2],
}

/// A picture and its brightness, in the form that the interrupt needs.
#[derive(Clone, Copy, Default)]
struct Frame {
    /// For each row, a bit for each column whose LED is lit.
    rows: [u16; ROWS],
    /// How long each row stays lit. Zero switches the display off.
    lit_micros: u32,
}

/// The state that the interrupt shares with the main loop.
pub(super) struct Scanner {
    /// The time since power-on.
    pub micros: u64,
    pub presses: Deque<Button, 8>,
    timer: TIMER0,
    wiring: BoardPins,
    row: usize,
    shown: Frame,
    /// It replaces `shown` only when the scan is back at the first row, so no picture tears.
    next: Frame,
    /// Each key's last eight readings, which must agree before it counts as up or down.
    readings: [u8; 2],
    is_down: [bool; 2],
}

/// Calls `act` with the scanner, while interrupts are masked.
pub(super) fn with_scanner<T>(act: impl FnOnce(&mut Scanner) -> T) -> T {
    without_interrupts(|cs| SCANNER.borrow(cs).borrow_mut().as_mut().map(act))
        .expect("it has started")
}

pub(super) fn start(timer: TIMER0, wiring: BoardPins) -> Matrix<PinLeds> {
    // SAFETY: The fields hold these values. The prescaler makes a tick of a microsecond.
    unsafe {
        timer.prescaler.write(|w| w.prescaler().bits(4));
        timer.cc[0].write(|w| w.bits(ROW_PERIOD_MICROS));
        timer.bitmode.write(|w| w.bitmode()._32bit());
        timer.intenset.write(|w| w.compare0().set().compare1().set());
        timer.tasks_start.write(|w| w.bits(1));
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
            let is_lit = (rows[self.row] >> column) & 1 == 1;
            let _ = pin.set_state((!is_lit).into());
        }
        let _ = self.wiring.rows[self.row].set_state((lit_micros > 0).into());
        // SAFETY: The register holds any count.
        self.timer.cc[1].write(|w| unsafe { w.bits(lit_micros.max(LIT_MICROS_PER_LEVEL)) });
    }

    fn read_keys(&mut self) {
        for (index, key) in [Key::A, Key::B].into_iter().enumerate() {
            let is_low = self.wiring.keys[index].is_low().is_ok_and(|is_low| is_low);
            self.readings[index] = (self.readings[index] << 1) | u8::from(is_low);
            match self.readings[index] {
                u8::MAX if !self.is_down[index] => {
                    self.is_down[index] = true;
                    let is_other_held = self.is_down[1 - index];
                    // The display is off exactly while the game is over.
                    let is_game_on = self.next.lit_micros > 0;
                    let _ = self.presses.push_back(key.two_key_button(is_other_held, is_game_on));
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
            // The timer restarts for each row, so a late interrupt cannot miss the next compare.
            // SAFETY: Writing 1 is how a task is triggered.
            scan.timer.tasks_clear.write(|w| unsafe { w.bits(1) });
            scan.micros += u64::from(ROW_PERIOD_MICROS);
            scan.light_next_row();
            scan.read_keys();
        }
    });
}

/// The micro:bit's LEDs. Showing a picture hands it to the interrupt.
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
