//! Stepping a large grid quickly: on the heap, in vectors, and only where it can change.

mod activity;
mod heap;
mod strip;
mod sweep;
mod tiles;
pub mod vectors;

pub use self::{
    heap::Heap,
    sweep::{Sweep, Tally},
    tiles::Tiles,
};
