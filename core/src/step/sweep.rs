//! One generation, computed down each run of awake tiles.
//!
//! A run takes two passes. The first adds each cell to its left and right neighbours. The second
//! adds three rows of those sums and applies the rule, so every row's sum serves three rows. Both
//! are plain loops over slices, which the compiler turns into vector instructions.

use core::{hint::black_box, ops::Range};

use super::{
    activity::{Activity, Changes, TILE_ROWS, rows_of, runs},
    circuit::{AnyRule, Block, Conway, Decide, Sum, add},
};
use crate::{
    grid::{Grid, bits},
    memory::Word,
    rule::{Edges, Rule},
};

/// The longest run, which bounds the stack that its sums take.
const RUN_TILES: usize = 2 * size_of::<Word>();
const RUN_ROWS: usize = RUN_TILES * TILE_ROWS;
/// Where a run's first row lies in [`Sums`]: after the row above it, and aligned for vectors.
const FIRST: usize = 4;
const SUM_ROWS: usize = FIRST + RUN_ROWS + FIRST;

/// The work of one step, for a kernel to run: see [`World::set_kernel`](crate::World::set_kernel).
pub struct Sweep<'s, 'a> {
    pub(super) from: &'s Grid<'a>,
    /// Holds the generation before `from`, and gets the one after it.
    pub(super) to: &'s mut Grid<'a>,
    pub(super) awake: &'s mut Activity<'a>,
    pub(super) awake_next: &'s mut Activity<'a>,
    pub(super) changed: &'s mut bool,
    pub(super) rule: Rule,
    pub(super) edges: Edges,
}

impl Sweep<'_, '_> {
    /// Computes the next generation. All of it is inlined, and so compiled for the instruction
    /// set of the function that calls it.
    #[inline(always)]
    pub fn run(self) {
        match self.rule {
            Rule::CONWAY => self.run_with(&Conway),
            rule => self.run_with(&AnyRule::new(rule)),
        }
    }

    #[inline(always)]
    fn run_with(self, rule: &impl Decide) {
        let mut sums = Sums { ones: [0; SUM_ROWS], twos: [0; SUM_ROWS] };
        let mut cursor = 0;
        while let Some((index, first_tile, tiles)) = self.awake.take_next(&mut cursor) {
            let strip = Strip::new(self.from, index, self.edges);
            let next = self.to.strip_mut(index);
            let mut changes = Changes::default();
            for run in runs(tiles, RUN_TILES) {
                let rows = rows_of(first_tile + run.start..first_tile + run.end, next.len());
                strip.add_across(rows.clone(), &mut sums);
                let summed = SummedRun::new(&strip, rows.clone(), &sums);
                summed.decide(rule, &mut next[rows], 1 << run.start, &mut changes);
            }
            *self.changed |= changes.anywhere != 0;
            self.awake_next.wake_around(index, first_tile, &changes);
        }
    }
}

/// What the first pass leaves for the second.
#[repr(align(32))]
struct Sums {
    ones: [Word; SUM_ROWS],
    twos: [Word; SUM_ROWS],
}

impl Sums {
    #[inline(always)]
    fn set(&mut self, index: usize, sum: Sum) {
        (self.ones[index], self.twos[index]) = (sum.ones, sum.twos);
    }

    #[inline(always)]
    fn rows(&self, from: usize, count: usize) -> [&[Word]; 2] {
        [&self.ones[from..][..count], &self.twos[from..][..count]]
    }
}

/// A strip of the current grid, between its neighbours. Beyond a dead edge there is none.
struct Strip<'s> {
    cells: &'s [Word],
    left: Option<&'s [Word]>,
    right: Option<&'s [Word]>,
    last_bit: usize,
    last_bit_of_left: usize,
    wrapped: bool,
}

impl<'s> Strip<'s> {
    #[inline(always)]
    fn new(grid: &'s Grid<'_>, index: usize, edges: Edges) -> Self {
        let wrapped = edges == Edges::Wrapped;
        let left = before(index, grid.strips(), wrapped);
        Self {
            cells: grid.strip(index),
            left: left.map(|left| grid.strip(left)),
            right: after(index, grid.strips(), wrapped).map(|right| grid.strip(right)),
            last_bit: grid.last_bit(index),
            last_bit_of_left: left.map_or(0, |left| grid.last_bit(left)),
            wrapped,
        }
    }

