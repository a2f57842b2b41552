//! The reasons that a game cannot be set up.

use std::fmt;

use embedded_graphics::geometry::Size;
use life_core::grid::{MAX_SIZE, OutOfMemory};

use crate::import::ImportError;

/// Why a game cannot be set up. It prints as a message for the player.
#[derive(Debug)]
pub enum SetupError {
    /// The file is not a pattern, or has more than one reading.
    File(ImportError),
    /// The pattern does not fit its grid.
    Pattern(SizeError),
    /// The options ask for a grid that is too large, whatever the file.
    Options(SizeError),
    /// Any other reason, as a message that also says what to do.
    Other(String),
    OutOfMemory,
}

impl SetupError {
    /// The line and the column to blame, if the file is at fault. For the whole file, that is 1:1.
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
            Self::Other(message) => f.write_str(message),
            Self::OutOfMemory => OutOfMemory.fmt(f),
        }
    }
}

/// Why a pattern does not fit. It prints as the cause, to which each shell adds its own remedy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeError {
    /// The pattern's live cells do not fit the largest grid that is allowed.
    PatternTooLarge { needed: [i32; 2], limit: Size },
    /// The file or the options name a grid that is larger than is allowed.
    GridTooLarge { named: [i32; 2], limit: Size },
    /// Live cells fall outside the grid that is named. If it `is_own`, the file has named it.
    GridTooSmall { needed: Size, grid: Size, is_own: bool },
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let show = |size: Size| format!("{}x{}", size.width, size.height);
        let ([width, height], verb, limit) = match *self {
            Self::PatternTooLarge { needed, limit } => (needed, "needed", limit),
            Self::GridTooLarge { named, limit } => (named, "asked for", limit),
            Self::GridTooSmall { needed, grid, is_own } => {
                let (needed, grid, whose) =
                    (show(needed), show(grid), if is_own { "its own" } else { "the" });
                return write!(
                    f,
                    "the pattern needs {needed} and is larger than {whose} grid of {grid}"
                );
            }
        };
        let what = if limit == MAX_SIZE { "size limit" } else { "largest that fits" };
        write!(f, "a grid of {width}x{height} is {verb}, but the {what} is {}", show(limit))
    }
}
