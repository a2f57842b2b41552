//! Places on the endless plane, and boxes around them.

/// A place on the endless plane. It wraps, which no run that is stepped can live to see.
pub type Position = [i64; 2];

/// `place`, moved by `by` so many `times`.
pub fn translated(place: Position, by: [i64; 2], times: i64) -> Position {
    [0, 1].map(|axis| place[axis].wrapping_add(by[axis].wrapping_mul(times)))
}

/// A row and a column, so that a sorted list is in reading order.
pub type Cell = (i64, i64);

/// The first and the last row, and column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Bounds(pub [[i64; 2]; 2]);

impl Bounds {
    pub fn enclosing(cells: impl IntoIterator<Item = Cell>) -> Option<Self> {
        cells.into_iter().map(|(y, x)| Self([[y, y], [x, x]])).reduce(Self::with)
    }

    pub(super) fn with(self, other: Self) -> Self {
        let join = |[a, b]: [i64; 2], [c, d]: [i64; 2]| [a.min(c), b.max(d)];
        Self([0, 1].map(|axis| join(self.0[axis], other.0[axis])))
    }

    pub fn corner(self) -> Cell {
        (self.0[0][0], self.0[1][0])
    }

    /// The width and the height.
    pub fn sides(self) -> [u64; 2] {
        [self.0[1], self.0[0]].map(|[first, last]| last.abs_diff(first) + 1)
    }

    pub(super) fn is_within(self, reach: i64, other: Self) -> bool {
        (0..2).all(|it| {
            self.0[it][0] - reach <= other.0[it][1] && other.0[it][0] - reach <= self.0[it][1]
        })
    }
}
