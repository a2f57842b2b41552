//! Noticing, in fixed memory, that a grid has repeated.

use super::{buffer::CellBuffer, cells::Cells, diff_hint::DiffHint, storage::Storage};

/// Whether a snapshot from one age is to be renewed at another. Growing by half, not double,
/// shortens the dull wait after a soup has settled.
pub fn is_snapshot_stale(snapshot_age: u64, age: u64) -> bool {
    age - snapshot_age >= 32 + snapshot_age / 2
}

/// Compares each generation with a snapshot that is renewed ever more rarely (Brent's method).
///
/// Whole grids are compared, not hashes, so a period is never wrong.
#[derive(Clone)]
pub(super) struct CycleDetector<S> {
    pub snapshot: CellBuffer<S>,
    snapshot_age: u64,
    age: u64,
    difference: DiffHint,
    pub period: Option<u64>,
}

impl<S: Storage> CycleDetector<S> {
    pub const INIT: Self = Self {
        snapshot: CellBuffer::EMPTY,
        snapshot_age: 0,
        age: 0,
        difference: DiffHint::INIT,
        period: None,
    };

    pub fn start_with(&mut self, first: Cells<'_>) {
        self.snapshot.copy_from(first);
        (self.snapshot_age, self.age, self.period) = (0, 0, None);
    }

    /// Looks at the cells after a step, in which they may have `changed` from two generations ago.
    pub fn observe(&mut self, cells: Cells<'_>, previous: Cells<'_>, changed: bool) {
        if self.period.is_some() {
            return;
        }
        self.age += 1;
        let since_snapshot = self.age - self.snapshot_age;
        if !changed {
            self.period = Some(1 + u64::from(self.difference.differs(cells, previous)));
        } else if since_snapshot > 2 && !self.difference.differs(cells, self.snapshot.cells()) {
            self.period = Some(since_snapshot);
        } else if is_snapshot_stale(self.snapshot_age, self.age) {
            self.snapshot.copy_from(cells);
            self.snapshot_age = self.age;
        }
    }
}
