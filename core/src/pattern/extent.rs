//! Bounding boxes of cells, in a pattern's own coordinates.

/// A range of columns or of rows.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    /// The first coordinate in the range.
    pub start: i32,
    /// The coordinate just after the range.
    pub end: i32,
}

impl Span {
    /// The number of columns or rows in the range.
    pub fn length(self) -> i32 {
        (self.end - self.start).max(0)
    }

    /// The coordinate that lands in the middle of a grid when the range is centred. It rounds as
    /// Golly does.
    pub fn middle(self) -> i32 {
        self.start + self.length() / 2
    }

    /// Adjusts `shift` as little as possible, so that the shifted range lies within `0..side`.
    pub fn clamp_shift(self, side: i32, shift: i32) -> i32 {
        shift.max(-self.start).min(side - self.end)
    }
}

/// A bounding box, as its range of columns and its range of rows.
#[derive(Clone, Copy, Debug)]
pub struct Extent(pub [Span; 2]);

impl Extent {
    /// The box that contains no cell. Its ends are far apart and reversed, so any run replaces them.
    pub const EMPTY: Self = Self([Span { start: i32::MAX / 4, end: i32::MIN / 4 }; 2]);

    /// Creates a box of this width and height, with its corner at the origin.
    pub fn sized([width, height]: [i32; 2]) -> Self {
        Self([Span { start: 0, end: width }, Span { start: 0, end: height }])
    }

    /// The width and the height of the box.
    pub fn sides(self) -> [i32; 2] {
        [self.0[0].length(), self.0[1].length()]
    }

    /// Grows the box to contain a run of `length` cells that starts at column `x` of row `y`.
    #[inline]
    pub fn include(&mut self, x: i32, y: i32, length: i32) {
        let [columns, rows] = &mut self.0;
        *columns = Span { start: columns.start.min(x), end: columns.end.max(x + length) };
        *rows = Span { start: rows.start.min(y), end: rows.end.max(y + 1) };
    }
}
