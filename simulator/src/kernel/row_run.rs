//! The next generation of a run of rows in one strip.
//!
//! Each row is added across once, and that sum serves the rows above and below it too. Where lanes
//! slide cheaply, the sums stay in registers. Elsewhere a first pass leaves them in memory.
//! All of it is inlined, and so compiled for the instruction set of its caller.

use std::ops::Range;

use life_core::{
    grid::word::Word,
    internal::{RuleCircuit, Scalar, Sum},
};

use super::{
    lanes::{BLOCK_ROWS, Lanes},
    strip::Strip,
};

/// The most rows whose sums are in memory at once. More would push the strips out of the nearest cache.
const RUN_ROWS: usize = 256;

/// The rows of the longest run.
#[inline(always)]
pub(super) fn longest_run(lanes: impl Lanes) -> usize {
    if lanes.slides() { 2 * RUN_ROWS } else { RUN_ROWS }
}

/// Those of a run, after a block that ends with the row above it.
#[repr(align(64))]
pub(super) struct Sums([[Word; RUN_ROWS + 2 * BLOCK_ROWS]; 2]);

impl Sums {
    pub const ZERO: Self = Self([[0; _]; 2]);

    /// So many of them. Within these, places are constants, which cost WebAssembly no additions.
    #[inline(always)]
    fn part(&mut self, at: usize, rows: usize) -> Part<'_> {
        let [ones, twos] = &mut self.0;
        Part { ones: &mut ones[at..][..rows], twos: &mut twos[at..][..rows] }
    }
}

struct Part<'s> {
    ones: &'s mut [Word],
    twos: &'s mut [Word],
}

impl Part<'_> {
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

pub(super) struct RowRun<'s, L: Lanes, R> {
    pub strip: Strip<'s>,
    lanes: L,
    rule: &'s R,
    sums: &'s mut Sums,
    /// The first row, and the next that is to be filled.
    top: usize,
    y: usize,
    /// If the lanes slide, the sums of the vector before that row, and of the one that starts there.
    held: [Sum<L::Bits>; 2],
}

impl<'s, L: Lanes, R: RuleCircuit> RowRun<'s, L, R> {
    #[inline(always)]
    pub fn new(
        strip: Strip<'s>,
        lanes: L,
        rule: &'s R,
        rows: Range<usize>,
        sums: &'s mut Sums,
    ) -> Self {
        let (top, above) = (rows.start, rows.start.wrapping_sub(1));
        let mut held = [Sum { ones: lanes.splat(0), twos: lanes.splat(0) }; 2];
        if lanes.slides() {
            held = [strip.sum_of_row(lanes, above), strip.sum_from(lanes, top)];
        } else {
            let whole = rows.len().min(RUN_ROWS) / BLOCK_ROWS;
            for start in (0..whole).map(|block| block * BLOCK_ROWS) {
                let (block, mut sums) = (
                    strip.part(top + start, BLOCK_ROWS),
                    sums.part(BLOCK_ROWS + start, BLOCK_ROWS),
                );
                for y in (0..BLOCK_ROWS).step_by(L::ROWS) {
                    sums.set(lanes, y, block.sum(lanes, y));
                }
            }
            sums.part(BLOCK_ROWS - 1, 1).set(Scalar, 0, strip.sum_of_row(Scalar, above));
            sums.part(BLOCK_ROWS + whole * BLOCK_ROWS, 1).set(
                Scalar,
                0,
                strip.sum_of_row(Scalar, top + whole * BLOCK_ROWS),
            );
        }
        Self { strip, lanes, rule, sums, top, y: top, held }
    }

    /// Overwrites `next` with what so many more rows become, and returns the columns in which that
    /// changes it. A caller that drops those does not pay for them. Only the strip's last rows may
    /// be no whole block.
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

    #[inline(always)]
    fn fill_rows(&mut self, next: &mut [Word]) -> L::Bits {
        let (lanes, part) = (self.lanes, self.strip.part(self.y, next.len()));
        let (at, mut changes) = (BLOCK_ROWS + (self.y - self.top) % RUN_ROWS, lanes.splat(0));
        for y in (0..next.len()).step_by(L::ROWS) {
            let rows = match lanes.slides() {
                true => self.slide(self.y + y),
                false => {
                    let sums = self.sums.part(at - 1, BLOCK_ROWS + 2);
                    [sums.get(lanes, y), sums.get(lanes, y + 1), sums.get(lanes, y + 2)]
                }
            };
            let fresh = self.rule.next(lanes, lanes.load(part.cells, y), rows);
            let fresh = fresh & lanes.splat(self.strip.inside());
            changes = changes | fresh ^ lanes.load(next, y);
            lanes.store(next, y, fresh);
        }
        self.y += next.len();
        changes
    }

    /// The sums of the vectors that start a row above `y`, there, and a row below.
    #[inline(always)]
    fn slide(&mut self, y: usize) -> [Sum<L::Bits>; 3] {
        let ([above, level], below) = (self.held, self.strip.sum_from(self.lanes, y + L::ROWS));
        self.held = [level, below];
        let ones = self.lanes.around([above.ones, level.ones, below.ones]);
        let twos = self.lanes.around([above.twos, level.twos, below.twos]);
        [Sum { ones: ones[0], twos: twos[0] }, level, Sum { ones: ones[1], twos: twos[1] }]
    }
}
