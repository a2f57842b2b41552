//! Small parsers, each of which removes a line, a word or a number from the front of a text.

/// Numbers in a pattern saturate at this value. It is larger than any grid, and small enough that
/// adding a few of them cannot overflow.
pub const MAX_COORDINATE: i32 = 100_000_000;

/// Removes one line, and returns it without trailing whitespace.
pub(super) fn line<'a>(text: &mut &'a [u8]) -> &'a [u8] {
    let (line, rest) = split_once(text, b'\n');
    *text = rest.unwrap_or(&line[line.len()..]);
    line.trim_ascii_end()
}

/// Splits `text` around its first `separator`. If there is none, the second part is `None`.
pub(super) fn split_once(text: &[u8], separator: u8) -> (&[u8], Option<&[u8]>) {
    match text.iter().position(|&byte| byte == separator) {
        Some(index) => (&text[..index], text.get(index + 1..)),
        None => (text, None),
    }
}

/// If the text starts with `word` in either case, removes it and the whitespace around it. Returns
/// whether it did.
pub(super) fn word(text: &mut &[u8], word: &[u8]) -> bool {
    match text.trim_ascii_start().split_at_checked(word.len()) {
        Some((start, rest)) if start.eq_ignore_ascii_case(word) => *text = rest.trim_ascii_start(),
        _ => return false,
    }
    true
}

/// Removes a decimal number, if the text starts with a digit.
// Not inlined, because a copy for each caller would take flash.
#[inline(never)]
pub(super) fn number(text: &mut &[u8]) -> Option<i32> {
    let mut number = None;
    while let [digit @ b'0'..=b'9', rest @ ..] = *text {
        number = Some(append_digit(number, *digit));
        *text = rest;
    }
    number
}

/// Removes a decimal number that may have a minus sign.
pub(super) fn signed_number(text: &mut &[u8]) -> Option<i32> {
    let sign = if word(text, b"-") { -1 } else { 1 };
    Some(sign * number(text)?)
}

/// Appends an ASCII digit to the digits that were read before it, if any.
#[inline]
pub(super) fn append_digit(number: Option<i32>, digit: u8) -> i32 {
    (number.unwrap_or(0) * 10 + i32::from(digit - b'0')).min(MAX_COORDINATE)
}
