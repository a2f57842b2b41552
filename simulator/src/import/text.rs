//! Decoding a file's bytes so that nothing depends on how it was saved, and slicing its text.

use std::borrow::Cow;

use encoding_rs::UTF_8;
use memchr::{memchr, memchr_iter};

/// How many bytes of a text are searched for the signs of a format.
pub(super) const SEARCH_BYTES: usize = 1 << 16;

/// A regular expression that is compiled once. Compiling is a large part of the time that a small
/// file takes, so some callers first make a cheaper test.
macro_rules! regex {
    ($pattern:literal) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).unwrap());
        &*REGEX
    }};
}
pub(super) use regex;

/// A decoded file. Its lines end in `\n` or `\r\n`, and all of its spaces are ASCII spaces.
pub struct Text<'a> {
    pub(super) bytes: &'a [u8],
    pub characters: Cow<'a, str>,
    /// Whether some bytes were invalid, and have become `�`.
    pub(super) is_lossy: bool,
}

impl<'a> Text<'a> {
    /// Decodes UTF-8, or UTF-16 if a byte order mark says so.
    pub fn decode(bytes: &'a [u8]) -> Self {
        let (mut characters, _, is_lossy) = UTF_8.decode(bytes);
        // Nearly every file is normalized already, and a large one is better not copied.
        if !is_normalized(&characters) {
            let lines = characters.replace("\r\r\n", "\n").replace("\r\n", "\n");
            characters = lines.chars().filter_map(normalize).collect();
        }
        Self { bytes, characters, is_lossy }
    }
}

fn normalize(c: char) -> Option<char> {
    match c {
        '\r' => Some('\n'),
        // Byte order marks, zero-width spaces and the end-of-file mark of DOS.
        '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{1a}' => None,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        _ => Some(c),
    }
}

fn is_normalized(text: &str) -> bool {
    let bytes = text.as_bytes();
    memchr_iter(b'\r', bytes).all(|at| bytes.get(at + 1) == Some(&b'\n'))
        && memchr(0x1a, bytes).is_none()
        && (text.is_ascii() || text.chars().all(|c| c.is_ascii() || normalize(c) == Some(c)))
}

/// Replaces the characters that could steer a terminal, reorder words or break a line.
pub fn printable(text: &str) -> String {
    let harmless = |c: char| match c {
        '\t' => ' ',
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(harmless).collect()
}

/// The whole characters in the first `bytes` of `text`.
pub(super) fn truncated(text: &str, bytes: usize) -> &str {
    (0..=bytes.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

/// The lines that are searched for the signs of a format, without the blanks around them.
pub(super) fn top_lines(text: &str) -> impl Iterator<Item = &str> {
    truncated(text, SEARCH_BYTES).lines().map(str::trim)
}

/// Enough of the start of a line to tell what it is. Looking no further keeps reading linear.
pub(super) fn start_of(line: &str) -> &str {
    truncated(line, 256)
}

/// The first line of `text`, without its end or any blanks before that.
pub(super) fn first_line(text: &str) -> &str {
    split_while(text, |c| c != '\n').0.trim_end()
}

/// Splits `text` where `part`, which must be a slice of it, starts.
pub(super) fn split_before<'a>(text: &'a str, part: &str) -> (&'a str, &'a str) {
    text.split_at(part.as_ptr().addr() - text.as_ptr().addr())
}

/// What follows `part`, which must be a slice of `text`.
pub(super) fn text_after<'a>(text: &'a str, part: &str) -> &'a str {
    &split_before(text, part).1[part.len()..]
}

/// Splits `text` before its first character that fails `test`.
pub(super) fn split_while(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !test(c)).unwrap_or(text.len()))
}
