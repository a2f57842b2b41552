//! The world with no edges.

use embedded_graphics::{geometry::Size, primitives::Rectangle};
use life_core::{
    Rule,
    grid::{CellBuffer, Cells, OutOfMemory, Storage},
    world::{Course, Next, Plan, Playable, Sight},
};

use super::{
    fate::{Ash, Scout},
    frontier::{Frontier, Halt},
    place::{Cell, Place, moved},
    recurrence::Recurrence,
    shape::Shape,
};
use crate::kernel::Heap;

#[derive(Clone)]
pub struct Plane<S = Heap> {
    course: Course<S>,
    rule: Rule,
    /// The box around the first grid's live cells.
    first_area: Rectangle,
    frontier: Frontier<S>,
    recurrence: Recurrence<S>,
    halt: Option<Halt>,
    /// After a leap beyond the largest grid: the live cells now, and a generation before.
    afar: Option<[Vec<Cell>; 2]>,
}

impl<S: Storage> Plane<S> {
    /// As [`World::set_up`](life_core::world::World::set_up), but the plan's edges are ignored.
    pub fn new(
        size: Size,
        plan: Plan,
        draw: impl FnOnce(&mut CellBuffer<S>),
    ) -> Result<Self, OutOfMemory> {
        let mut course = Course::EMPTY;
        course.set_up(plan, |first| first.reset(size).map(|()| draw(first)))?;
        let first_area = Shape::whole(course.first()).trimmed().area;
        let mut frontier = Frontier::EMPTY;
        frontier.renew(size, |cells| course.restart(cells)).map_err(|_| OutOfMemory)?;
        let recurrence = Recurrence::new(&frontier);
        Ok(Self {
            course,
            rule: plan.rule,
            first_area,
            frontier,
            recurrence,
            halt: None,
            afar: None,
        })
    }

    pub fn first(&self) -> Cells<'_> {
        self.course.first()
    }

    /// The box around the live cells.
    pub fn shape(&self) -> Shape<'_> {
        self.frontier.shape()
    }

    /// Where the top left of the [sight's](Playable::sight) cells is. Their size varies too.
    pub fn origin(&self) -> Place {
        self.frontier.origin
    }

    /// How far the live cells move in a period, rightwards and downwards.
    pub fn drift(&self) -> [i64; 2] {
        self.recurrence.drift
    }

    /// Why it has stopped for good, if it has.
    pub fn halt(&self) -> Option<Halt> {
        self.halt.filter(|_| self.next() == Next::End)
    }

    /// The live cells now and a generation before, if they span more than a grid can. The sight's
    /// cells are then those of an earlier generation.
    pub fn afar(&self) -> Option<&[Vec<Cell>; 2]> {
        self.afar.as_ref()
    }

    /// One that starts from the first grid.
    pub fn scout(&self) -> Scout {
        Scout::new(Shape { cells: self.first(), area: self.first_area }.listed([0; 2]), self.rule)
    }

    /// Goes on at once to a generation that `ash`, which is of the first grid, holds for.
    pub fn leap(&mut self, ash: &Ash, wanted: u64) {
        // Nothing moves by more than a cell in a generation.
        let generation = wanted.min(1 << 62);
        let before = generation.saturating_sub(1).max(ash.generation);
        let cells = [generation, before].map(|it| ash.cells(it));
        // With a step, the generation before is there too.
        let near = Frontier::of(&cells[1]).and_then(|mut it| {
            (before == generation || it.advance(self.rule).is_ok()).then_some(it)
        });
        self.course.skip_cycles(Some(1), generation);
        (self.halt, self.afar) =
            ((generation < wanted).then_some(Halt::TooFar), near.is_none().then_some(cells));
        if let Some(mut frontier) = near {
            frontier.survey();
            // Objects that part never recur, so there is no call for a snapshot.
            (self.recurrence, self.frontier) = (Recurrence::new(&Frontier::EMPTY), frontier);
        }
    }

    fn next(&self) -> Next {
        self.course.next(self.recurrence.period, self.halt.is_some())
    }

    /// Undoes any growing, and has `deal` bring a new grid.
    fn begin(&mut self, deal: fn(&mut Course<S>, &mut CellBuffer<S>)) {
        let Self { course, frontier, .. } = self;
        self.halt = frontier.renew(course.first().size(), |cells| deal(course, cells)).err();
        (self.recurrence, self.afar) = (Recurrence::new(frontier), None);
    }
}

impl<S: Storage> Playable for Plane<S> {
    fn sight(&self) -> Sight<'_> {
        let sight = self.course.sight(self.frontier.ages(), self.rule, self.recurrence.period);
        Sight { next: self.next(), ..sight }
    }

    fn step(&mut self) {
        if self.next() == Next::Sequel {
            return self.skip();
        }
        match self.halt.map_or_else(|| self.frontier.advance(self.rule), Err) {
            Ok(changed) => {
                let Self { course, frontier, first_area: area, .. } = self;
                self.recurrence.observe(frontier, changed);
                course.count_step(frontier.ages()[0], |cells| {
                    frontier.is_surveyed() && frontier.shape() == Shape { cells, area: *area }
                });
            }
            Err(halt) => self.halt = Some(halt),
        }
    }

    fn skip(&mut self) {
        self.begin(Course::deal);
    }

    fn restart(&mut self) {
        self.begin(Course::restart);
    }

    fn skip_cycles(&mut self, generation: u64) {
        let cycles = self.course.skip_cycles(self.recurrence.period, generation);
        self.frontier.origin = moved(self.frontier.origin, self.drift(), cycles as i64);
    }
}
