//! Drawing cells as pixels on an embedded-graphics display.

pub(crate) mod blocks;
pub(crate) mod changes;
pub(crate) mod styled;
