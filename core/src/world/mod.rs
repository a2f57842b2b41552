//! A game's world: a grid, its generation count, and what follows when the grid dies or repeats.
//!
//! A [`Game`](crate::game::Game) owns a [`World`], and steps it on a timer. A [`Plan`] holds the
//! rule, the edges and the soups with which a world is set up.

mod edge_births;
pub(crate) mod item_options;
mod plan;
pub(crate) mod playable;
pub(crate) mod progress;
pub(crate) mod rainbow;
pub(crate) mod show;
pub(crate) mod soups;

use core::fmt;

use embedded_graphics::geometry::Size;

pub use self::plan::{Plan, Sequel};
use self::{edge_births::has_birth_beyond_edge, progress::Progress};
pub(crate) use self::{
    item_options::{CellColors, ItemOptions},
    playable::{NextStep, Playable, WorldState},
    show::{Playlist, Show},
};
use crate::grid::{
    CellBuffer, Cells, DiffHint, Grid, Kernel, MAX_SIZE, OutOfMemory, ScalarKernel, Storage, fits,
    rule::{Edges, Rule},
};

/// The grid that a game plays, with its generation count and a copy of its first grid.
///
/// Get it from a game with [`world`](crate::game::Game::world) or
/// [`world_mut`](crate::game::Game::world_mut).
///
/// ```
/// use core::time::Duration;
/// use life_core::{Button, FixedGame};
///
/// let mut game = FixedGame::<3, 3>::new();
/// game.load("OOO")?;
/// game.press(Button::Step, Duration::ZERO);
///
/// let world = game.world();
/// assert_eq!(world.generation(), 1);
/// assert_eq!(world.cells().to_string(), ".O.\n.O.\n.O.\n");
/// assert_eq!(world.first_grid().to_string(), "...\nOOO\n...\n");
/// # Ok::<(), life_core::pattern::PatternError>(())
/// ```
#[derive(Clone)]
pub struct World<S, K = ScalarKernel> {
    progress: Progress<S>,
    grid: Grid<S, K>,
    /// Speeds up the test of whether a looping pattern has come back to its first grid.
    difference_from_first: DiffHint,
    /// The first generation in which a dead edge prevents a birth. It is known one step ahead.
    edge_generation: Option<u64>,
    /// The same event for the current soup or loop alone, counted from the start of that.
    edge_age: Option<u64>,
}

impl<S: Storage, K: Kernel> World<S, K> {
    /// A world with no live cells. This is [`Default::default`] as a constant.
    pub const EMPTY: Self = Self {
        progress: Progress::EMPTY,
        grid: Grid::new(),
        difference_from_first: DiffHint::INIT,
        edge_generation: None,
        edge_age: None,
    };

    /// Starts the world again at generation 0, with a new size, plan and first grid.
    ///
    /// `draw` sets the live cells on a dead grid. A side of 0 counts as 1. The world is changed in
    /// place, so it is never copied onto the stack.
    ///
    /// ```
    /// use embedded_graphics::prelude::Size;
    /// use life_core::{Edges, FixedGame, Rule, world::Plan};
    ///
    /// let mut game = FixedGame::<20, 10>::new();
    /// let plan = Plan::new(Rule::CONWAY, Edges::Wrapped);
    /// game.world_mut().set_up(Size::new(4, 2), plan, |cells| cells.set_run(0, 1, 3))?;
    /// assert_eq!(game.world().cells().to_string(), "....\nOOO.\n");
    /// # Ok::<(), life_core::grid::OutOfMemory>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the storage is too small for `size`. The world then has no live cells, and the storage's
    /// default size.
    pub fn set_up(
        &mut self,
        size: Size,
        plan: Plan,
        draw: impl FnOnce(&mut CellBuffer<S>),
    ) -> Result<(), OutOfMemory> {
        let size = size.component_max(Size::new(1, 1));
        let result = self.progress.set_up(plan, |first_grid| {
            let mut resize = |size| first_grid.reset(size).and_then(|()| self.grid.reset(size));
            if !fits(size, MAX_SIZE) || resize(size).is_err() {
                resize(Size::zero())?;
                return Err(OutOfMemory);
            }
            draw(first_grid);
            Ok(())
        });
        self.grid.set_rule(plan.rule);
        self.grid.set_edges(plan.edges);
        self.restart();
        result
    }

