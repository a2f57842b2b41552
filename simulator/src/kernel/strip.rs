//! The next generation of a run of rows in one strip.
//!
//! A run takes two passes. The first adds each cell to its left and right neighbours. The second
//! adds three rows of those sums and applies the rule, so every row's sum serves three rows. Both
//! are plain loops over slices, which the compiler turns into vector instructions.
//!
//! How the loops are written moves their speed by a tenth, so a change to them wants the
//! benchmarks of `docs/speed.md`.
#![expect(clippy::needless_range_loop, reason = "only so do the checks of bounds fall away")]

use std::{hint::black_box, ops::Range};

use life_core::{
    Edges,
    grid::{
        Cells,
        circuit::{Block, Decide, Sum, add},
        word::{WORD_BITS, Word, bits},
    },
};

use super::activity::{Changes, TILE_ROWS};

/// The longest run, which bounds the stack that its sums take.
const RUN_ROWS: usize = 256;
pub(super) const RUN_TILES: usize = RUN_ROWS / TILE_ROWS;
/// Where a run's first row lies in [`Sums`]: after the row above it, and aligned for vectors.
const FIRST: usize = 8;
const SUM_ROWS: usize = FIRST + RUN_ROWS + FIRST;

/// What the first pass leaves for the second.
#[repr(align(64))]
pub(super) struct Sums {
    ones: [Word; SUM_ROWS],
    twos: [Word; SUM_ROWS],
}

impl Sums {
    pub const ZERO: Self = Self { ones: [0; SUM_ROWS], twos: [0; SUM_ROWS] };

    #[inline(always)]
    fn set(&mut self, index: usize, sum: Sum) {
        (self.ones[index], self.twos[index]) = (sum.ones, sum.twos);
    }

    #[inline(always)]
    fn rows(&self, from: usize, count: usize) -> [&[Word]; 2] {
        [&self.ones[from..][..count], &self.twos[from..][..count]]
    }
}

/// Where a strip meets its neighbours: the last bit of the strip on its left, and its own.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Seams {
    left: usize,
    right: usize,
}

impl Seams {
    /// All but where a narrow last strip wraps around to the first.
    const USUAL: Self = Self { left: WORD_BITS - 1, right: WORD_BITS - 1 };

    /// In a narrow last strip this leaves litter past the edge, which the second pass masks.
    #[inline(always)]
    fn sum(self, left: Word, cells: Word, right: Word) -> Sum {
        add(cells << 1 | left >> self.left, cells, cells >> 1 | right << self.right)
    }

    #[inline(always)]
    fn add_rows(self, left: &[Word], cells: &[Word], right: &[Word], sums: &mut Sums) {
        let (ones, twos) = (&mut sums.ones[FIRST..], &mut sums.twos[FIRST..]);
        for (((&left, &cells), &right), (ones, twos)) in
            left.iter().zip(cells).zip(right).zip(ones.iter_mut().zip(twos))
        {
            Sum { ones: *ones, twos: *twos } = self.sum(left, cells, right);
        }
    }
}

/// A strip of the current grid, between its neighbours. Beyond a dead edge there is none.
pub(super) struct Strip<'s> {
    cells: &'s [Word],
    left: Option<&'s [Word]>,
    right: Option<&'s [Word]>,
    last_bit: usize,
    seams: Seams,
    wrapped: bool,
}

impl<'s> Strip<'s> {
    #[inline(always)]
    pub fn new(grid: Cells<'s>, index: usize, edges: Edges) -> Self {
        let wrapped = edges == Edges::Wrapped;
        let left = before(index, grid.strips(), wrapped);
        let right = after(index, grid.strips(), wrapped);
        Self {
            cells: grid.strip(index),
            left: left.map(|left| grid.strip(left)),
            right: right.map(|right| grid.strip(right)),
            last_bit: grid.last_bit(index),
            seams: Seams {
                left: left.map_or(Seams::USUAL.left, |left| grid.last_bit(left)),
                right: right.map_or(Seams::USUAL.right, |_| grid.last_bit(index)),
            },
            wrapped,
        }
    }

    /// The first pass: the sums of `rows`, and of the row on either side of them.
    #[inline(always)]
    pub fn add_across(&self, rows: Range<usize>, sums: &mut Sums) {
        static DEAD: [Word; RUN_ROWS] = [0; RUN_ROWS];
        let (height, count) = (self.cells.len(), rows.len().min(RUN_ROWS));
        sums.set(FIRST - 1, self.sum_of_row(before(rows.start, height, self.wrapped)));
        sums.set(FIRST + count, self.sum_of_row(after(rows.end - 1, height, self.wrapped)));

        let or_dead = |strip: Option<&'s [Word]>| strip.map_or(&DEAD[..], |s| &s[rows.start..]);
        let (left, right) = (&or_dead(self.left)[..count], &or_dead(self.right)[..count]);
        let cells = &self.cells[rows.start..][..count];
        // The usual seams have a loop of their own, so that its shifts are known when compiling.
        if self.seams == Seams::USUAL {
            Seams::USUAL.add_rows(left, cells, right, sums);
        } else {
            self.seams.add_rows(left, cells, right, sums);
        }
    }

    #[inline(always)]
    fn sum_of_row(&self, y: Option<usize>) -> Sum {
        let Some(y) = y else { return Sum::default() };
        let or_dead = |strip: Option<&[Word]>| strip.map_or(0, |strip| strip[y]);
        self.seams.sum(or_dead(self.left), self.cells[y], or_dead(self.right))
    }

