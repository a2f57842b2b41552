//! The cells that a format has found.
//!
//! A pattern's place on the grid can depend on its last byte, and a large file is better not
//! expanded. So plaintext and RLE are measured first, and read a second time when they are drawn.

use std::borrow::Cow;

use life_core::internal::{Extent, GridSpec, plaintext, rle};

use super::CellsResult;
use crate::import::ImportError;

/// Cells in a form that has been read once without an error.
pub(super) enum Encoded<'a> {
    /// Standard plaintext, as the core reads it.
    Plaintext(Cow<'a, [u8]>),
    /// Standard RLE, as the core reads it.
    Rle(Cow<'a, [u8]>),
    /// The column and the row of each live cell.
    List(Vec<[i32; 2]>),
}

pub struct PatternCells<'a> {
    pub(super) encoded: Encoded<'a>,
    /// The box around all cells that are drawn or declared, dead ones included.
    pub drawn: Extent,
    /// The box around the live cells.
    pub live: Extent,
    /// If spaces are the dead cells and pad the picture to a rectangle, that rectangle.
    pub frame: Option<Extent>,
    /// What to add to get the file's own coordinates, if it has any.
    pub origin: Option<[i64; 2]>,
    /// The grid of a picture that has its size above it.
    pub grid: Option<GridSpec>,
    /// The text after the cells. It is `None` for RLE with no closing `!`.
    pub rest: Option<&'a str>,
}

impl<'a> PatternCells<'a> {
    pub(super) fn new(encoded: Encoded<'a>, drawn: Extent, live: Extent) -> Self {
        Self { encoded, drawn, live, frame: None, origin: None, grid: None, rest: Some("") }
    }

    /// Measures `rows`, or fails if they are not standard plaintext with at least one cell.
    pub fn from_plaintext(rows: Cow<'a, [u8]>) -> CellsResult<'a> {
        let mut live = Extent::EMPTY;
        let drawn = plaintext::read(&rows, |x, y, length| live.include(x, y, length));
        match drawn.map_err(|_| ImportError::huge())? {
            drawn if drawn.sides() == [0, 0] => Err(ImportError::no_pattern()),
            drawn => Ok(Self::new(Encoded::Plaintext(rows), drawn, live)),
        }
    }

    /// Measures a list of live cells.
    pub(super) fn from_list(cells: Vec<[i32; 2]>) -> Self {
        let mut live = Extent::EMPTY;
        cells.iter().for_each(|&[x, y]| live.include(x, y, 1));
        Self::new(Encoded::List(cells), live, live)
    }

    pub fn is_picture(&self) -> bool {
        matches!(self.encoded, Encoded::Plaintext(_))
    }

    /// Calls `on_run` with the column, the row and the length of each run of live cells.
    pub fn for_each_run(&self, mut on_run: impl FnMut(i32, i32, i32)) {
        match &self.encoded {
            Encoded::Plaintext(rows) => drop(plaintext::read(rows, on_run)),
            Encoded::Rle(runs) => drop(rle::read(runs, on_run)),
            Encoded::List(cells) => cells.iter().for_each(|&[x, y]| on_run(x, y, 1)),
        }
    }
}
