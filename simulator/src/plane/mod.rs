//! The endless plane: a grid that is moved and grown before its cells can reach an edge.

mod cycle_detector;
mod fate;
mod growing_grid;
mod position;
mod shape;
mod velocity;
mod world;

pub use self::{
    fate::{Ash, Census, Lookahead},
    growing_grid::HaltReason,
    position::{Bounds, Cell, Position, translated},
    shape::Shape,
    velocity::velocity,
    world::Plane,
};