    /// The first pass: the sums of `rows`, and of the row on either side of them.
    #[inline(always)]
    fn add_across(&self, rows: Range<usize>, sums: &mut Sums) {
        static DEAD: [Word; RUN_ROWS] = [0; RUN_ROWS];
        let (height, count) = (self.cells.len(), rows.len().min(RUN_ROWS));
        sums.set(FIRST - 1, self.sum_of_row(before(rows.start, height, self.wrapped)));
        sums.set(FIRST + count, self.sum_of_row(after(rows.end - 1, height, self.wrapped)));

        let or_dead = |strip: Option<&'s [Word]>| strip.map_or(&DEAD[..], |s| &s[rows.start..]);
        let (left, right) = (&or_dead(self.left)[..count], &or_dead(self.right)[..count]);
        let cells = &self.cells[rows.start..][..count];
        for y in 0..count {
            sums.set(FIRST + y, self.sum(left[y], cells[y], right[y]));
        }
    }

    #[inline(always)]
    fn sum_of_row(&self, y: Option<usize>) -> Sum {
        let Some(y) = y else { return Sum::default() };
        let or_dead = |strip: Option<&[Word]>| strip.map_or(0, |strip| strip[y]);
        self.sum(or_dead(self.left), self.cells[y], or_dead(self.right))
    }

    /// In a narrow last strip this leaves litter above `last_bit`, which the second pass masks.
    #[inline(always)]
    fn sum(&self, left: Word, cells: Word, right: Word) -> Sum {
        add(cells << 1 | left >> self.last_bit_of_left, cells >> 1 | right << self.last_bit, cells)
    }
}

/// All that the second pass reads, as slices of one length.
struct SummedRun<'s> {
    cells: &'s [Word],
    above: [&'s [Word]; 2],
    level: [&'s [Word]; 2],
    below: [&'s [Word]; 2],
    last_bit: usize,
}

impl<'s> SummedRun<'s> {
    #[inline(always)]
    fn new(strip: &Strip<'s>, rows: Range<usize>, sums: &'s Sums) -> Self {
        let count = rows.len();
        Self {
            cells: &strip.cells[rows.start..][..count],
            // If the compiler sees that these overlap, it swaps cheap loads for shuffles.
            above: sums.rows(black_box(FIRST - 1), count),
            level: sums.rows(FIRST, count),
            below: sums.rows(black_box(FIRST + 1), count),
            last_bit: strip.last_bit,
        }
    }

    /// The second pass: fills `next`, whose first tile has the bit `tile` in `changes`.
    #[inline(always)]
    fn decide(&self, rule: &impl Decide, next: &mut [Word], mut tile: Word, changes: &mut Changes) {
        let count = self.cells.len();
        let next = &mut next[..count];
        // Whole tiles have a loop of their own, so that its length is known when compiling.
        let mut y = 0;
        while y + TILE_ROWS <= count {
            self.decide_tile(rule, next, y..y + TILE_ROWS, tile, changes);
            (y, tile) = (y + TILE_ROWS, tile << 1);
        }
        if y < count {
            self.decide_tile(rule, next, y..count, tile, changes);
        }
    }

    #[inline(always)]
    fn decide_tile(
        &self,
        rule: &impl Decide,
        next: &mut [Word],
        rows: Range<usize>,
        tile: Word,
        changes: &mut Changes,
    ) {
        let inside = bits(0..self.last_bit + 1);
        let (top, bottom) = (rows.start, rows.end - 1);
        let (old_top, old_bottom) = (next[top], next[bottom]);
        let mut changed_columns = 0;
        for y in rows {
            let sum = |[ones, twos]: [&[Word]; 2]| Sum { ones: ones[y], twos: twos[y] };
            let block = Block::of(sum(self.above), sum(self.level), sum(self.below));
            let word = rule.next(self.cells[y], block) & inside;
            changed_columns |= word ^ next[y];
            next[y] = word;
        }

        let tile_if = |changed: bool| if changed { tile } else { 0 };
        changes.anywhere |= tile_if(changed_columns != 0);
        changes.left |= tile_if(changed_columns & 1 != 0);
        changes.right |= tile_if(changed_columns >> self.last_bit != 0);
        changes.top |= tile_if(next[top] != old_top);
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
