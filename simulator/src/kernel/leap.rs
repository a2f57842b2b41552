//! Leaps: computing many generations in one pass over a busy grid, a [`Band`] of rows at a time.
//!
//! A band does not see the rows beyond it. The resulting errors move inwards by one row in each
//! generation, so they spoil only the band's margins, which are thrown away.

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
    threads::{run_jobs, thread_count},
};

/// The number of generations in one leap.
pub(super) const LEAP_GENERATIONS: usize = 32;
/// The size of one generation of a band, which is near the size of a core's private cache.
const BAND_BYTES: usize = 384 << 10;
/// The least height of a band. In a shorter one, too much of the work would be on the margins.
const MIN_ROWS: usize = 6 * LEAP_GENERATIONS;
/// The height of the probe. With its margins for two generations, it is exactly one block.
const PROBE_ROWS: usize = BLOCK_ROWS - 4;

thread_local!(static BAND: RefCell<Band> = const { RefCell::new(Band::EMPTY) });

/// Performs leaps, and decides when single steps must take over.
///
/// It decides by watching the *probe*: a few rows across the middle of the grid.
#[derive(Clone)]
pub(super) struct Leaper {
    probe: Band,
    /// The hashes of the probe at the start of each leap so far.
    seen: BTreeSet<u64>,
    /// Set for good once the grid may be in a cycle, whose start and period only single steps find.
    has_stopped: bool,
}

/// The state of the probe in one generation.
struct ProbeReading {
    hash: u64,
    /// How many of the probe's strips are different two generations later.
    changing_strips: usize,
}

impl Leaper {
    pub const INIT: Self = Self { probe: Band::EMPTY, seen: BTreeSet::new(), has_stopped: false };

    /// Overwrites `to` with a later generation of the sweep's grid, and returns how much later.
    ///
    /// If the grid is too small or too quiet, this returns `None` and leaves `to` alone. If the leap
    /// had to be abandoned, it returns 0 and `to` is a copy of the grid.
    ///
    /// A leap counts only if its result still changes two generations later. That proves that it
    /// has not passed the death of the last cell, or the start of a cycle of period 1 or 2.
    pub fn leap(&mut self, sweep: Sweep<'_>, to: &mut CellBuffer<HeapStorage>) -> Option<u64> {
        if self.has_stopped || sweep.from.height() < 2 * MIN_ROWS {
            return None;
        }
        let before = self.read_probe(sweep)?;
        if 4 * before.changing_strips <= sweep.from.strips() {
            // Each leap resets cycle detection, so leaps must not resume once they have paused.
            self.has_stopped = !self.seen.is_empty();
            return None;
        }
        let is_new_state = self.seen.insert(before.hash);
        if is_new_state
            && step_bands(sweep, to.words_mut())
            && let Some(after) = self.read_probe(Sweep { from: to.cells(), ..sweep })
            && after.changing_strips > 0
        {
            return Some(LEAP_GENERATIONS as u64);
        }
        self.has_stopped = true;
        to.copy_from(sweep.from);
        Some(0)
    }

    /// Returns `None` if memory runs out.
    fn read_probe(&mut self, sweep: Sweep<'_>) -> Option<ProbeReading> {
        let top = sweep.from.height() / 2;
        let current = |strip| &sweep.from.strip(strip)[top..top + PROBE_ROWS];
        let mut changing_strips = 0;
        self.probe.load(sweep, top..top + PROBE_ROWS, 2)?;
        self.probe.step(sweep, 2);
        self.probe.read(sweep, &mut |strip, later| {
            changing_strips += usize::from(later != current(strip));
        });
        let strips = Vec::from_iter((0..sweep.from.strips()).map(current));
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(strips);
        Some(ProbeReading { hash, changing_strips })
    }
}

/// Writes the grid as it is one leap later to `to`. Returns false if memory runs out.
fn step_bands(sweep: Sweep<'_>, to: &mut [Word]) -> bool {
    let height = sweep.from.height();
    let row_bytes = sweep.from.strips() * size_of::<Word>();
    let threads = thread_count(to);
    // A band consists of whole blocks, so not every grid can be a single band.
    let min_bands = if height.is_multiple_of(BLOCK_ROWS) { 1 } else { 2 };
    let band_count = height
        .div_ceil(BAND_BYTES / row_bytes)
        .next_multiple_of(threads)
        .clamp(min_bands, height / MIN_ROWS);
    let band_height = height.div_ceil(band_count).next_multiple_of(BLOCK_ROWS);

    // Each job is a band's top row, and the band's part of every strip of the output.
    let mut jobs = Vec::from_iter((0..height).step_by(band_height).map(|top| (top, Vec::new())));
    for strip in to.chunks_mut(height) {
        for ((_, outputs), words) in zip(&mut jobs, strip.chunks_mut(band_height)) {
            outputs.push(words);
        }
    }
    let any_failed = run_jobs(threads, jobs.into_iter(), |(top, mut outputs)| {
        BAND.with_borrow_mut(|band| {
            let rows = top..height.min(top + band_height);
            if band.load(sweep, rows, LEAP_GENERATIONS).is_none() {
                return true;
            }
            band.step(sweep, LEAP_GENERATIONS);
            band.read(sweep, &mut |strip, words| outputs[strip].copy_from_slice(words));
            false
        })
    });
    !any_failed
}
