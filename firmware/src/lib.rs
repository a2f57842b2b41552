//! The firmware's shell around `life-core`: one loop, and the parts that boards share.
//!
//! Each file in `bin/` wires up one board and calls [`run!`]. On a desktop this crate is empty.
#![no_std]
#![cfg(target_os = "none")]
#![deny(missing_docs, clippy::undocumented_unsafe_blocks)]

mod checked_i2c;
mod chip;
mod clock;
mod dma_bus;
mod first_game;
pub mod keys;
pub mod lcd;
pub mod oled;
pub mod pins;
mod run;

pub use chip::{Chip, Parts};
pub use run::{Panel, run_with};
