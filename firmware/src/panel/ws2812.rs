//! A panel of WS2812 LEDs, in one chain.
//!
//! PIO times the pulses. `ws2812-pio` does the same, but only for an older HAL of one chip.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use embedded_hal::delay::DelayNs;
use life_core::Board;
use static_cell::ConstStaticCell;

use super::{Panel, picture::Picture};
use crate::chip::{
    Chip,
    clock::Clock,
    hal::{
        gpio::{FunctionPio0, Pin, PinId, PullDown},
        pac::{PIO0, RESETS},
        pio::{Buffers, PIOBuilder, PIOExt, PinDir, SM0, ShiftDirection, Tx},
    },
};

/// Makes a tick of 120 ns.
const CYCLES_PER_TICK: u16 = 15;
/// The time for nine queued LEDs to go out, and then the 280 µs of quiet that end a picture.
const LATCH_MICROS: u32 = 600;

static LEDS: ConstStaticCell<[Rgb888; 32 * 32]> = ConstStaticCell::new([Rgb888::BLACK; _]);

/// The panel, and a copy of its picture.
pub struct Ws2812 {
    wire: Tx<(PIO0, SM0)>,
    clock: Clock,
    picture: Picture<Rgb888>,
    /// The 256ths of their values that colours are sent at, before the limit. Zero is off. The most
    /// is bright indoors, and a usual crowd of cells stays under the limit, so the light is steady.
    gain: u32,
}

impl Ws2812 {
    /// Starts driving `data`.
    ///
    /// # Panics
    ///
    /// If called twice.
    pub fn start(
        chip: &Chip,
        pio: PIO0,
        data: Pin<impl PinId, FunctionPio0, PullDown>,
        resets: &mut RESETS,
    ) -> Self {
        // A bit takes ten ticks: a 0 is high for three, and a 1 for seven. It waits low.
        let program = pio::pio_asm!(
            "out x, 1",
            "mov pins, !null [2]",
            "mov pins, x [3]",
            "mov pins, null [1]",
        );
        let (mut pio, machine, ..) = pio.split(resets);
        let Ok(program) = pio.install(&program.program) else { panic!("the program fits") };
        let pin = data.id().num;
        let (mut machine, _, wire) = PIOBuilder::from_installed_program(program)
            .out_pins(pin, 1)
            .out_shift_direction(ShiftDirection::Left)
            .autopull(true)
            .pull_threshold(24)
            .buffers(Buffers::OnlyTx)
            .clock_divisor_fixed_point(CYCLES_PER_TICK, 0)
            .build(machine);
        machine.set_pindirs([(pin, PinDir::Output)]);
        machine.start();
        Self {
            wire,
            clock: chip.clock,
            picture: Picture::new(Board::PICO_WS2812, LEDS.take()),
            gain: 0,
        }
    }

    /// Sends the picture, dimmed further if it would draw too much current.
    fn send(&mut self) {
        let (leds, board) = (self.picture.leds(), &self.picture.board);
        let lit = || leds.iter().filter(|&&led| led != Rgb888::BLACK);
        let values = |led: &Rgb888| [led.g(), led.r(), led.b()].map(u32::from);
        let scale = |value: u32, gain: u32| (value * gain + 128) >> 8;
        let light = |gain| lit().flat_map(values).map(|value| scale(value, gain)).sum::<u32>();
        let most_light = board.spare_milliamps() * 255 / Board::COLOUR_MILLIAMPS;
        // The brightest colour is lit however dark it is, and the supply has enough for that.
        let brightest = lit().flat_map(values).max().unwrap_or(255);
        let least = (256 * Board::LEAST_VALUE - 128).div_ceil(brightest);
        let fitting = (least..=self.gain).rfind(|&gain| light(gain) <= most_light);
        let gain = fitting.unwrap_or(if self.gain > 0 { least } else { 0 });

        for led in leds {
            let bits = values(led).iter().fold(0, |bits, &it| (bits | scale(it, gain)) << 8);
            while !self.wire.write(bits) {}
        }
        self.clock.delay_us(LATCH_MICROS);
    }
}

impl Panel for Ws2812 {
    type Display = Picture<Rgb888>;

    const HAS_COPY: bool = true;

    fn fit(&mut self, board: &Board) {
        self.picture.board = *board;
    }

    fn display(&mut self) -> &mut Self::Display {
        &mut self.picture
    }

    fn flush(&mut self) -> bool {
        self.send();
        true
    }

    fn light(&mut self, brightness: u8) {
        self.gain = Board::LEAST_VALUE - 1 + u32::from(self.picture.board.level(brightness));
        self.send();
    }

    fn switch_off(&mut self) {
        self.gain = 0;
        self.send();
    }
}
