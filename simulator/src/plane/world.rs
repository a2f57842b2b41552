//! [`Plane`]: the world with no edges.

use std::sync::{Arc, OnceLock};

use embedded_graphics::{geometry::Size, primitives::Rectangle};
use life_core::{
    Rule,
    grid::{CellBuffer, Cells, MAX_SIZE, OutOfMemory, Storage},
    internal::{NextStep, Playable, Progress, WorldState},
    world::Plan,
};

use super::{
    cycle_detector::CycleDetector,
    fate::{Ash, Lookahead},
    growing_grid::{GrowingGrid, HaltReason},
    position::{Position, translated},
    shape::Shape,
};
use crate::kernel::HeapStorage;

/// A world with no edges. It counts its generations, and notices when its cells die or repeat.
///
/// Its cells are usually on a grid. If they spread too far for any grid but their future is known,
/// the world becomes *sparse*: it then only counts generations, and its cells are computed on demand.
#[derive(Clone)]
pub struct Plane<S = HeapStorage> {
    /// The first grid, the count of generations, and what follows when this pattern ends.
    progress: Progress<S>,
    rule: Rule,
    /// The bounding box of the first grid's live cells.
    first_area: Rectangle,
    first_population: OnceLock<u32>,
    grid: GrowingGrid<S>,
    cycle_detector: CycleDetector<S>,
    halt: Option<HaltReason>,
    /// While the world is sparse, the source of its cells.
    sparse: Option<Arc<Ash>>,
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
            first_population: OnceLock::new(),
            grid,
            cycle_detector,
            halt: None,
            sparse: None,
        })
    }

    /// Returns the cells of generation 0. Their top left corner is the plane's `[0, 0]`.
    pub fn first_grid(&self) -> Cells<'_> {
        self.progress.first_grid()
    }

    /// Returns the number of live cells in generation 0.
    pub fn first_population(&self) -> u32 {
        *self.first_population.get_or_init(|| self.first_grid().population())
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

    /// If the world is sparse, returns the ash that gives its cells. The [state's](Playable::state)
    /// cells and the [shape](Self::shape) are then empty.
    pub fn sparse(&self) -> Option<&Ash> {
        self.sparse.as_deref()
    }

    /// Starts a search for what becomes of the first grid.
    pub fn lookahead(&self) -> Lookahead {
        let first = Shape { cells: self.first_grid(), area: self.first_area };
        Lookahead::new(first.live_cells([0; 2]), self.rule)
    }

    /// Goes straight to generation `target`, by computing its cells from `ash`. The ash must be what
    /// the first grid settles into, and `target` must not be before the ash's generation.
    pub fn jump_to(&mut self, ash: &Arc<Ash>, target: u64) {
        let generation = target.min(ash.last_generation());
        self.progress.skip_cycles(Some(1), generation);
        self.halt = (generation < target).then_some(HaltReason::TooFar);
        // A pattern that spreads out never repeats, so the detector needs no real snapshot.
        self.grid = GrowingGrid::EMPTY;
        self.cycle_detector = CycleDetector::new(&self.grid);
        match self.grid_from(ash, generation) {
            Some(grid) => (self.grid, self.sparse) = (grid, None),
            None => self.sparse = Some(ash.clone()),
        }
    }

    /// Puts one `generation` of `ash` on a grid, if it fits on one.
    fn grid_from(&self, ash: &Ash, generation: u64) -> Option<GrowingGrid<S>> {
        // Taking the last step on the grid leaves the previous generation there too.
        let previous = generation.saturating_sub(1).max(ash.generation);
        let [width, height] = ash.bounds(previous)?.sides();
        if width > MAX_SIZE.width.into() || height > MAX_SIZE.height.into() {
            return None;
        }
        let mut grid = GrowingGrid::from_cells(&ash.cells(previous))?;
        if previous < generation {
            grid.step(self.rule).ok()?;
        }
        grid.measure();
        Some(grid)
    }

    fn next(&self) -> NextStep {
        self.progress.next(self.cycle_detector.period, self.halt.is_some())
    }

    /// Goes back to a grid of the first grid's size, and lets `fill` put a pattern on it.
    fn start_pattern(&mut self, fill: fn(&mut Progress<S>, &mut CellBuffer<S>)) {
        let size = self.progress.first_grid().size();
        self.halt = self.grid.reset(size, |cells| fill(&mut self.progress, cells)).err();
        self.cycle_detector = CycleDetector::new(&self.grid);
        self.sparse = None;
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
        if self.sparse.is_some() {
            return self.skip_cycles(self.progress.generation() + 1);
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
        if let Some(ash) = &self.sparse {
            self.progress.skip_cycles(Some(1), generation.min(ash.last_generation()));
            self.halt =
                (generation > ash.last_generation()).then_some(HaltReason::TooFar).or(self.halt);
            return;
        }
        let cycles = self.progress.skip_cycles(self.cycle_detector.period, generation);
        self.grid.origin = translated(self.grid.origin, self.drift(), cycles as i64);
    }
}
