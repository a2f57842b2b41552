//! Golly's suffix for a bounded grid, as in `B3/S23:P40,20`.

use super::scan::{number, word};
use crate::grid::rule::Edges;

/// The grid that a rule's suffix names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridSpec {
    /// Dead for a plane, and wrapped for a torus.
    pub edges: Edges,
    /// The width and the height, each 0 if it is endless.
    pub sides: [i32; 2],
}

impl GridSpec {
    /// Reads what follows the colon: `P40,20`, `T40,20` or `T40`.
    pub fn parse(mut text: &[u8]) -> Option<Self> {
        let text = &mut text;
        let edges = if word(text, b"P") {
            Edges::Dead
        } else {
            word(text, b"T").then_some(Edges::Wrapped)?
        };
        let width = number(text)?;
        let height = if word(text, b",") { number(text)? } else { width };
        let is_tube = edges == Edges::Wrapped && (width == 0) != (height == 0);
        (text.is_empty() && !is_tube).then_some(Self { edges, sides: [width, height] })
    }
}
