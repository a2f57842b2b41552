//! Stepping a grid from one generation to the next.

mod activity;
mod circuit;
mod sweep;

pub(crate) use activity::Activity;
pub use sweep::Sweep;

use crate::{
    grid::Grid,
    memory::{Memory, OutOfMemory, Word},
    rule::{Edges, Rule},
};

/// How a grid is stepped.
#[derive(Clone, Copy)]
pub(crate) struct Physics {
    pub rule: Rule,
    pub edges: Edges,
    pub kernel: fn(Sweep<'_, '_>),
}

/// The last two generations of a grid, which take turns at being overwritten.
pub(crate) struct Stepper<'a> {
    current: Grid<'a>,
    previous: Grid<'a>,
    awake: Activity<'a>,
    awake_next: Activity<'a>,
}

impl<'a> Stepper<'a> {
    pub fn new(first: &Grid<'_>, memory: &mut Memory<'a>) -> Result<Self, OutOfMemory> {
        let mut stepper = Self {
            current: Grid::new(first.size(), memory)?,
            previous: Grid::new(first.size(), memory)?,
            awake: Activity::new(first, memory)?,
            awake_next: Activity::new(first, memory)?,
        };
        stepper.start_with(|grid| grid.copy_from(first));
        Ok(stepper)
    }

    /// Starts over from the grid that `fill` writes, as if it had always been so.
    pub fn start_with(&mut self, fill: impl FnOnce(&mut Grid<'a>)) {
        fill(&mut self.current);
        self.previous.copy_from(&self.current);
        self.awake.wake_all();
    }

    pub fn current(&self) -> &Grid<'a> {
        &self.current
    }

    pub fn previous(&self) -> &Grid<'a> {
        &self.previous
    }

    /// Steps, and says whether the grid now differs from two generations ago.
    pub fn step(&mut self, physics: Physics) -> bool {
        let mut changed = false;
        (physics.kernel)(Sweep {
            from: &self.current,
            to: &mut self.previous,
            awake: &mut self.awake,
            awake_next: &mut self.awake_next,
            changed: &mut changed,
            rule: physics.rule,
            edges: physics.edges,
        });
        core::mem::swap(&mut self.current, &mut self.previous);
        core::mem::swap(&mut self.awake, &mut self.awake_next);
        changed
    }
}

/// Where a word with some property was last found.
///
/// Asking each generation whether any cell lives, or any differs from another grid, would cost as
/// much as the area. The answer nearly always lies where it did before, or else in an awake tile.
#[derive(Default)]
pub(crate) struct Witness(usize);

impl Witness {
    pub fn finds_life(&mut self, stepper: &Stepper<'_>) -> bool {
        self.find(stepper, |_, word| word != 0)
    }

    pub fn finds_difference(&mut self, stepper: &Stepper<'_>, other: &Grid<'_>) -> bool {
        self.find(stepper, |index, word| word != other.words()[index])
    }

    fn find(&mut self, stepper: &Stepper<'_>, test: impl Fn(usize, Word) -> bool) -> bool {
        let words = stepper.current.words();
        let holds = |&index: &usize| test(index, words[index]);
        if holds(&self.0) {
            return true;
        }
        let awake = stepper.awake.awake_words(stepper.current.height());
        let found = awake.chain(0..words.len()).find(holds);
        found.inspect(|&index| self.0 = index).is_some()
    }
}
