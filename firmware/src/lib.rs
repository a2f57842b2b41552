//! The firmware's shell around `life-core`: one loop, the panels, and the families of chips.
//!
//! Each file in `bin/` wires up one board and calls [`run!`]. With no feature there is no chip, and
//! a crate of your own can bring one as a [`Platform`], and call [`play`].
#![no_std]
#![deny(missing_docs, clippy::undocumented_unsafe_blocks)]

// The folder of the family that the image is built for.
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

/// Stops where a debug probe can see why.
#[cfg(any(chip = "rp2040", chip = "rp2350", chip = "nrf51", chip = "nrf52"))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    cortex_m::asm::udf()
}
