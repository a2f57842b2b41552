//! Saving a game as a file: a pattern, a PNG, an animated GIF, or a file to copy to a board.
//!
//! The entry point is `Session::export`, in `file.rs`.

mod animation;
mod file;
mod firmware_image;
mod format;
pub mod hex;
mod pattern;
mod picture;
pub mod uf2;

pub use self::{
    file::{FileWriter, MAX_PNG_SIDE},
    firmware_image::FirmwareImage,
    format::Format,
};
