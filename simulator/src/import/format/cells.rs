//! The cells that a format has found.
//!
//! A pattern's place on the grid can depend on its last byte, and a large file is better not
//! expanded. So the cells are measured first, and read a second time when they are drawn.

use std::borrow::Cow;

use life_core::internal::{Extent, GridSpec, plaintext, rle};

use super::CellsResult;
use crate::import::{ImportError, Result};

/// A callback for the column, the row and the length of each run of live cells.
pub(super) type OnRun<'a> = &'a mut dyn FnMut(i32, i32, i32);

/// Cells in a form that has been read once without an error.
pub(super) enum Encoded<'a> {
    /// Standard plaintext, as the core reads it.
    Plaintext(Cow<'a, [u8]>),
    /// Standard RLE, as the core reads it.
    Rle(Cow<'a, [u8]>),
    /// A function that reads the cells, and returns the box around all of them.
    Other(Box<dyn Fn(OnRun<'_>) -> Result<Extent> + 'a>),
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

    /// Measures the cells that `read` finds.
    pub(super) fn from_fn(read: impl Fn(OnRun<'_>) -> Result<Extent> + 'a) -> CellsResult<'a> {
        let mut live = Extent::EMPTY;
        let drawn = read(&mut |x, y, length| live.include(x, y, length))?;
        Ok(Self::new(Encoded::Other(Box::new(read)), drawn, live))
    }

    pub fn is_picture(&self) -> bool {
        matches!(self.encoded, Encoded::Plaintext(_))
    }

    /// Calls `on_run` with the column, the row and the length of each run of live cells.
    pub fn for_each_run(&self, mut on_run: impl FnMut(i32, i32, i32)) {
        match &self.encoded {
            Encoded::Plaintext(rows) => drop(plaintext::read(rows, on_run)),
            Encoded::Rle(runs) => drop(rle::read(runs, on_run)),
            Encoded::Other(read) => drop(read(&mut on_run)),
        }
    }
}
