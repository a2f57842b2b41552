//! A HUB75 matrix on the pins of Pimoroni's Interstate 75.
//!
//! Such a panel lights two rows at a time, and remembers nothing. So DMA feeds PIO one whole frame
//! after another, with no help from the processor, and takes up a new frame only between two.

use core::{
    iter::zip,
    sync::atomic::{AtomicU32, Ordering, fence},
};

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use embedded_hal::delay::DelayNs;
use life_core::Board;
use static_cell::ConstStaticCell;

use super::{
    Chip,
    clock::Clock,
    hal::{
        dma::{CH0, CH1, Channel, SingleChannel},
        pac::{PIO0, RESETS},
        pio::{Buffers, PIOBuilder, PIOExt, PinDir, PinState, ShiftDirection},
    },
};
use crate::panel::matrix::{Leds, Matrix};

/// Six colours from GP0, five bits of the row from GP6, and then the clock, the latch and blanking.
const ROW_PIN: u8 = 6;
const CLOCK_PIN: u8 = 11;
const BLANKING_PIN: u8 = 13;

/// Every row is sent so wide. The first pixels fall off the end of a narrower panel.
const COLUMNS: usize = 64;
const MAX_ROWS: usize = 64;
/// Each bit of a colour is sent in turn, and lit for twice as long as the one before.
const COLOR_BITS: usize = 6;

/// Makes a tick of 80 ns, and a pixel takes two.
const CYCLES_PER_TICK: u16 = 10;
/// A pair of rows takes this long at any brightness, so 32 of them come 216 times a second.
const ROW_TICKS: u32 = 1800;
/// What a pass takes, besides its time lit and its time dark.
const PASS_TICKS: u32 = 2 * COLUMNS as u32 + 10;

/// An FM6126A is dark until it has these values, each with the latch high for so many last clocks.
/// They lead every frame, so it may be switched on at any time. Other drivers take them as pixels.
const FM6126A_REGISTERS: [(u16, u8); 2] = [(0xfffe, 11), (0x0200, 12)];

/// What PIO needs to send a pair of rows once.
#[derive(Clone, Copy)]
#[repr(C, align(4))]
struct Pass {
    /// Less one.
    unlatched_columns: u8,
    latched_columns: u8,
    /// An instruction that puts the row on its pins.
    select: u16,
    pixels: [u8; COLUMNS],
    lit_ticks: u16,
    dark_ticks: u16,
}

impl Pass {
    const ZERO: Self = Self {
        unlatched_columns: 0,
        latched_columns: 0,
        select: 0,
        pixels: [0; COLUMNS],
        lit_ticks: 0,
        dark_ticks: 0,
    };

    fn new(row: usize, latched_columns: u8) -> Self {
        /// `set pins, 0 side 0b100`
        const SET_ROW: u16 = 0xf000;
        let unlatched_columns = COLUMNS as u8 - 1 - latched_columns;
        Self { unlatched_columns, latched_columns, select: SET_ROW | row as u16, ..Self::ZERO }
    }
}

type Frame = [Pass; FM6126A_REGISTERS.len() + COLOR_BITS * MAX_ROWS / 2];

static FRAMES: ConstStaticCell<[Frame; 2]> = ConstStaticCell::new([[Pass::ZERO; _]; 2]);
static LEDS: ConstStaticCell<[Rgb888; COLUMNS * MAX_ROWS]> =
    ConstStaticCell::new([Rgb888::BLACK; _]);
/// The address of the frame to send next. Zero ends the sending.
static NEXT_FRAME: AtomicU32 = AtomicU32::new(0);

/// What feeds the matrix.
pub struct Hub75 {
    /// This sends a frame, and then the other starts it again.
    sender: Channel<CH0>,
    restarter: Channel<CH1>,
    clock: Clock,
    /// DMA may be reading the first.
    frames: [&'static mut Frame; 2],
}

impl Hub75 {
    /// Takes over GP0 to GP13, whose function must be PIO's.
    ///
    /// # Panics
    ///
    /// If called twice.
    pub fn start(
        chip: &Chip,
        pio: PIO0,
        (sender, restarter): (Channel<CH0>, Channel<CH1>),
        resets: &mut RESETS,
    ) -> Matrix<Self> {
        // The side-set's bits are blanking, the latch and the clock.
        let program = pio::pio_asm!(
            ".side_set 3",
            "    out y, 8            side 0b100",
            "    out x, 8            side 0b100",
            "    out exec, 16        side 0b100",
            "unlatched:",
            "    out pins, 8         side 0b100",
            "    jmp y-- unlatched   side 0b101",
            "    jmp latch           side 0b100",
            "latched:",
            "    out pins, 8         side 0b110",
            "    nop                 side 0b111",
            "latch:",
            "    jmp x-- latched     side 0b110",
            "    out x, 16           side 0b100",
            "    out y, 16           side 0b100",
            "    jmp x-- lit         side 0b100",
            "    jmp dark            side 0b100",
            "lit:",
            "    jmp x-- lit         side 0b000",
            "dark:",
            "    jmp y-- dark        side 0b100",
        );
        let (mut pio, machine, ..) = pio.split(resets);
        let Ok(program) = pio.install(&program.program) else { panic!("the program fits") };
        let (mut machine, _, queue) = PIOBuilder::from_installed_program(program)
            .out_pins(0, ROW_PIN)
            .set_pins(ROW_PIN, CLOCK_PIN - ROW_PIN)
            .side_set_pin_base(CLOCK_PIN)
            .out_shift_direction(ShiftDirection::Right)
            .autopull(true)
            .buffers(Buffers::OnlyTx)
            .clock_divisor_fixed_point(CYCLES_PER_TICK, 0)
            .build(machine);
        machine.set_pins([(BLANKING_PIN, PinState::High)]);
        machine.set_pindirs((0..=BLANKING_PIN).map(|pin| (pin, PinDir::Output)));
        machine.start();

        let (sending, restarting) = (sender.ch(), restarter.ch());
        // SAFETY: Both channels are idle. The sender will write only to PIO's queue, and the
        // restarter only to the sender's own register.
        unsafe {
            sending.ch_write_addr().write(|to| to.bits(queue.fifo_address() as u32));
            sending.ch_al1_ctrl().write(|control| {
                control
                    .data_size()
                    .size_word()
                    .incr_read()
                    .set_bit()
                    .chain_to()
                    .bits(restarter.id());
                control.treq_sel().bits(queue.dreq_value()).en().set_bit()
            });
            restarting.ch_read_addr().write(|from| from.bits(NEXT_FRAME.as_ptr() as u32));
            let trigger = sending.ch_al3_read_addr_trig().as_ptr();
            restarting.ch_write_addr().write(|to| to.bits(trigger as u32));
            restarting.ch_al1_ctrl().write(|control| {
                control.data_size().size_word().chain_to().bits(restarter.id());
                control.treq_sel().permanent().en().set_bit()
            });
        }
        let feed = Self { sender, restarter, clock: chip.clock, frames: FRAMES.take().each_mut() };
        Matrix::of(feed, Board::PICO_HUB75, LEDS.take())
    }

