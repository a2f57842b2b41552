//! A grid that can step: two generations, which take turns at being overwritten.

use core::{fmt, ops::Range};

use embedded_graphics::{geometry::Size, primitives::Rectangle};

use super::{
    activity::{Activity, TILE_ROWS, tile_words},
    edge::spills,
    sweep::{Changed, Sweep},
};
use crate::{
    grid::cells::Cells,
    grid::lazy::{Fresh, Lazy},
    grid::plane::Plane,
    grid::rule::{Edges, Rule},
    grid::shape::Shape,
    grid::storage::{OutOfMemory, Storage},
    grid::word::Word,
};

/// After a step that changed most tiles, so many more take it that they still do.
const BUSY_STEPS: u8 = 63;

/// A grid that steps, in any [`Storage`]. [`FixedGrid`](crate::FixedGrid) is the usual one.
#[derive(Clone)]
pub struct Grid<S> {
    /// After each one's cells come the bits of the tiles that are awake in it.
    generations: [Cells<S>; 2],
    /// Swapping the two would copy them, so this tells which is the current one.
    is_odd: bool,
    /// Whether the other generation and the awake tiles go with the current cells.
    is_primed: bool,
    /// Left before the next one that looks for what can sleep.
    busy_steps: u8,
    pub(crate) physics: Lazy<Physics>,
}

/// How a grid is stepped.
#[derive(Clone, Copy)]
pub(crate) struct Physics {
    pub rule: Rule,
    pub edges: Edges,
    pub kernel: fn(Sweep<'_>),
}

impl Fresh for Physics {
    const FRESH: &Self = &Self { rule: Rule::CONWAY, edges: Edges::Dead, kernel: plain_kernel };
}

/// Not a closure, of which each crate that uses the constant would get its own copy.
#[inline(never)]
fn plain_kernel(sweep: Sweep<'_>) {
    sweep.run();
}

impl<S: Storage> Grid<S> {
    /// The width and height in cells.
    pub fn size(&self) -> Size {
        self.cells().size()
    }

    /// Whether the cell in column `x` of row `y` is alive. Cells outside the grid are dead.
    pub fn get(&self, x: u32, y: u32) -> bool {
        self.cells().get(x, y)
    }

    /// Brings the cell in column `x` of row `y` to life. Cells outside the grid are ignored.
    pub fn set(&mut self, x: u32, y: u32) {
        if !self.cells().has_words() {
            // A fixed grid was shown to have room when it was compiled.
            let _ = self.reset(S::SIZE);
        }
        self.edit().set(x, y);
    }

    /// Kills the cell in column `x` of row `y`.
    pub fn clear(&mut self, x: u32, y: u32) {
        self.edit().clear(x, y);
    }

    /// The number of live cells.
    pub fn population(&self) -> u32 {
        self.cells().population()
    }

    /// The column and row of each live cell, in reading order.
    pub fn live_cells(&self) -> impl Iterator<Item = (u32, u32)> {
        self.cells().live_cells()
    }

    /// Changes the rule, which is Conway's at first.
    pub fn set_rule(&mut self, rule: Rule) {
        (self.physics.rule, self.is_primed) = (rule, false);
    }

    /// Changes what lies beyond the grid, which is dead cells at first.
    pub fn set_edges(&mut self, edges: Edges) {
        (self.physics.edges, self.is_primed) = (edges, false);
    }

    /// Moves on by one generation.
    pub fn step(&mut self) {
        self.advance(false);
    }

    pub(crate) const fn blank(even: S, odd: S) -> Self {
        Self {
            generations: [Cells::blank(even), Cells::blank(odd)],
            is_odd: false,
            is_primed: false,
            busy_steps: 0,
            physics: Lazy::Fresh,
        }
    }

    /// Makes this a grid of dead cells. Failing, it is blank.
    pub(crate) fn reset(&mut self, size: Size) -> Result<(), OutOfMemory> {
        self.is_primed = false;
        let mut generations = self.generations.iter_mut();
        let reset = generations.try_for_each(|cells| cells.reset(size, tile_words(size)));
        reset.inspect_err(|_| self.make_blank())
    }

    pub(crate) fn make_blank(&mut self) {
        self.is_primed = false;
        self.generations.iter_mut().for_each(Cells::make_blank);
    }

    /// Moves the cells, which lie within `area`, to a grid of `size`, behind margins of whole strips
    /// and of rows. Then comes [`Self::prime_moved`]. Failing, the cells stay but cannot step.
    pub(crate) fn move_to(
        &mut self,
        size: Size,
        area: Rectangle,
        margins: Size,
    ) -> Result<(), OutOfMemory> {
        self.is_primed = false;
        let (old, new) = self.turns();
        new.reset(size, tile_words(size))?;
        let (words, tiles) = new.split_mut();
        let mut awake = Activity::new(size, tiles);
        Shape { cells: old.plane(), area }.for_each_live_word(|strip, y, word| {
            let (strip, y) =
                (strip + (margins.width / Word::BITS) as usize, y + margins.height as usize);
            words[strip * size.height as usize + y] = word;
            awake.wake_near(strip, y);
        });
        self.is_odd = !self.is_odd;
        Ok(())
    }

