//! Why a file is refused, and where.

use super::text::{printable, split_before};

#[derive(Clone, Debug)]
pub struct PatternError {
    /// The line and the column, both from 1. A fault of the whole file has none.
    pub place: Option<(usize, usize)>,
    /// With how to mend the file.
    pub cause: String,
}

/// An error as a reader finds it.
#[derive(Clone, Debug)]
pub(super) struct Slip<'a> {
    /// The part of the file that starts with the mistake.
    pub at: Option<&'a str>,
    pub cause: String,
}

pub(super) type Read<'a, T> = Result<T, Slip<'a>>;

impl<'a> Slip<'a> {
    pub fn at(at: &'a str, cause: impl Into<String>) -> Self {
        Self { at: Some(at), cause: cause.into() }
    }

    pub fn of_file(cause: impl Into<String>) -> Self {
        Self { at: None, cause: cause.into() }
    }

    /// Blames the first character of `at`.
    pub fn unexpected(at: &'a str, advice: &str) -> Self {
        let found = at.chars().next().unwrap_or(' ');
        let name = match printable(&found.to_string()) {
            shown if shown.starts_with(found) => format!("'{shown}'"),
            _ => format!("character U+{:04X}", u32::from(found)),
        };
        Self::at(at, format!("unexpected {name}; {advice}"))
    }

    pub fn no_pattern() -> Self {
        Self::of_file(
            "there is no pattern in this file; draw one in rows of '.' (dead) and 'O' (alive)",
        )
    }

    /// So far beyond the limit that measuring it would only keep the player waiting.
    pub fn huge() -> Self {
        Self::of_file(
            "the file has over a million lines or columns, but the size limit is 16384x16384; use a \
             smaller pattern",
        )
    }

    pub fn within(self, file: &str) -> PatternError {
        let place = self.at.map(|at| {
            let before = split_before(file, at).0;
            let line_start = before.rfind('\n').map_or(0, |end| end + 1);
            (before.matches('\n').count() + 1, before[line_start..].chars().count() + 1)
        });
        PatternError { place, cause: self.cause }
    }
}
