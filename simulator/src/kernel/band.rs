//! Steps a band of rows as a grid of its own, in the memory layout that is quickest for SIMD.
//!
//! The band's rows are cut into as many equal parts as a vector has lanes. The parts are then
//! *interleaved*, so that one vector holds the same row of each part. The rows above and below are
//! then simply the previous and the next vector, and their sums can stay in registers. Each strip
//! (a column that is one word wide) has an extra *border* vector at each end, which holds the
//! adjacent rows of the neighbouring parts.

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

/// A copy of some consecutive rows of a grid, interleaved.
#[derive(Clone)]
pub(super) struct Band {
    now: CellBuffer<HeapStorage>,
    /// Receives the next generation. It also serves as scratch space for interleaving.
    spare: CellBuffer<HeapStorage>,
    /// The band's rows without its margins.
    wanted: Range<usize>,
}

impl Band {
    pub const EMPTY: Self = Self { now: CellBuffer::EMPTY, spare: CellBuffer::EMPTY, wanted: 0..0 };

    /// Copies `rows` from the sweep's grid, with margins above and below that keep those rows
    /// correct for `generations` steps. Returns `None` if memory runs out.
    pub fn load(&mut self, sweep: Sweep<'_>, rows: Range<usize>, generations: usize) -> Option<()> {
        let grid_height = sweep.from.height();
        let mut height = (rows.len() + 2 * generations).next_multiple_of(BLOCK_ROWS);
        let top = if sweep.edges == Edges::Wrapped {
            (rows.start + grid_height - generations) % grid_height
        } else {
            // The grid's dead edge is also the band's, so no margin is needed beyond it.
            height = height.min(grid_height);
            rows.start.saturating_sub(generations).min(grid_height - height)
        };
        let top_margin = (rows.start + grid_height - top) % grid_height;
        self.wanted = top_margin..top_margin + rows.len();
        with_simd!(sweep, |lanes| self.interleave(lanes, sweep, top, height))
    }

    /// Advances the band by `generations`, under the sweep's rule and edges.
    pub fn step(&mut self, sweep: Sweep<'_>, generations: usize) {
        with_simd!(sweep, |lanes, rule| for _ in 0..generations {
            let (from, to) = (self.now.cells(), self.spare.words_mut());
            for (index, next) in to.chunks_mut(from.height()).enumerate() {
                let strip = Strip::new(from, index, sweep.edges);
                // The arms are compiled separately, and the first needs no edge handling.
                match strip.as_interior() {
                    Some(strip) => step_strip(lanes, rule, strip, next),
                    None => step_strip(lanes, rule, strip, next),
                }
            }
            swap(&mut self.now, &mut self.spare);
        });
    }

    /// Calls `visit` with the index and the words of each strip, without the margins.
    pub fn read(&mut self, sweep: Sweep<'_>, visit: &mut dyn FnMut(usize, &[Word])) {
        with_simd!(sweep, |lanes| self.deinterleave(lanes, visit));
    }

    /// Copies `height` rows of the sweep's grid, from row `top` on, into the interleaved layout.
    #[inline(always)]
    fn interleave<L: Lanes>(
        &mut self,
        _: L,
        sweep: Sweep<'_>,
        top: usize,
        height: usize,
    ) -> Option<()> {
        let size = Size::new(sweep.from.size().width, (height + 2 * L::ROWS) as u32);
        for cells in [&mut self.now, &mut self.spare] {
            if cells.cells().size() != size {
                cells.reset(size).ok()?;
            }
        }
        let rows = &mut self.spare.words_mut()[..height];
        let part_height = height / L::ROWS;
        for (index, interleaved) in
            self.now.words_mut().chunks_mut(size.height as usize).enumerate()
        {
            // On a torus the rows may continue from the top of the grid, up to twice.
            let strip = sweep.from.strip(index);
            let mut unfilled = &mut rows[..];
            for words in [&strip[top..], strip, strip] {
                let filled = unfilled.split_off_mut(..words.len().min(unfilled.len()))?;
                filled.copy_from_slice(&words[..filled.len()]);
            }
            for (y, vector) in zip(0..part_height, interleaved[L::ROWS..].chunks_exact_mut(L::ROWS))
            {
                (0..L::ROWS).for_each(|lane| vector[lane] = rows[lane * part_height + y]);
            }
            fill_borders::<L>(interleaved);
        }
        Some(())
    }

    #[inline(always)]
    fn deinterleave<L: Lanes>(&mut self, _: L, visit: &mut dyn FnMut(usize, &[Word])) {
        let (cells, rows) = (self.now.cells(), self.spare.words_mut());
        let part_height = cells.height() / L::ROWS - 2;
        for index in 0..cells.strips() {
            for (y, vector) in
                zip(0..part_height, cells.strip(index)[L::ROWS..].chunks_exact(L::ROWS))
            {
                (0..L::ROWS).for_each(|lane| rows[lane * part_height + y] = vector[lane]);
            }
            visit(index, &rows[self.wanted.clone()]);
        }
    }
}

/// Writes the next generation of one interleaved strip to `next`, two vectors at a time.
#[inline(always)]
fn step_strip<L: Lanes>(lanes: L, rule: &impl RuleCircuit, strip: Strip<'_>, next: &mut [Word]) {
    let (mut above, mut level) = (strip.sum(lanes, 0), strip.sum(lanes, L::ROWS));
    let inside = lanes.splat(strip.column_mask());
    let (blocks, _) = next[L::ROWS..strip.cells.len() - L::ROWS].as_chunks_mut::<BLOCK_ROWS>();
    for (index, block) in blocks.iter_mut().enumerate() {
        let part = strip.part(L::ROWS + index * BLOCK_ROWS, BLOCK_ROWS + L::ROWS);
        for y in (0..BLOCK_ROWS).step_by(2 * L::ROWS) {
            let below = part.sum(lanes, y + L::ROWS);
            // Both rows need `level` and `below`. With those first, the compiler shares their gates.
            let upper = rule.next(lanes, lanes.load(part.cells, y), [level, below, above]);
            lanes.store(block, y, upper & inside);
            let last = part.sum(lanes, y + 2 * L::ROWS);
            let lower = rule.next(lanes, lanes.load(part.cells, y + L::ROWS), [level, below, last]);
            lanes.store(block, y + L::ROWS, lower & inside);
            (above, level) = (below, last);
        }
    }
    fill_borders::<L>(next);
}

/// Fills the border vectors of an interleaved strip. Above each part goes the last row of the
/// previous part, and below it the first row of the next part.
#[inline(always)]
fn fill_borders<L: Lanes>(strip: &mut [Word]) {
    let below = strip.len() - L::ROWS;
    strip.copy_within(below - L::ROWS..below - 1, 1);
    strip.copy_within(L::ROWS + 1..2 * L::ROWS, below);
    (strip[0], strip[below + L::ROWS - 1]) = (0, 0);
}
