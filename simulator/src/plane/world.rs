//! [`Plane`]: the world with no edges.

use embedded_graphics::{geometry::Size, primitives::Rectangle};
use life_core::{
    Rule,
    grid::{CellBuffer, Cells, OutOfMemory, Storage},
    internal::{NextStep, Playable, Progress, WorldState},
    world::Plan,
};

use super::{
    cycle_detector::CycleDetector,
    fate::{Ash, Lookahead},
    growing_grid::{GrowingGrid, HaltReason},
    position::{Cell, Position, translated},
    shape::Shape,
};
use crate::kernel::HeapStorage;

/// Nothing moves faster than one cell in a generation, so until this one no coordinate overflows.
const MAX_JUMP_GENERATION: u64 = 1 << 62;

/// A world with no edges. It counts its generations, and notices when its cells die or repeat.
#[derive(Clone)]
pub struct Plane<S = HeapStorage> {
    /// The first grid, the count of generations, and what follows when this pattern ends.
    progress: Progress<S>,
    rule: Rule,
    /// The bounding box of the first grid's live cells.
    first_area: Rectangle,
    grid: GrowingGrid<S>,
    cycle_detector: CycleDetector<S>,
    halt: Option<HaltReason>,
    /// The live cells now and one generation ago, if a jump has left them too far apart for a grid.
    sparse_cells: Option<[Vec<Cell>; 2]>,
}

impl<S: Storage> Plane<S> {
    /// Starts at generation 0, with the cells that `draw` puts on a blank grid of `size`. The
    /// plan's edges are ignored.
    pub fn new(
        size: Size,
        plan: Plan,
        draw: impl FnOnce(&mut CellBuffer<S>),
    ) -> Result<Self, OutOfMemory> {
        let mut progress = Progress::EMPTY;
        progress.set_up(plan, |first| first.reset(size).map(|()| draw(first)))?;
        let first_area = Shape::whole(progress.first_grid()).trimmed().area;
        let mut grid = GrowingGrid::EMPTY;
        grid.reset(size, |cells| progress.restart(cells)).map_err(|_| OutOfMemory)?;
        let cycle_detector = CycleDetector::new(&grid);
        Ok(Self {
            progress,
            rule: plan.rule,
            first_area,
            grid,
            cycle_detector,
            halt: None,
            sparse_cells: None,
        })
    }

    /// Returns the cells of generation 0. Their top left corner is the plane's `[0, 0]`.
    pub fn first_grid(&self) -> Cells<'_> {
        self.progress.first_grid()
    }

    /// Returns the live cells in their bounding box.
    pub fn shape(&self) -> Shape<'_> {
        self.grid.shape()
    }

    /// Returns where the top left corner of the [state's](Playable::state) cells is on the plane.
    /// Both that corner and the size of those cells change as the pattern moves and grows.
    pub fn origin(&self) -> Position {
        self.grid.origin
    }

    /// Returns how far the live cells move in one period, to the right and down.
    pub fn drift(&self) -> [i64; 2] {
        self.cycle_detector.drift
    }

    /// Returns why the world can go no further, if it has halted and no other pattern follows.
    pub fn halt(&self) -> Option<HaltReason> {
        self.halt.filter(|_| self.next() == NextStep::End)
    }

    /// Returns the live cells now and one generation ago, if they span more than a grid can. The
    /// [state's](Playable::state) cells are then those of an earlier generation.
    pub fn sparse_cells(&self) -> Option<&[Vec<Cell>; 2]> {
        self.sparse_cells.as_ref()
    }

    /// Starts a search for what becomes of the first grid.
    pub fn lookahead(&self) -> Lookahead {
        let first = Shape { cells: self.first_grid(), area: self.first_area };
        Lookahead::new(first.live_cells([0; 2]), self.rule)
    }

    /// Goes straight to generation `target`, by computing its cells from `ash`. The ash must be what
    /// the first grid settles into, and `target` must not be before the ash's generation.
    pub fn jump_to(&mut self, ash: &Ash, target: u64) {
        let generation = target.min(MAX_JUMP_GENERATION);
        self.progress.skip_cycles(Some(1), generation);
        self.halt = (generation < target).then_some(HaltReason::TooFar);

        // Taking the last step on the grid leaves the previous generation there too.
        let previous = generation.saturating_sub(1).max(ash.generation);
        let previous_cells = ash.cells(previous);
        if let Some(mut grid) = GrowingGrid::from_cells(&previous_cells)
            && (previous == generation || grid.step(self.rule).is_ok())
        {
            grid.measure();
            self.grid = grid;
            // Objects that move apart never repeat, so the detector needs no real snapshot.
            self.cycle_detector = CycleDetector::new(&GrowingGrid::EMPTY);
            self.sparse_cells = None;
        } else {
            self.sparse_cells = Some([ash.cells(generation), previous_cells]);
        }
    }

    fn next(&self) -> NextStep {
        self.progress.next(self.cycle_detector.period, self.halt.is_some())
    }

    /// Goes back to a grid of the first grid's size, and lets `fill` put a pattern on it.
    fn start_pattern(&mut self, fill: fn(&mut Progress<S>, &mut CellBuffer<S>)) {
        let size = self.progress.first_grid().size();
        self.halt = self.grid.reset(size, |cells| fill(&mut self.progress, cells)).err();
        self.cycle_detector = CycleDetector::new(&self.grid);
        self.sparse_cells = None;
    }
}

impl<S: Storage> Playable for Plane<S> {
    fn state(&self) -> WorldState<'_> {
        let generations = [self.grid.cells(), self.grid.previous_cells()];
        let state = self.progress.state(generations, self.rule, self.cycle_detector.period);
        WorldState { next: self.next(), ..state }
    }

    fn step(&mut self) {
        if self.next() == NextStep::Sequel {
            return self.skip();
        }
        if self.halt.is_some() {
            return;
        }
        match self.grid.step(self.rule) {
            Ok(changed) => {
                self.cycle_detector.observe(&mut self.grid, changed);
                let is_first_grid = |first: Cells<'_>| {
                    self.grid.is_measured()
                        && self.grid.shape() == Shape { cells: first, area: self.first_area }
                };
                self.progress.count_step(self.grid.cells(), is_first_grid);
            }
            Err(reason) => self.halt = Some(reason),
        }
    }

    fn skip(&mut self) {
        self.start_pattern(Progress::start_sequel);
    }

    fn restart(&mut self) {
        self.start_pattern(Progress::restart);
    }

    fn skip_cycles(&mut self, generation: u64) {
        let cycles = self.progress.skip_cycles(self.cycle_detector.period, generation);
        self.grid.origin = translated(self.grid.origin, self.drift(), cycles as i64);
    }
}
