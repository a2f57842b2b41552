//! What a game needs of its world.

use super::{item_options::ItemOptions, plan::Sequel};
use crate::grid::{
    Cells,
    rule::{Edges, Rule},
};

/// A world that a game can play. [`World`](super::World) is the usual one.
pub trait Playable {
    /// The world as it is now.
    fn state(&self) -> WorldState<'_>;

    /// How its grid is presented.
    fn item_options(&self) -> ItemOptions {
        ItemOptions::DEFAULT
    }

    /// Moves on by one generation.
    fn step(&mut self);

    /// Moves on to the sequel at once, which counts as a generation.
    fn skip(&mut self);

    /// Goes back to the first grid, and to the first of the soups that follow it.
    fn restart(&mut self);

    /// If the grid is known to repeat for ever, jumps over the whole cycles before `generation`.
    fn skip_cycles(&mut self, generation: u64);

    /// Goes back to `generation`, or to any before it.
    fn rewind(&mut self, _generation: u64) {
        self.restart();
    }

    /// Does a step's worth of the way to `generation`, and says whether there is more to do.
    ///
    /// Life cannot run backwards, so the way to an earlier one is to [rewind](Self::rewind), and
    /// then to run to it again.
    fn step_toward(&mut self, generation: u64) -> bool {
        if self.state().generation > generation {
            self.rewind(generation);
        }
        self.skip_cycles(generation);
        let state = self.state();
        let steps = state.generation < generation && state.next != NextStep::End;
        let goes_on = steps && state.generation + 1 < generation;
        if steps {
            self.step();
        }
        goes_on
    }
}

/// All that can be seen of a world.
#[derive(Clone, Copy, Debug)]
pub struct WorldState<'a> {
    /// The current generation.
    pub cells: Cells<'a>,
    /// The one before. Where there was none, that is the current one.
    pub previous: Cells<'a>,
    /// The rule in force.
    pub rule: Rule,
    /// What lies beyond the grid, unless that grows with its pattern.
    pub edges: Option<Edges>,
    /// What follows a grid that has died or repeated.
    pub sequel: Sequel,
    /// The number of steps since the first grid, across all soups and loops.
    pub generation: u64,
    /// The number of steps since the latest grid was dealt.
    pub age: u64,
    /// The age at which a dead edge first changed that grid, if one has.
    pub edge_age: Option<u64>,
    /// The [period](crate::grid::Grid::period) of a living grid.
    pub period: Option<u64>,
    /// What the next step brings.
    pub next: NextStep,
}

/// What a world's next step brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// The next generation of this grid.
    Generation,
    /// A new grid.
    Sequel,
    /// Nothing, for good: as a rule, every cell has died.
    End,
}
