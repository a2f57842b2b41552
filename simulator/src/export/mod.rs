//! A game as a file: a pattern, a picture, an animation or a file for a board.

mod animation;
mod file;
mod format;
pub mod hex;
mod image;
mod pattern;
mod picture;
mod record;
pub mod uf2;

pub use self::{file::Contents, format::Format, image::Image, record::write_record};
