//! Stepping a large grid quickly: on the heap, in vectors, on all cores, and only where it can change.

mod activity;
mod band;
mod cores;
mod heap;
mod lanes;
mod leap;
mod run;
mod strip;
mod sweep;
mod tiles;

pub use self::{heap::HeapStorage, tiles::TiledKernel};
