//! A pattern's cells, in a form that can be read again with no mistake to find.

use std::borrow::Cow;

use life_core::internal::{Extent, GridSpec, plaintext, rle};

use crate::import::error::{Read, Slip};

pub(super) type Live<'a> = &'a mut dyn FnMut(i32, i32, i32);

pub(super) enum Body<'a> {
    /// In its standard form, as is RLE.
    Plaintext(Cow<'a, [u8]>),
    Rle(Cow<'a, [u8]>),
    /// A reader, which returns the box of all cells.
    Other(Box<dyn Fn(Live<'_>) -> Read<'a, Extent> + 'a>),
}

/// What a format makes of its text.
pub struct Found<'a> {
    pub(super) body: Body<'a>,
    /// All cells that are drawn or declared, dead ones too.
    pub drawn: Extent,
    pub live: Extent,
    /// With the spaces around them, where those are dead cells and fill a rectangle.
    pub frame: Option<Extent>,
    /// What to add to get the file's own coordinates, if it has any.
    pub origin: Option<[i64; 2]>,
    /// The grid of a picture that has its size above it.
    pub grid: Option<GridSpec>,
    /// The text after the cells, unless they are RLE with no closing `!`.
    pub rest: Option<&'a str>,
}

impl<'a> Found<'a> {
    pub(super) fn new(body: Body<'a>, drawn: Extent, live: Extent) -> Self {
        Self { body, drawn, live, frame: None, origin: None, grid: None, rest: Some("") }
    }

    pub fn is_picture(&self) -> bool {
        matches!(self.body, Body::Plaintext(_))
    }

    /// Calls `live` with the column, row and length of each run of live cells.
    pub fn for_each_run(&self, mut live: impl FnMut(i32, i32, i32)) {
        match &self.body {
            Body::Plaintext(rows) => drop(plaintext::read(rows, live)),
            Body::Rle(runs) => drop(rle::read(runs, live)),
            Body::Other(read) => drop(read(&mut live)),
        }
    }

    /// Measures standard plaintext, if `rows` are that and hold a cell.
    pub(super) fn in_plaintext(rows: Cow<'a, [u8]>) -> Read<'a, Self> {
        let mut live = Extent::EMPTY;
        let drawn = plaintext::read(&rows, |x, y, length| live.include(x, y, length));
        match drawn.map_err(|_| Slip::huge())? {
            drawn if drawn.sides() == [0, 0] => Err(Slip::no_pattern()),
            drawn => Ok(Self::new(Body::Plaintext(rows), drawn, live)),
        }
    }

    /// Measures what `read` finds.
    pub(super) fn by(read: impl Fn(Live<'_>) -> Read<'a, Extent> + 'a) -> Read<'a, Self> {
        let mut live = Extent::EMPTY;
        let drawn = read(&mut |x, y, length| live.include(x, y, length))?;
        Ok(Self::new(Body::Other(Box::new(read)), drawn, live))
    }
}
