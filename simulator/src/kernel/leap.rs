//! Many generations in one pass over a busy grid, a [`Band`] at a time.
//!
//! What a band lacks of the rest creeps in by a row in each generation, and so spoils only its margins.

use std::{
    cell::RefCell,
    collections::BTreeSet,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    iter::zip,
};

use life_core::grid::{CellBuffer, word::Word};

use super::{
    band::Band,
    heap::HeapStorage,
    lanes::BLOCK_ROWS,
    sweep::Sweep,
    threads::{share, thread_count},
};

/// The generations of a leap.
pub(super) const LEAP_GENERATIONS: usize = 32;
/// Of one generation of a band, near the size of a core's own cache.
const BAND_BYTES: usize = 384 << 10;
/// In a lower band, too much of the work would be on the margins.
const MIN_ROWS: usize = 6 * LEAP_GENERATIONS;
/// With its margins the probe is one block.
const PROBE_ROWS: usize = BLOCK_ROWS - 4;

thread_local!(static BAND: RefCell<Band> = const { RefCell::new(Band::EMPTY) });

/// Leaps, and watches a few rows across the middle, the *probe*, for when to leave off.
#[derive(Clone)]
pub(super) struct Leaper {
    probe: Band,
    /// A hash of it from the start of each leap.
    seen: BTreeSet<u64>,
    /// Then the grid may be in a cycle, whose start and period only single steps can tell.
    has_left_off: bool,
}

impl Leaper {
    pub const INIT: Self = Self { probe: Band::EMPTY, seen: BTreeSet::new(), has_left_off: false };

    /// If the grid is busy, overwrites `to` with the cells so many generations on as it returns.
    ///
    /// Those differ from the cells two generations later still, which proves that no death and no
    /// start of a cycle of period 1 or 2 has been passed.
    pub fn leap(&mut self, sweep: Sweep<'_>, to: &mut CellBuffer<HeapStorage>) -> Option<u64> {
        (sweep.from.height() >= 2 * MIN_ROWS && !self.has_left_off).then_some(())?;
        let (hash, changed) = self.look(sweep)?;
        if 4 * changed <= sweep.from.strips() {
            // Each leap starts the watch for a cycle anew, so they must not come and go.
            self.has_left_off = !self.seen.is_empty();
            return None;
        }
        self.has_left_off = !self.seen.insert(hash)
            || !play_bands(sweep, to.words_mut())
            || self.look(Sweep { from: to.cells(), ..sweep }).is_none_or(|it| it.1 == 0);
        if self.has_left_off {
            to.copy_from(sweep.from);
        }
        Some(if self.has_left_off { 0 } else { LEAP_GENERATIONS as u64 })
    }

    /// The probe's hash, and the number of its strips that differ two generations on.
    fn look(&mut self, sweep: Sweep<'_>) -> Option<(u64, usize)> {
        let top = sweep.from.height() / 2;
        let now = |index| &sweep.from.strip(index)[top..top + PROBE_ROWS];
        let mut changed = 0;
        self.probe.cut(sweep, top..top + PROBE_ROWS, 2)?;
        self.probe.step(sweep, 2);
        self.probe.read(sweep, &mut |index, later| changed += usize::from(later != now(index)));
        let strips = Vec::from_iter((0..sweep.from.strips()).map(now));
        Some((BuildHasherDefault::<DefaultHasher>::new().hash_one(strips), changed))
    }
}

/// Says whether there was the memory for it.
fn play_bands(sweep: Sweep<'_>, to: &mut [Word]) -> bool {
    let (height, row_bytes) = (sweep.from.height(), sweep.from.strips() * size_of::<Word>());
    let (cores, count) = (thread_count(to), height.div_ceil(BAND_BYTES / row_bytes));
    // A band is of whole blocks, and so not every grid can be one band.
    let least = if height.is_multiple_of(BLOCK_ROWS) { 1 } else { 2 };
    let count = count.next_multiple_of(cores).clamp(least, height / MIN_ROWS);
    let rows = height.div_ceil(count).next_multiple_of(BLOCK_ROWS);
    let mut bands = Vec::from_iter((0..height).step_by(rows).map(|top| (top, Vec::new())));
    for strip in to.chunks_mut(height) {
        zip(&mut bands, strip.chunks_mut(rows)).for_each(|(band, words)| band.1.push(words));
    }
    !share(cores, bands.into_iter(), |(top, mut strips)| {
        BAND.with_borrow_mut(|band| {
            let Some(()) = band.cut(sweep, top..height.min(top + rows), LEAP_GENERATIONS) else {
                return true;
            };
            band.step(sweep, LEAP_GENERATIONS);
            band.read(sweep, &mut |index, rows| strips[index].copy_from_slice(rows));
            false
        })
    })
}
