//! Why there is no game.

use std::fmt;

use embedded_graphics::geometry::Size;
use life_core::grid::{MAX_SIZE, OutOfMemory};

use crate::import::ImportError;

/// It prints as the cause.
#[derive(Debug)]
pub enum SetupError {
    File(ImportError),
    Pattern(SizeError),
    /// The wishes clash with each other, whatever the file.
    Options(SizeError),
    /// Its words say what to do.
    Other(String),
    OutOfMemory,
}

impl SetupError {
    /// The line and the column to blame, if the file is at fault. The whole of it is at its start.
    pub fn position(&self) -> Option<(usize, usize)> {
        match self {
            Self::File(error) => error.position.or(Some((1, 1))),
            Self::Pattern(_) => Some((1, 1)),
            Self::Options(_) | Self::Other(_) | Self::OutOfMemory => None,
        }
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(error) => f.write_str(&error.message),
            Self::Pattern(size_error) | Self::Options(size_error) => size_error.fmt(f),
            Self::Other(words) => f.write_str(words),
            Self::OutOfMemory => OutOfMemory.fmt(f),
        }
    }
}

/// Why a pattern has no place. It prints as the cause, and a shell knows the remedy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeError {
    /// Its live cells do not fit the largest grid that there is room for.
    PatternTooLarge { needed: [i32; 2], limit: Size },
    /// They do, but a larger grid still is named.
    GridTooLarge { named: [i32; 2], limit: Size },
    /// Live cells fall outside the grid that is named.
    GridTooSmall { needed: Size, grid: Size, is_own: bool },
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = |size: Size| format!("{}x{}", size.width, size.height);
        let ([width, height], verb, limit) = match *self {
            Self::PatternTooLarge { needed, limit } => (needed, "needed", limit),
            Self::GridTooLarge { named, limit } => (named, "asked for", limit),
            Self::GridTooSmall { needed, grid, is_own } => {
                let (needed, grid, whose) =
                    (words(needed), words(grid), if is_own { "its own" } else { "the" });
                return write!(
                    f,
                    "the pattern needs {needed} and is larger than {whose} grid of {grid}"
                );
            }
        };
        let what = if limit == MAX_SIZE { "size limit" } else { "largest that fits" };
        write!(f, "a grid of {width}x{height} is {verb}, but the {what} is {}", words(limit))
    }
}
