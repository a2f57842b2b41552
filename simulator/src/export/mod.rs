//! A game as a file: a pattern, a picture, an animation or a board's UF2.

mod animation;
mod format;
mod image;
mod pattern;
mod picture;
pub mod uf2;

pub use self::{
    format::{Contents, Format},
    image::Image,
};
