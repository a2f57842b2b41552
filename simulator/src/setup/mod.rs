//! What a game is asked to be.

pub(crate) mod description;
pub(crate) mod size;
