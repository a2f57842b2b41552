//! A game as a file: a pattern, a picture, an animation or a file for a board.

mod animation;
mod file;
mod firmware_image;
mod format;
pub mod hex;
mod pattern;
mod picture;
pub mod uf2;

pub use self::{file::FileWriter, firmware_image::FirmwareImage, format::Format};
