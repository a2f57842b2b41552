//! The errors for a text that is not a valid pattern.

use core::fmt;

use crate::grid::rule::RuleError;

/// The error for a text that is not a valid pattern: what is wrong, and where.
///
/// ```
/// use life_core::{FixedGrid, pattern::Mistake};
///
/// let error = FixedGrid::<5, 5>::new().load(".O.\n.X.").unwrap_err();
/// assert_eq!((error.line, error.column, error.mistake), (2, 2, Mistake::Symbol));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct PatternError {
    /// The line of the mistake, from 1. A mistake that concerns the whole text is on line 1.
    pub line: usize,
    /// The column of the mistake, from 1. It counts bytes.
    pub column: usize,
    /// What is wrong with the text.
    pub mistake: Mistake,
}

/// The kind of mistake that a [`PatternError`] reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Mistake {
    /// The text is empty, or has only comments.
    NoCells,
    /// A character has no meaning in the text's format.
    Symbol,
    /// The RLE header is malformed, or states a size that is smaller than the cells.
    Header,
    /// A count in RLE is 0, or is not followed by `b`, `o` or `$`.
    Count,
    /// The RLE has no closing `!`, or has more cells after it.
    End,
    /// The text names a rule that is malformed or cannot be played.
    Rule(RuleError),
    /// The rule is followed by a colon, and then by something other than a plane such as `P20,10`
    /// or a torus such as `T20,10`.
    Surface,
    /// The live cells do not fit the grid.
    TooLarge,
    /// The text names two different rules, or two different grids.
    TwoRules,
    /// The picture is drawn with `0` and `1`, and not with `.` and `O`.
    DigitPicture,
}

/// A [`Mistake`] with its place as a slice of the text. The line is counted only if it is needed.
#[derive(Clone, Copy, Debug)]
pub struct ReadError<'a> {
    /// A slice of the text that starts at the mistake.
    pub at: &'a [u8],
    /// What is wrong with the text.
    pub mistake: Mistake,
}

impl Mistake {
    pub(super) fn at(self, at: &[u8]) -> ReadError<'_> {
        ReadError { at, mistake: self }
    }
}

impl ReadError<'_> {
    /// The byte offset of the mistake in `text`, which must be the text that was being read.
    pub fn offset(&self, text: &[u8]) -> usize {
        self.at.as_ptr().addr().wrapping_sub(text.as_ptr().addr()).min(text.len())
    }

    /// Converts the place in `text` to a line and a column.
    pub(super) fn within(self, text: &[u8]) -> PatternError {
        let (mut line, mut column) = (1, 1);
        for &byte in text.iter().take(self.offset(text)) {
            if byte == b'\n' {
                line += 1;
                column = 1;
            } else {
                column += 1;
            }
        }
        PatternError { line, column, mistake: self.mistake }
    }
}

impl fmt::Display for PatternError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: ", self.line, self.column)?;
        f.write_str(match self.mistake {
            Mistake::NoCells => "there is no pattern",
            Mistake::Symbol => "this character belongs in neither plaintext nor RLE",
            Mistake::Header => "the header is malformed, or smaller than the cells",
            Mistake::Count => "a count must be at least 1, and repeat 'b', 'o' or '$'",
            Mistake::End => "RLE must end in one '!'",
            Mistake::Rule(error) => return error.fmt(f),
            Mistake::Surface => "only a grid like :P20,10 or :T20,10 may follow the rule",
            Mistake::TwoRules => "this rule disagrees with another one",
            Mistake::DigitPicture => "draw the picture with '.' and 'O', not with 0 and 1",
            Mistake::TooLarge => "the live cells do not fit the grid",
        })
    }
}

impl core::error::Error for PatternError {}
