//! Noticing, in fixed memory, that a grid has repeated.

use crate::{
    grid::Grid,
    memory::{Memory, OutOfMemory},
    step::{Stepper, Witness},
};

/// Compares each generation with a snapshot that is renewed ever more rarely (Brent's method).
///
/// Whole grids are compared, not hashes, so a period is never wrong. Periods 1 and 2 are noticed
/// at the second generation after the cycle starts; longer ones may be noticed late.
pub(crate) struct CycleWatch<'a> {
    snapshot: Grid<'a>,
    snapshot_age: u64,
    difference: Witness,
    period: Option<u64>,
    known_start: Option<u64>,
}

impl<'a> CycleWatch<'a> {
    pub fn new(first: &Grid<'_>, memory: &mut Memory<'a>) -> Result<Self, OutOfMemory> {
        let snapshot = Grid::new(first.size(), memory)?;
        let mut watch = Self {
            snapshot,
            snapshot_age: 0,
            difference: Witness::default(),
            period: None,
            known_start: None,
        };
        watch.start_with(first);
        Ok(watch)
    }

    pub fn start_with(&mut self, first: &Grid<'_>) {
        self.snapshot.copy_from(first);
        self.snapshot_age = 0;
        self.period = None;
        self.known_start = None;
    }

    pub fn period(&self) -> Option<u64> {
        self.period
    }

    /// The first generation of a cycle that was noticed at once.
    pub fn known_start(&self) -> Option<u64> {
        self.known_start
    }

    /// Looks at the grid after its step to generation `age`. `changed` is what the step returned.
    pub fn observe(&mut self, stepper: &Stepper<'_>, age: u64, changed: bool) {
        if self.period.is_some() {
            return;
        }
        let since_snapshot = age - self.snapshot_age;
        if !changed {
            self.period = Some(if stepper.current() == stepper.previous() { 1 } else { 2 });
            self.known_start = Some(age.saturating_sub(2));
        } else if since_snapshot > 2 && !self.difference.finds_difference(stepper, &self.snapshot) {
            self.period = Some(since_snapshot);
        } else if since_snapshot >= 32 + self.snapshot_age / 2 {
            // Growing by half, not double, shortens the dull wait after a soup has settled.
            self.snapshot.copy_from(stepper.current());
            self.snapshot_age = age;
        }
    }
}
