//! Detecting that a grid has started to repeat, using a fixed amount of memory.

use super::{buffer::CellBuffer, cells::Cells, diff_hint::DiffHint, storage::Storage};

/// Whether a snapshot that was taken after `snapshot_age` steps should be replaced after `age`.
///
/// The gap between snapshots grows by half each time. Doubling it would lengthen the dull wait
/// between a soup settling and that being noticed.
pub fn is_snapshot_stale(snapshot_age: u64, age: u64) -> bool {
    age - snapshot_age >= 32 + snapshot_age / 2
}

/// Finds a grid's period by Brent's method: it compares each generation with one snapshot, and
/// replaces that snapshot at growing intervals.
///
/// It compares whole grids and not hashes, so it never reports a wrong period.
#[derive(Clone)]
pub(super) struct CycleDetector<S> {
    pub snapshot: CellBuffer<S>,
    /// The value of `age` when the snapshot was taken.
    snapshot_age: u64,
    /// The number of steps that have been observed.
    age: u64,
    last_difference: DiffHint,
    pub period: Option<u64>,
}

impl<S: Storage> CycleDetector<S> {
    pub const INIT: Self = Self {
        snapshot: CellBuffer::EMPTY,
        snapshot_age: 0,
        age: 0,
        last_difference: DiffHint::INIT,
        period: None,
    };

    /// Forgets all earlier generations, and takes `first` as the snapshot.
    pub fn start_with(&mut self, first: Cells<'_>) {
        self.snapshot.copy_from(first);
        self.snapshot_age = 0;
        self.age = 0;
        self.period = None;
    }

    /// Observes the step from `previous` to `cells`. `has_changed` tells whether `cells` differ
    /// from two generations ago, which the kernel learns for free as it overwrites those.
    pub fn observe(&mut self, cells: Cells<'_>, previous: Cells<'_>, has_changed: bool) {
        if self.period.is_some() {
            return;
        }
        self.age += 1;
        let since_snapshot = self.age - self.snapshot_age;
        if !has_changed {
            let is_oscillating = self.last_difference.differs(cells, previous);
            self.period = Some(if is_oscillating { 2 } else { 1 });
        } else if since_snapshot > 2 && !self.last_difference.differs(cells, self.snapshot.cells())
        {
            self.period = Some(since_snapshot);
        } else if is_snapshot_stale(self.snapshot_age, self.age) {
            self.snapshot.copy_from(cells);
            self.snapshot_age = self.age;
        }
    }
}
