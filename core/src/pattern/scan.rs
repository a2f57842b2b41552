//! Taking lines, words and numbers off the front of a text.

/// Beyond any grid, yet small enough that sums of such numbers cannot overflow. A larger
/// number in a text is held at this.
pub const MAX_COORDINATE: i32 = 100_000_000;

/// Takes a line, and returns it without its end or any blanks before that.
pub(super) fn line<'a>(text: &mut &'a [u8]) -> &'a [u8] {
    let (line, rest) = text.split_at(text.iter().position(|&c| c == b'\n').unwrap_or(text.len()));
    *text = rest.get(1..).unwrap_or(rest);
    line.trim_ascii_end()
}

/// Takes `word` in either case, and the blanks around it, if the text starts so.
pub(super) fn word(text: &mut &[u8], word: &[u8]) -> bool {
    match text.trim_ascii_start().split_at_checked(word.len()) {
        Some((start, rest)) if start.eq_ignore_ascii_case(word) => *text = rest.trim_ascii_start(),
        _ => return false,
    }
    true
}

pub(super) fn number(text: &mut &[u8]) -> Option<i32> {
    let mut number = None;
    while let [digit @ b'0'..=b'9', rest @ ..] = *text {
        (number, *text) = (Some(append_digit(number, *digit)), rest);
    }
    number
}

pub(super) fn signed_number(text: &mut &[u8]) -> Option<i32> {
    let sign = if word(text, b"-") { -1 } else { 1 };
    Some(sign * number(text)?)
}

#[inline]
pub(super) fn append_digit(number: Option<i32>, digit: u8) -> i32 {
    (number.unwrap_or(0) * 10 + i32::from(digit - b'0')).min(MAX_COORDINATE)
}
