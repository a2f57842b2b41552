//! Why a pattern cannot be loaded, and what to do about it.

use core::fmt;

use embedded_graphics::geometry::Size;

use super::text::{Text, printable};
use life_core::grid::MAX_SIZE;

/// Why a pattern cannot be loaded. It prints as the cause, and how to mend a faulty file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PatternError {
    position: (usize, usize),
    cause: Cause,
}

impl PatternError {
    /// The line and column of the fault, both from 1. A fault of the whole file is at its start.
    pub fn position(&self) -> (usize, usize) {
        self.position
    }

    /// What kind of fault it is.
    pub fn kind(&self) -> PatternErrorKind {
        match self.cause {
            Cause::NoPattern => PatternErrorKind::NoPattern,
            Cause::Foreign { .. } => PatternErrorKind::UnsupportedFormat,
            Cause::Unexpected { .. } | Cause::MixedSymbols(..) | Cause::Malformed(_) => {
                PatternErrorKind::Malformed
            }
            Cause::SizeLine => PatternErrorKind::SizeLine,
            Cause::Rule(..) | Cause::Surface(_) => PatternErrorKind::UnsupportedRule,
            Cause::FileTooLarge => PatternErrorKind::FileTooLarge,
            Cause::PatternTooLarge { limit, .. } => PatternErrorKind::PatternTooLarge { limit },
            Cause::GridTooLarge { limit, .. } => PatternErrorKind::GridTooLarge { limit },
            Cause::GridTooSmall { needed, .. } => PatternErrorKind::GridTooSmall { needed },
        }
    }
}

/// The kinds of [`PatternError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PatternErrorKind {
    /// The file is empty, or all comments.
    NoPattern,
    /// It is another kind of file, such as an image or a macrocell file.
    UnsupportedFormat,
    /// It has a mistake, or more than one reading.
    Malformed,
    /// A picture has two numbers above it, which may be a size either way round.
    SizeLine,
    /// Its rule is not Life-like, or its surface is neither a plane nor a torus.
    UnsupportedRule,
    /// It has too many lines or columns even to be cropped.
    FileTooLarge,
    /// Its live cells do not fit the largest grid that there is room for.
    PatternTooLarge { limit: Size },
    /// They do, but the file or the options name a larger grid still.
    GridTooLarge { limit: Size },
    /// Live cells fall outside the grid that the file or the options name.
    GridTooSmall {
        /// A size that would do.
        needed: Size,
    },
}

/// The start of some text in a file, fit to print.
pub(super) type Excerpt = String;

pub(super) fn excerpt(text: Text<'_>) -> Excerpt {
    text.map(printable).take(40).collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    NoPattern,
    /// Another kind of file.
    Foreign {
        name: &'static str,
        remedy: &'static str,
    },
    /// A character that the format has no use for.
    Unexpected {
        found: char,
        allowed: &'static str,
    },
    MixedSymbols(char, char),
    SizeLine,
    /// Any other fault of form, in words.
    Malformed(&'static str),
    Rule(Excerpt, String),
    Surface(&'static str),
    /// So far beyond the size limit that measuring it would only keep the player waiting.
    FileTooLarge,
    PatternTooLarge {
        needed: [i64; 2],
        limit: Size,
    },
    GridTooLarge {
        named: [i64; 2],
        limit: Size,
    },
    GridTooSmall {
        needed: Size,
        grid: Size,
        is_own: bool,
    },
}

impl Cause {
    #[cold]
    pub fn at(self, text: Text<'_>) -> PatternError {
        PatternError { position: text.position(), cause: self }
    }
}

impl From<Cause> for PatternError {
    fn from(cause: Cause) -> Self {
        Self { position: (1, 1), cause }
    }
}

impl fmt::Display for PatternError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cause {
            Cause::NoPattern => f.write_str(
                "there is no pattern in this file; draw one in rows of '.' (dead) and 'O' (alive)",
            ),
            Cause::Foreign { name, remedy } => write!(f, "this is {name}; {remedy}"),
            Cause::Unexpected { found, allowed } => {
                if printable(*found) == *found {
                    write!(f, "unexpected '{found}'")?;
                } else {
                    write!(f, "unexpected character U+{:04X}", u32::from(*found))?;
                }
                write!(f, "; {allowed}")
            }
            Cause::MixedSymbols('#', other) | Cause::MixedSymbols(other, '#') => write!(
                f,
                "the picture mixes '#' and '{other}', as a line of only '#' is a row of cells; \
                 start a title or comment line with '!', and draw with one symbol"
            ),
            Cause::MixedSymbols(earlier, later) => write!(
                f,
                "the picture mixes '{earlier}' and '{later}', which is ambiguous; use only '.' \
                 (dead) and 'O' (alive), and start a title or comment line with '!'"
            ),
            Cause::SizeLine => f.write_str("this line looks like a size, not a row; remove it"),
            Cause::Malformed(words) => f.write_str(words),
            Cause::Rule(rule, why) => write!(f, "the rule '{rule}' is unsupported: {why}"),
            Cause::Surface(name) => write!(
                f,
                "{name} is unsupported; end the rule with :P20,10 for dead edges or :T20,10 for \
                 a torus, with the size you want"
            ),
            Cause::FileTooLarge => write!(
                f,
                "the file has over a million lines or columns, but {}; use a smaller pattern",
                Limit(MAX_SIZE)
            ),
            Cause::PatternTooLarge { needed: [width, height], limit } => {
                write!(f, "a grid of {width}x{height} is needed, but {}", Limit(*limit))
            }
            Cause::GridTooLarge { named: [width, height], limit } => {
                write!(f, "a grid of {width}x{height} is asked for, but {}", Limit(*limit))
            }
            Cause::GridTooSmall { needed, grid, is_own } => write!(
                f,
                "the pattern needs {}x{} and is larger than {} grid of {}x{}",
                needed.width,
                needed.height,
                if *is_own { "its own" } else { "the" },
                grid.width,
                grid.height
            ),
        }
    }
}

struct Limit(Size);

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = if self.0 == MAX_SIZE { "size limit" } else { "largest that fits" };
        write!(f, "the {what} is {}x{}", self.0.width, self.0.height)
    }
}

impl core::error::Error for PatternError {}
