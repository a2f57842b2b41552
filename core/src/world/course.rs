//! Counting generations, and bringing on the next grid when one has died or repeated.

use super::{
    plan::{Plan, Sequel},
    playable::{Next, Sight},
};
use crate::grid::{CellBuffer, Cells, Storage, Witness, rule::Rule, soup::Soups};

/// The part of a world that is the same with edges and without.
#[derive(Clone, Debug)]
pub struct Course<S> {
    first: CellBuffer<S>,
    sequel: Sequel,
    soups: Soups,
    /// All that a restart takes back.
    progress: Progress,
}

#[derive(Clone, Copy, Debug)]
struct Progress {
    generation: u64,
    age: u64,
    soups: Soups,
    has_life: bool,
    life: Witness,
    /// A cycle is noticed only after a whole turn, so by then this says if it holds the first grid.
    first_has_recurred: bool,
}

impl Progress {
    const fn new(soups: Soups) -> Self {
        let (has_life, life) = (false, Witness::NEW);
        Self { generation: 0, age: 0, soups, has_life, life, first_has_recurred: false }
    }
}

impl<S: Storage> Course<S> {
    /// With no first grid yet.
    pub const EMPTY: Self = Self {
        first: CellBuffer::EMPTY,
        sequel: Sequel::Nothing,
        soups: Soups::new(0),
        progress: Progress::new(Soups::new(0)),
    };

    /// Has `draw` size the first grid and draw on it, and takes up `plan`.
    pub fn set_up<T>(&mut self, plan: Plan, draw: impl FnOnce(&mut CellBuffer<S>) -> T) -> T {
        let drawn = draw(&mut self.first);
        (self.sequel, self.soups) = (plan.sequel, Soups::new(plan.seed));
        if plan.is_soup {
            self.soups.deal(&mut self.first);
        }
        drawn
    }

    /// The first grid.
    pub fn first(&self) -> Cells<'_> {
        self.first.cells()
    }

    /// The number of steps since then.
    pub fn generation(&self) -> u64 {
        self.progress.generation
    }

    /// Overwrites `cells`, which are of the first grid's size, with that.
    pub fn restart(&mut self, cells: &mut CellBuffer<impl Storage>) {
        cells.copy_from(self.first.cells());
        self.progress = Progress::new(self.soups);
        self.progress.has_life = self.progress.life.finds_life(cells.cells());
    }

    /// Overwrites them with the sequel, which counts as a step.
    pub fn deal(&mut self, cells: &mut CellBuffer<impl Storage>) {
        let progress = &mut self.progress;
        match self.sequel {
            Sequel::Soup => progress.soups.deal(cells),
            _ => cells.copy_from(self.first.cells()),
        }
        (progress.generation, progress.age) = (progress.generation.saturating_add(1), 0);
        progress.has_life = progress.life.finds_life(cells.cells());
    }

    /// Counts the step that has led to `cells`. In a loop, it asks if they are the first grid.
    pub fn count_step(&mut self, cells: Cells<'_>, is_first: impl FnOnce(Cells<'_>) -> bool) {
        let progress = &mut self.progress;
        progress.generation = progress.generation.saturating_add(1);
        progress.age = progress.age.saturating_add(1);
        progress.has_life = progress.has_life && progress.life.finds_life(cells);
        if self.sequel == Sequel::FirstGrid && !progress.first_has_recurred {
            progress.first_has_recurred = is_first(self.first.cells());
        }
    }

    /// Counts generations in which the cells have lived on.
    pub(super) fn count_leap(&mut self, generations: u64) {
        self.progress.generation += generations;
        self.progress.age += generations;
    }

    /// Counts the whole cycles before `generation`, if they go on for ever, and says how many.
    pub fn skip_cycles(&mut self, period: Option<u64>, generation: u64) -> u64 {
        let Some(period) = period.filter(|_| self.next(period, false) == Next::Generation) else {
            return 0;
        };
        let cycles = generation.saturating_sub(self.progress.generation) / period;
        self.count_leap(cycles * period);
        cycles
    }

    /// What comes of a grid that may have a period, or be unable to go on.
    pub fn next(&self, period: Option<u64>, is_stuck: bool) -> Next {
        let has_ended = is_stuck || !self.progress.has_life;
        let has_settled = period.is_some() && !self.progress.first_has_recurred;
        match self.sequel {
            Sequel::Nothing if has_ended => Next::End,
            Sequel::Soup | Sequel::FirstGrid if has_ended || has_settled => Next::Sequel,
            _ => Next::Generation,
        }
    }

    /// The sight of these cells and those before them, but for any edges.
    pub fn sight<'a>(&self, ages: [Cells<'a>; 2], rule: Rule, period: Option<u64>) -> Sight<'a> {
        Sight {
            cells: ages[0],
            previous: ages[1],
            rule,
            edges: None,
            sequel: self.sequel,
            generation: self.progress.generation,
            age: self.progress.age,
            edge_age: None,
            period: period.filter(|_| self.progress.has_life),
            next: self.next(period, false),
        }
    }
}
