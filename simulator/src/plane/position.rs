//! Coordinates on the unbounded plane, and bounding boxes.

use embedded_graphics::{prelude::*, primitives::Rectangle};

/// A point on the plane, as `[x, y]`. The coordinates wrap around, which only a lone spaceship
/// whose cycles are skipped can ever cause.
pub type Position = [i64; 2];

/// Returns `position` plus `times` times the vector `by`.
pub fn translated(position: Position, by: [i64; 2], times: i64) -> Position {
    [0, 1].map(|axis| position[axis].wrapping_add(by[axis].wrapping_mul(times)))
}

/// A cell of the plane, as `(y, x)`. The row comes first so that a sorted list is in reading order.
pub type Cell = (i64, i64);

/// Returns the cell of the plane at `point` of a grid whose top left corner is at `origin`.
pub(super) fn cell_at(point: Point, [left, top]: Position) -> Cell {
    (top.wrapping_add(point.y.into()), left.wrapping_add(point.x.into()))
}

/// A rectangle of cells, given by its outermost rows and columns, which it includes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub top: i64,
    pub bottom: i64,
    pub left: i64,
    pub right: i64,
}

impl Bounds {
    /// Returns the smallest rectangle that holds all the `cells`, or `None` if there are none.
    pub fn enclosing(cells: impl IntoIterator<Item = Cell>) -> Option<Self> {
        let around_one = |(y, x)| Self { top: y, bottom: y, left: x, right: x };
        cells.into_iter().map(around_one).reduce(Self::union)
    }

    /// Returns where `area` lies on the plane, if it is part of a grid whose top left corner is at
    /// `origin`. An empty area has no bounds.
    pub fn from_area(area: Rectangle, origin: Position) -> Option<Self> {
        let (top, left) = cell_at(area.top_left, origin);
        let (bottom, right) = cell_at(area.bottom_right()?, origin);
        Some(Self { top, bottom, left, right })
    }

    /// Returns the smallest rectangle that holds both.
    pub(super) fn union(self, other: Self) -> Self {
        Self {
            top: self.top.min(other.top),
            bottom: self.bottom.max(other.bottom),
            left: self.left.min(other.left),
            right: self.right.max(other.right),
        }
    }

    /// Returns the rectangle moved down and to the right.
    pub(super) fn shifted(self, (down, right): Cell) -> Self {
        Self {
            top: self.top + down,
            bottom: self.bottom + down,
            left: self.left + right,
            right: self.right + right,
        }
    }

    /// Returns whether the rectangle holds the cell.
    pub fn contains(self, (y, x): Cell) -> bool {
        (self.top..=self.bottom).contains(&y) && (self.left..=self.right).contains(&x)
    }

    /// Returns the top left cell.
    pub fn corner(self) -> Cell {
        (self.top, self.left)
    }

    /// Returns the width and the height.
    pub fn sides(self) -> [u64; 2] {
        [self.right.abs_diff(self.left) + 1, self.bottom.abs_diff(self.top) + 1]
    }

    /// Returns whether some cell of `other` is at most `distance` rows and columns from one of ours.
    pub(super) fn is_within(self, distance: i64, other: Self) -> bool {
        self.top - distance <= other.bottom
            && other.top - distance <= self.bottom
            && self.left - distance <= other.right
            && other.left - distance <= self.right
    }
}
