//! A grid through its generations: stepped, watched for its fate, and followed by the next.

mod cycle;
mod dealer;
mod frontier;
mod plan;
mod replay;
mod unbounded;

use core::fmt;

use embedded_graphics::{geometry::Size, primitives::Rectangle};

pub(crate) use self::frontier::{Place, moved};
use self::{cycle::CycleWatch, dealer::Dealer, frontier::Frontier};
pub use self::{
    frontier::Halt,
    plan::{Plan, Sequel},
};
pub use crate::{grid::cells::Cells, grid::step::Sweep};
use crate::{
    grid::plane::Plane,
    grid::rule::{Edges, Rule},
    grid::soup::Soups,
    grid::step::{Grid, Witness},
    grid::storage::{MAX_SIZE, OutOfMemory, Storage, fits},
};

/// A grid that counts its generations, knows when it has died or repeated, and can start again.
///
/// It is set up in place: [`clear`](Self::clear) it, draw the first cells, and
/// [`begin`](Self::begin).
#[derive(Clone)]
pub struct World<S> {
    first: Cells<S>,
    grid: Grid<S>,
    cycle: CycleWatch<S>,
    dealer: Dealer,
    is_unbounded: bool,
    /// These three are for a world with no edges.
    frontier: Frontier,
    first_area: Rectangle,
    halt: Option<Halt>,
    life: Witness,
    has_life: bool,
    generation: u64,
    /// Generations since the latest grid was dealt.
    age: u64,
    /// When a dead edge first matters, by both of those counts. It is known a step ahead.
    edge_generation: Option<u64>,
    edge_age: Option<u64>,
}

impl<S: Storage> World<S> {
    /// Empties the world, gives it a size, and returns its first grid to draw on. A side of 0
    /// counts as 1.
    ///
    /// # Errors
    ///
    /// If the storage is too small. The world is then empty, and of the storage's own size.
    pub fn clear(&mut self, size: Size) -> Result<&mut Cells<S>, OutOfMemory> {
        let size = size.component_max(Size::new(1, 1));
        let cleared = (fits(size, MAX_SIZE).then_some(()).ok_or(OutOfMemory))
            .and_then(|()| self.first.reset(size, 0))
            .and_then(|()| self.make_room())
            .inspect_err(|_| self.make_blank());
        (self.generation, self.age, self.cycle.snapshot_age) = (0, 0, 0);
        (self.has_life, self.is_unbounded) = (false, false);
        cleared.map(|()| &mut self.first)
    }

    /// Starts at generation 0, with the first grid.
    pub fn begin(&mut self, plan: Plan) {
        if !self.first.has_words() {
            // If even this fails, the world stays empty.
            let _ = self.clear(S::SIZE);
        }
        let mut soups = Soups::new(plan.seed);
        if plan.is_soup {
            soups.deal(&mut self.first);
        }
        self.grid.set_rule(plan.rule);
        self.is_unbounded = plan.is_unbounded;
        self.grid.set_edges(if self.is_unbounded() { Edges::Dead } else { plan.edges });
        self.dealer = Dealer::new(plan.sequel, soups);
        self.restart();
    }

