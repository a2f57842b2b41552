//! A strip between its neighbours, and each of its cells added to those on its left and right.

use life_core::{
    Edges,
    grid::{Cells, word::Word},
    internal::{Scalar, Sum},
};

use super::lanes::Lanes;

#[derive(Clone, Copy)]
pub(super) struct Strip<'s> {
    left: &'s [Word],
    pub cells: &'s [Word],
    right: &'s [Word],
    sides: Sides,
    wraps: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Sides {
    /// The last bit of the strip on the left, and this strip's own.
    last_bits: [u32; 2],
    /// For the left and the right: all zeros at a dead edge, and otherwise all ones.
    joints: [Word; 2],
}

impl<'s> Strip<'s> {
    #[inline(always)]
    pub fn new(grid: Cells<'s>, index: usize, edges: Edges) -> Self {
        let (wraps, last) = (edges == Edges::Wrapped, grid.strips() - 1);
        let left = index.checked_sub(1).unwrap_or(last);
        let right = if index < last { index + 1 } else { 0 };
        let sides = Sides {
            last_bits: [grid.last_bit(left) as u32, grid.last_bit(index) as u32],
            joints: [index > 0, index < last].map(|it| Word::from(it || wraps).wrapping_neg()),
        };
        let [left, cells, right] = [grid.strip(left), grid.strip(index), grid.strip(right)];
        Self { left, cells, right, sides, wraps }.part(0, grid.height())
    }

    /// The same, if it has the sides of nearly every strip. The compiler then knows them, and they
    /// cost no gates.
    #[inline(always)]
    pub fn usual(self) -> Option<Self> {
        let sides = Sides { last_bits: [Word::BITS - 1; 2], joints: [Word::MAX; 2] };
        (self.sides == sides).then_some(Self { sides, ..self })
    }

    /// So many rows of it.
    #[inline(always)]
    pub fn part(self, top: usize, rows: usize) -> Self {
        let part = |words: &'s [Word]| &words[top..top + rows];
        Self { left: part(self.left), cells: part(self.cells), right: part(self.right), ..self }
    }

    pub fn last_bit(&self) -> u32 {
        self.sides.last_bits[1]
    }

    /// The columns that lie in the grid. The sums of any others are litter.
    pub fn inside(&self) -> Word {
        Word::MAX >> (Word::BITS - 1 - self.last_bit())
    }

    /// The sums of a vector of rows, from `y` on.
    #[inline(always)]
    pub fn sum<L: Lanes>(&self, lanes: L, y: usize) -> Sum<L::Bits> {
        let (Sides { last_bits, joints }, cells) = (self.sides, lanes.load(self.cells, y));
        let left = lanes.load(self.left, y) >> last_bits[0] & lanes.splat(joints[0]);
        let right = lanes.load(self.right, y) << last_bits[1] & lanes.splat(joints[1]);
        lanes.add(cells << 1 | left, cells, cells >> 1 | right)
    }

    /// The same, or near the bottom only the first lane's.
    #[inline(always)]
    pub fn sum_from<L: Lanes>(&self, lanes: L, y: usize) -> Sum<L::Bits> {
        match self.cells.get(y..y.wrapping_add(L::ROWS)) {
            Some(_) => self.sum(lanes, y),
            None => self.sum_of_row(lanes, y),
        }
    }

    /// That of one row, in every lane. It may lie just beyond the top or the bottom.
    #[inline(always)]
    pub fn sum_of_row<L: Lanes>(&self, lanes: L, y: usize) -> Sum<L::Bits> {
        let height = self.cells.len();
        let Sum { ones, twos } = match y < height {
            true => self.sum(Scalar, y),
            false if self.wraps => self.sum(Scalar, if y == height { 0 } else { height - 1 }),
            false => Sum::default(),
        };
        Sum { ones: lanes.splat(ones), twos: lanes.splat(twos) }
    }
}
