//! Fitting text into lines.

/// On a wider display, text is centred.
pub(super) const MOST_COLUMNS: usize = 84;

/// `text` in the characters that the fonts have, so that a byte is a column.
pub(super) fn plain(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|c| match c {
        _ if c.is_ascii_graphic() => c,
        _ if c.is_ascii() => ' ',
        _ => '?',
    })
}

/// Breaks ASCII `text` at spaces into lines of at most `columns`.
pub(super) fn wrap(mut text: &str, columns: usize) -> impl Iterator<Item = &str> {
    core::iter::from_fn(move || {
        let end = match text.as_bytes().get(..=columns) {
            Some(too_long) => too_long.iter().rposition(|&byte| byte == b' ').unwrap_or(columns),
            None => text.len(),
        };
        let (line, rest) = text.split_at_checked(end)?;
        text = rest.trim_ascii_start();
        (!line.is_empty()).then_some(line)
    })
}
