//! Some rows of a grid, played as a grid by themselves, in the order that steps quickest.
//!
//! The rows are cut into as many equal parts as a vector has lanes, and *woven*: a vector holds the
//! same row of each part. The rows above and below are then the vectors before and after it, so
//! their sums stay in registers. One more vector at each end of a strip joins each part to the next.

use std::{iter::zip, mem::swap, ops::Range};

use embedded_graphics::geometry::Size;
use life_core::{
    Edges,
    grid::{CellBuffer, word::Word},
    internal::RuleCircuit,
};

use super::{
    heap::HeapStorage,
    lanes::{BLOCK_ROWS, Lanes},
    strip::Strip,
    sweep::{Sweep, with_simd},
};

#[derive(Clone)]
pub(super) struct Band {
    now: CellBuffer<HeapStorage>,
    spare: CellBuffer<HeapStorage>,
    /// Where the rows that were asked for lie among its own.
    wanted: Range<usize>,
}

impl Band {
    pub const EMPTY: Self = Self { now: CellBuffer::EMPTY, spare: CellBuffer::EMPTY, wanted: 0..0 };

    /// Becomes `rows` of the grid, with the margins that keep them true for so many `generations`.
    /// It fails only for want of memory.
    pub fn cut(&mut self, sweep: Sweep<'_>, rows: Range<usize>, generations: usize) -> Option<()> {
        let (all, wraps) = (sweep.from.height(), sweep.edges == Edges::Wrapped);
        let height = (rows.len() + 2 * generations).next_multiple_of(BLOCK_ROWS);
        // A dead edge is the band's too, and needs no margin.
        let height = if wraps { height } else { height.min(all) };
        let top = match wraps {
            true => (rows.start + all - generations) % all,
            false => rows.start.saturating_sub(generations).min(all - height),
        };
        let skipped = (rows.start + all - top) % all;
        self.wanted = skipped..skipped + rows.len();
        with_simd!(sweep, |lanes| self.weave(lanes, sweep, top, height))
    }

    pub fn step(&mut self, sweep: Sweep<'_>, generations: usize) {
        with_simd!(sweep, |lanes, rule| for _ in 0..generations {
            let (from, to) = (self.now.cells(), self.spare.words_mut());
            for (index, next) in to.chunks_mut(from.height()).enumerate() {
                let strip = Strip::new(from, index, sweep.edges);
                match strip.usual() {
                    Some(strip) => step_strip(lanes, rule, strip, next),
                    None => step_strip(lanes, rule, strip, next),
                }
            }
            swap(&mut self.now, &mut self.spare);
        });
    }

    /// Calls `visit` with the rows that were asked for, of one strip after another.
    pub fn read(&mut self, sweep: Sweep<'_>, visit: &mut dyn FnMut(usize, &[Word])) {
        with_simd!(sweep, |lanes| self.unweave(lanes, visit));
    }

    #[inline(always)]
    fn weave<L: Lanes>(&mut self, _: L, sweep: Sweep<'_>, top: usize, height: usize) -> Option<()> {
        let size = Size::new(sweep.from.size().width, (height + 2 * L::ROWS) as u32);
        for cells in [&mut self.now, &mut self.spare] {
            if cells.cells().size() != size {
                cells.reset(size).ok()?;
            }
        }
        let (rows, part) = (&mut self.spare.words_mut()[..height], height / L::ROWS);
        for (index, woven) in self.now.words_mut().chunks_mut(size.height as usize).enumerate() {
            // On a torus they may go on from the top.
            let (strip, mut rest) = (sweep.from.strip(index), &mut rows[..]);
            for words in [&strip[top..], strip, strip] {
                let filled = rest.split_off_mut(..words.len().min(rest.len()))?;
                filled.copy_from_slice(&words[..filled.len()]);
            }
            for (y, vector) in zip(0..part, woven[L::ROWS..].chunks_exact_mut(L::ROWS)) {
                (0..L::ROWS).for_each(|lane| vector[lane] = rows[lane * part + y]);
            }
            join::<L>(woven);
        }
        Some(())
    }

    #[inline(always)]
    fn unweave<L: Lanes>(&mut self, _: L, visit: &mut dyn FnMut(usize, &[Word])) {
        let (cells, rows) = (self.now.cells(), self.spare.words_mut());
        let part = cells.height() / L::ROWS - 2;
        for index in 0..cells.strips() {
            for (y, vector) in zip(0..part, cells.strip(index)[L::ROWS..].chunks_exact(L::ROWS)) {
                (0..L::ROWS).for_each(|lane| rows[lane * part + y] = vector[lane]);
            }
            visit(index, &rows[self.wanted.clone()]);
        }
    }
}

#[inline(always)]
fn step_strip<L: Lanes>(lanes: L, rule: &impl RuleCircuit, strip: Strip<'_>, next: &mut [Word]) {
    let (mut above, mut level) = (strip.sum(lanes, 0), strip.sum(lanes, L::ROWS));
    let inside = lanes.splat(strip.inside());
    let (blocks, _) = next[L::ROWS..strip.cells.len() - L::ROWS].as_chunks_mut::<BLOCK_ROWS>();
    for (index, block) in blocks.iter_mut().enumerate() {
        let part = strip.part(L::ROWS + index * BLOCK_ROWS, BLOCK_ROWS + L::ROWS);
        for y in (0..BLOCK_ROWS).step_by(2 * L::ROWS) {
            let below = part.sum(lanes, y + L::ROWS);
            // Two rows have two sums in common. With those first, they share some gates.
            let upper = rule.next(lanes, lanes.load(part.cells, y), [level, below, above]);
            lanes.store(block, y, upper & inside);
            let last = part.sum(lanes, y + 2 * L::ROWS);
            let lower = rule.next(lanes, lanes.load(part.cells, y + L::ROWS), [level, below, last]);
            lanes.store(block, y + L::ROWS, lower & inside);
            (above, level) = (below, last);
        }
    }
    join::<L>(next);
}

/// Fills the vectors at a strip's ends: above each part the last row of the one before, and so on.
#[inline(always)]
fn join<L: Lanes>(strip: &mut [Word]) {
    let below = strip.len() - L::ROWS;
    strip.copy_within(below - L::ROWS..below - 1, 1);
    strip.copy_within(L::ROWS + 1..2 * L::ROWS, below);
    (strip[0], strip[below + L::ROWS - 1]) = (0, 0);
}
