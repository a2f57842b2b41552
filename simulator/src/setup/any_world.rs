//! One type for the three kinds of world that the simulator plays.

use embedded_graphics::geometry::Size;
use life_core::{
    grid::{Cells, DEFAULT_SIZE, Fixed, OutOfMemory},
    internal::{Playable, WorldState, fits},
    world::{Plan, World},
};

use crate::{
    kernel::{HeapStorage, TiledKernel},
    plane::{Bounds, Cell, Plane, Position, Shape, translated, velocity},
};

/// A grid with its rule, its generation count and what is known of its fate.
#[derive(Clone)]
pub enum AnyWorld {
    /// A grid of up to 20x10, in the same fixed-size type that a board uses.
    Fixed(Box<World<Fixed<20, 10>>>),
    /// A larger grid with edges, on the heap and with the fast kernel.
    Large(Box<World<HeapStorage, TiledKernel>>),
    /// A plane with no edges.
    Unbounded(Box<Plane>),
}

impl AnyWorld {
    pub(super) fn new(first: Cells<'_>, plan: Plan, has_edges: bool) -> Result<Self, OutOfMemory> {
        let size = first.size();
        Ok(if !has_edges {
            Self::Unbounded(Box::new(Plane::new(size, plan, |cells| cells.copy_from(first))?))
        } else if fits(size, DEFAULT_SIZE) {
            let mut world = Box::new(World::EMPTY);
            world.set_up(size, plan, |cells| cells.copy_from(first))?;
            Self::Fixed(world)
        } else {
            let mut world = Box::new(World::EMPTY);
            world.set_up(size, plan, |cells| cells.copy_from(first))?;
            Self::Large(world)
        })
    }

    /// A new world at this one's first grid, which nothing follows when it ends.
    pub(crate) fn fresh_copy(&self) -> Result<Self, OutOfMemory> {
        let first = match self {
            Self::Fixed(world) => world.first_grid(),
            Self::Large(world) => world.first_grid(),
            Self::Unbounded(plane) => plane.first_grid(),
        };
        let state = self.state();
        let plan = Plan::new(state.rule, state.edges.unwrap_or_default());
        Self::new(first, plan, state.edges.is_some())
    }

    /// The plane, if the world has no edges.
    pub fn plane(&self) -> Option<&Plane> {
        if let Self::Unbounded(plane) = self { Some(plane) } else { None }
    }

    pub(crate) fn plane_mut(&mut self) -> Option<&mut Plane> {
        if let Self::Unbounded(plane) = self { Some(plane) } else { None }
    }

    /// Whether the live cells have spread too far apart for any grid. The [shape](Self::shape) is then
    /// empty, and the cells come from [`sparse_cells`](Self::sparse_cells).
    pub fn is_sparse(&self) -> bool {
        self.plane().is_some_and(|plane| plane.sparse().is_some())
    }

    /// The live cells as a sorted list, if the world is sparse. Check the population first, since a gun
    /// can have more cells than fit in memory.
    pub fn sparse_cells(&self) -> Option<Vec<Cell>> {
        Some(self.plane()?.sparse()?.cells(self.state().age))
    }

    /// The width and the height of the grid, or with no edges of the box around the live cells.
    pub fn sides(&self) -> [u64; 2] {
        let Size { width, height } = self.shape().area.size;
        self.sparse_bounds().map_or([width.into(), height.into()], Bounds::sides)
    }

    fn sparse_bounds(&self) -> Option<Bounds> {
        self.plane()?.sparse()?.bounds(self.state().age)
    }

    /// The cells to print or save: the whole grid, or with no edges the box around the live ones.
    pub fn shape(&self) -> Shape<'_> {
        self.plane().map_or_else(|| Shape::whole(self.state().cells), Plane::shape)
    }

    /// The top left cell of the [shape](Self::shape), counted from that of the first grid.
    ///
    /// It is `None` if there are no edges and no live cells.
    pub fn corner(&self) -> Option<Position> {
        if let Some((top, left)) = self.sparse_bounds().map(Bounds::corner) {
            return Some([left, top]);
        }
        let within = Some(self.shape().area).filter(|area| !area.is_zero_sized())?.top_left;
        let origin = self.plane().map_or([0; 2], Plane::origin);
        Some(translated(origin, [within.x.into(), within.y.into()], 1))
    }

    /// The speed and the direction in words, once the cells are known to be a spaceship.
    pub fn velocity(&self) -> Option<String> {
        let drift = self.plane().map(Plane::drift).filter(|&drift| drift != [0; 2]);
        Some(velocity(drift?, self.state().period?))
    }

    /// The first generation in which a cell would have been born beyond a dead edge.
    pub fn edge_generation(&self) -> Option<u64> {
        match self {
            Self::Fixed(world) => world.edge_generation(),
            Self::Large(world) => world.edge_generation(),
            Self::Unbounded(_) => None,
        }
    }

    fn playable(&mut self) -> &mut dyn Playable {
        match self {
            Self::Fixed(world) => &mut **world,
            Self::Large(world) => &mut **world,
            Self::Unbounded(plane) => &mut **plane,
        }
    }
}

impl Playable for AnyWorld {
    fn state(&self) -> WorldState<'_> {
        match self {
            Self::Fixed(world) => world.state(),
            Self::Large(world) => world.state(),
            Self::Unbounded(plane) => plane.state(),
        }
    }

    fn population(&self) -> u64 {
        let state = self.state();
        match self.plane().and_then(Plane::sparse) {
            Some(ash) => ash.population(state.age),
            None => state.cells.population().into(),
        }
    }

    fn step(&mut self) {
        self.playable().step();
    }

    fn skip(&mut self) {
        self.playable().skip();
    }

    fn restart(&mut self) {
        self.playable().restart();
    }

    fn skip_cycles(&mut self, generation: u64) {
        self.playable().skip_cycles(generation);
    }
}
