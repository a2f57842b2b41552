//! The endless plane: a grid that is moved and grown before its cells can reach an edge.

mod fate;
mod frontier;
mod position;
mod recurrence;
mod shape;
mod velocity;
mod world;

pub use self::{
    fate::{Ash, Census, Lookahead},
    frontier::HaltReason,
    position::{Bounds, Cell, Position, translated},
    shape::Shape,
    velocity::velocity,
    world::Plane,
};
