//! Building short texts without a heap or a formatter, and wrapping them into lines.

use core::{fmt, ops::Deref};

/// The most characters in a line of text, unless the layout has a side margin. On a wider display,
/// the lines are centred.
pub(super) const MAX_COLUMNS: usize = 84;

/// A short string of printable ASCII, in which one byte is one column on the screen. Text that does
/// not fit is dropped.
///
/// It has its own `push_number`, because `write!` takes 3 KB of flash for numbers and padding.
#[derive(Default)]
pub(crate) struct TextBuf(heapless::String<{ MAX_COLUMNS + 16 }, u8>);

impl TextBuf {
    /// Appends `text`, replacing any characters that the fonts lack.
    #[inline(never)]
    pub fn push_str(&mut self, text: &str) -> &mut Self {
        for character in to_font_ascii(text) {
            let _ = self.0.push(character);
        }
        self
    }

    /// Appends `number` in decimal.
    pub fn push_number(&mut self, number: u64) -> &mut Self {
        if number >= 10 {
            self.push_number(number / 10);
        }
        let _ = self.0.push(char::from(b'0' + (number % 10) as u8));
        self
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

/// Maps `text` to the characters that the fonts have. A control character becomes a space, and any
/// character beyond ASCII becomes `?`.
pub fn to_font_ascii(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|character| match character {
        _ if character.is_ascii_graphic() => character,
        _ if character.is_ascii() => ' ',
        _ => '?',
    })
}

/// Breaks ASCII `text` at spaces into lines of at most `columns` characters. A longer word is cut.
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
