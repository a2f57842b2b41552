//! Why a text is not a pattern.

use core::fmt;

use crate::grid::rule::RuleError;

/// Why a text is not a pattern, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct PatternError {
    /// From 1. A mistake of the whole text is at its start.
    pub line: usize,
    /// From 1, in bytes.
    pub column: usize,
    /// What is wrong there.
    pub mistake: Mistake,
}

/// What is wrong with a pattern's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Mistake {
    /// It is empty, or all comments.
    NoCells,
    /// The format has no use for this character.
    Symbol,
    /// RLE's header is malformed, or smaller than its cells.
    Header,
    /// A count in RLE is 0, or repeats nothing.
    Count,
    /// RLE has no closing `!`, or more cells after it.
    End,
    /// The rule cannot be played.
    Rule(RuleError),
    /// What follows the rule's colon is neither a plane nor a torus.
    Surface,
    /// The live cells do not fit the grid.
    TooLarge,
}

/// A [`Mistake`] as a reader finds it.
#[derive(Clone, Copy, Debug)]
pub struct ReadError<'a> {
    /// The part of the reader's text that starts with the mistake.
    pub at: &'a [u8],
    /// What is wrong there.
    pub mistake: Mistake,
}

impl Mistake {
    pub(super) fn at(self, at: &[u8]) -> ReadError<'_> {
        ReadError { at, mistake: self }
    }
}

impl ReadError<'_> {
    /// How many bytes of `text`, in which it was found, come before it.
    pub fn offset(&self, text: &[u8]) -> usize {
        self.at.as_ptr().addr().wrapping_sub(text.as_ptr().addr()).min(text.len())
    }

    pub(super) fn within(self, text: &[u8]) -> PatternError {
        let (line, column) = text[..self.offset(text)].iter().fold((1, 1), |(line, column), &c| {
            if c == b'\n' { (line + 1, 1) } else { (line, column + 1) }
        });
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
            Mistake::TooLarge => "the live cells do not fit the grid",
        })
    }
}

impl core::error::Error for PatternError {}