    /// Sleeps until DMA has taken up [`NEXT_FRAME`], and so has left the other.
    fn wait_for_dma(&mut self) {
        let next = NEXT_FRAME.load(Ordering::Relaxed);
        let position = |sender: &Channel<CH0>| sender.ch().ch_read_addr().read().bits();
        while position(&self.sender).wrapping_sub(next) >= size_of::<Frame>() as u32 {
            self.clock.delay_us(200);
        }
        fence(Ordering::SeqCst);
    }

    /// Writes the second frame, dimmed further if it would draw too much current. Returns its words.
    fn compose(&mut self, leds: &[Rgb888], level: u32, board: &Board) -> u32 {
        let (width, pairs) =
            (board.panel_size().width as usize, board.panel_size().height as usize / 2);
        let (registers, rows) = self.frames[1].split_at_mut(FM6126A_REGISTERS.len());
        for (pass, (value, latched_columns)) in zip(registers, FM6126A_REGISTERS) {
            let pixels = core::array::from_fn(|x| (value >> (x % 16) & 1) as u8 * 0b11_1111);
            *pass = Pass { pixels, ..Pass::new(0, latched_columns) };
        }

        let (rows, mut light) = (&mut rows.as_chunks_mut::<COLOR_BITS>().0[..pairs], 0);
        let (upper, lower) = leds.split_at(width * pairs);
        for (y, passes) in rows.iter_mut().enumerate() {
            *passes = [Pass::new(y, 0); COLOR_BITS];
            let pixels = zip(&upper[y * width..][..width], &lower[y * width..]);
            for (x, pair) in zip(COLUMNS - width.., pixels)
                .filter(|it| *it.1.0 != Rgb888::BLACK || *it.1.1 != Rgb888::BLACK)
            {
                let values = [pair.0, pair.1].map(|it| [it.r(), it.g(), it.b()]);
                for (pin, &value) in values.as_flattened().iter().enumerate() {
                    // Light goes with about the square of a value, and any but 0 is lit.
                    let share = (u32::from(value).pow(2) * 63 + 0xffff) >> 16;
                    light += share;
                    for (bit, pass) in passes.iter_mut().enumerate() {
                        pass.pixels[x] |= ((share >> bit & 1) << pin) as u8;
                    }
                }
            }
        }
        let max_light = board.spare_milliamps() * ROW_TICKS / Board::COLOR_MILLIAMPS * pairs as u32;
        let level = level.min(max_light / light.max(1));
        for passes in rows {
            zip(&mut *passes, 0..).for_each(|(pass, bit)| pass.lit_ticks = (level as u16) << bit);
            passes[COLOR_BITS - 1].dark_ticks =
                (ROW_TICKS - COLOR_BITS as u32 * PASS_TICKS - 63 * level) as u16;
        }
        ((FM6126A_REGISTERS.len() + COLOR_BITS * pairs) * size_of::<Pass>() / 4) as u32
    }
}

impl Leds for Hub75 {
    type Colour = Rgb888;

    const CAN_FORGET: bool = false;

    /// The level is the ticks for which the lowest bit is lit.
    fn show(&mut self, leds: &[Rgb888], level: u16, board: &Board) -> bool {
        if level == 0 {
            NEXT_FRAME.store(0, Ordering::SeqCst);
            return true;
        }
        self.wait_for_dma();
        let words = self.compose(leds, level.into(), board);
        let is_idle = NEXT_FRAME.load(Ordering::Relaxed) == 0;
        self.frames.swap(0, 1);
        NEXT_FRAME.store(self.frames[0].as_ptr() as u32, Ordering::SeqCst);
        if is_idle {
            // SAFETY: The sender reads within a static frame, which is not written again until
            // that has been waited for.
            unsafe {
                self.sender.ch().ch_trans_count().write(|length| length.bits(words));
                self.restarter.ch().ch_al1_trans_count_trig().write(|length| length.bits(1));
            }
        }
        true
    }
}
