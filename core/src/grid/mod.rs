//! Cells, and stepping them. [`FixedGrid`](crate::FixedGrid) is all that most firmware needs of it.

mod buffer;
mod cells;
pub mod circuit;
mod cycle;
mod diff_hint;
mod kernel;
pub(crate) mod rule;
pub(crate) mod soup;
pub(crate) mod stepping;
pub(crate) mod storage;
mod sweep;
pub mod word;

pub use self::{
    buffer::CellBuffer,
    cells::Cells,
    cycle::is_snapshot_stale,
    diff_hint::DiffHint,
    kernel::{GridChange, Kernel},
    soup::SoupGenerator,
    stepping::Grid,
    storage::{DEFAULT_SIZE, Fixed, MAX_SIZE, OutOfMemory, Storage, fits},
    sweep::ScalarKernel,
};
