//! Support for the BBC micro:bit: the V1's nRF51822 and the V2's nRF52833, whose HALs are alike.

pub mod hal;
mod scan;

use core::time::Duration;

use cortex_m::interrupt::free as without_interrupts;
use life_core::{Button, board::Record};

pub use self::scan::BoardPins;
use crate::{panel::Panel, platform::Platform};

/// A micro:bit's chip with its timer running. It is the [`Platform`] of a micro:bit.
pub struct Chip {
    seed: u64,
}

impl Chip {
    /// Starts the timer that lights the LEDs, reads the keys and keeps the time. Returns the chip,
    /// and the LEDs as a panel.
    pub fn start(
        timer: hal::pac::TIMER0,
        rng: hal::pac::RNG,
        wiring: BoardPins,
    ) -> (Self, impl Panel) {
        (Self { seed: hal::Rng::new(rng).random_u64() }, scan::start(timer, wiring))
    }
}

impl Platform for Chip {
    fn now(&self) -> Duration {
        Duration::from_micros(scan::with_scanner(|scan| scan.micros))
    }

    fn sleep(&self, deadline: Option<Duration>) {
        let due = deadline.map_or(u64::MAX, |due| due.as_nanos().div_ceil(1000) as u64);
        // Interrupts are masked from the check to the sleep, so none can slip in between.
        let check_or_sleep = |_: &_| {
            let should_wake =
                scan::with_scanner(|scan| scan.micros >= due || !scan.presses.is_empty());
            if !should_wake {
                cortex_m::asm::wfi();
            }
            should_wake
        };
        while !without_interrupts(check_or_sleep) {}
    }

    fn take_press(&self) -> Option<Button> {
        scan::with_scanner(|scan| scan.presses.pop_front())
    }

    fn saved_record(&self) -> &'static [u8] {
        let start = Record::MICROBIT_ADDRESS as *const u8;
        // SAFETY: Flash is mapped at this address, far above the program, and nothing writes it.
        unsafe { core::slice::from_raw_parts(start, Record::FLASH_BYTES) }
    }

    fn random_seed(&self) -> u64 {
        self.seed
    }
}
