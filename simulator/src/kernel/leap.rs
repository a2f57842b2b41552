//! Many generations in one pass over a grid that is larger than the processor's cache.
//!
//! A band of rows, with a margin above and below, is played as a grid by itself. What it lacks of
//! the rest creeps in by a row in each generation, and so spoils only the margins. Its first step
//! reads the grid and its last writes it, so nothing is copied.

use std::{
    cell::RefCell,
    collections::BTreeSet,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    iter::zip,
    ops::Range,
};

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
/// A smaller grid stays in the cache that the cores share, which only AVX-512 outruns.
const LEAST_BYTES: usize = 8 << 20;
/// In a lower band, too much of the work would be on the margins.
const LEAST_ROWS: usize = 8 * LEAP;

thread_local!(static BAND: RefCell<Band> = const { RefCell::new(Band::EMPTY) });

/// Overwrites `to` with the cells `LEAP` generations on, if that is worth it and they are sure to be
/// changing still. Says whether it has.
pub(super) fn leap(sweep: Sweep<'_>, to: &mut [Word], probe: &mut Probe) -> bool {
    let (height, row_bytes) = (sweep.from.height(), sweep.from.strips() * size_of::<Word>());
    let count = height.div_ceil((BAND_BYTES / row_bytes).max(LEAST_ROWS));
    let outruns_cache = size_of_val(to) >= LEAST_BYTES || sweep.vector_bits() == 512;
    if count < 3 || !outruns_cache || !probe.allows_leap(sweep) {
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
            (2..LEAP).for_each(|_| band.step(sweep));
            Sweep { from: band.cells(), ..sweep }.strips(0, skipped, &mut strips.into_iter());
            false
        })
    })
}

/// A row of tiles across the middle, which goes ahead of each leap.
#[derive(Clone)]
pub(super) struct Probe {
    /// A hash of it from the first generation of each leap.
    seen: BTreeSet<u64>,
    /// Then the grid may be in a cycle, whose period only single steps can tell.
    has_recurred: bool,
}

impl Probe {
    pub const NEW: Self = Self { seen: BTreeSet::new(), has_recurred: false };

    /// Whether it has never recurred, and is busy two generations after the leap. That proves that
    /// the leap passes no death, and no start of a cycle of period 1 or 2.
    fn allows_leap(&mut self, sweep: Sweep<'_>) -> bool {
        let (mut band, top) = (Band::EMPTY, sweep.from.height() / 2);
        let skipped = (!self.has_recurred).then(|| band.cut(sweep, top..top + TILE_ROWS, LEAP + 2));
        let Some(skipped) = skipped.flatten() else { return false };
        // From the next generation on.
        let rows: [Vec<Word>; LEAP + 2] = std::array::from_fn(|index| {
            (index > 0).then(|| band.step(sweep));
            let tile = |index| &band.cells().strip(index)[skipped..][..TILE_ROWS];
            Vec::from_iter((0..sweep.from.strips()).map(tile)).concat()
        });
        let tiles = zip(rows[LEAP - 1].chunks(TILE_ROWS), rows[LEAP + 1].chunks(TILE_ROWS));
        if !is_busy(tiles.filter(|(early, late)| early != late).count(), sweep.from.strips()) {
            return false;
        }
        let hash = |row| BuildHasherDefault::<DefaultHasher>::new().hash_one(row);
        self.has_recurred = rows[..LEAP].iter().any(|row| self.seen.contains(&hash(row)));
        self.seen.insert(hash(&rows[0]));
        !self.has_recurred
    }
}

/// The current generation, and the one before.
struct Band([CellBuffer<Heap>; 2]);

impl Band {
    const EMPTY: Self = Self([CellBuffer::EMPTY; 2]);

    fn cells(&self) -> Cells<'_> {
        self.0[0].cells()
    }

    /// Becomes the next generation of `rows` with their margins, and says how many rows lie above those.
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
        // On a torus it may go on from the top.
        let (words, upper) = (self.0[0].words_mut(), height.min(grid.height() - top));
        sweep.strips(0, top, &mut words.chunks_mut(height).map(|it| &mut it[..upper]));
        sweep.strips(0, 0, &mut words.chunks_mut(height).map(|it| &mut it[upper..]));
        Some((rows.start + grid.height() - top) % grid.height())
    }

    fn step(&mut self, sweep: Sweep<'_>) {
        let [now, before] = &mut self.0;
        let strips = &mut before.words_mut().chunks_mut(now.cells().height());
        Sweep { from: now.cells(), ..sweep }.strips(0, 0, strips);
        self.0.swap(0, 1);
    }
}
