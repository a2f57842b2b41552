//! Notices when the live cells repeat an earlier generation, perhaps in another place.

use life_core::{
    grid::{CellBuffer, Storage},
    internal::is_snapshot_stale,
};

use super::{
    growing_grid::GrowingGrid,
    position::{Position, translated},
    shape::Shape,
};

/// Finds still lifes, oscillators and spaceships, by comparing the live cells with a snapshot that
/// is renewed ever more rarely (Brent's method).
///
/// The snapshot holds only the bounding box of the live cells. Finding that box takes time, so at
/// first only the generations that the grid has measured anyway are compared. After a match, every
/// generation is compared, which finds the shortest period.
#[derive(Clone)]
pub(super) struct CycleDetector<S> {
    /// The period, once a cycle has been found.
    pub period: Option<u64>,
    /// How far the cells move in one period, as `[x, y]`.
    pub drift: [i64; 2],
    snapshot: CellBuffer<S>,
    /// Where the snapshot's top left corner was on the plane.
    snapshot_corner: Position,
    /// The value of `steps` when the snapshot was taken.
    snapshot_step: u64,
    /// The number of steps observed so far.
    steps: u64,
    /// Whether any generation since the snapshot was not compared, so that a match may come after a
    /// multiple of the period.
    has_skipped: bool,
    /// Whether the cells are known to repeat, and only the exact period is still missing.
    is_known_to_repeat: bool,
}

impl<S: Storage> CycleDetector<S> {
    /// Starts watching `grid`, which must have been measured.
    pub fn new(grid: &GrowingGrid<S>) -> Self {
        let mut detector = Self {
            period: None,
            drift: [0; 2],
            snapshot: CellBuffer::EMPTY,
            snapshot_corner: [0; 2],
            snapshot_step: 0,
            steps: 0,
            has_skipped: false,
            is_known_to_repeat: false,
        };
        detector.take_snapshot(grid);
        detector
    }

    /// Looks at `grid` after a step. `changed` says whether it differs from two generations ago.
    pub fn observe(&mut self, grid: &mut GrowingGrid<S>, changed: bool) {
        self.steps += 1;
        if self.period.is_some() {
            return;
        }
        if changed && !self.is_known_to_repeat && !grid.is_measured() {
            self.has_skipped = true;
            return;
        }
        let matches_snapshot = grid.measure() == Shape::whole(self.snapshot.cells());
        if matches_snapshot && !self.has_skipped {
            self.period = Some(self.steps - self.snapshot_step);
            self.drift = translated(grid.corner(), self.snapshot_corner, -1);
        } else if !self.is_known_to_repeat {
            self.is_known_to_repeat = matches_snapshot || !changed;
            if self.is_known_to_repeat || is_snapshot_stale(self.snapshot_step, self.steps) {
                self.take_snapshot(grid);
            }
        }
    }

    fn take_snapshot(&mut self, grid: &GrowingGrid<S>) {
        let shape = grid.shape();
        // If memory runs out, the snapshot is blank, and no living pattern matches it.
        if self.snapshot.reset(shape.area.size).is_ok() {
            let (words, height) = (self.snapshot.words_mut(), shape.area.size.height as usize);
            shape.for_each_live_word(|strip, y, word| words[strip * height + y] = word);
        }
        self.snapshot_step = self.steps;
        self.snapshot_corner = grid.corner();
        self.has_skipped = false;
    }
}
