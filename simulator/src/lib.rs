//! The library behind the `life` command, the web page and the firmware's build script, which are
//! called its shells. It imports, sets up, plays and exports a game.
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
