//! Computes the next generation of consecutive rows in one strip.
//!
//! A *row sum* adds each cell of a row to its left and right neighbours. Each row sum is computed
//! once, and serves the rows above and below too. If the instruction set can slide rows across
//! vectors cheaply, the sums stay in registers. Otherwise a first pass stores them in memory.
//!
//! Everything here is inlined, so that it is compiled for the caller's instruction set.

use std::ops::Range;

use life_core::{
    grid::word::Word,
    internal::{RuleCircuit, Scalar, Sum},
};

use super::{
    lanes::{BLOCK_ROWS, Lanes},
    strip::Strip,
};

/// The most rows whose sums are in memory at once. More would push the strips out of the L1 cache.
const RUN_ROWS: usize = 256;

/// Returns the most rows that one [`RowRun`] may cover.
#[inline(always)]
pub(super) fn longest_run(lanes: impl Lanes) -> usize {
    if lanes.can_slide() { 2 * RUN_ROWS } else { RUN_ROWS }
}

/// Scratch memory for the row sums of a run: their low bits, and their high bits.
///
/// The run's first row is at index [`BLOCK_ROWS`], which keeps it aligned and leaves room for the
/// row above it.
#[repr(align(64))]
pub(super) struct Sums([[Word; RUN_ROWS + 2 * BLOCK_ROWS]; 2]);

impl Sums {
    pub const ZERO: Self = Self([[0; _]; 2]);

    /// Returns the sums of `rows` rows, from index `at` on. Offsets within the result are
    /// constants, which saves WebAssembly an addition for each access.
    #[inline(always)]
    fn part(&mut self, at: usize, rows: usize) -> SumSlice<'_> {
        let [ones, twos] = &mut self.0;
        SumSlice { ones: &mut ones[at..][..rows], twos: &mut twos[at..][..rows] }
    }
}

/// The row sums of a few consecutive rows.
struct SumSlice<'s> {
    ones: &'s mut [Word],
    twos: &'s mut [Word],
}

impl SumSlice<'_> {
    #[inline(always)]
    fn set<L: Lanes>(&mut self, lanes: L, y: usize, sum: Sum<L::Bits>) {
        lanes.store(self.ones, y, sum.ones);
        lanes.store(self.twos, y, sum.twos);
    }

    #[inline(always)]
    fn get<L: Lanes>(&self, lanes: L, y: usize) -> Sum<L::Bits> {
        Sum { ones: lanes.load(self.ones, y), twos: lanes.load(self.twos, y) }
    }
}

/// Consecutive rows of one strip, whose next generation is computed from the top down.
pub(super) struct RowRun<'s, L: Lanes, R> {
    pub strip: Strip<'s>,
    lanes: L,
    rule: &'s R,
    sums: &'s mut Sums,
    /// The run's first row.
    top: usize,
    /// The next row to compute.
    y: usize,
    /// If the lanes can slide: the sums of the vector that ends above row `y`, and of the vector
    /// that starts at it.
    carried: [Sum<L::Bits>; 2],
}

impl<'s, L: Lanes, R: RuleCircuit> RowRun<'s, L, R> {
    /// Prepares to compute `rows`. If the lanes cannot slide, this stores all their row sums.
    #[inline(always)]
    pub fn new(
        strip: Strip<'s>,
        lanes: L,
        rule: &'s R,
        rows: Range<usize>,
        sums: &'s mut Sums,
    ) -> Self {
        let (top, above) = (rows.start, rows.start.wrapping_sub(1));
        let mut carried = [Sum { ones: lanes.splat(0), twos: lanes.splat(0) }; 2];
        if lanes.can_slide() {
            carried = [strip.sum_of_row(lanes, above), strip.sum_from(lanes, top)];
        } else {
            let whole_blocks = rows.len().min(RUN_ROWS) / BLOCK_ROWS;
            for start in (0..whole_blocks).map(|block| block * BLOCK_ROWS) {
                let block = strip.part(top + start, BLOCK_ROWS);
                let mut block_sums = sums.part(BLOCK_ROWS + start, BLOCK_ROWS);
                for y in (0..BLOCK_ROWS).step_by(L::ROWS) {
                    block_sums.set(lanes, y, block.sum(lanes, y));
                }
            }
            // The first and the last row also need the sums of the rows just outside the run.
            let length = whole_blocks * BLOCK_ROWS;
            sums.part(BLOCK_ROWS - 1, 1).set(Scalar, 0, strip.sum_of_row(Scalar, above));
            sums.part(BLOCK_ROWS + length, 1).set(
                Scalar,
                0,
                strip.sum_of_row(Scalar, top + length),
            );
        }
        Self { strip, lanes, rule, sums, top, y: top, carried }
    }

    /// Computes the following `next.len()` rows, and overwrites `next` with them. The length must
    /// be a whole number of blocks, except at the bottom of the strip.
    ///
    /// Returns the columns in which `next` changed. If the caller ignores the result, the compiler
    /// removes the work of finding it.
    #[inline(always)]
    pub fn fill(&mut self, next: &mut [Word]) -> Word {
        let (blocks, rest) = next.as_chunks_mut::<BLOCK_ROWS>();
        let mut changes = self.lanes.splat(0);
        for block in blocks {
            changes = changes | self.fill_rows(block);
        }
        let mut changes = self.lanes.columns(changes);
        if !rest.is_empty() {
            let rows = self.y..self.y + rest.len();
            changes |= RowRun::new(self.strip, Scalar, self.rule, rows, self.sums).fill_rows(rest);
        }
        changes
    }

    /// Computes at most one block into `next`, and returns the bits of `next` that changed.
    #[inline(always)]
    fn fill_rows(&mut self, next: &mut [Word]) -> L::Bits {
        let (lanes, part) = (self.lanes, self.strip.part(self.y, next.len()));
        let (at, mut changes) = (BLOCK_ROWS + (self.y - self.top) % RUN_ROWS, lanes.splat(0));
        for y in (0..next.len()).step_by(L::ROWS) {
            let rows = if lanes.can_slide() {
                self.slide(self.y + y)
            } else {
                let sums = self.sums.part(at - 1, BLOCK_ROWS + 2);
                [sums.get(lanes, y), sums.get(lanes, y + 1), sums.get(lanes, y + 2)]
            };
            let new_cells = self.rule.next(lanes, lanes.load(part.cells, y), rows);
            let new_cells = new_cells & lanes.splat(self.strip.column_mask());
            changes = changes | (new_cells ^ lanes.load(next, y));
            lanes.store(next, y, new_cells);
        }
        self.y += next.len();
        changes
    }

    /// Returns the sums of the vectors that start at rows `y - 1`, `y` and `y + 1`.
    #[inline(always)]
    fn slide(&mut self, y: usize) -> [Sum<L::Bits>; 3] {
        let ([above, level], below) = (self.carried, self.strip.sum_from(self.lanes, y + L::ROWS));
        self.carried = [level, below];
        let ones = self.lanes.slide([above.ones, level.ones, below.ones]);
        let twos = self.lanes.slide([above.twos, level.twos, below.twos]);
        [Sum { ones: ones[0], twos: twos[0] }, level, Sum { ones: ones[1], twos: twos[1] }]
    }
}