    /// As [`Self::prime`], but the empty space that is most of such a grid stays asleep.
    pub(crate) fn prime_moved(&mut self) -> Result<(), OutOfMemory> {
        let (current, other) = self.turns();
        let (cells, tiles) = (current.plane(), current.split().1);
        other.reset(cells.size, tile_words(cells.size))?;
        for (strip, rows) in
            Activity::new(cells.size, &tiles[..tile_words(cells.size)]).awake_runs()
        {
            let copy = &mut other.split_mut().0[strip * cells.height()..];
            copy[rows.clone()].copy_from_slice(&cells.strip(strip)[rows]);
        }
        (self.is_primed, self.busy_steps) = (true, 0);
        Ok(())
    }

    /// Undoes the last step.
    pub(crate) fn take_back(&mut self) {
        (self.is_odd, self.is_primed) = (!self.is_odd, false);
    }

    /// The current generation, and the other.
    fn turns(&mut self) -> (&mut Cells<S>, &mut Cells<S>) {
        let [even, odd] = &mut self.generations;
        if self.is_odd { (odd, even) } else { (even, odd) }
    }

    pub(crate) fn cells(&self) -> &Cells<S> {
        &self.generations[usize::from(self.is_odd)]
    }

    /// The generation before. Where there was none, that is the current one.
    pub(crate) fn previous(&self) -> Plane<'_> {
        self.generations[usize::from(self.is_odd != self.is_primed)].plane()
    }

    /// The current cells, to be changed as if they had always been so.
    pub(crate) fn edit(&mut self) -> &mut Cells<S> {
        self.is_primed = false;
        &mut self.generations[usize::from(self.is_odd)]
    }

    /// The strip and the rows of each part that may differ from two generations ago.
    pub(super) fn awake_runs(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        let (cells, tiles) = (self.cells().plane(), self.cells().split().1);
        let (strips, tiles) = if self.is_primed {
            (0, &tiles[..tile_words(cells.size)])
        } else {
            (cells.strips(), &[][..])
        };
        let whole = (0..strips).map(move |strip| (strip, 0..cells.height()));
        whole.chain(Activity::new(cells.size, tiles).awake_runs())
    }

    /// Whether the next step would give birth beyond a dead edge, where an earlier one would not.
    pub(crate) fn is_about_to_spill(&self) -> bool {
        let Physics { rule, edges, .. } = *self.physics;
        edges == Edges::Dead
            && self
                .awake_runs()
                .any(|(strip, rows)| spills(self.cells().plane(), rule, strip, rows))
    }

    /// Gets ready to step, as if the cells had always been as they are.
    pub(crate) fn prime(&mut self) {
        if !self.is_primed && self.cells().has_words() {
            let (current, other) = self.turns();
            let size = current.size();
            other.copy_from(current.plane());
            Activity::new(size, &mut current.split_mut().1[..tile_words(size)]).wake_all();
            (self.is_primed, self.busy_steps) = (true, 0);
        }
    }

    /// Unless it `minds_edge`, the edge may be said to have changed when it has not.
    pub(crate) fn advance(&mut self, minds_edge: bool) -> Changed {
        self.prime();
        let (is_busy, Physics { rule, edges, kernel }) = (self.busy_steps > 0, *self.physics);
        let (from, to) = self.turns();
        if !from.has_words() {
            return Changed::default();
        }
        let size = from.size();
        let ((words, awake), (to, awake_next)) = (from.split_mut(), to.split_mut());
        let mut changed = Changed::default();
        kernel(Sweep {
            from: Plane { size, words },
            to,
            awake: Activity::new(size, &mut awake[..tile_words(size)]),
            awake_next: Activity::new(size, awake_next),
            changed: &mut changed,
            is_busy,
            minds_edge,
            rule,
            edges,
        });
        self.is_odd = !self.is_odd;
        self.busy_steps = match is_busy {
            true => self.busy_steps - 1,
            false if changed.tiles as usize * TILE_ROWS * 2 > Plane::words_for(size) => BUSY_STEPS,
            false => 0,
        };
        changed
    }
}

impl<S: Storage + Default> Default for Grid<S> {
    fn default() -> Self {
        Self::blank(S::default(), S::default())
    }
}

/// Rows of `.` and `O`.
impl<S: Storage> fmt::Display for Grid<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self.cells(), f)
    }
}

impl<S: Storage> fmt::Debug for Grid<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} with {:?} edges{:?}", self.physics.rule, self.physics.edges, self.cells())
    }
}
