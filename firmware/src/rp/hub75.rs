//! The driver for a HUB75 matrix, on the pins of Pimoroni's Interstate 75.
//!
//! Such a panel lights two rows at a time, one in each half, and stores no picture. So DMA feeds a
//! PIO state machine one whole frame after another, with no help from the processor. It switches to
//! a new frame only between two frames, so the picture never tears.
//!
//! An LED is either on or off. To mix colours, each pair of rows is sent in several *passes*, one
//! for each bit of a colour, and each pass is lit for twice as long as the one before.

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

// GP0 to GP5 carry the colours of two pixels, and GP6 to GP10 the number of the row. The clock, the
// latch and the blanking follow on GP11 to GP13.
const ROW_PIN: u8 = 6;
const CLOCK_PIN: u8 = 11;
const BLANKING_PIN: u8 = 13;

/// Every row is sent with this many pixels. On a narrower panel, the first ones fall off the end.
const COLUMNS: usize = 64;
const MAX_ROWS: usize = 64;
/// The number of bits in each colour, and so the number of passes for each pair of rows.
const COLOR_BITS: usize = 6;
/// The light of an LED that is on in every pass, in units of the shortest pass.
const MAX_LIGHT: u32 = (1 << COLOR_BITS) - 1;

/// The PIO's clock divider, which gives it a tick of 80 ns. A pixel takes two ticks.
const CYCLES_PER_TICK: u16 = 10;
/// A pair of rows takes this long at any brightness, so 32 pairs refresh 216 times a second.
const ROW_TICKS: u32 = 1800;
/// The ticks that it takes to send a pass, before the time for which it is lit or dark: two for each
/// pixel, and ten for the PIO program's other instructions.
const PASS_TICKS: u32 = 2 * COLUMNS as u32 + 10;

/// A panel with FM6126A chips stays dark until two registers are set. Each entry is a value, and the
/// number of final clocks for which the latch is held high, which selects the register.
///
/// They are sent before every frame, so the panel may be powered on at any time. Other panels take
/// them for pixels, which are never lit.
const FM6126A_REGISTERS: [(u16, u8); 2] = [(0xfffe, 11), (0x0200, 12)];

/// The data for one pass over a pair of rows, in the order in which the PIO program reads it.
#[derive(Clone, Copy)]
#[repr(C, align(4))]
struct Pass {
    /// The number of columns that are sent with the latch low, minus one.
    unlatched_columns: u8,
    /// The number of columns that are then sent with the latch high.
    latched_columns: u8,
    /// A PIO instruction that puts the number of the row on its pins.
    select: u16,
    /// For each column, one bit of red, green and blue for the upper row, and then for the lower.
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

/// A HUB75 matrix that is refreshed by PIO and DMA.
pub struct Hub75 {
    /// Sends one frame to the PIO.
    sender: Channel<CH0>,
    /// Runs after each frame, and restarts `sender` at the address in [`NEXT_FRAME`].
    restarter: Channel<CH1>,
    clock: Clock,
    /// DMA may be reading the first frame, while the processor writes the second.
    frames: [&'static mut Frame; 2],
}

impl Hub75 {
    /// Starts driving GP0 to GP13, and returns the panel. The caller must give those pins to PIO0.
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
            // Read the two counts of columns, and select the pair of rows.
            "    out y, 8            side 0b100",
            "    out x, 8            side 0b100",
            "    out exec, 16        side 0b100",
            // Clock the pixels out, first with the latch low and then with it high.
            "unlatched:",
            "    out pins, 8         side 0b100",
            "    jmp y-- unlatched   side 0b101",
            "    jmp latch           side 0b100",
            "latched:",
            "    out pins, 8         side 0b110",
            "    nop                 side 0b111",
            "latch:",
            "    jmp x-- latched     side 0b110",
            // Light the rows for x ticks, and then keep them dark for y ticks.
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
        let driver =
            Self { sender, restarter, clock: chip.clock, frames: FRAMES.take().each_mut() };
        Matrix::of(driver, Board::PICO_HUB75, LEDS.take())
    }

    /// Sleeps until DMA is reading [`NEXT_FRAME`], so that the other frame is free to overwrite.
    fn wait_for_dma(&mut self) {
        let next = NEXT_FRAME.load(Ordering::Relaxed);
        let position = |sender: &Channel<CH0>| sender.ch().ch_read_addr().read().bits();
        while position(&self.sender).wrapping_sub(next) >= size_of::<Frame>() as u32 {
            self.clock.delay_us(200);
        }
        fence(Ordering::SeqCst);
    }

