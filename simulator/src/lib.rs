//! Importing, setting up, playing and exporting a game, for the `life` command, for the web page
//! and for the firmware's build.
//!
//! A shell turns its flags or its form into [`Options`](setup::Options), and gets a
//! [`Session`](play::Session). This library knows no file, terminal or window. It serves those
//! shells only, and may change with them.
#![forbid(unsafe_code)]

pub mod examples;
pub mod export;
pub mod import;
pub mod kernel;
mod parse;
pub mod plane;
pub mod play;
pub mod setup;
