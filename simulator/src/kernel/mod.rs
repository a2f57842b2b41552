//! Steps large grids quickly: with SIMD vectors, on all cores, and only where cells can change.
//!
//! The files of this module share these terms:
//!
//! - A *word* holds one row of 64 cells (32 on a 32-bit target), with a bit for each cell.
//! - A *strip* is a column of words, as tall as the grid. A grid is stored strip after strip.
//! - A *tile* is a few rows of one strip. It is *asleep* while it cannot change.
//! - A *row sum* is, for each cell of a row, the number of live cells among it and its left and
//!   right neighbours. The row sums of three adjacent rows decide the middle row's next state.
//! - A *sweep* computes one generation of the grid.
//! - A *leap* computes 32 generations in one pass, a *band* of rows at a time, so that the rows
//!   stay in the processor's cache.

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
