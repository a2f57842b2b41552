//! The endless plane: a grid that is moved and grown before its cells can reach an edge.

mod fate;
mod frontier;
mod place;
mod recurrence;
mod shape;
mod velocity;
mod world;

pub use self::{
    fate::{Ash, Census, Scout},
    frontier::Halt,
    place::{Bounds, Cell, Place, moved},
    shape::Shape,
    velocity::velocity,
    world::Plane,
};
