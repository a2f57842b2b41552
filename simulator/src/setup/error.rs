//! Why there is no game.

use std::fmt;

use life_core::grid::OutOfMemory;

use super::placement::Misfit;
use crate::import::PatternError;

/// It prints as the cause.
#[derive(Debug)]
pub enum SetupError {
    File(PatternError),
    Pattern(Misfit),
    /// The wishes clash with each other, whatever the file.
    Wishes(Misfit),
    OutOfMemory,
}

impl SetupError {
    /// The line and the column to blame, if the file is at fault. The whole of it is at its start.
    pub fn place(&self) -> Option<(usize, usize)> {
        match self {
            Self::File(error) => error.place.or(Some((1, 1))),
            Self::Pattern(_) => Some((1, 1)),
            Self::Wishes(_) | Self::OutOfMemory => None,
        }
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(error) => error.fmt(f),
            Self::Pattern(misfit) | Self::Wishes(misfit) => misfit.fmt(f),
            Self::OutOfMemory => OutOfMemory.fmt(f),
        }
    }
}
