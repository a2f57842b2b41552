//! Many generations in one pass over a grid that is larger than the processor's cache.
//!
//! A band of rows is copied out with a margin above and below, and played as a grid by itself. What
//! it lacks of the rest creeps in by a row in each generation, and so spoils only the margins.

use std::{cell::RefCell, iter::zip, ops::Range};

use embedded_graphics::geometry::Size;
use life_core::{
    Edges,
    grid::{CellBuffer, Cells, word::Word},
};

use super::{activity::TILE_ROWS, cores::share, heap::Heap, sweep::Sweep, tiles::is_busy};

/// The generations of a leap.
pub(super) const LEAP: usize = 16;
/// Two generations of a band stay in a core's own cache.
const BAND_BYTES: usize = 256 << 10;
/// In a lower band, too much of the work would be on the margins.
const LEAST_ROWS: usize = 8 * LEAP;

thread_local!(static BAND: RefCell<Band> = const { RefCell::new(Band::EMPTY) });

/// Overwrites `to` with the cells `LEAP` generations on, if that is worth it and they are sure to be
/// changing still. Says whether it has.
pub(super) fn leap(sweep: Sweep<'_>, to: &mut [Word]) -> bool {
    let (height, row_bytes) = (sweep.from.height(), sweep.from.strips() * size_of::<Word>());
    let count = height.div_ceil((BAND_BYTES / row_bytes).max(LEAST_ROWS));
    if count < 3 || !stays_busy(sweep) {
        return false;
    }
    let rows = height.div_ceil(count).next_multiple_of(TILE_ROWS);
    let mut bands = Vec::from_iter((0..height).step_by(rows).map(|top| (top, Vec::new())));
    for strip in to.chunks_mut(height) {
        zip(&mut bands, strip.chunks_mut(rows)).for_each(|(band, words)| band.1.push(words));
    }
    // A band fails only for want of memory.
    !share(bands, |(top, strips)| {
        BAND.with_borrow_mut(|band| {
            let Some(skipped) = band.cut(sweep, top..top + rows, LEAP) else { return true };
            band.play(sweep, LEAP);
            for (index, words) in strips.into_iter().enumerate() {
                words.copy_from_slice(&band.cells().strip(index)[skipped..][..words.len()]);
            }
            false
        })
    })
}

/// Whether a row of tiles across the middle is busy two generations after the leap. That also proves
/// that the leap passes no death, and no start of a cycle of period 1 or 2.
fn stays_busy(sweep: Sweep<'_>) -> bool {
    let (mut band, top) = (Band::EMPTY, sweep.from.height() / 2);
    let Some(skipped) = band.cut(sweep, top..top + TILE_ROWS, LEAP + 2) else { return false };
    let [early, late] = [LEAP, 2].map(|generations| {
        band.play(sweep, generations);
        let tile = |index| band.cells().strip(index)[skipped..][..TILE_ROWS].to_vec();
        Vec::from_iter((0..sweep.from.strips()).map(tile))
    });
    is_busy(zip(&early, &late).filter(|(early, late)| early != late).count(), late.len())
}

/// The current generation, and the one before.
struct Band([CellBuffer<Heap>; 2]);

impl Band {
    const EMPTY: Self = Self([CellBuffer::EMPTY; 2]);

    fn cells(&self) -> Cells<'_> {
        self.0[0].cells()
    }

    /// Becomes `rows` of the grid with their margins, and says how many rows lie above those.
    fn cut(&mut self, sweep: Sweep<'_>, rows: Range<usize>, margin: usize) -> Option<usize> {
        let (grid, height) = (sweep.from, rows.len() + 2 * margin);
        let size = Size::new(grid.size().width, height as u32);
        for cells in self.0.iter_mut().filter(|it| it.cells().size() != size) {
            cells.reset(size).ok()?;
        }
        let top = match sweep.edges {
            Edges::Wrapped => (rows.start + grid.height() - margin) % grid.height(),
            // The grid's edge is then the band's too, and needs no margin.
            Edges::Dead => rows.start.saturating_sub(margin).min(grid.height() - height),
        };
        for (index, words) in self.0[0].words_mut().chunks_mut(height).enumerate() {
            let (upper, lower) = words.split_at_mut(height.min(grid.height() - top));
            upper.copy_from_slice(&grid.strip(index)[top..][..upper.len()]);
            lower.copy_from_slice(&grid.strip(index)[..lower.len()]);
        }
        Some((rows.start + grid.height() - top) % grid.height())
    }

    fn play(&mut self, sweep: Sweep<'_>, generations: usize) {
        for _ in 0..generations {
            let [now, before] = &mut self.0;
            Sweep { from: now.cells(), ..sweep }.strips(0, before.words_mut());
            self.0.swap(0, 1);
        }
    }
}
