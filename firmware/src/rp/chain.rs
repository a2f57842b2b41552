//! Sending colours down the data wire of a chain of WS2812 LEDs.
//!
//! A PIO state machine times the pulses. The `ws2812-pio` crate does the same, but supports only an
//! older HAL, and only the RP2040.

use core::convert::Infallible;

use embedded_hal::delay::DelayNs;
use smart_leds_trait::{RGB8, SmartLedsWrite};

use super::{
    Chip,
    clock::Clock,
    hal::{
        gpio::{FunctionPio0, Pin, PinId, PullDown},
        pac::{PIO0, RESETS},
        pio::{Buffers, PIOBuilder, PIOExt, PinDir, SM0, ShiftDirection, Tx},
    },
};

/// The PIO's clock divider, which gives it a tick of 120 ns.
const CYCLES_PER_TICK: u16 = 15;
/// The time for nine queued LEDs to go out, and then the 280 µs of quiet that end a picture.
const LATCH_MICROS: u32 = 600;

/// A chain of WS2812 LEDs on one pin, as a `smart-leds` driver.
pub struct Chain {
    queue: Tx<(PIO0, SM0)>,
    clock: Clock,
}

impl Chain {
    /// Starts a PIO state machine that drives the pin `data`.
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
        // A bit takes ten ticks: a 0 is high for three, and a 1 for seven. The pin idles low.
        let program = pio::pio_asm!(
            "out x, 1",
            "mov pins, !null [2]",
            "mov pins, x [3]",
            "mov pins, null [1]",
        );
        let (mut pio, machine, ..) = pio.split(resets);
        let Ok(program) = pio.install(&program.program) else { panic!("the program fits") };
        let pin = data.id().num;
        let (mut machine, _, queue) = PIOBuilder::from_installed_program(program)
            .out_pins(pin, 1)
            .out_shift_direction(ShiftDirection::Left)
            .autopull(true)
            .pull_threshold(24)
            .buffers(Buffers::OnlyTx)
            .clock_divisor_fixed_point(CYCLES_PER_TICK, 0)
            .build(machine);
        machine.set_pindirs([(pin, PinDir::Output)]);
        machine.start();
        Self { queue, clock: chip.clock }
    }
}

impl SmartLedsWrite for Chain {
    type Color = RGB8;
    type Error = Infallible;

    fn write<T: IntoIterator<Item = I>, I: Into<RGB8>>(
        &mut self,
        leds: T,
    ) -> Result<(), Infallible> {
        for RGB8 { r, g, b } in leds.into_iter().map(I::into) {
            while !self.queue.write(u32::from_be_bytes([g, r, b, 0])) {}
        }
        self.clock.delay_us(LATCH_MICROS);
        Ok(())
    }
}
