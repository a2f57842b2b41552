//! Counting a world's generations, and starting its next grid when one has died or repeated.

use super::{
    plan::{Plan, Sequel},
    playable::{NextStep, WorldState},
};
use crate::grid::{CellBuffer, Cells, DiffHint, Storage, rule::Rule, soup::SoupGenerator};

/// A world's first grid, its sequel and its counters.
///
/// This is all of a world but the stepping, so the simulator's world with no edges shares it.
#[derive(Clone, Debug)]
pub struct Progress<S> {
    first_grid: CellBuffer<S>,
    sequel: Sequel,
    /// The soup generator as it is at generation 0.
    first_soups: SoupGenerator,
    counters: Counters,
}

/// The part of [`Progress`] that a restart resets.
#[derive(Clone, Copy, Debug)]
struct Counters {
    /// The number of steps since the first grid.
    generation: u64,
    /// The number of steps since the current soup or loop started.
    age: u64,
    soups: SoupGenerator,
    has_live_cells: bool,
    /// Where a live cell was last found.
    live_cell_hint: DiffHint,
    /// Whether a looping pattern has come back to its first grid by itself. A cycle is detected
    /// only after one whole turn, so by then this tells whether the cycle includes the first grid.
    first_grid_has_recurred: bool,
}

impl Counters {
    const fn new(soups: SoupGenerator) -> Self {
        Self {
            generation: 0,
            age: 0,
            soups,
            has_live_cells: false,
            live_cell_hint: DiffHint::INIT,
            first_grid_has_recurred: false,
        }
    }
}

impl<S: Storage> Progress<S> {
    /// The progress of a world that has no first grid yet.
    pub const EMPTY: Self = Self {
        first_grid: CellBuffer::EMPTY,
        sequel: Sequel::Nothing,
        first_soups: SoupGenerator::new(0),
        counters: Counters::new(SoupGenerator::new(0)),
    };

    /// Adopts `plan`, with a first grid that `draw` must resize and fill. Returns `draw`'s result.
    /// Call [`restart`](Self::restart) next.
    pub fn set_up<T>(&mut self, plan: Plan, draw: impl FnOnce(&mut CellBuffer<S>) -> T) -> T {
        let result = draw(&mut self.first_grid);
        self.sequel = plan.sequel;
        self.first_soups = SoupGenerator::new(plan.seed);
        if plan.is_soup {
            self.first_soups.fill(&mut self.first_grid);
        }
        result
    }

    /// The cells of generation 0.
    pub fn first_grid(&self) -> Cells<'_> {
        self.first_grid.cells()
    }

    /// The number of steps since the first grid.
    pub fn generation(&self) -> u64 {
        self.counters.generation
    }

    /// Resets the counters, and copies the first grid into `cells`, which must be of its size.
    pub fn restart(&mut self, cells: &mut CellBuffer<impl Storage>) {
        cells.copy_from(self.first_grid.cells());
        self.counters = Counters::new(self.first_soups);
        self.counters.has_live_cells = self.counters.live_cell_hint.has_live_cell(cells.cells());
    }

    /// Overwrites `cells` with the next soup, or else with the first grid. This counts as a step.
    pub fn start_sequel(&mut self, cells: &mut CellBuffer<impl Storage>) {
        let counters = &mut self.counters;
        if self.sequel == Sequel::Soup {
            counters.soups.fill(cells);
        } else {
            cells.copy_from(self.first_grid.cells());
        }
        counters.generation = counters.generation.saturating_add(1);
        counters.age = 0;
        counters.has_live_cells = counters.live_cell_hint.has_live_cell(cells.cells());
    }

    /// Counts the step that has produced `cells`. For a looping pattern, it calls `equals` with
    /// the first grid, to ask whether the pattern has come back to that.
    pub fn count_step(&mut self, cells: Cells<'_>, equals: impl FnOnce(Cells<'_>) -> bool) {
        let counters = &mut self.counters;
        counters.generation = counters.generation.saturating_add(1);
        counters.age = counters.age.saturating_add(1);
        if counters.has_live_cells {
            counters.has_live_cells = counters.live_cell_hint.has_live_cell(cells);
        }
        if self.sequel == Sequel::FirstGrid && !counters.first_grid_has_recurred {
            counters.first_grid_has_recurred = equals(self.first_grid.cells());
        }
    }

    /// Counts many steps at once, during which the grid is known to have stayed alive.
    pub(super) fn count_leap(&mut self, generations: u64) {
        self.counters.generation += generations;
        self.counters.age += generations;
    }

    /// If the grid will repeat for ever with `period`, counts as many whole cycles as fit before
    /// `generation`. Returns the number of those cycles.
    pub fn skip_cycles(&mut self, period: Option<u64>, generation: u64) -> u64 {
        match period {
            Some(length) if self.next(period, false) == NextStep::Generation => {
                let cycles = generation.saturating_sub(self.counters.generation) / length;
                self.count_leap(cycles * length);
                cycles
            }
            _ => 0,
        }
    }

    /// Decides what the next step does, given the grid's period if that is known. `is_stuck` says
    /// that the grid cannot be stepped, as when it has outgrown the memory.
    pub fn next(&self, period: Option<u64>, is_stuck: bool) -> NextStep {
        let has_ended = is_stuck || !self.counters.has_live_cells;
        let has_settled = period.is_some() && !self.counters.first_grid_has_recurred;
        match self.sequel {
            Sequel::Nothing if has_ended => NextStep::End,
            Sequel::Soup | Sequel::FirstGrid if has_ended || has_settled => NextStep::Sequel,
            _ => NextStep::Generation,
        }
    }

    /// Builds the world's state from its current and its previous cells. The fields about edges
    /// are left as `None`, for the caller to fill in.
    pub fn state<'a>(
        &self,
        [cells, previous]: [Cells<'a>; 2],
        rule: Rule,
        period: Option<u64>,
    ) -> WorldState<'a> {
        WorldState {
            cells,
            previous,
            rule,
            edges: None,
            sequel: self.sequel,
            generation: self.counters.generation,
            age: self.counters.age,
            edge_age: None,
            period: period.filter(|_| self.counters.has_live_cells),
            next: self.next(period, false),
        }
    }
}
