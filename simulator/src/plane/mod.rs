//! Life with no edges.
//!
//! A [`Plane`] plays on an ordinary grid, which is moved and enlarged before any live cell can reach
//! its edge. A [`Lookahead`] works out what becomes of the pattern in the end.

mod cycle_detector;
mod fate;
mod growing_grid;
mod position;
mod shape;
mod velocity;
mod world;

pub use self::{
    fate::{Ash, Census, Gun, Lookahead, active_bounds},
    growing_grid::HaltReason,
    position::{Bounds, Cell, Position, translated},
    shape::Shape,
    velocity::velocity,
    world::Plane,
};
