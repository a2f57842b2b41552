//! Bytes as text, in which nothing depends on how the file was saved.

use std::borrow::Cow;

use encoding_rs::UTF_8;
use memchr::{memchr, memchr_iter};

/// How far into a text the signs of a format are looked for.
pub(super) const HORIZON: usize = 1 << 16;

/// A regular expression that is compiled once.
macro_rules! regex {
    ($pattern:literal) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).unwrap());
        &*REGEX
    }};
}
pub(super) use regex;

/// A file's characters. Its lines end in `\n`, perhaps after `\r`, and its spaces are plain.
pub struct Text<'a> {
    pub(super) bytes: &'a [u8],
    pub characters: Cow<'a, str>,
    /// Whether some bytes were no characters, and have become `�`.
    pub(super) is_damaged: bool,
}

impl<'a> Text<'a> {
    /// UTF-8, unless a byte order mark says UTF-16.
    pub fn decode(bytes: &'a [u8]) -> Self {
        let (mut characters, _, is_damaged) = UTF_8.decode(bytes);
        // Nearly every file is plain already, and a large one is better not copied.
        if !is_plain(&characters) {
            let lines = characters.replace("\r\r\n", "\n").replace("\r\n", "\n");
            characters = lines.chars().filter_map(plain).collect();
        }
        Self { bytes, characters, is_damaged }
    }
}

fn plain(c: char) -> Option<char> {
    match c {
        '\r' => Some('\n'),
        // Byte order marks, zero-width spaces and the end-of-file mark of DOS.
        '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{1a}' => None,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        _ => Some(c),
    }
}

fn is_plain(text: &str) -> bool {
    let bytes = text.as_bytes();
    memchr_iter(b'\r', bytes).all(|at| bytes.get(at + 1) == Some(&b'\n'))
        && memchr(0x1a, bytes).is_none()
        && (text.is_ascii() || text.chars().all(|c| c.is_ascii() || plain(c) == Some(c)))
}

/// `text` without what could steer a terminal, reorder words or break a line.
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
pub(super) fn head(text: &str, bytes: usize) -> &str {
    (0..=bytes.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

/// As much of a line as tells what it is.
pub(super) fn glance(line: &str) -> &str {
    head(line, 256)
}

/// Cuts `text` where `part`, which lies within it, starts.
pub(super) fn split_before<'a>(text: &'a str, part: &str) -> (&'a str, &'a str) {
    text.split_at(part.as_ptr().addr() - text.as_ptr().addr())
}

/// What follows `part` in `text`.
pub(super) fn after<'a>(text: &'a str, part: &str) -> &'a str {
    &split_before(text, part).1[part.len()..]
}

/// Cuts `text` before its first character that fails `test`.
pub(super) fn span(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !test(c)).unwrap_or(text.len()))
}
