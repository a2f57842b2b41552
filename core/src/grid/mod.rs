//! Cells, and stepping them. [`FixedGrid`](crate::FixedGrid) is all that most firmware needs of it.

pub(crate) mod bits;
pub(crate) mod buffer;
pub(crate) mod cells;
pub(crate) mod circuit;
pub(crate) mod cycle;
pub(crate) mod diff_hint;
pub(crate) mod kernel;
pub(crate) mod rule;
pub(crate) mod soup;
pub(crate) mod stepping;
pub(crate) mod storage;
pub(crate) mod sweep;
pub mod word;

pub use self::{
    buffer::CellBuffer,
    cells::Cells,
    stepping::Grid,
    storage::{DEFAULT_SIZE, Fixed, MAX_SIZE, OutOfMemory, Storage},
};
pub(crate) use self::{diff_hint::DiffHint, kernel::Kernel, storage::fits, sweep::ScalarKernel};
