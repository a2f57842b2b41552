//! Computes row sums: each cell added to its left and right neighbours, as a two-bit number.

use life_core::{
    Edges,
    grid::{Cells, word::Word},
    internal::{Scalar, Sum},
};

use super::lanes::Lanes;

/// A column of the grid that is one word wide, with the strips on its left and right.
#[derive(Clone, Copy)]
pub(super) struct Strip<'s> {
    left: &'s [Word],
    pub cells: &'s [Word],
    right: &'s [Word],
    sides: Sides,
    wraps: bool,
}

/// How a strip connects to its neighbours.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Sides {
    /// The highest bit in use, in the left neighbour and in this strip. Only the grid's last strip
    /// can be narrower than a word.
    last_bits: [u32; 2],
    /// Masks for the left and the right neighbour: all zeros at a dead edge, and otherwise all ones.
    neighbor_masks: [Word; 2],
}

impl<'s> Strip<'s> {
    #[inline(always)]
    pub fn new(grid: Cells<'s>, index: usize, edges: Edges) -> Self {
        let (wraps, last) = (edges == Edges::Wrapped, grid.strips() - 1);
        let left = index.checked_sub(1).unwrap_or(last);
        let right = if index < last { index + 1 } else { 0 };
        let sides = Sides {
            last_bits: [grid.last_bit(left) as u32, grid.last_bit(index) as u32],
            neighbor_masks: [index > 0, index < last]
                .map(|it| Word::from(it || wraps).wrapping_neg()),
        };
        let [left, cells, right] = [grid.strip(left), grid.strip(index), grid.strip(right)];
        Self { left, cells, right, sides, wraps }.part(0, grid.height())
    }

    /// Returns this strip if it and its left neighbour are full width and it touches no dead edge,
    /// as nearly all strips do. The result's sides are constants, so they cost no instructions.
    #[inline(always)]
    pub fn as_interior(self) -> Option<Self> {
        let sides = Sides { last_bits: [Word::BITS - 1; 2], neighbor_masks: [Word::MAX; 2] };
        (self.sides == sides).then_some(Self { sides, ..self })
    }

    /// Returns `rows` rows of the strip, from row `top` on.
    #[inline(always)]
    pub fn part(self, top: usize, rows: usize) -> Self {
        let part = |words: &'s [Word]| &words[top..top + rows];
        Self { left: part(self.left), cells: part(self.cells), right: part(self.right), ..self }
    }

    /// Returns the bit that holds the strip's rightmost column.
    pub fn last_bit(&self) -> u32 {
        self.sides.last_bits[1]
    }

    /// Returns a mask of the columns that lie in the grid. The sums of the others are meaningless.
    pub fn column_mask(&self) -> Word {
        Word::MAX >> (Word::BITS - 1 - self.last_bit())
    }

    /// Returns the row sums of the vector that starts at row `y`.
    #[inline(always)]
    pub fn sum<L: Lanes>(&self, lanes: L, y: usize) -> Sum<L::Bits> {
        let (Sides { last_bits, neighbor_masks }, cells) = (self.sides, lanes.load(self.cells, y));
        let left = (lanes.load(self.left, y) >> last_bits[0]) & lanes.splat(neighbor_masks[0]);
        let right = (lanes.load(self.right, y) << last_bits[1]) & lanes.splat(neighbor_masks[1]);
        lanes.add(cells << 1 | left, cells, cells >> 1 | right)
    }

    /// Returns the row sums of the vector that starts at row `y`. If that vector would pass the
    /// bottom of the strip, only its first lane is valid.
    #[inline(always)]
    pub fn sum_from<L: Lanes>(&self, lanes: L, y: usize) -> Sum<L::Bits> {
        match self.cells.get(y..y.wrapping_add(L::ROWS)) {
            Some(_) => self.sum(lanes, y),
            None => self.sum_of_row(lanes, y),
        }
    }

    /// Returns the sum of row `y` in every lane. The row may be the one just below the strip, or
    /// the one just above it, which is `usize::MAX`.
    #[inline(always)]
    pub fn sum_of_row<L: Lanes>(&self, lanes: L, y: usize) -> Sum<L::Bits> {
        let height = self.cells.len();
        let Sum { ones, twos } = if y < height {
            self.sum(Scalar, y)
        } else if self.wraps {
            self.sum(Scalar, if y == height { 0 } else { height - 1 })
        } else {
            Sum::default()
        };
        Sum { ones: lanes.splat(ones), twos: lanes.splat(twos) }
    }
}
