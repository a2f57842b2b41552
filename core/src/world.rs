//! A grid through its generations.

use crate::{
    cycle::CycleWatch,
    grid::Grid,
    memory::{Memory, OutOfMemory},
    rule::{Edges, Rule},
    soup::Soups,
    step::{Physics, Stepper, Sweep, Witness},
};

/// A grid that evolves under a rule, and knows when it has died or repeated.
pub struct World<'a> {
    first: Grid<'a>,
    stepper: Stepper<'a>,
    physics: Physics,
    cycle: CycleWatch<'a>,
    life: Witness,
    extinct: bool,
    generation: u64,
    /// Generations since the first grid or, in an endless world, since the latest soup.
    age: u64,
    endless: Option<Endless>,
}

struct Endless {
    at_start: Soups,
    remaining: Soups,
}

impl<'a> World<'a> {
    /// Starts at generation 0 with `first`.
    ///
    /// # Errors
    ///
    /// If `memory` is too small.
    pub fn new(
        first: Grid<'a>,
        rule: Rule,
        edges: Edges,
        memory: &mut Memory<'a>,
    ) -> Result<Self, OutOfMemory> {
        let stepper = Stepper::new(&first, memory)?;
        let mut life = Witness::default();
        Ok(Self {
            physics: Physics { rule, edges, kernel: |sweep| sweep.run() },
            cycle: CycleWatch::new(&first, memory)?,
            extinct: !life.finds_life(&stepper),
            life,
            stepper,
            first,
            generation: 0,
            age: 0,
            endless: None,
        })
    }

    /// From now on, a step after the grid has died or repeated brings the next of `soups`.
    pub fn make_endless(&mut self, soups: Soups) {
        self.endless = Some(Endless { at_start: soups.clone(), remaining: soups });
    }

    /// Has `kernel` call [`Sweep::run`] for every step.
    ///
    /// Only a `std` program can ask which vector instructions the processor has. It passes a
    /// function that is compiled for them here.
    pub fn set_kernel(&mut self, kernel: fn(Sweep<'_, '_>)) {
        self.physics.kernel = kernel;
    }

    /// The cells of the current generation.
    pub fn grid(&self) -> &Grid<'a> {
        self.stepper.current()
    }

    /// The rule in force.
    pub fn rule(&self) -> Rule {
        self.physics.rule
    }

    /// What lies beyond the grid.
    pub fn edges(&self) -> Edges {
        self.physics.edges
    }

    /// The number of steps since the first grid, across all soups.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// Whether every cell has died, for good. An endless world never has.
    pub fn is_extinct(&self) -> bool {
        self.extinct && self.endless.is_none()
    }

    /// The length of the cycle that a living grid is in, once noticed: 1 for a still grid.
    ///
    /// A period is always exact, but one above 2 may be noticed some time after it began.
    pub fn period(&self) -> Option<u64> {
        self.cycle.period().filter(|_| !self.extinct)
    }

    /// Moves on by one generation.
    // Out of line, so that the firmware's benchmark can find and time it.
    #[inline(never)]
    pub fn step(&mut self) {
        self.generation = self.generation.saturating_add(1);
        let soup_is_due = self.soup_is_due();
        if let Some(endless) = self.endless.as_mut().filter(|_| soup_is_due) {
            self.stepper.start_with(|grid| endless.remaining.fill(grid));
            self.begin_watching();
        } else {
            let changed = self.stepper.step(self.physics);
            self.age = self.age.saturating_add(1);
            self.extinct = self.extinct || !self.life.finds_life(&self.stepper);
            self.cycle.observe(&self.stepper, self.age, changed);
        }
    }

    /// Goes back to the first grid, and to the first of the soups that follow it.
    pub fn restart(&mut self) {
        self.stepper.start_with(|grid| grid.copy_from(&self.first));
        self.generation = 0;
        if let Some(endless) = &mut self.endless {
            endless.remaining = endless.at_start.clone();
        }
        self.begin_watching();
    }

    /// If the grid is known to repeat for ever, jumps over the whole cycles before `generation`.
    pub fn skip_cycles(&mut self, generation: u64) {
        if let Some(period) = self.final_period() {
            self.generation += generation.saturating_sub(self.generation) / period * period;
            self.age = self.generation;
        }
    }

    /// If the grid is known to repeat for ever, goes back to the first generation of its cycle,
    /// and returns the period.
    ///
    /// That can mean replaying the run, which goes on while `proceed` says so. If it is cut short,
    /// the result is `None` and the world is at some earlier generation.
    ///
    /// # Errors
    ///
    /// If `memory` is too small for the replay, which only borrows it.
    pub fn rewind_to_cycle(
        &mut self,
        memory: &mut Memory<'_>,
        mut proceed: impl FnMut() -> bool,
    ) -> Result<Option<u64>, OutOfMemory> {
        let Some(period) = self.final_period() else { return Ok(None) };
        if let Some(start) = self.cycle.known_start() {
            if !(self.age - start).is_multiple_of(period) {
                self.step();
            }
            (self.generation, self.age) = (start, start);
            return Ok(Some(period));
        }
        // Two copies a period apart first agree where the cycle starts.
        let mut loan = memory.on_loan();
        let mut ahead = Stepper::new(&self.first, &mut loan)?;
        for _ in 0..period {
            if !proceed() {
                return Ok(None);
            }
            ahead.step(self.physics);
        }
        self.restart();
        let mut difference = Witness::default();
        while difference.finds_difference(&ahead, self.grid()) {
            if !proceed() {
                return Ok(None);
            }
            ahead.step(self.physics);
            self.step();
        }
        Ok(Some(period))
    }

    pub(crate) fn previous_grid(&self) -> &Grid<'a> {
        self.stepper.previous()
    }

    pub(crate) fn age(&self) -> u64 {
        self.age
    }

    pub(crate) fn is_endless(&self) -> bool {
        self.endless.is_some()
    }

    /// Whether the next step brings a new soup.
    pub(crate) fn soup_is_due(&self) -> bool {
        self.is_endless() && (self.extinct || self.cycle.period().is_some())
    }

    fn final_period(&self) -> Option<u64> {
        self.period().filter(|_| !self.is_endless())
    }

    fn begin_watching(&mut self) {
        self.age = 0;
        self.extinct = !self.life.finds_life(&self.stepper);
        self.cycle.start_with(self.stepper.current());
    }
}
