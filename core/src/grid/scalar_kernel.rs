//! One generation, computed down each strip, a run of rows at a time.
//!
//! A run takes two passes. The first adds each cell to its left and right neighbours, and the
//! second adds three rows of those sums and applies the rule. Each pass is out of line, since it
//! needs all of a small chip's registers.

use core::{mem::replace, ops::Range};

use super::{
    bits::bits,
    cells::Cells,
    circuit::{AnyRule, Conway, Gates, RuleCircuit, Scalar, Sum},
    kernel::{GridChange, Kernel},
    rule::{Edges, Rule},
    word::Word,
};

/// The longest run, which bounds the stack that it takes.
const RUN_ROWS: usize = 128;

/// The kernel that computes every word, one after another.
#[derive(Clone, Copy, Debug)]
pub struct ScalarKernel;

impl Kernel for ScalarKernel {
    const INIT: Self = Self;

    fn step(&mut self, from: Cells<'_>, to: &mut [Word], rule: Rule, edges: Edges) -> GridChange {
        let (mut sums, mut fresh) = ([Row::default(); RUN_ROWS + 2], [0; RUN_ROWS]);
        let mut gates = AnyRule::default();
        let rule: &dyn SecondPass = if rule == Rule::CONWAY { &Conway } else { gates.wire(rule) };
        let mut changes = 0;
        for (index, next) in to.chunks_mut(from.height().max(1)).enumerate() {
            let strip = Strip::new(from, index, edges == Edges::Wrapped);
            for (run, next) in next.chunks_mut(RUN_ROWS).enumerate() {
                let rows = run * RUN_ROWS..run * RUN_ROWS + next.len();
                if changes != 0 && strip.inside == Word::MAX {
                    // With nothing to mask, and nothing more to learn, it goes straight into place.
                    strip.step(rule, rows, &mut sums, next);
                    continue;
                }
                strip.step(rule, rows, &mut sums, &mut fresh);
                for (word, fresh) in next.iter_mut().zip(&fresh) {
                    changes |= replace(word, fresh & strip.inside) ^ fresh & strip.inside;
                }
            }
        }
        GridChange { anywhere: changes != 0, on_edge: changes != 0 }
    }
}

/// What the first pass leaves for the second.
#[derive(Clone, Copy, Default)]
struct Row {
    cells: Word,
    sum: Sum,
}

/// A strip between its neighbours. The grid is taken to wrap, and a dead edge is a seam of zero.
struct Strip<'a> {
    left: &'a [Word],
    cells: &'a [Word],
    right: &'a [Word],
    /// The bit of `left` that borders on this strip, and this strip's that borders on `right`.
    seams: [Word; 2],
    inside: Word,
    wraps: bool,
}

impl<'a> Strip<'a> {
    fn new(grid: Cells<'a>, index: usize, wraps: bool) -> Self {
        let last = grid.strips() - 1;
        let left = if index == 0 { last } else { index - 1 };
        let right = if index == last { 0 } else { index + 1 };
        let seam = |is_joined: bool, strip| Word::from(is_joined) << grid.last_bit(strip);
        Self {
            left: grid.strip(left),
            cells: grid.strip(index),
            right: grid.strip(right),
            seams: [seam(index > 0 || wraps, left), seam(index < last || wraps, index)],
            inside: bits(0..grid.last_bit(index) + 1),
            wraps,
        }
    }

    /// Fills the start of `next` with what `rows` become.
    #[inline(never)]
    fn step(&self, rule: &dyn SecondPass, rows: Range<usize>, sums: &mut [Row], next: &mut [Word]) {
        // There is a sum for the row on either side too, which may lie beyond an edge.
        let (sums, below) = (&mut sums[..rows.len() + 2], rows.len() + 1);
        (sums[0], sums[below]) = Default::default();
        if self.wraps {
            self.add_across(self.cells.len() - 1, &mut sums[..1]);
            self.add_across(0, &mut sums[below..]);
        }
        self.add_across(rows.start.saturating_sub(1), &mut sums[usize::from(rows.start == 0)..]);
        rule.decide(sums, next);
    }

    /// The first pass, from the row `top` for as long as there are rows and `sums`.
    #[inline(never)]
    fn add_across(&self, top: usize, sums: &mut [Row]) {
        const USUAL: [Word; 2] = [1 << (Word::BITS - 1); 2];
        let rows = self.left[top..].iter().zip(&self.cells[top..]).zip(&self.right[top..]);
        let rows = sums.iter_mut().zip(rows);
        // The usual seams have a loop of their own, in which they are mere shifts.
        match self.seams {
            USUAL => rows.for_each(|(sum, row)| *sum = sum_of(row, USUAL)),
            seams => rows.for_each(|(sum, row)| *sum = sum_of(row, seams)),
        }
    }
}

#[inline(always)]
fn sum_of(((left, cells), right): ((&Word, &Word), &Word), seams: [Word; 2]) -> Row {
    let (from_left, from_right) = (Word::from(left & seams[0] != 0), (right & 1) * seams[1]);
    Row { cells: *cells, sum: Scalar.add(cells << 1 | from_left, *cells, cells >> 1 | from_right) }
}

trait SecondPass {
    fn decide(&self, sums: &[Row], next: &mut [Word]);
}

impl<R: RuleCircuit> SecondPass for R {
    #[inline(never)]
    fn decide(&self, sums: &[Row], next: &mut [Word]) {
        for (next, rows) in next.iter_mut().zip(sums.windows(3)) {
            *next = self.next(Scalar, rows[1].cells, [rows[0].sum, rows[1].sum, rows[2].sum]);
        }
    }
}
