//! Cells, and stepping them. [`FixedGrid`](crate::FixedGrid) is all that most firmware needs of it.

pub(crate) mod bits;
pub(crate) mod buffer;
pub(crate) mod cells;
pub(crate) mod circuit;
pub(crate) mod cycle;
pub(crate) mod diff_hint;
pub(crate) mod kernel;
pub(crate) mod rule;
pub(crate) mod scalar_kernel;
pub(crate) mod soup;
pub(crate) mod storage;
pub mod word;

pub use self::{
    buffer::CellBuffer,
    cells::Cells,
    storage::{DEFAULT_SIZE, Fixed, MAX_SIZE, OutOfMemory, Storage},
};
pub(crate) use self::{
    diff_hint::DiffHint, kernel::Kernel, scalar_kernel::ScalarKernel, storage::fits,
};

use core::fmt;

use embedded_graphics::geometry::Size;

use self::{
    cycle::CycleDetector,
    kernel::GridChange,
    rule::{Edges, Rule},
    soup::SoupGenerator,
    storage::words_for,
};

/// A grid of `WIDTH` by `HEIGHT` cells, which it keeps in `heapless::Vec`s.
///
/// The usual `WORDS` hold up to 32 by 32. A larger grid names its own, with [`words_for`]:
///
/// ```
/// use life_core::{FixedGrid, words_for};
///
/// let mut grid = FixedGrid::<128, 64, { words_for(128, 64) }>::new();
/// grid.set(127, 63);
/// assert!(grid.live_cells().eq([(127, 63)]));
/// ```
///
/// Too few of them fail the build:
///
/// ```compile_fail,E0080
/// let grid = life_core::FixedGrid::<128, 64>::new();
/// ```
pub type FixedGrid<
    const WIDTH: u32,
    const HEIGHT: u32,
    const WORDS: usize = { words_for(32, 32) },
> = Grid<Fixed<WIDTH, HEIGHT, WORDS>>;

/// A grid that steps, in any [`Storage`]. [`FixedGrid`] is the usual one.
///
/// Cells outside it are dead, and setting one does nothing. It prints as rows of `.` and `O`, and
/// two grids are equal if their cells are.
#[derive(Clone)]
pub struct Grid<S, K = ScalarKernel> {
    generations: [CellBuffer<S>; 2],
    /// Swapping the two would copy them, so this tells which is the current one.
    is_odd: bool,
    /// Whether the other generation, the watch and the kernel go with the current cells.
    is_primed: bool,
    watch: CycleDetector<S>,
    kernel: K,
    /// As they were set, and as they are now that a text may have named others.
    chosen: Physics,
    physics: Physics,
}

#[derive(Clone, Copy)]
struct Physics {
    /// `None` is Conway's, so that a new grid is all zero bytes.
    rule: Option<Rule>,
    edges: Edges,
}

impl<S: Storage, K: Kernel> Grid<S, K> {
    /// A grid of dead cells. It is all zero bytes, so in a `static` it takes no flash.
    pub const fn new() -> Self {
        let physics = Physics { rule: None, edges: Edges::Dead };
        Self {
            generations: [CellBuffer::EMPTY; 2],
            is_odd: false,
            is_primed: false,
            watch: CycleDetector::INIT,
            kernel: K::INIT,
            chosen: physics,
            physics,
        }
    }

