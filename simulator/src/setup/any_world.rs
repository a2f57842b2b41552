//! The three kinds of world that the simulator plays.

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

#[derive(Clone)]
pub enum AnyWorld {
    /// The default game's is the boards' own. Only a larger grid takes from the heap.
    Fixed(Box<World<Fixed<20, 10>>>),
    Large(Box<World<HeapStorage, TiledKernel>>),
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

    /// Another at the first grid, with no sequel.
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

    pub fn plane(&self) -> Option<&Plane> {
        if let Self::Unbounded(plane) = self { Some(plane) } else { None }
    }

    pub(crate) fn plane_mut(&mut self) -> Option<&mut Plane> {
        if let Self::Unbounded(plane) = self { Some(plane) } else { None }
    }

    /// The live cells, if a leap has left them too far apart for a grid.
    pub fn sparse_cells(&self) -> Option<&[Cell]> {
        self.plane()?.sparse_cells().map(|[now, _]| &now[..])
    }

    /// The width and the height of the cells that count.
    pub fn sides(&self) -> [u64; 2] {
        let Size { width, height } = self.shape().area.size;
        self.far_bounds().map_or([width.into(), height.into()], Bounds::sides)
    }

    fn far_bounds(&self) -> Option<Bounds> {
        Bounds::enclosing(self.sparse_cells()?.iter().copied())
    }

    /// The cells that count: the whole grid, or with no edges the box around the live ones.
    pub fn shape(&self) -> Shape<'_> {
        self.plane().map_or_else(|| Shape::whole(self.state().cells), Plane::shape)
    }

    /// Where the shape has its top left, counted from that of the first grid. With no edges and no
    /// live cell, there is no box to have one.
    pub fn corner(&self) -> Option<Position> {
        if let Some((top, left)) = self.far_bounds().map(Bounds::corner) {
            return Some([left, top]);
        }
        let within = Some(self.shape().area).filter(|area| !area.is_zero_sized())?.top_left;
        let origin = self.plane().map_or([0; 2], Plane::origin);
        Some(translated(origin, [within.x.into(), within.y.into()], 1))
    }

    /// How the cells move, once they are known to be a spaceship.
    pub fn velocity(&self) -> Option<String> {
        let drift = self.plane().map(Plane::drift).filter(|&drift| drift != [0; 2]);
        Some(velocity(drift?, self.state().period?))
    }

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
