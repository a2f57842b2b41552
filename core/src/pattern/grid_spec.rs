//! The suffix with which a rule can name its grid, as in `B3/S23:P40,20`. The notation is Golly's.

use super::scan::{number, word};
use crate::grid::rule::Edges;

/// The edges and the size that a rule's suffix names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridSpec {
    /// `Dead` for a plane (`P`), and `Wrapped` for a torus (`T`).
    pub edges: Edges,
    /// The width and the height. A side of 0 means that the grid is unbounded in that direction.
    pub sides: [i32; 2],
}

impl GridSpec {
    /// Parses the part after the colon, such as `P40,20`, `T40,20`, or `T40` for a square.
    pub fn parse(mut text: &[u8]) -> Option<Self> {
        let text = &mut text;
        let edges = if word(text, b"P") {
            Edges::Dead
        } else if word(text, b"T") {
            Edges::Wrapped
        } else {
            return None;
        };
        let width = number(text)?;
        let height = if word(text, b",") { number(text)? } else { width };
        // A torus that is unbounded in only one direction cannot be played.
        let is_tube = edges == Edges::Wrapped && (width == 0) != (height == 0);
        (text.is_empty() && !is_tube).then_some(Self { edges, sides: [width, height] })
    }
}