    /// The current generation.
    pub fn cells(&self) -> Cells<'_> {
        self.generations[usize::from(self.is_odd)].cells()
    }

    /// Whether the cell in column `x` of row `y` is alive.
    pub fn get(&self, x: u32, y: u32) -> bool {
        self.cells().get(x, y)
    }

    /// The column and row of each live cell, in reading order.
    pub fn live_cells(&self) -> impl Iterator<Item = (u32, u32)> {
        self.cells().live_cells()
    }

    /// Brings the cell in column `x` of row `y` to life.
    pub fn set(&mut self, x: u32, y: u32) {
        self.edit().set(x, y, true);
    }

    /// Kills the cell in column `x` of row `y`.
    pub fn unset(&mut self, x: u32, y: u32) {
        self.edit().set(x, y, false);
    }

    /// Kills every cell.
    pub fn clear(&mut self) {
        self.edit().words_mut().fill(0);
    }

    /// Makes each cell as likely alive as dead. A seed gives the soup of `life --random=SEED`.
    pub fn soup(&mut self, seed: u64) {
        SoupGenerator::new(seed).fill(self.edit());
    }

    /// The rule in force.
    pub fn rule(&self) -> Rule {
        self.physics.rule.unwrap_or(Rule::CONWAY)
    }

    /// Changes the rule, which is Conway's at first.
    pub fn set_rule(&mut self, rule: Rule) {
        (self.chosen.rule, self.physics.rule, self.is_primed) = (Some(rule), Some(rule), false);
    }

    /// What lies beyond the grid.
    pub fn edges(&self) -> Edges {
        self.physics.edges
    }

    /// Changes what lies beyond the grid, which is dead cells at first.
    pub fn set_edges(&mut self, edges: Edges) {
        (self.chosen.edges, self.physics.edges, self.is_primed) = (edges, edges, false);
    }

    /// Moves on by one generation.
    pub fn step(&mut self) {
        self.advance();
    }

    /// Whether every cell is dead.
    pub fn is_dead(&self) -> bool {
        self.cells().is_dead()
    }

    /// How often the grid repeats, once it has been seen to: 1 if it is still, or dead.
    ///
    /// A period is always exact. Periods 1 and 2 are seen two steps after their cycle starts, and a
    /// longer one may be seen later. Any change but a step starts the watch anew.
    pub fn period(&self) -> Option<u64> {
        self.watch.period.filter(|_| self.is_primed)
    }

    /// Plays by what a text names, and otherwise by what was set.
    pub(crate) fn override_rules(&mut self, rule: Option<Rule>, edges: Option<Edges>) {
        self.physics.rule = rule.or(self.chosen.rule);
        (self.physics.edges, self.is_primed) = (edges.unwrap_or(self.chosen.edges), false);
    }

    /// Makes this a grid of dead cells. Failing, it must be given another size.
    pub(crate) fn reset(&mut self, size: Size) -> Result<(), OutOfMemory> {
        self.is_primed = false;
        self.generations.iter_mut().try_for_each(|cells| cells.reset(size))?;
        self.watch.snapshot.reset(size)
    }

    /// The generation before. Where there was none, that is the current one.
    pub(crate) fn previous(&self) -> Cells<'_> {
        self.generations[usize::from(self.is_odd != self.is_primed)].cells()
    }

    /// The current cells, to be changed as if they had always been so.
    pub(crate) fn edit(&mut self) -> &mut CellBuffer<S> {
        if self.generations[0].is_empty() {
            // A fixed grid was shown to have room when it was compiled.
            let _ = self.reset(S::SIZE);
        }
        self.is_primed = false;
        &mut self.generations[usize::from(self.is_odd)]
    }

    pub(crate) fn advance(&mut self) -> GridChange {
        let (rule, edges) = (self.rule(), self.edges());
        let [even, odd] = &mut self.generations;
        let (from, to) = if self.is_odd { (odd.cells(), even) } else { (even.cells(), odd) };
        if !self.is_primed {
            to.copy_from(from);
            self.watch.start_with(from);
            self.kernel.restart(from);
        }
        let changed = self.kernel.step(from, to.words_mut(), rule, edges);
        self.watch.observe(to.cells(), from, changed.anywhere);
        (self.is_odd, self.is_primed) = (!self.is_odd, true);
        changed
    }

    /// As [`World::leap`](crate::world::World::leap).
    pub(crate) fn leap(
        &mut self,
        to_later: impl FnOnce(&mut K, Cells<'_>, &mut CellBuffer<S>) -> Option<u64>,
    ) -> Option<u64> {
        let [even, odd] = &mut self.generations;
        let (from, to) = if self.is_odd { (odd.cells(), even) } else { (even.cells(), odd) };
        let generations = to_later(&mut self.kernel, from, to)?;
        (self.is_odd, self.is_primed) = (!self.is_odd, false);
        Some(generations)
    }
}

impl<S: Storage, K: Kernel> Default for Grid<S, K> {
    fn default() -> Self {
        Self::new()
    }
}

impl<S: Storage, K: Kernel> PartialEq for Grid<S, K> {
    fn eq(&self, other: &Self) -> bool {
        self.cells() == other.cells()
    }
}

impl<S: Storage, K: Kernel> Eq for Grid<S, K> {}

impl<S: Storage, K: Kernel> fmt::Display for Grid<S, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cells().fmt(f)
    }
}

impl<S: Storage, K: Kernel> fmt::Debug for Grid<S, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} with {:?} edges{:?}", self.rule(), self.edges(), self.cells())
    }
}

#[cfg(feature = "defmt")]
impl<S: Storage, K: Kernel> defmt::Format for Grid<S, K> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "\n{}", defmt::Display2Format(self));
    }
}
