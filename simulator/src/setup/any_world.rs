//! The three kinds of world that the simulator plays.

use std::ops::{Deref, DerefMut};

use embedded_graphics::geometry::Size;
use life_core::{
    grid::{CellBuffer, Cells, DEFAULT_SIZE, Fixed, OutOfMemory, Storage, fits},
    world::{Plan, Playable, World},
};

use crate::{
    kernel::{Heap, Tiles},
    plane::{Plane, Shape},
};

/// Draws a first grid, in whichever storage that is.
pub(super) trait Drawing {
    fn draw(self, cells: &mut CellBuffer<impl Storage>);
}

impl Drawing for Cells<'_> {
    fn draw(self, cells: &mut CellBuffer<impl Storage>) {
        cells.copy_from(self);
    }
}

#[derive(Clone)]
pub enum AnyWorld {
    /// The default game's is the boards' own. Only a larger grid takes from the heap.
    Fixed(Box<World<Fixed<20, 10>>>),
    Large(Box<World<Heap, Tiles>>),
    Endless(Box<Plane>),
}

impl AnyWorld {
    pub(super) fn new(
        size: Size,
        plan: Plan,
        has_edges: bool,
        first: impl Drawing,
    ) -> Result<Self, OutOfMemory> {
        Ok(if !has_edges {
            Self::Endless(Box::new(Plane::new(size, plan, |cells| first.draw(cells))?))
        } else if fits(size, DEFAULT_SIZE) {
            let mut world = Box::new(World::EMPTY);
            world.set_up(size, plan, |cells| first.draw(cells))?;
            Self::Fixed(world)
        } else {
            let mut world = Box::new(World::EMPTY);
            world.set_up(size, plan, |cells| first.draw(cells))?;
            Self::Large(world)
        })
    }

    /// Another at the first grid, with no sequel.
    pub(crate) fn twin(&self) -> Result<Self, OutOfMemory> {
        let first = match self {
            Self::Fixed(world) => world.first(),
            Self::Large(world) => world.first(),
            Self::Endless(plane) => plane.first(),
        };
        let sight = self.sight();
        let plan = Plan::new(sight.rule, sight.edges.unwrap_or_default());
        Self::new(first.size(), plan, sight.edges.is_some(), first)
    }

    pub fn plane(&self) -> Option<&Plane> {
        if let Self::Endless(plane) = self { Some(plane) } else { None }
    }

    /// The cells that count: the whole grid, or with no edges the box around the live ones.
    pub fn shape(&self) -> Shape<'_> {
        self.plane().map_or_else(|| Shape::whole(self.sight().cells), Plane::shape)
    }

    pub fn edge_generation(&self) -> Option<u64> {
        match self {
            Self::Fixed(world) => world.edge_generation(),
            Self::Large(world) => world.edge_generation(),
            Self::Endless(_) => None,
        }
    }
}

impl Deref for AnyWorld {
    type Target = dyn Playable;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Fixed(world) => &**world,
            Self::Large(world) => &**world,
            Self::Endless(plane) => &**plane,
        }
    }
}

impl DerefMut for AnyWorld {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Fixed(world) => &mut **world,
            Self::Large(world) => &mut **world,
            Self::Endless(plane) => &mut **plane,
        }
    }
}