    /// The cells of the current generation.
    pub fn cells(&self) -> Cells<'_> {
        self.grid.cells()
    }

    /// The cells of generation 0.
    pub fn first_grid(&self) -> Cells<'_> {
        self.progress.first_grid()
    }

    /// The number of steps since the first grid. It keeps counting through later soups and loops.
    pub fn generation(&self) -> u64 {
        self.progress.generation()
    }

    /// The first generation in which a dead edge prevented a birth, if one has so far.
    ///
    /// From that generation on, the game differs from the same pattern on an infinite plane. For a
    /// grid that repeats, the answer covers all future generations too.
    pub fn edge_generation(&self) -> Option<u64> {
        let repeats = self.grid.period().is_some();
        self.edge_generation.filter(|&edge| edge <= self.generation() || repeats)
    }

    /// Jumps many generations ahead without examining those in between.
    ///
    /// `compute` gets the kernel, the current cells and a buffer for the result. It returns how
    /// many generations it has covered, or `None` to decline. It must not jump over the death of
    /// the grid, the start of a sequel, or the first birth that an edge prevents.
    #[doc(hidden)]
    pub fn leap(
        &mut self,
        compute: impl FnOnce(&mut K, Cells<'_>, &mut CellBuffer<S>) -> Option<u64>,
    ) -> Option<u64> {
        let generations = self.grid.leap(compute)?;
        self.progress.count_leap(generations);
        Some(generations)
    }

    /// Starts again with the cells that `draw` sets, on a grid of the storage's default size.
    ///
    /// `rule` and `edges` apply until the next load. Where they are `None`, the world goes back to
    /// those that it was configured with.
    pub(crate) fn load(
        &mut self,
        rule: Option<Rule>,
        edges: Option<Edges>,
        draw: impl FnOnce(&mut CellBuffer<S>),
    ) {
        let (configured_rule, configured_edges) = self.grid.configured_rules();
        // The compiler has already checked that fixed storage has room for its own size.
        let _ = self.set_up(S::SIZE, Plan::new(configured_rule, configured_edges), draw);
        self.grid.override_rules(rule, edges);
        self.restart();
    }

    /// Changes the rule, and goes back to the first grid.
    pub(crate) fn set_rule(&mut self, rule: Rule) {
        self.grid.set_rule(rule);
        self.restart();
    }

    /// Changes the edges, and goes back to the first grid.
    pub(crate) fn set_edges(&mut self, edges: Edges) {
        self.grid.set_edges(edges);
        self.restart();
    }

    /// Records it if the next step is the first in which a dead edge prevents a birth.
    fn check_edges(&mut self) {
        if self.edge_age.is_none()
            && self.grid.edges() == Edges::Dead
            && has_birth_beyond_edge(self.cells(), self.grid.rule())
        {
            self.edge_age = Some(self.state().age + 1);
            self.edge_generation.get_or_insert(self.generation().saturating_add(1));
        }
    }
}

#[doc(hidden)]
impl<S: Storage, K: Kernel> Playable for World<S, K> {
    fn state(&self) -> WorldState<'_> {
        let Self { progress, grid, .. } = self;
        let state = progress.state([grid.cells(), grid.previous()], grid.rule(), grid.period());
        let edge_age = self.edge_age.filter(|&edge| edge <= state.age);
        WorldState { edges: Some(grid.edges()), edge_age, ..state }
    }

    fn step(&mut self) {
        if self.progress.next(self.grid.period(), false) == NextStep::Sequel {
            self.skip();
            return;
        }
        let change = self.grid.advance();
        let cells = self.grid.cells();
        self.progress.count_step(cells, |first| !self.difference_from_first.differs(cells, first));
        if change.on_edge {
            self.check_edges();
        }
    }

    fn skip(&mut self) {
        // The edge may have been due to matter in a step that now never comes.
        self.edge_generation = self.edge_generation.filter(|&edge| edge <= self.generation());
        self.progress.start_sequel(self.grid.edit());
        self.edge_age = None;
        self.check_edges();
    }

    fn restart(&mut self) {
        self.progress.restart(self.grid.edit());
        self.edge_generation = None;
        self.edge_age = None;
        self.check_edges();
    }

    fn skip_cycles(&mut self, generation: u64) {
        self.progress.skip_cycles(self.grid.period(), generation);
    }
}

impl<S: Storage, K: Kernel> Default for World<S, K> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<S: Storage, K: Kernel> fmt::Debug for World<S, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("World")
            .field("generation", &self.generation())
            .field("grid", &self.grid)
            .finish_non_exhaustive()
    }
}
