//! The endless plane: a grid that is moved and grown before its cells can reach an edge.

mod frontier;
mod recurrence;
mod shape;
mod velocity;
mod world;

pub use self::{
    frontier::{Halt, Place, moved},
    shape::Shape,
    velocity::velocity,
    world::Plane,
};
