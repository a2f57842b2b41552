//! Why a file is refused, and where.

/// The reason that a file is not a pattern.
#[derive(Clone, Debug)]
pub struct ImportError {
    /// The line and the column of the mistake, both from 1, unless the whole file is at fault.
    pub position: Option<(usize, usize)>,
    /// What is wrong, and how to mend it.
    pub message: String,
    /// Where the mistake is in memory. Readers see only slices of the file, and count no lines.
    address: Option<usize>,
}

pub(super) type Result<T> = std::result::Result<T, ImportError>;

pub(super) const SECOND_PATTERN: &str = "a second pattern seems to start here; keep one pattern \
    to a file, all within the same tags or quotes, and end RLE with one '!'";

impl ImportError {
    /// Blames the whole file.
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self { position: None, message: message.into(), address: None }
    }

    /// Blames the start of `mistake`, which must be a slice of the file.
    pub(super) fn at(mistake: &str, message: impl Into<String>) -> Self {
        Self { address: Some(mistake.as_ptr().addr()), ..Self::new(message) }
    }

    /// Blames the first character of `at`, and quotes it. `Debug` escapes any that is unprintable.
    pub(super) fn unexpected(at: &str, advice: &str) -> Self {
        Self::at(at, format!("unexpected {:?}; {advice}", at.chars().next().unwrap_or(' ')))
    }

    pub(super) fn no_pattern() -> Self {
        Self::new("this file has no pattern; draw one in rows of '.' (dead) and 'O' (alive)")
    }

    /// The pattern is so far beyond the limit that measuring it would only keep the user waiting.
    pub(super) fn huge() -> Self {
        let limit = "the size limit is 16384x16384; use a smaller pattern";
        Self::new(format!("the file has over a million lines or columns, but {limit}"))
    }

    /// Works out the line and the column of the mistake in `file`.
    pub(super) fn locate_in(self, file: &str) -> Self {
        let position = self.address.map(|address| {
            let before = &file[..address - file.as_ptr().addr()];
            let line_start = before.rfind('\n').map_or(0, |end| end + 1);
            (before.matches('\n').count() + 1, before[line_start..].chars().count() + 1)
        });
        Self { position, ..self }
    }
}

/// Fails with `message` if a search has found a `mistake`.
pub(super) fn refuse_if_found(mistake: Option<&str>, message: &str) -> Result<()> {
    mistake.map_or(Ok(()), |mistake| Err(ImportError::at(mistake, message)))
}
