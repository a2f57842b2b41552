//! Bounding boxes, in a file's own coordinates.

/// The cells from `start` up to but not including `end`, along one axis.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    /// The first cell.
    pub start: i32,
    /// The one after the last.
    pub end: i32,
}

impl Span {
    /// The number of cells.
    pub fn length(self) -> i32 {
        (self.end - self.start).max(0)
    }

    /// The cell that lands in the middle of a grid, as Golly centres a pattern.
    pub fn middle(self) -> i32 {
        self.start + self.length() / 2
    }

    /// The shift nearest to `shift` that keeps these cells within a grid's `side`, if they fit.
    pub fn clamp_shift(self, side: i32, shift: i32) -> i32 {
        shift.max(-self.start).min(side - self.end)
    }
}

/// The columns and the rows of a box.
#[derive(Clone, Copy, Debug)]
pub struct Extent(pub [Span; 2]);

impl Extent {
    /// It holds no cell.
    pub const EMPTY: Self = Self([Span { start: i32::MAX / 4, end: i32::MIN / 4 }; 2]);

    /// The box from the origin with this width and height.
    pub fn sized([width, height]: [i32; 2]) -> Self {
        Self([Span { start: 0, end: width }, Span { start: 0, end: height }])
    }

    /// The width and the height.
    pub fn sides(self) -> [i32; 2] {
        [self.0[0].length(), self.0[1].length()]
    }

    /// Grows to hold a run of `length` cells.
    #[inline]
    pub fn include(&mut self, x: i32, y: i32, length: i32) {
        let [columns, rows] = &mut self.0;
        *columns = Span { start: columns.start.min(x), end: columns.end.max(x + length) };
        *rows = Span { start: rows.start.min(y), end: rows.end.max(y + 1) };
    }
}
