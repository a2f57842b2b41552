//! Support for the Raspberry Pi Pico and Pico 2. The differences between them are in `model`.

pub mod chain;
pub(crate) mod clock;
pub mod display_pack;
mod dma_bus;
pub mod hub75;
pub mod i2c;
pub mod keys;
pub mod lcd;
#[cfg_attr(chip = "rp2040", path = "rp2040.rs")]
#[cfg_attr(chip = "rp2350", path = "rp2350.rs")]
mod model;
pub mod pins;
mod start;

use core::time::Duration;

use life_core::{Button, board::Record};

pub use self::{
    model::hal,
    start::{Chip, FREQUENCY, Parts},
};
use crate::platform::Platform;

impl Platform for Chip {
    fn now(&self) -> Duration {
        self.clock.now()
    }

    fn sleep(&self, deadline: Option<Duration>) {
        self.clock.sleep(deadline, keys::has_press);
    }

    fn take_press(&self) -> Option<Button> {
        keys::take_press()
    }

    fn saved_record(&self) -> &'static [u8] {
        let start = Record::PICO_ADDRESS as *const u8;
        // SAFETY: Flash is mapped at this address, the linker's script keeps the program out of
        // it, and only the boot ROM writes it.
        unsafe { core::slice::from_raw_parts(start, Record::FLASH_BYTES) }
    }

    /// Collects randomness from the jitter of the ring oscillator.
    fn random_seed(&self) -> u64 {
        // The oscillator's bits are biased, and similar from one read to the next. So 4096 of them
        // are hashed into the 64 bits of the seed.
        (0..4096).fold(0, |seed: u64, _| {
            (seed ^ u64::from(self.ring_oscillator.get_random_bit()))
                .wrapping_mul(0x0100_0000_01b3)
                .rotate_left(7)
        })
    }
}
