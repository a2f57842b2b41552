//! Stepping a large grid quickly: on the heap, in vectors, on all cores, and only where it can change.

mod activity;
mod band;
mod heap;
mod lanes;
mod leap;
mod row_run;
mod strip;
mod sweep;
mod threads;
mod tiled;

pub use self::{heap::HeapStorage, tiled::TiledKernel};
