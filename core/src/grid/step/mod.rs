//! Stepping a grid from one generation to the next.

mod activity;
mod circuit;
mod edge;
mod grid;
mod strip;
mod sweep;
mod witness;

pub(crate) use self::{activity::tile_words, sweep::Changed, witness::Witness};
pub use self::{grid::Grid, sweep::Sweep};
