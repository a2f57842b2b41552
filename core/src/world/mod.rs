//! A grid through its generations: stepped, watched for its fate, and followed by the next.

pub(crate) mod edge_births;
pub(crate) mod item_options;
pub(crate) mod plan;
pub(crate) mod playable;
pub(crate) mod progress;
pub(crate) mod show;

pub use self::plan::{Plan, Sequel};
pub(crate) use self::{
    item_options::{CellColors, ItemOptions},
    playable::{NextStep, Playable, WorldState},
    show::{Playlist, Show},
};

use embedded_graphics::geometry::Size;

use self::{edge_births::has_birth_beyond_edge, progress::Progress};
use crate::grid::{
    CellBuffer, Cells, DiffHint, Grid, Kernel, MAX_SIZE, OutOfMemory, ScalarKernel, Storage, fits,
    rule::Edges,
};

/// A grid that counts its generations, knows when it has died or repeated, and can start again.
#[derive(Clone)]
pub struct World<S, K = ScalarKernel> {
    progress: Progress<S>,
    grid: Grid<S, K>,
    difference_from_first: DiffHint,
    /// When a dead edge first matters, by generation and by age. It is known a step ahead.
    edge_generation: Option<u64>,
    edge_age: Option<u64>,
}

impl<S: Storage, K: Kernel> World<S, K> {
    /// With no live cell.
    pub const EMPTY: Self = Self {
        progress: Progress::EMPTY,
        grid: Grid::new(),
        difference_from_first: DiffHint::INIT,
        edge_generation: None,
        edge_age: None,
    };

    /// Starts at generation 0, with what `draw` puts on a grid of dead cells. A side of 0 counts
    /// as 1. It works in place, so no stack need hold a world.
    ///
    /// # Errors
    ///
    /// If the storage is too small. The world is then dead, and of the storage's own size.
    pub fn set_up(
        &mut self,
        size: Size,
        plan: Plan,
        draw: impl FnOnce(&mut CellBuffer<S>),
    ) -> Result<(), OutOfMemory> {
        let size = size.component_max(Size::new(1, 1));
        let result = self.progress.set_up(plan, |first| {
            let mut resize = |size| first.reset(size).and_then(|()| self.grid.reset(size));
            if !fits(size, MAX_SIZE) || resize(size).is_err() {
                return resize(Size::zero()).and(Err(OutOfMemory));
            }
            draw(first);
            Ok(())
        });
        self.grid.set_rule(plan.rule);
        self.grid.set_edges(plan.edges);
        self.restart();
        result
    }

    /// The current generation's cells.
    pub fn cells(&self) -> Cells<'_> {
        self.grid.cells()
    }

    /// Those of generation 0.
    pub fn first_grid(&self) -> Cells<'_> {
        self.progress.first_grid()
    }

    /// The number of steps since the first grid, across all soups and loops.
    pub fn generation(&self) -> u64 {
        self.progress.generation()
    }

    /// The first generation in which a cell would have been born beyond a dead edge, so that the
    /// game parted from that on an endless plane. A cycle counts as going on for ever.
    pub fn edge_generation(&self) -> Option<u64> {
        let repeats = self.grid.period().is_some();
        self.edge_generation.filter(|&edge| edge <= self.generation() || repeats)
    }

    /// Passes generations unwatched, if `to_later` overwrites a buffer with the cells that they lead
    /// to, and says how many. No death, sequel or first spill over an edge may lie among them.
    pub fn leap(
        &mut self,
        to_later: impl FnOnce(&mut K, Cells<'_>, &mut CellBuffer<S>) -> Option<u64>,
    ) -> Option<u64> {
        self.grid.leap(to_later).inspect(|&generations| self.progress.count_leap(generations))
    }

    fn watch_edge(&mut self) {
        if self.edge_age.is_none()
            && self.grid.edges() == Edges::Dead
            && has_birth_beyond_edge(self.cells(), self.grid.rule())
        {
            self.edge_age = Some(self.state().age + 1);
            self.edge_generation.get_or_insert(self.generation().saturating_add(1));
        }
    }
}

impl<S: Storage, K: Kernel> Playable for World<S, K> {
    fn state(&self) -> WorldState<'_> {
        let Self { progress, grid, .. } = self;
        let state = progress.state([grid.cells(), grid.previous()], grid.rule(), grid.period());
        let edge_age = self.edge_age.filter(|&edge| edge <= state.age);
        WorldState { edges: Some(grid.edges()), edge_age, ..state }
    }

    fn step(&mut self) {
        if self.progress.next(self.grid.period(), false) == NextStep::Sequel {
            return self.skip();
        }
        let changed = self.grid.advance();
        let (cells, difference) = (self.grid.cells(), &mut self.difference_from_first);
        self.progress.count_step(cells, |first| !difference.differs(cells, first));
        if changed.on_edge {
            self.watch_edge();
        }
    }

    fn skip(&mut self) {
        self.progress.start_sequel(self.grid.edit());
        self.edge_age = None;
        self.watch_edge();
    }

    fn restart(&mut self) {
        self.progress.restart(self.grid.edit());
        (self.edge_generation, self.edge_age) = (None, None);
        self.watch_edge();
    }

    fn skip_cycles(&mut self, generation: u64) {
        self.progress.skip_cycles(self.grid.period(), generation);
    }
}
