//! Cells as pixels.

pub(crate) mod blocks;
pub(crate) mod styled;
