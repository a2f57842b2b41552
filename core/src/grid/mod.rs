//! Cells, and stepping them.

pub(crate) mod cells;
pub(crate) mod lazy;
pub(crate) mod plane;
pub(crate) mod rule;
pub(crate) mod shape;
pub(crate) mod soup;
pub(crate) mod step;
pub mod storage;
pub(crate) mod word;
