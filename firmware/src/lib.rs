//! Firmware around `life-core`: the main loop, drivers for display panels, and support for chips.
//!
//! Each file in `bin/` wires up one board, and calls [`run!`]. With no feature enabled, the crate
//! depends on no chip. Your own crate can then implement [`Platform`] for one, and call [`play`].
#![no_std]
#![deny(missing_docs, clippy::undocumented_unsafe_blocks)]

// `chip` is the module of whichever family of chips the image is built for.
#[cfg(any(chip = "rp2040", chip = "rp2350"))]
#[path = "rp/mod.rs"]
pub mod chip;
#[cfg(any(chip = "nrf51", chip = "nrf52"))]
#[path = "nrf/mod.rs"]
pub mod chip;
pub mod panel;
mod platform;
mod run;

pub use self::{
    platform::Platform,
    run::{play, run_with},
};

/// Raises a fault, which halts the chip with its stack intact for a debug probe.
#[cfg(any(chip = "rp2040", chip = "rp2350", chip = "nrf51", chip = "nrf52"))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    cortex_m::asm::udf()
}
