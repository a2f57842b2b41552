//! The endless plane: a grid that is moved and grown before its cells can reach an edge.

mod fate;
mod frontier;
mod recurrence;
mod shape;
mod velocity;
mod world;

pub use self::{
    fate::{Ash, Bounds, Cell, Census, Scout},
    frontier::{Halt, Place, moved},
    shape::Shape,
    velocity::velocity,
    world::Plane,
};
