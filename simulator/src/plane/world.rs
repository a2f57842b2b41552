//! The world with no edges.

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

#[derive(Clone)]
pub struct Plane<S = HeapStorage> {
    progress: Progress<S>,
    rule: Rule,
    /// The box around the first grid's live cells.
    first_area: Rectangle,
    frontier: GrowingGrid<S>,
    recurrence: CycleDetector<S>,
    halt: Option<HaltReason>,
    /// After a leap beyond the largest grid: the live cells now, and a generation before.
    sparse_cells: Option<[Vec<Cell>; 2]>,
}

impl<S: Storage> Plane<S> {
    /// As [`World::set_up`](life_core::world::World::set_up), but the plan's edges are ignored.
    pub fn new(
        size: Size,
        plan: Plan,
        draw: impl FnOnce(&mut CellBuffer<S>),
    ) -> Result<Self, OutOfMemory> {
        let mut progress = Progress::EMPTY;
        progress.set_up(plan, |first| first.reset(size).map(|()| draw(first)))?;
        let first_area = Shape::whole(progress.first_grid()).trimmed().area;
        let mut frontier = GrowingGrid::EMPTY;
        frontier.renew(size, |cells| progress.restart(cells)).map_err(|_| OutOfMemory)?;
        let recurrence = CycleDetector::new(&frontier);
        Ok(Self {
            progress,
            rule: plan.rule,
            first_area,
            frontier,
            recurrence,
            halt: None,
            sparse_cells: None,
        })
    }

    pub fn first_grid(&self) -> Cells<'_> {
        self.progress.first_grid()
    }

    /// The box around the live cells.
    pub fn shape(&self) -> Shape<'_> {
        self.frontier.shape()
    }

    /// Where the top left of the [sight's](Playable::state) cells is. Their size varies too.
    pub fn origin(&self) -> Position {
        self.frontier.origin
    }

    /// How far the live cells move in a period, rightwards and downwards.
    pub fn drift(&self) -> [i64; 2] {
        self.recurrence.drift
    }

    /// Why it has stopped for good, if it has.
    pub fn halt(&self) -> Option<HaltReason> {
        self.halt.filter(|_| self.next() == NextStep::End)
    }

    /// The live cells now and a generation before, if they span more than a grid can. The sight's
    /// cells are then those of an earlier generation.
    pub fn sparse_cells(&self) -> Option<&[Vec<Cell>; 2]> {
        self.sparse_cells.as_ref()
    }

    /// One that starts from the first grid.
    pub fn lookahead(&self) -> Lookahead {
        Lookahead::new(
            Shape { cells: self.first_grid(), area: self.first_area }.listed([0; 2]),
            self.rule,
        )
    }

    /// Goes on at once to a generation that `ash`, which is of the first grid, holds for.
    pub fn jump_to(&mut self, ash: &Ash, wanted: u64) {
        // Nothing moves by more than a cell in a generation.
        let generation = wanted.min(1 << 62);
        let before = generation.saturating_sub(1).max(ash.generation);
        let cells = [generation, before].map(|it| ash.cells(it));
        // With a step, the generation before is there too.
        let near = GrowingGrid::of(&cells[1]).and_then(|mut it| {
            (before == generation || it.advance(self.rule).is_ok()).then_some(it)
        });
        self.progress.skip_cycles(Some(1), generation);
        (self.halt, self.sparse_cells) =
            ((generation < wanted).then_some(HaltReason::TooFar), near.is_none().then_some(cells));
        if let Some(mut frontier) = near {
            frontier.survey();
            // Objects that part never recur, so there is no call for a snapshot.
            (self.recurrence, self.frontier) = (CycleDetector::new(&GrowingGrid::EMPTY), frontier);
        }
    }

    fn next(&self) -> NextStep {
        self.progress.next(self.recurrence.period, self.halt.is_some())
    }

    /// Undoes any growing, and has `deal` bring a new grid.
    fn begin(&mut self, deal: fn(&mut Progress<S>, &mut CellBuffer<S>)) {
        let Self { progress, frontier, .. } = self;
        self.halt =
            frontier.renew(progress.first_grid().size(), |cells| deal(progress, cells)).err();
        (self.recurrence, self.sparse_cells) = (CycleDetector::new(frontier), None);
    }
}

impl<S: Storage> Playable for Plane<S> {
    fn state(&self) -> WorldState<'_> {
        let state = self.progress.state(self.frontier.ages(), self.rule, self.recurrence.period);
        WorldState { next: self.next(), ..state }
    }

    fn step(&mut self) {
        if self.next() == NextStep::Sequel {
            return self.skip();
        }
        match self.halt.map_or_else(|| self.frontier.advance(self.rule), Err) {
            Ok(changed) => {
                let Self { progress, frontier, first_area: area, .. } = self;
                self.recurrence.observe(frontier, changed);
                progress.count_step(frontier.ages()[0], |cells| {
                    frontier.is_surveyed() && frontier.shape() == Shape { cells, area: *area }
                });
            }
            Err(halt) => self.halt = Some(halt),
        }
    }

    fn skip(&mut self) {
        self.begin(Progress::start_sequel);
    }

    fn restart(&mut self) {
        self.begin(Progress::restart);
    }

    fn skip_cycles(&mut self, generation: u64) {
        let cycles = self.progress.skip_cycles(self.recurrence.period, generation);
        self.frontier.origin = translated(self.frontier.origin, self.drift(), cycles as i64);
    }
}