    /// Has `kernel` call [`Sweep::run`] for every step.
    ///
    /// Only a `std` program can ask which vector instructions the processor has. It passes a
    /// function that is compiled for them here.
    pub fn set_kernel(&mut self, kernel: fn(Sweep<'_>)) {
        self.grid.physics.kernel = kernel;
    }

    /// The cells of the current generation. With no edges, its size and their place in it vary.
    pub fn grid(&self) -> &Cells<S> {
        self.grid.cells()
    }

    /// The rule in force.
    pub fn rule(&self) -> Rule {
        self.grid.physics.rule
    }

    /// What lies beyond the grid.
    pub fn edges(&self) -> Edges {
        self.grid.physics.edges
    }

    /// The number of steps since the first grid, across all soups and loops.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// Whether every cell has died, for good. A world with a sequel never has.
    pub fn is_extinct(&self) -> bool {
        !self.has_life && self.sequel() == Sequel::Nothing
    }

    /// The length of the cycle that a living grid is in, once noticed: 1 for a still grid.
    ///
    /// A period is always exact, but one above 2 may be noticed some time after it began.
    pub fn period(&self) -> Option<u64> {
        self.cycle.period.filter(|_| self.has_life)
    }

    /// The first generation in which a cell would have been born beyond a dead edge, so that the
    /// game parted from that on an endless plane. It is to come only if the world has been rewound.
    pub fn edge_generation(&self) -> Option<u64> {
        self.edge_generation.filter(|&edge| edge <= self.generation || self.period().is_some())
    }

    /// Moves on by one generation.
    // Out of line, so that the firmware's benchmark can find and time it.
    #[inline(never)]
    pub fn step(&mut self) {
        if self.sequel_is_due() {
            self.generation = self.generation.saturating_add(1);
            self.take_first_size();
            self.dealer.deal(&mut self.grid, self.first.plane());
            self.watch_new_grid();
        } else if self.is_unbounded() {
            self.step_with_no_edges();
        } else {
            let changed = self.grid.advance(self.edge_age.is_none() && self.edges() == Edges::Dead);
            self.count_step();
            let Self { grid, first, .. } = self;
            self.cycle.observe(grid, self.age, changed.tiles > 0);
            self.dealer.observe(|difference| !difference.finds_difference(grid, first.plane()));
            if changed.on_edge {
                self.watch_edge();
            }
        }
    }

    fn count_step(&mut self) {
        (self.generation, self.age) =
            (self.generation.saturating_add(1), self.age.saturating_add(1));
        self.has_life = self.has_life && self.life.finds_life(&self.grid);
    }

    /// Goes back to the first grid, and to the first of the soups that follow it.
    pub fn restart(&mut self) {
        self.take_first_size();
        self.grid.edit().copy_from(self.first.plane());
        (self.generation, self.edge_generation) = (0, None);
        self.dealer.restart();
        self.watch_new_grid();
        if self.is_unbounded() {
            self.first_area = self.area();
        }
    }

    /// If the grid is known to repeat for ever, jumps over the whole cycles before `generation`.
    pub fn skip_cycles(&mut self, generation: u64) {
        if let Some(period) = self.final_period() {
            let cycles = generation.saturating_sub(self.generation) / period;
            self.frontier.origin = moved(self.frontier.origin, self.cycle.drift, cycles as i64);
            let skipped = cycles * period;
            (self.generation, self.age) = (self.generation + skipped, self.age + skipped);
        }
    }

    pub(crate) const fn blank(first: Cells<S>, grid: Grid<S>, snapshot: S) -> Self {
        Self {
            first,
            grid,
            cycle: CycleWatch::blank(snapshot),
            dealer: Dealer::new(Sequel::Nothing, Soups::new(0)),
            is_unbounded: false,
            frontier: Frontier::NONE,
            first_area: Rectangle::zero(),
            halt: None,
            life: Witness::NONE,
            has_life: false,
            generation: 0,
            age: 0,
            edge_generation: None,
            edge_age: None,
        }
    }

    /// Gives the other grids the size of the first.
    pub(crate) fn make_room(&mut self) -> Result<(), OutOfMemory> {
        self.grid.reset(self.first.size())?;
        self.cycle.snapshot.reset(self.first.size(), 0)
    }

    fn make_blank(&mut self) {
        self.first.make_blank();
        self.grid.make_blank();
        self.cycle.snapshot.make_blank();
    }

    pub(crate) fn previous(&self) -> Plane<'_> {
        self.grid.previous()
    }

    pub(crate) fn age(&self) -> u64 {
        self.age
    }

    /// The age at which a dead edge first changed the latest grid.
    pub(crate) fn edge_age(&self) -> Option<u64> {
        self.edge_age.filter(|&edge| edge <= self.age)
    }

    pub(crate) fn sequel(&self) -> Sequel {
        self.dealer.sequel
    }

    /// Whether the next step brings a new grid.
    pub(crate) fn sequel_is_due(&self) -> bool {
        self.dealer.is_due(!self.has_life || self.halt.is_some(), self.cycle.period.is_some())
    }

    fn final_period(&self) -> Option<u64> {
        self.period().filter(|_| !self.sequel_is_due())
    }

    fn watch_edge(&mut self) {
        if self.edge_age.is_none() && self.grid.is_about_to_spill() {
            self.edge_age = Some(self.age + 1);
            self.edge_generation.get_or_insert(self.generation.saturating_add(1));
        }
    }

    fn watch_new_grid(&mut self) {
        (self.age, self.edge_age) = (0, None);
        self.has_life = self.life.finds_life(&self.grid);
        if self.is_unbounded() {
            self.frontier = Frontier::of(&self.grid);
            self.cycle.start_with(&self.grid, Some(&self.frontier));
        } else {
            self.grid.prime();
            self.cycle.start_with(&self.grid, None);
            self.watch_edge();
        }
    }
}

impl<S: Storage + Default> Default for World<S> {
    fn default() -> Self {
        Self::blank(Cells::blank(S::default()), Grid::default(), S::default())
    }
}

impl<S: Storage> fmt::Debug for World<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut world = f.debug_struct("World");
        world.field("generation", &self.generation).field("grid", &self.grid);
        world.finish_non_exhaustive()
    }
}

pub use crate::grid::{
    shape::Shape,
    word::{WORD_BITS, Word, runs},
};
