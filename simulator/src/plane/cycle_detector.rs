//! Noticing that the live cells have come back, perhaps in another place.

use life_core::{
    grid::{CellBuffer, Storage},
    internal::is_snapshot_stale,
};

use super::{
    growing_grid::GrowingGrid,
    position::{Position, translated},
    shape::Shape,
};

/// As the core watches a grid with edges, but the snapshot is the box around the live cells, and a
/// generation is compared only when that box is known.
#[derive(Clone)]
pub(super) struct CycleDetector<S> {
    pub period: Option<u64>,
    /// How far the cells move in a period.
    pub drift: [i64; 2],
    snapshot: CellBuffer<S>,
    snapshot_corner: Position,
    snapshot_age: u64,
    age: u64,
    /// Whether a generation since the snapshot went uncompared, so that a match may be a multiple
    /// of the period.
    has_skipped: bool,
    /// Whether the cells are known to recur, so that no generation is skipped any more.
    is_closing_in: bool,
}

impl<S: Storage> CycleDetector<S> {
    pub fn new(frontier: &GrowingGrid<S>) -> Self {
        let mut watch = Self {
            period: None,
            drift: [0; 2],
            snapshot: CellBuffer::EMPTY,
            snapshot_corner: [0; 2],
            snapshot_age: 0,
            age: 0,
            has_skipped: false,
            is_closing_in: false,
        };
        watch.take_snapshot(frontier);
        watch
    }

    /// Looks at the cells after a step, in which they may have `changed` from two generations ago.
    pub fn observe(&mut self, frontier: &mut GrowingGrid<S>, changed: bool) {
        self.age += 1;
        if self.period.is_some() {
            return;
        } else if changed && !self.is_closing_in && !frontier.is_surveyed() {
            self.has_skipped = true;
            return;
        }
        let is_match = frontier.survey() == Shape::whole(self.snapshot.cells());
        let repeats = is_match || !changed;
        if is_match && !self.has_skipped {
            self.period = Some(self.age - self.snapshot_age);
            self.drift = translated(frontier.corner(), self.snapshot_corner, -1);
        } else if !self.is_closing_in && (repeats || is_snapshot_stale(self.snapshot_age, self.age))
        {
            self.is_closing_in = repeats;
            self.take_snapshot(frontier);
        }
    }

    fn take_snapshot(&mut self, frontier: &GrowingGrid<S>) {
        let shape = frontier.shape();
        // With no memory for it, the snapshot is blank and nothing that lives matches it.
        if self.snapshot.reset(shape.area.size).is_ok() {
            let (words, height) = (self.snapshot.words_mut(), shape.area.size.height as usize);
            shape.for_each_live_word(|strip, y, word| words[strip * height + y] = word);
        }
        (self.snapshot_age, self.snapshot_corner) = (self.age, frontier.corner());
        self.has_skipped = false;
    }
}
