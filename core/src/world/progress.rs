//! Counting generations, and bringing on the next grid when one has died or repeated.

use super::{
    plan::{Plan, Sequel},
    playable::{NextStep, WorldState},
};
use crate::grid::{CellBuffer, Cells, DiffHint, Storage, rule::Rule, soup::SoupGenerator};

/// The part of a world that is the same with edges and without.
#[derive(Clone, Debug)]
pub struct Progress<S> {
    first: CellBuffer<S>,
    sequel: Sequel,
    soups: SoupGenerator,
    /// All that a restart takes back.
    counters: Counters,
}

#[derive(Clone, Copy, Debug)]
struct Counters {
    generation: u64,
    age: u64,
    soups: SoupGenerator,
    has_life: bool,
    life: DiffHint,
    /// A cycle is noticed only after a whole turn, so by then this says if it holds the first grid.
    first_has_recurred: bool,
}

impl Counters {
    const fn new(soups: SoupGenerator) -> Self {
        let (has_life, life) = (false, DiffHint::INIT);
        Self { generation: 0, age: 0, soups, has_life, life, first_has_recurred: false }
    }
}

impl<S: Storage> Progress<S> {
    /// With no first grid yet.
    pub const EMPTY: Self = Self {
        first: CellBuffer::EMPTY,
        sequel: Sequel::Nothing,
        soups: SoupGenerator::new(0),
        counters: Counters::new(SoupGenerator::new(0)),
    };

    /// Has `draw` size the first grid and draw on it, and takes up `plan`.
    pub fn set_up<T>(&mut self, plan: Plan, draw: impl FnOnce(&mut CellBuffer<S>) -> T) -> T {
        let drawn = draw(&mut self.first);
        (self.sequel, self.soups) = (plan.sequel, SoupGenerator::new(plan.seed));
        if plan.is_soup {
            self.soups.fill(&mut self.first);
        }
        drawn
    }

    /// The first grid.
    pub fn first_grid(&self) -> Cells<'_> {
        self.first.cells()
    }

    /// The number of steps since then.
    pub fn generation(&self) -> u64 {
        self.counters.generation
    }

    /// Overwrites `cells`, which are of the first grid's size, with that.
    pub fn restart(&mut self, cells: &mut CellBuffer<impl Storage>) {
        cells.copy_from(self.first.cells());
        self.counters = Counters::new(self.soups);
        self.counters.has_life = self.counters.life.has_live_cell(cells.cells());
    }

    /// Overwrites them with the sequel, which counts as a step.
    pub fn start_sequel(&mut self, cells: &mut CellBuffer<impl Storage>) {
        let counters = &mut self.counters;
        match self.sequel {
            Sequel::Soup => counters.soups.fill(cells),
            _ => cells.copy_from(self.first.cells()),
        }
        (counters.generation, counters.age) = (counters.generation.saturating_add(1), 0);
        counters.has_life = counters.life.has_live_cell(cells.cells());
    }

    /// Counts the step that has led to `cells`. In a loop, it asks if they are the first grid.
    pub fn count_step(&mut self, cells: Cells<'_>, is_first: impl FnOnce(Cells<'_>) -> bool) {
        let counters = &mut self.counters;
        counters.generation = counters.generation.saturating_add(1);
        counters.age = counters.age.saturating_add(1);
        counters.has_life = counters.has_life && counters.life.has_live_cell(cells);
        if self.sequel == Sequel::FirstGrid && !counters.first_has_recurred {
            counters.first_has_recurred = is_first(self.first.cells());
        }
    }

    /// Counts generations in which the cells have lived on.
    pub(super) fn count_leap(&mut self, generations: u64) {
        self.counters.generation += generations;
        self.counters.age += generations;
    }

    /// Counts the whole cycles before `generation`, if they go on for ever, and says how many.
    pub fn skip_cycles(&mut self, period: Option<u64>, generation: u64) -> u64 {
        let Some(period) = period.filter(|_| self.next(period, false) == NextStep::Generation)
        else {
            return 0;
        };
        let cycles = generation.saturating_sub(self.counters.generation) / period;
        self.count_leap(cycles * period);
        cycles
    }

    /// What comes of a grid that may have a period, or be unable to go on.
    pub fn next(&self, period: Option<u64>, is_stuck: bool) -> NextStep {
        let has_ended = is_stuck || !self.counters.has_life;
        let has_settled = period.is_some() && !self.counters.first_has_recurred;
        match self.sequel {
            Sequel::Nothing if has_ended => NextStep::End,
            Sequel::Soup | Sequel::FirstGrid if has_ended || has_settled => NextStep::Sequel,
            _ => NextStep::Generation,
        }
    }

    /// The sight of these cells and those before them, but for any edges.
    pub fn state<'a>(
        &self,
        ages: [Cells<'a>; 2],
        rule: Rule,
        period: Option<u64>,
    ) -> WorldState<'a> {
        WorldState {
            cells: ages[0],
            previous: ages[1],
            rule,
            edges: None,
            sequel: self.sequel,
            generation: self.counters.generation,
            age: self.counters.age,
            edge_age: None,
            period: period.filter(|_| self.counters.has_life),
            next: self.next(period, false),
        }
    }
}
