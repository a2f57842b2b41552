//! A panel of 16 by 16 WS2812 LEDs, chained back and forth along the rows from the top left.
//!
//! PIO times the pulses. `ws2812-pio` does the same, but only for an older HAL of one chip.

use embedded_graphics::{
    framebuffer::{Framebuffer, buffer_size},
    pixelcolor::{
        Rgb888,
        raw::{BigEndian, RawU24},
    },
};
use embedded_hal::delay::DelayNs;
use life_core::board::Pixels;

use super::Panel;
use crate::chip::{
    Chip,
    clock::Clock,
    hal::{
        gpio::{FunctionPio0, Pin, PinId, PullDown},
        pac::{PIO0, RESETS},
        pio::{Buffers, PIOBuilder, PIOExt, PinDir, SM0, ShiftDirection, Tx},
    },
};

const SIDE: usize = 16;

const USB_MILLIAMPS: usize = 500;
const PICO_MILLIAMPS: usize = 60;
/// An LED draws this even when it is dark.
const IDLE_MILLIAMPS: usize = 1;
/// And this for each colour, at a value of 255.
const COLOUR_MILLIAMPS: usize = 20;
/// What the values of all the colours in a picture may add up to.
const MOST_LIGHT: usize =
    (USB_MILLIAMPS - PICO_MILLIAMPS - SIDE * SIDE * IDLE_MILLIAMPS) * 255 / COLOUR_MILLIAMPS;

/// Values of 1 and 2 are dark on some LEDs. At this gain each live colour has a 3, and a panel full
/// of any colour is within the limit.
const LEAST_GAIN: u16 = 3;

/// Makes a tick of 120 ns.
const CYCLES_PER_TICK: u16 = 15;
/// The time for nine queued LEDs to go out, and then the 280 µs of quiet that end a picture.
const LATCH_MICROS: u32 = 600;

type Picture =
    Framebuffer<Rgb888, RawU24, BigEndian, SIDE, SIDE, { buffer_size::<Rgb888>(SIDE, SIDE) }>;

/// The panel, and a copy of its picture.
pub struct Ws2812 {
    wire: Tx<(PIO0, SM0)>,
    clock: Clock,
    picture: Picture,
    /// The 256ths of their values that colours are sent at, before the limit. Zero is off. The most
    /// is bright indoors, and a usual crowd of cells stays under the limit, so the light is steady.
    gain: u16,
}

impl Ws2812 {
    /// Starts driving `data`.
    ///
    /// # Panics
    ///
    /// Never: a PIO block that has just been reset has room for the program.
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
        Self { wire, clock: chip.clock, picture: Picture::new(), gain: 0 }
    }

    /// Sends the picture, dimmed further if it would draw too much current.
    fn send(&mut self) {
        let values = self.picture.data();
        let scale = |value: u8, gain: u16| ((u16::from(value) * gain + 128) >> 8) as u8;
        let light =
            |gain| values.iter().map(|&value| usize::from(scale(value, gain))).sum::<usize>();
        let gain = (1..=self.gain).rfind(|&gain| light(gain) <= MOST_LIGHT).unwrap_or(0);

        for (y, row) in values.as_chunks::<3>().0.chunks(SIDE).enumerate() {
            for step in 0..SIDE {
                let x = if y % 2 == 0 { step } else { SIDE - 1 - step };
                let [red, green, blue] = row[x].map(|value| scale(value, gain));
                while !self.wire.write(u32::from_be_bytes([green, red, blue, 0])) {}
            }
        }
        self.clock.delay_us(LATCH_MICROS);
    }
}

impl Panel for Ws2812 {
    type Display = Picture;

    const HAS_COPY: bool = true;

    fn display(&mut self) -> &mut Picture {
        &mut self.picture
    }

    fn flush(&mut self) -> bool {
        self.send();
        true
    }

    fn light(&mut self, brightness: u8) {
        self.gain = LEAST_GAIN - 1 + Pixels::ColourLeds.level(brightness);
        self.send();
    }

    fn switch_off(&mut self) {
        self.gain = 0;
        self.send();
    }
}