    /// The second pass: fills `next` with `rows`, whose first tile has the bit `tile` in `changes`.
    #[inline(always)]
    pub fn decide(
        &self,
        rule: &impl Decide,
        sums: &Sums,
        rows: Range<usize>,
        next: &mut [Word],
        mut tile: Word,
        changes: &mut Changes,
    ) {
        let (cells, next) = (&self.cells[rows.clone()], &mut next[rows]);
        let run = Summed::new(cells, sums, self.last_bit);
        // Whole tiles have a loop of their own, so that its length is known when compiling.
        let mut y = 0;
        while y + TILE_ROWS <= cells.len() {
            run.part(y..y + TILE_ROWS).decide(rule, &mut next[y..y + TILE_ROWS], tile, changes);
            (y, tile) = (y + TILE_ROWS, tile << 1);
        }
        if y < cells.len() {
            run.part(y..cells.len()).decide(rule, &mut next[y..], tile, changes);
        }
    }

    /// The second pass for a strip of full width, without a look at what changes.
    #[inline(always)]
    pub fn decide_unwatched(
        &self,
        rule: &impl Decide,
        sums: &Sums,
        rows: Range<usize>,
        next: &mut [Word],
    ) {
        let (cells, next) = (&self.cells[rows.clone()], &mut next[rows]);
        let run = Summed::new(cells, sums, self.last_bit);
        for y in 0..cells.len() {
            next[y] = run.next(rule, y);
        }
    }

    /// The same for an inner strip, with the first pass folded in, so that the sums never leave the registers.
    #[inline(always)]
    pub fn decide_in_one_pass(&self, rule: &impl Decide, rows: Range<usize>, next: &mut [Word]) {
        let (height, last) = (self.cells.len(), rows.end - 1);
        let mut above = self.sum_of_row(before(rows.start, height, self.wrapped));
        let (mut level, mut alive) = (self.sum_of_row(Some(rows.start)), self.cells[rows.start]);
        // The grid's last row has none below it in these slices.
        let inner = rows.start..rows.end.min(height - 1);
        let lower = |strip: Option<&'s [Word]>| {
            &strip.unwrap_or_default()[inner.start + 1..][..inner.len()]
        };
        let (left, cells, right) = (lower(self.left), lower(Some(self.cells)), lower(self.right));
        for (y, word) in next[inner.clone()].iter_mut().enumerate() {
            let below = Seams::USUAL.sum(left[y], cells[y], right[y]);
            *word = rule.next(alive, Block::of(above, level, below));
            (above, level, alive) = (level, below, cells[y]);
        }
        if inner.end == last {
            let below = self.sum_of_row(after(last, height, self.wrapped));
            next[last] = rule.next(alive, Block::of(above, level, below));
        }
    }
}

/// All that the second pass reads for some rows, as slices of one length.
struct Summed<'s> {
    cells: &'s [Word],
    above: [&'s [Word]; 2],
    level: [&'s [Word]; 2],
    below: [&'s [Word]; 2],
    last_bit: usize,
}

impl<'s> Summed<'s> {
    #[inline(always)]
    fn new(cells: &'s [Word], sums: &'s Sums, last_bit: usize) -> Self {
        // If the compiler sees that the rows overlap, it swaps cheap vector loads for shuffles.
        Self {
            cells,
            above: sums.rows(black_box(FIRST - 1), cells.len()),
            level: sums.rows(FIRST, cells.len()),
            below: sums.rows(black_box(FIRST + 1), cells.len()),
            last_bit,
        }
    }

    #[inline(always)]
    fn next(&self, rule: &impl Decide, y: usize) -> Word {
        let sum = |[ones, twos]: [&[Word]; 2]| Sum { ones: ones[y], twos: twos[y] };
        rule.next(self.cells[y], Block::of(sum(self.above), sum(self.level), sum(self.below)))
    }

    #[inline(always)]
    fn part(&self, rows: Range<usize>) -> Self {
        let Range { start, end } = rows;
        let part = |[ones, twos]: [&'s [Word]; 2]| [&ones[start..end], &twos[start..end]];
        Self {
            cells: &self.cells[start..end],
            above: part(self.above),
            level: part(self.level),
            below: part(self.below),
            ..*self
        }
    }

    /// Fills `next`, which is one tile, and notes how it differs from two generations ago.
    #[inline(always)]
    fn decide(&self, rule: &impl Decide, next: &mut [Word], tile: Word, changes: &mut Changes) {
        let next = &mut next[..self.cells.len()];
        let inside = bits(0..self.last_bit + 1);
        let bottom = next.len() - 1;
        let (old_top, old_bottom) = (next[0], next[bottom]);
        let mut changed_columns = 0;
        for y in 0..next.len() {
            let word = self.next(rule, y) & inside;
            changed_columns |= word ^ next[y];
            next[y] = word;
        }

        let tile_if = |changed: bool| if changed { tile } else { 0 };
        changes.anywhere |= tile_if(changed_columns != 0);
        changes.left |= tile_if(changed_columns & 1 != 0);
        changes.right |= tile_if(changed_columns >> self.last_bit != 0);
        changes.top |= tile_if(next[0] != old_top);
        changes.bottom |= tile_if(next[bottom] != old_bottom);
    }
}

#[inline(always)]
fn before(index: usize, count: usize, wrapped: bool) -> Option<usize> {
    index.checked_sub(1).or(wrapped.then_some(count - 1))
}

#[inline(always)]
fn after(index: usize, count: usize, wrapped: bool) -> Option<usize> {
    if index + 1 < count { Some(index + 1) } else { wrapped.then_some(0) }
}
