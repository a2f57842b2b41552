//! Putting text together, and fitting it into lines.

use core::{fmt, ops::Deref};

/// On a wider display, text is centred.
pub(super) const MAX_COLUMNS: usize = 84;

/// A short text in the characters that the fonts have, so that a byte is a column. What does not
/// fit is dropped.
///
/// `write!` would do, but its numbers and its padding take 3 KB of flash.
#[derive(Default)]
pub(crate) struct TextBuf(heapless::String<{ MAX_COLUMNS + 16 }, u8>);

impl TextBuf {
    #[inline(never)]
    pub fn push_str(&mut self, text: &str) -> &mut Self {
        to_font_ascii(text).for_each(|c| _ = self.0.push(c));
        self
    }

    pub fn push_number(&mut self, number: u64) -> &mut Self {
        if number >= 10 {
            self.push_number(number / 10);
        }
        let digit = (number % 10) as usize;
        self.push_str("0123456789".get(digit..=digit).unwrap_or_default())
    }
}

impl Deref for TextBuf {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Write for TextBuf {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.push_str(text);
        Ok(())
    }
}

/// `text` in the characters that the fonts have.
pub fn to_font_ascii(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|c| match c {
        _ if c.is_ascii_graphic() => c,
        _ if c.is_ascii() => ' ',
        _ => '?',
    })
}

/// Breaks ASCII `text` at spaces into lines of at most `columns`.
pub fn wrap_text(mut text: &str, columns: usize) -> impl Iterator<Item = &str> {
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
