//! The trait through which a game steps and inspects its world.

use core::time::Duration;

use super::{item_options::ItemOptions, plan::Sequel, rainbow::Hues};
use crate::grid::{
    Cells,
    rule::{Edges, Rule},
};

/// A world that a game can play. The core's are `World` and `Show`, and the simulator adds others.
pub trait Playable {
    /// Returns a snapshot of all that the game and its screen need to know about the world.
    fn state(&self) -> WorldState<'_>;

    /// The timing and the colours of the pattern that is playing.
    fn item_options(&self) -> ItemOptions {
        ItemOptions::DEFAULT
    }

    /// The number of live cells. It can be more than the state has, in a world too large for a grid.
    fn population(&self) -> u64 {
        self.state().cells.population().into()
    }

    /// The time until the next step, if the pattern is scrolling. That ignores the game's speed.
    fn scroll_delay(&self) -> Option<Duration> {
        None
    }

    /// The hues of the cells, if the world keeps them for the rainbow theme.
    fn hues(&self) -> Option<Hues<'_>> {
        None
    }

    /// Advances by one generation, or starts the sequel if the grid has died or repeated.
    fn step(&mut self);

    /// Starts the sequel at once: the next soup, loop or pattern. This counts as one generation.
    fn skip(&mut self);

    /// Goes back to generation 0. The same soups will follow as before.
    fn restart(&mut self);

    /// If the grid is known to repeat for ever, skips as many whole cycles as fit before
    /// `generation`.
    fn skip_cycles(&mut self, generation: u64);

    /// Goes back to `generation` or to any earlier one. A world that keeps no copies restarts.
    fn rewind(&mut self, _generation: u64) {
        self.restart();
    }

    /// Takes at most one step towards `generation`, and returns whether more steps are needed.
    ///
    /// Life cannot run backwards. To reach an earlier generation, this first
    /// [rewinds](Self::rewind) the world, and later calls then replay it.
    fn step_toward(&mut self, generation: u64) -> bool {
        if self.state().generation > generation {
            self.rewind(generation);
        }
        self.skip_cycles(generation);
        let WorldState { generation: current, next, .. } = self.state();
        if current >= generation || next == NextStep::End {
            return false;
        }
        self.step();
        current + 1 < generation
    }
}

/// A snapshot of a world, for the game's logic and its screen.
#[derive(Clone, Copy, Debug)]
pub struct WorldState<'a> {
    /// The cells of the current generation.
    pub cells: Cells<'a>,
    /// The cells of the previous generation. For a first grid, they equal `cells`.
    pub previous: Cells<'a>,
    /// The rule that the world plays by.
    pub rule: Rule,
    /// What lies beyond the grid's edges, or `None` if the grid grows with its pattern.
    pub edges: Option<Edges>,
    /// What follows a grid that has died or repeated.
    pub sequel: Sequel,
    /// The number of steps since the very first grid, through all soups, loops and patterns.
    pub generation: u64,
    /// The number of steps since the current soup, loop or pattern started.
    pub age: u64,
    /// The `age` at which a dead edge first prevented a birth, if one has.
    pub edge_age: Option<u64>,
    /// The period with which the grid repeats, if it is known to and has live cells.
    pub period: Option<u64>,
    /// What the next step will do.
    pub next: NextStep,
}

/// What a world's next step will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// It computes the next generation of the current grid.
    Generation,
    /// It replaces the grid with the next soup, loop or pattern.
    Sequel,
    /// There is no next step, usually because every cell has died.
    End,
}