    /// Encodes a picture into the second frame, and returns that frame's length in 32-bit words.
    /// The picture is dimmed below `level` if it would otherwise draw too much current.
    fn compose(&mut self, leds: &[Rgb888], level: u32, board: &Board) -> u32 {
        let width = board.panel_size().width as usize;
        let row_pairs = board.panel_size().height as usize / 2;
        let (registers, passes) = self.frames[1].split_at_mut(FM6126A_REGISTERS.len());
        for (pass, (value, latched_columns)) in zip(registers, FM6126A_REGISTERS) {
            // The value's bits go out on all six colour pins, repeated for each chip of 16 columns.
            let pixels = core::array::from_fn(|x| ((value >> (x % 16)) & 1) as u8 * 0b11_1111);
            *pass = Pass { pixels, ..Pass::new(0, latched_columns) };
        }

        let rows = &mut passes.as_chunks_mut::<COLOR_BITS>().0[..row_pairs];
        let (upper_half, lower_half) = leds.split_at(width * row_pairs);
        let order = board.color_order();
        let mut total_light = 0;
        for (y, passes) in rows.iter_mut().enumerate() {
            *passes = [Pass::new(y, 0); COLOR_BITS];
            let pixels = zip(&upper_half[y * width..][..width], &lower_half[y * width..]);
            for (x, (upper, lower)) in zip(COLUMNS - width.., pixels) {
                if *upper == Rgb888::BLACK && *lower == Rgb888::BLACK {
                    continue;
                }
                let values = [upper, lower].map(|&color| order.arrange(color));
                // Byte `n` of this number is what pass `n` sends, with the first pin in its lowest bit.
                let mut bytes = 0_u64;
                for &value in values.as_flattened().iter().rev() {
                    let light = linear_light(value);
                    total_light += light;
                    bytes = (bytes << 1) | spread_bits(light);
                }
                for (pass, byte) in zip(&mut *passes, bytes.to_le_bytes()) {
                    pass.pixels[x] = byte;
                }
            }
        }

        // The average current is proportional to the total light times the level. `max_light` is
        // the largest such product that the supply allows.
        let max_light =
            board.spare_milliamps() * ROW_TICKS / Board::COLOR_MILLIAMPS * row_pairs as u32;
        let level = level.min(max_light / total_light.max(1));
        for passes in rows {
            for (bit, pass) in passes.iter_mut().enumerate() {
                pass.lit_ticks = (level as u16) << bit;
            }
            // The last pass waits out the rest, so that brightness does not change the frame rate.
            let busy_ticks = COLOR_BITS as u32 * PASS_TICKS + MAX_LIGHT * level;
            passes[COLOR_BITS - 1].dark_ticks = (ROW_TICKS - busy_ticks) as u16;
        }
        let pass_count = FM6126A_REGISTERS.len() + COLOR_BITS * row_pairs;
        (pass_count * size_of::<Pass>() / 4) as u32
    }
}

/// Converts a colour value to an amount of light, from 0 to [`MAX_LIGHT`]. Light is about the square
/// of the value. It is rounded up, so that only a value of 0 is dark.
fn linear_light(value: u8) -> u32 {
    (u32::from(value).pow(2) * MAX_LIGHT + 0xffff) >> 16
}

/// Moves each bit `n` of `light` to the lowest bit of byte `n`.
fn spread_bits(light: u32) -> u64 {
    // The product holds four copies of four bits, and bit `n` of copy `n` lands at position `8 * n`.
    // Four bits at a time keep to the 32-bit multiplication that a Cortex-M0 has.
    const COPIES: u32 = 1 | (1 << 7) | (1 << 14) | (1 << 21);
    let spread_four = |bits: u32| u64::from((bits * COPIES) & 0x0101_0101);
    spread_four(light & 0xf) | (spread_four(light >> 4) << 32)
}

impl Leds for Hub75 {
    type Colour = Rgb888;

    /// The panel stores no picture that a glitch could spoil, since DMA sends it all the time.
    const CAN_FORGET: bool = false;

    /// `level` is the number of ticks for which the pass of the lowest bit is lit.
    ///
    /// It always returns `true`, because sending to this panel cannot fail.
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
