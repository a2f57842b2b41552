//! The grid of cells, and the memory that it lives in.
//!
//! Most programs need only [`FixedGrid`]. Implement [`Storage`] to put a [`Grid`] on a heap or in
//! external RAM.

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

use core::fmt;

use embedded_graphics::geometry::Size;

pub use self::{
    buffer::CellBuffer,
    cells::Cells,
    storage::{DEFAULT_SIZE, Fixed, MAX_SIZE, OutOfMemory, Storage},
};
use self::{
    cycle::CycleDetector,
    kernel::GridChange,
    rule::{Edges, Rule},
    soup::SoupGenerator,
    storage::words_for,
};
pub(crate) use self::{
    diff_hint::DiffHint, kernel::Kernel, scalar_kernel::ScalarKernel, storage::fits,
};

/// A [`Grid`] of `WIDTH` by `HEIGHT` cells that needs no heap. `Grid` has the methods.
///
/// The default for `WORDS` holds up to 32 by 32 cells. For a larger grid, compute it with
/// [`words_for`]:
///
/// ```
/// use life_core::{FixedGrid, words_for};
///
/// let mut grid = FixedGrid::<128, 64, { words_for(128, 64) }>::new();
/// grid.set(127, 63);
/// assert!(grid.live_cells().eq([(127, 63)]));
/// ```
///
/// A grid with too few words does not compile:
///
/// ```compile_fail,E0080
/// let grid = life_core::FixedGrid::<128, 64>::new();
/// ```
pub type FixedGrid<
    const WIDTH: u32,
    const HEIGHT: u32,
    const WORDS: usize = { words_for(32, 32) },
> = Grid<Fixed<WIDTH, HEIGHT, WORDS>>;

/// A grid of cells that steps from one generation to the next, in any [`Storage`]. Most programs
/// use it through the alias [`FixedGrid`].
///
/// Cells outside the grid are dead, and setting one does nothing. A grid prints as rows of `.` and
/// `O`, and two grids are equal if their cells are.
///
/// ```
/// use life_core::FixedGrid;
///
/// let mut grid = FixedGrid::<3, 3>::new();
/// for x in 0..3 {
///     grid.set(x, 1);
/// }
/// grid.step();
/// assert_eq!(grid.to_string(), ".O.\n.O.\n.O.\n");
/// ```
#[derive(Clone)]
pub struct Grid<S, K = ScalarKernel> {
    /// The current generation and the previous one. Each step overwrites the previous one.
    generations: [CellBuffer<S>; 2],
    /// Whether `generations[1]` is the current one. Swapping the buffers would copy their cells.
    is_second_current: bool,
    /// Whether the current cells came from a step. After an edit, the previous generation, the
    /// cycle detector and the kernel's state are out of date.
    has_history: bool,
    cycle_detector: CycleDetector<S>,
    kernel: K,
    /// What `set_rule` and `set_edges` have chosen.
    configured: RuleAndEdges,
    /// What the grid plays by. It differs from `configured` if a loaded pattern names its own.
    active: RuleAndEdges,
}

#[derive(Clone, Copy)]
struct RuleAndEdges {
    /// `None` stands for Conway's rule, so that a new grid is all zero bytes.
    rule: Option<Rule>,
    edges: Edges,
}

impl<S: Storage, K: Kernel> Grid<S, K> {
    /// Creates a grid of dead cells, with Conway's rule and dead edges.
    ///
    /// A new grid is all zero bytes, so in a `static` it takes no flash.
    pub const fn new() -> Self {
        let defaults = RuleAndEdges { rule: None, edges: Edges::Dead };
        Self {
            generations: [CellBuffer::EMPTY; 2],
            is_second_current: false,
            has_history: false,
            cycle_detector: CycleDetector::INIT,
            kernel: K::INIT,
            configured: defaults,
            active: defaults,
        }
    }

