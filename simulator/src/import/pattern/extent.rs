//! Bounding boxes, in a file's own coordinates.

use super::error::{Cause, PatternError};

/// The cells from `start` up to but not including `end`, along one axis.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub start: i64,
    pub end: i64,
}

impl Span {
    const EMPTY: Self = Self { start: i64::MAX / 4, end: i64::MIN / 4 };

    pub fn length(self) -> i64 {
        (self.end - self.start).max(0)
    }

    #[inline]
    fn include(&mut self, start: i64, length: i64) {
        *self = Self { start: self.start.min(start), end: self.end.max(start + length) };
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Extent {
    pub x: Span,
    pub y: Span,
}

impl Extent {
    pub const EMPTY: Self = Self { x: Span::EMPTY, y: Span::EMPTY };

    pub fn sized(width: i64, height: i64) -> Self {
        Self { x: Span { start: 0, end: width }, y: Span { start: 0, end: height } }
    }

    pub fn is_empty(&self) -> bool {
        self.x.length() == 0
    }

    /// Grows to hold a run of `length` cells.
    #[inline]
    pub fn include(&mut self, x: i64, y: i64, length: i64) {
        self.x.include(x, length);
        self.y.include(y, 1);
    }

    pub fn or_no_pattern(self) -> Result<Self, PatternError> {
        if self.is_empty() { Err(Cause::NoPattern.into()) } else { Ok(self) }
    }
}
