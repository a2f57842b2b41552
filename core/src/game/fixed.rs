//! The grid and the game whose size is fixed when compiling.

use embedded_graphics::geometry::Size;

use crate::{
    game::Game,
    grid::cells::Cells,
    grid::plane::Plane,
    grid::step::{Grid, tile_words},
    grid::storage::{Fixed, MAX_SIZE, fits},
    grid::{
        rule::{Edges, Rule},
        storage::Storage,
    },
    pattern::{PatternError, text::Pattern},
    world::{Plan, World},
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

/// The whole game on a grid of `WIDTH` by `HEIGHT` cells, with `WORDS` as for a [`FixedGrid`].
///
/// ```compile_fail,E0080
/// let game = life_core::FixedGame::<128, 64>::new();
/// ```
pub type FixedGame<
    const WIDTH: u32 = 20,
    const HEIGHT: u32 = 10,
    const WORDS: usize = { words_for(32, 32) },
> = Game<Fixed<WIDTH, HEIGHT, WORDS>>;

/// The `WORDS` of a [`FixedGrid`] or a [`FixedGame`]. A grid takes twice so many, and a game six
/// times.
pub const fn words_for(width: u32, height: u32) -> usize {
    let size = Size::new(width, height);
    Plane::words_for(size).saturating_add(tile_words(size))
}

impl<const W: u32, const H: u32, const N: usize> FixedGrid<W, H, N> {
    /// A grid of dead cells. It is all zero bytes, so in a `static` it takes no flash.
    pub const fn new() -> Self {
        Self::blank(Fixed::new(), Fixed::new())
    }

    /// Replaces the cells, the rule and the edges with those of a pattern file, centred.
    ///
    /// # Errors
    ///
    /// If the file is malformed, or its live cells do not fit. The grid then stays as it was.
    pub fn load(&mut self, file: &str) -> Result<(), PatternError> {
        let pattern = Pattern::parse(file, Size::new(W, H))?;
        self.set_rule(pattern.rule.unwrap_or(Rule::CONWAY));
        self.set_edges(pattern.surface.map_or(Edges::Dead, |surface| surface.edges));
        // The build has shown that there is room.
        let _ = self.reset(Size::new(W, H));
        fill(&pattern, self.edit());
        Ok(())
    }
}

impl<const W: u32, const H: u32, const N: usize> FixedGame<W, H, N> {
    /// An empty grid that waits for Start. It is all zero bytes, so in a `static` it takes no
    /// flash, and nothing that sets it up copies it.
    pub const fn new() -> Self {
        let world = World::blank(Cells::blank(Fixed::new()), FixedGrid::new(), Fixed::new());
        Self::with_world(world, Fixed::new(), Fixed::new())
    }

    /// Makes a pattern file the first grid, centred, with its rule and its edges.
    ///
    /// # Errors
    ///
    /// If the file is malformed, or its live cells do not fit. The game then stays as it was.
    pub fn load(&mut self, file: &str) -> Result<(), PatternError> {
        let pattern = Pattern::parse(file, Size::new(W, H))?;
        let world = self.world_mut();
        // The build has shown that there is room.
        if let Ok(first) = world.clear(Size::new(W, H)) {
            fill(&pattern, first);
        }
        let edges = pattern.surface.map_or(Edges::Dead, |surface| surface.edges);
        world.begin(Plan::new(pattern.rule.unwrap_or(Rule::CONWAY), edges));
        Ok(())
    }
}

impl<const W: u32, const H: u32, const N: usize> Fixed<W, H, N> {
    const fn new() -> Self {
        const {
            assert!(
                W > 0 && H > 0 && fits(Size::new(W, H), MAX_SIZE),
                "a side is 1 to 16384 cells"
            );
            assert!(words_for(W, H) <= N, "after the size, add `{{ words_for(WIDTH, HEIGHT) }}`");
        }
        Self(heapless::Vec::new())
    }
}

impl<const W: u32, const H: u32, const N: usize> Default for Fixed<W, H, N> {
    fn default() -> Self {
        Self::new()
    }
}

fn fill(pattern: &Pattern<'_>, cells: &mut Cells<impl Storage>) {
    let [right, down] = pattern.shift(cells.size());
    pattern.for_each_run(&mut |x, y, length| cells.set_run(x + right, y + down, length));
}
