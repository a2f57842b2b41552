//! Playing ahead until a pattern is proved to have settled, and finding when it first had.

use std::sync::{Arc, OnceLock};

use life_core::Rule;

use super::{
    ash::Ash,
    object::Object,
    split_pattern::{Known, STRIDE, SplitPattern},
};
use crate::plane::position::Cell;

/// So many generations' cells are kept to go back to, ever further apart.
const MAX_MARKS: usize = 32;
/// A pattern that has doubled and gained so many cells is taken to grow for ever.
const MAX_GROWTH: usize = 10_000;
/// And so is one that has sent out ships for so long.
const LONGEST_FLIGHT: u64 = 250_000;
/// Of the cells in all the phases of the debris.
const MAX_CELLS: usize = 20_000_000;

struct Checkpoint {
    generation: u64,
    cells: Vec<Cell>,
    ships: Vec<Object>,
}

pub struct Lookahead {
    /// `None` once it has its answer, or has given up.
    flight: Option<SplitPattern>,
    pub ash: Option<Arc<Ash>>,
    rule: Rule,
    known: Known,
    marks: Vec<Checkpoint>,
    between_marks: u64,
}

impl Lookahead {
    pub fn new(cells: Vec<Cell>, rule: Rule) -> Self {
        let flight = SplitPattern::new(0, &cells, Vec::new(), rule);
        let marks = vec![Checkpoint { generation: 0, cells, ships: Vec::new() }];
        Self { flight, ash: None, rule, known: Known::new(), marks, between_marks: 8 * STRIDE }
    }

    /// How far it has come, while it has more to do.
    pub fn generation(&self) -> Option<u64> {
        self.flight.as_ref().map(|flight| flight.generation)
    }

    /// Does a little more of the way.
    pub fn advance(&mut self) {
        self.flight = self.flight.take().and_then(|mut flight| {
            (0..STRIDE).try_for_each(|_| flight.step(&mut self.known))?;
            if flight.generation.is_multiple_of(self.between_marks) {
                self.mark(&flight)?;
            }
            let Some((period, drift)) = flight.recurrence() else { return Some(flight) };
            let (now, mut objects) = (flight.generation, flight.ships.clone());
            (flight.population().checked_mul(period as usize)? <= MAX_CELLS).then_some(())?;
            let mut alone = SplitPattern::new(now, &flight.cells(), Vec::new(), self.rule)?;
            let phases = (0..period).map(|_| {
                let mut cells = alone.cells();
                cells.sort_unstable();
                alone.step_grid().and(Some(cells))
            });
            let debris = Object::new(phases.collect::<Option<_>>()?, drift, now);
            if debris.as_ref().is_some_and(|all| objects.iter().any(|it| !it.never_meets(all, now)))
            {
                return Some(flight);
            }
            objects.extend(debris);
            let ash = Ash { generation: now, objects, rule: self.rule, census: OnceLock::new() };
            self.ash =
                self.first_generation(&ash).map(|generation| Arc::new(Ash { generation, ..ash }));
            None
        });
        if self.flight.is_none() {
            self.marks.clear();
        }
    }

    /// Keeps this generation, unless it is time to give up.
    fn mark(&mut self, flight: &SplitPattern) -> Option<()> {
        let has_grown = flight.population() > 2 * self.marks[0].cells.len() + MAX_GROWTH;
        (!has_grown && (flight.generation < LONGEST_FLIGHT || flight.ships.is_empty()))
            .then_some(())?;
        self.marks.push(Checkpoint {
            generation: flight.generation,
            cells: flight.cells(),
            ships: flight.ships.clone(),
        });
        if self.marks.len() > MAX_MARKS {
            self.between_marks *= 2;
            self.marks.retain(|mark| mark.generation.is_multiple_of(self.between_marks));
        }
        Some(())
    }

    /// The one after the last that is not just the objects of `ash`, traced back in time.
    fn first_generation(&mut self, ash: &Ash) -> Option<u64> {
        let is_ash = |generation, mut cells: Vec<Cell>, ships: &[Object]| {
            cells.extend(ships.iter().flat_map(|ship| ship.cells(generation)));
            cells.sort_unstable();
            cells == ash.cells(generation)
        };
        let differs = |it: &&Checkpoint| !is_ash(it.generation, it.cells.clone(), &it.ships);
        let mark = self.marks.iter().rfind(differs).unwrap_or(&self.marks[0]);

        // Once the cells are the objects, they stay so for as long as no two objects are near.
        let last_meeting = ash.objects.iter().enumerate().filter_map(|(index, ours)| {
            let others = &ash.objects[index + 1..];
            let meets = |&at: &u64| others.iter().any(|it| at < it.since && ours.is_near(it, at));
            (mark.generation..ours.since).rfind(meets)
        });
        let last_meeting = last_meeting.max();

        let mut flight =
            SplitPattern::new(mark.generation, &mark.cells, mark.ships.clone(), self.rule)?;
        let mut first = mark.generation;
        loop {
            let now = flight.generation;
            if flight.population() != ash.population(now)
                || !is_ash(now, flight.cells(), &flight.ships)
            {
                first = now + 1;
            } else if Some(now) > last_meeting {
                return Some(first);
            }
            flight.step(&mut self.known).filter(|()| now <= ash.generation)?;
        }
    }
}
