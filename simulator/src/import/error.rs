//! Why a file is refused, and where.

use super::text::{printable, split_before};

/// The reason that a file is not a pattern.
#[derive(Clone, Debug)]
pub struct ImportError {
    /// The line and the column of the mistake, both from 1, unless the whole file is at fault.
    pub position: Option<(usize, usize)>,
    /// What is wrong, and how to mend it.
    pub message: String,
}

/// An [`ImportError`] as a reader finds it, before lines and columns have been counted.
#[derive(Clone, Debug)]
pub(super) struct ParseError<'a> {
    /// The slice of the file that starts with the mistake.
    at: Option<&'a str>,
    pub message: String,
}

pub(super) type ParseResult<'a, T> = Result<T, ParseError<'a>>;

pub(super) const SECOND_PATTERN: &str = "a second pattern seems to start here; keep one pattern \
    to a file, all within the same tags or quotes, and end RLE with one '!'";

impl<'a> ParseError<'a> {
    pub fn at(at: &'a str, message: impl Into<String>) -> Self {
        Self { at: Some(at), message: message.into() }
    }

    /// Blames the first character of `at`.
    pub fn unexpected(at: &'a str, advice: &str) -> Self {
        Self::at(at, format!("unexpected {}; {advice}", quoted(at.chars().next().unwrap_or(' '))))
    }

    pub fn no_pattern() -> Self {
        let advice = "draw one in rows of '.' (dead) and 'O' (alive)";
        Self { at: None, message: format!("there is no pattern in this file; {advice}") }
    }

    /// The pattern is so far beyond the limit that measuring it would only keep the user waiting.
    pub fn huge() -> Self {
        let message = "the file has over a million lines or columns, but the size limit is \
                       16384x16384; use a smaller pattern";
        Self { at: None, message: message.into() }
    }

    /// Works out the line and the column of the mistake in `file`.
    pub fn locate_in(self, file: &str) -> ImportError {
        let position = self.at.map(|at| {
            let before = split_before(file, at).0;
            let line_start = before.rfind('\n').map_or(0, |end| end + 1);
            (before.matches('\n').count() + 1, before[line_start..].chars().count() + 1)
        });
        ImportError { position, message: self.message }
    }
}

/// A character of the file in quotes, or its code if it is not safe to print.
pub(super) fn quoted(c: char) -> String {
    match printable(&c.to_string()) {
        shown if shown.starts_with(c) => format!("'{shown}'"),
        _ => format!("character U+{:04X}", u32::from(c)),
    }
}