    /// Returns a view of the current generation, which also has its size and its population.
    pub fn cells(&self) -> Cells<'_> {
        self.generations[usize::from(self.is_second_current)].cells()
    }

    /// Whether the cell in column `x` of row `y` is alive.
    pub fn get(&self, x: u32, y: u32) -> bool {
        self.cells().get(x, y)
    }

    /// Yields the column and row of each live cell, in reading order.
    ///
    /// This suits a display whose driver does not use embedded-graphics:
    ///
    /// ```
    /// let mut grid = life_core::FixedGrid::<8, 3>::new();
    /// grid.load(".O.\n..O\nOOO")?;
    ///
    /// let mut rows = [0_u8; 3];
    /// for (x, y) in grid.live_cells() {
    ///     rows[y as usize] |= 0x80 >> x;
    /// }
    /// assert_eq!(rows, [0b0000_1000, 0b0000_0100, 0b0001_1100]);
    /// # Ok::<(), life_core::pattern::PatternError>(())
    /// ```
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

    /// Fills the grid with a soup: random cells, each as likely to be alive as dead.
    ///
    /// A seed gives the same soup on every machine, and the same as `life --random=SEED`.
    ///
    /// ```
    /// let mut grid = life_core::FixedGrid::<5, 2>::new();
    /// grid.soup(1234567);
    /// assert_eq!(grid.to_string(), "O.O..\nO.O..\n");
    /// ```
    pub fn soup(&mut self, seed: u64) {
        SoupGenerator::new(seed).fill(self.edit());
    }

    /// The rule that the grid plays by.
    pub fn rule(&self) -> Rule {
        self.active.rule.unwrap_or(Rule::CONWAY)
    }

    /// Changes the rule. The default is Conway's.
    pub fn set_rule(&mut self, rule: Rule) {
        self.configured.rule = Some(rule);
        self.active.rule = Some(rule);
        self.has_history = false;
    }

    /// What lies beyond the grid's edges.
    pub fn edges(&self) -> Edges {
        self.active.edges
    }

    /// Changes what lies beyond the grid's edges. The default is [`Edges::Dead`].
    pub fn set_edges(&mut self, edges: Edges) {
        self.configured.edges = edges;
        self.active.edges = edges;
        self.has_history = false;
    }

    /// Advances the grid by one generation.
    pub fn step(&mut self) {
        self.advance();
    }

    /// Whether every cell is dead.
    pub fn is_dead(&self) -> bool {
        self.cells().is_dead()
    }

    /// The number of generations after which the grid repeats, or `None` until it is seen to
    /// repeat. A grid that is still, or dead, has period 1.
    ///
    /// A period is always exact. Periods 1 and 2 are seen within two steps of the start of their
    /// cycle, and a longer one may be seen later. Any change other than a step starts the search
    /// again.
    ///
    /// ```
    /// let mut blinker = life_core::FixedGrid::<5, 5>::new();
    /// blinker.load("OOO")?;
    /// while blinker.period().is_none() {
    ///     blinker.step();
    /// }
    /// assert_eq!(blinker.period(), Some(2));
    /// # Ok::<(), life_core::pattern::PatternError>(())
    /// ```
    pub fn period(&self) -> Option<u64> {
        if self.has_history { self.cycle_detector.period } else { None }
    }

    /// The rule and the edges that `set_rule` and `set_edges` chose, whatever a pattern has named.
    pub(crate) fn configured_rules(&self) -> (Rule, Edges) {
        (self.configured.rule.unwrap_or(Rule::CONWAY), self.configured.edges)
    }

    /// Plays by the rule and the edges that a pattern names. Where it names none, the grid goes
    /// back to what `set_rule` and `set_edges` chose.
    pub(crate) fn override_rules(&mut self, rule: Option<Rule>, edges: Option<Edges>) {
        self.active.rule = rule.or(self.configured.rule);
        self.active.edges = edges.unwrap_or(self.configured.edges);
        self.has_history = false;
    }

    /// Resizes the grid, and makes every cell dead. After an error the buffers may differ in size,
    /// so the caller must reset the grid again.
    pub(crate) fn reset(&mut self, size: Size) -> Result<(), OutOfMemory> {
        self.has_history = false;
        for cells in &mut self.generations {
            cells.reset(size)?;
        }
        self.cycle_detector.snapshot.reset(size)
    }

    /// The previous generation, or the current one if that did not come from a step.
    pub(crate) fn previous(&self) -> Cells<'_> {
        // After a step, the previous generation is in the buffer that is not the current one.
        let is_second = self.is_second_current != self.has_history;
        self.generations[usize::from(is_second)].cells()
    }

    /// Returns the current cells for editing, and forgets the generations that led to them.
    pub(crate) fn edit(&mut self) -> &mut CellBuffer<S> {
        if self.generations[0].is_empty() {
            // The compiler has already checked that fixed storage has room for its own size.
            let _ = self.reset(S::SIZE);
        }
        self.has_history = false;
        &mut self.generations[usize::from(self.is_second_current)]
    }

    /// Advances by one generation, and returns where that differs from two generations ago.
    pub(crate) fn advance(&mut self) -> GridChange {
        let (rule, edges) = (self.rule(), self.edges());
        let (from, to) = current_and_next(&mut self.generations, self.is_second_current);
        if !self.has_history {
            to.copy_from(from);
            self.cycle_detector.start_with(from);
            self.kernel.restart(from);
        }
        let change = self.kernel.step(from, to.words_mut(), rule, edges);
        // `change.anywhere` says whether any cell differs from two generations ago.
        self.cycle_detector.observe(to.cells(), from, change.anywhere);
        self.is_second_current = !self.is_second_current;
        self.has_history = true;
        change
    }

    /// Lets `compute` write a much later generation, and makes that the current one. `compute`
    /// returns the number of generations that it has covered, or `None` to leave the grid alone.
    pub(crate) fn leap(
        &mut self,
        compute: impl FnOnce(&mut K, Cells<'_>, &mut CellBuffer<S>) -> Option<u64>,
    ) -> Option<u64> {
        let (from, to) = current_and_next(&mut self.generations, self.is_second_current);
        let generations = compute(&mut self.kernel, from, to)?;
        self.is_second_current = !self.is_second_current;
        self.has_history = false;
        Some(generations)
    }
}

/// Splits a grid's two buffers into the current cells, and the buffer for the next generation.
fn current_and_next<S: Storage>(
    [first, second]: &mut [CellBuffer<S>; 2],
    is_second_current: bool,
) -> (Cells<'_>, &mut CellBuffer<S>) {
    if is_second_current { (second.cells(), first) } else { (first.cells(), second) }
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
