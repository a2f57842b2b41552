//! Noticing, in fixed memory, that a grid has repeated.

use super::frontier::{Frontier, Place, moved};
use crate::{
    grid::cells::Cells,
    grid::shape::Shape,
    grid::step::{Grid, Witness},
    grid::storage::Storage,
};

/// Compares each generation with a snapshot that is renewed ever more rarely (Brent's method).
///
/// Whole grids are compared, not hashes, so a period is never wrong. Periods 1 and 2 are noticed
/// at the second generation after the cycle starts; longer ones may be noticed late.
#[derive(Clone)]
pub(super) struct CycleWatch<S> {
    pub snapshot: Cells<S>,
    pub snapshot_age: u64,
    difference: Witness,
    pub period: Option<u64>,
    /// The first generation of the cycle, where that is known too.
    pub start: Option<u64>,
    /// How far the cells move in a period.
    pub drift: [i64; 2],
    /// With no edges, the snapshot is the box around the live cells, and this is where that was.
    snapshot_corner: Place,
    /// Whether a generation since the snapshot went uncompared, so that a match may be a multiple
    /// of the period.
    has_skipped: bool,
    /// Whether the grid is known to repeat, so that no generation is skipped any more.
    is_closing_in: bool,
}

impl<S: Storage> CycleWatch<S> {
    pub const fn blank(storage: S) -> Self {
        Self {
            snapshot: Cells::blank(storage),
            snapshot_age: 0,
            difference: Witness::NONE,
            period: None,
            start: None,
            drift: [0; 2],
            snapshot_corner: [0; 2],
            has_skipped: false,
            is_closing_in: false,
        }
    }

    /// `frontier` is that of a grid with no edges.
    pub fn start_with(&mut self, first: &Grid<S>, frontier: Option<&Frontier>) {
        (self.period, self.start, self.drift, self.is_closing_in) = (None, None, [0; 2], false);
        match frontier {
            Some(frontier) => self.take_shape(first, frontier, 0),
            None => self.take_snapshot(first, 0),
        }
    }

    /// Looks at the grid after its step to generation `age`, in which it may have `changed` from
    /// two generations ago.
    pub fn observe(&mut self, grid: &Grid<S>, age: u64, changed: bool) {
        if self.period.is_some() {
            return;
        }
        let since_snapshot = age - self.snapshot_age;
        if !changed {
            self.period = Some(if grid.cells().plane() == grid.previous() { 1 } else { 2 });
            self.start = Some(age.saturating_sub(2));
        } else if since_snapshot > 2
            && !self.difference.finds_difference(grid, self.snapshot.plane())
        {
            self.period = Some(since_snapshot);
        } else if self.is_stale(age) {
            self.take_snapshot(grid, age);
        }
    }

    /// The same for a grid with no edges, whose cells may recur in another place.
    pub fn observe_shape(
        &mut self,
        grid: &Grid<S>,
        frontier: &mut Frontier,
        age: u64,
        changed: bool,
    ) {
        if self.period.is_some() {
            return;
        } else if changed && !self.is_closing_in && !frontier.is_surveyed() {
            self.has_skipped = true;
            return;
        }
        let is_match = frontier.survey(grid) == Shape::whole(self.snapshot.plane());
        if is_match && !self.has_skipped {
            self.period = Some(age - self.snapshot_age);
            self.drift = moved(frontier.corner(), self.snapshot_corner, -1);
        } else if !self.is_closing_in && (is_match || !changed || self.is_stale(age)) {
            self.is_closing_in = is_match || !changed;
            self.take_shape(grid, frontier, age);
        }
    }

    /// Growing by half, not double, shortens the dull wait after a soup has settled.
    fn is_stale(&self, age: u64) -> bool {
        age - self.snapshot_age >= 32 + self.snapshot_age / 2
    }

    fn take_snapshot(&mut self, grid: &Grid<S>, age: u64) {
        self.snapshot.copy_from(grid.cells().plane());
        self.snapshot_age = age;
    }

    fn take_shape(&mut self, grid: &Grid<S>, frontier: &Frontier, age: u64) {
        let shape = frontier.shape(grid);
        // With no memory for it, the snapshot is blank and nothing that lives matches it.
        if self.snapshot.reset(shape.area.size, 0).is_ok() {
            shape.for_each_live_word(|strip, y, word| *self.snapshot.word_mut(strip, y) = word);
        }
        (self.snapshot_age, self.snapshot_corner, self.has_skipped) =
            (age, frontier.corner(), false);
    }
}
