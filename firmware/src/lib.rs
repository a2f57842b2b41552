//! The firmware's shell around `life-core`: one loop, and the parts that boards share.
//!
//! Each file in `bin/` wires up one board and calls [`run!`]. On a desktop this crate is empty.
#![no_std]
#![cfg(target_os = "none")]
#![deny(missing_docs, clippy::undocumented_unsafe_blocks)]

// The folder of the family that the image is built for.
#[path = "rp/mod.rs"]
pub mod chip;
pub mod display_pack;
pub mod panel;
mod platform;
mod run;

pub use self::{platform::Platform, run::run_with};
