//! The kernel for microcontrollers, which computes a generation one word at a time.
//!
//! It works down each strip (a column of words) in chunks of rows, and makes two passes over a
//! chunk. The first adds each cell to its left and right neighbours. The second adds three rows of
//! those sums, and applies the rule. Neither pass is inlined, because each needs all of a small
//! chip's registers.

use core::ops::Range;

use super::{
    bits::bits,
    cells::Cells,
    circuit::{AnyRule, Conway, Gates, RuleCircuit, Scalar, Sum},
    kernel::{GridChange, Kernel},
    rule::{Edges, Rule},
    word::Word,
};

/// The most rows in a chunk. This bounds the stack that a step needs.
const CHUNK_ROWS: usize = 128;

/// The kernel that computes every word of the grid, one after another.
#[derive(Clone, Copy, Debug)]
pub struct ScalarKernel;

impl Kernel for ScalarKernel {
    const INIT: Self = Self;

    fn step(&mut self, from: Cells<'_>, to: &mut [Word], rule: Rule, edges: Edges) -> GridChange {
        let mut sums = [RowSum::default(); CHUNK_ROWS + 2];
        let mut scratch = [0; CHUNK_ROWS];
        let mut any_rule = AnyRule::default();
        let rule: &dyn SecondPass =
            if rule == Rule::CONWAY { &Conway } else { any_rule.wire(rule) };

        let mut changed_bits = 0;
        for (strip_index, strip_words) in to.chunks_mut(from.height().max(1)).enumerate() {
            let strip = Strip::new(from, strip_index, edges == Edges::Wrapped);
            for (chunk_index, chunk) in strip_words.chunks_mut(CHUNK_ROWS).enumerate() {
                let top = chunk_index * CHUNK_ROWS;
                let rows = top..top + chunk.len();
                if changed_bits != 0 && strip.inside_grid == Word::MAX {
                    // A change is already known and no bit needs masking, so write in place.
                    strip.step(rule, rows, &mut sums, chunk);
                    continue;
                }
                strip.step(rule, rows, &mut sums, &mut scratch);
                for (word, unmasked) in chunk.iter_mut().zip(&scratch) {
                    let next = unmasked & strip.inside_grid;
                    changed_bits |= *word ^ next;
                    *word = next;
                }
            }
        }
        GridChange { anywhere: changed_bits != 0, on_edge: changed_bits != 0 }
    }
}

/// The result of the first pass for one word.
#[derive(Clone, Copy, Default)]
struct RowSum {
    cells: Word,
    /// For each cell, how many of itself and its left and right neighbours are alive.
    sum: Sum,
}

/// A strip of the grid, with the strips on either side of it.
///
/// The outermost strips always have the opposite one as their neighbour. A dead edge is expressed
/// by a seam of zero, which lets nothing through.
struct Strip<'a> {
    left: &'a [Word],
    cells: &'a [Word],
    right: &'a [Word],
    /// Two masks of one bit: the rightmost cell of `left`, and the rightmost cell of this strip.
    seams: [Word; 2],
    /// The bits of this strip that are cells. Only the last strip can have others.
    inside_grid: Word,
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
            inside_grid: bits(0..grid.last_bit(index) + 1),
            wraps,
        }
    }

    /// Writes the next generation of `rows` to the start of `next`. `sums` is scratch space.
    #[inline(never)]
    fn step(
        &self,
        rule: &dyn SecondPass,
        rows: Range<usize>,
        sums: &mut [RowSum],
        next: &mut [Word],
    ) {
        // The rows just above and below are summed too. First assume that they lie beyond an edge.
        let sums = &mut sums[..rows.len() + 2];
        let below = rows.len() + 1;
        sums[0] = RowSum::default();
        sums[below] = RowSum::default();
        if self.wraps {
            self.first_pass(self.cells.len() - 1, &mut sums[..1]);
            self.first_pass(0, &mut sums[below..]);
        }
        // Then sum every row that the grid really has, which may overwrite those two.
        let first_sum = usize::from(rows.start == 0);
        self.first_pass(rows.start.saturating_sub(1), &mut sums[first_sum..]);
        rule.second_pass(sums, next);
    }

    /// Sums the rows from `top` downwards, until the strip ends or `sums` is full.
    #[inline(never)]
    fn first_pass(&self, top: usize, sums: &mut [RowSum]) {
        const FULL_WIDTH: [Word; 2] = [1 << (Word::BITS - 1); 2];
        let rows = self.left[top..].iter().zip(&self.cells[top..]).zip(&self.right[top..]);
        let rows = sums.iter_mut().zip(rows);
        // Most strips lie between full ones. They get their own loop, in which seams are shifts.
        match self.seams {
            FULL_WIDTH => rows.for_each(|(sum, row)| *sum = sum_row(row, FULL_WIDTH)),
            seams => rows.for_each(|(sum, row)| *sum = sum_row(row, seams)),
        }
    }
}

/// Adds each cell of a word to its left and right neighbours.
#[inline(always)]
fn sum_row(
    ((left, cells), right): ((&Word, &Word), &Word),
    [left_seam, right_seam]: [Word; 2],
) -> RowSum {
    let left_neighbors = (cells << 1) | Word::from(left & left_seam != 0);
    let right_neighbors = (cells >> 1) | ((right & 1) * right_seam);
    RowSum { cells: *cells, sum: Scalar.add(left_neighbors, *cells, right_neighbors) }
}

/// The second pass as a trait object, so that the rest of the kernel is in flash only once.
trait SecondPass {
    /// Computes each word of `next` from the sums of its own row and of the rows around it.
    fn second_pass(&self, sums: &[RowSum], next: &mut [Word]);
}

impl<R: RuleCircuit> SecondPass for R {
    #[inline(never)]
    fn second_pass(&self, sums: &[RowSum], next: &mut [Word]) {
        for (next, rows) in next.iter_mut().zip(sums.windows(3)) {
            *next = self.next(Scalar, rows[1].cells, [rows[0].sum, rows[1].sum, rows[2].sum]);
        }
    }
}
