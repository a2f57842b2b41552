//! Rows of 1 and 0 in brackets, as JSON, C, Python and NumPy write them.

use super::{
    error::{Cause, PatternError},
    extent::Extent,
    notice::{Notice, RowLengths},
    text::Text,
};

const ROWS: &str = "an array has rows of 1 and 0, each in its own brackets; write it like \
                    [[0, 1], [1, 1]], or put #Life 1.06 above a bare list of coordinates";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    Open,
    Close,
    Semicolon,
    Cell(bool),
    OtherNumber,
    Word,
    Other,
}

/// Whether `text` starts with an array, and not with an index or a reference such as `[1]`.
pub(super) fn starts(text: Text<'_>) -> bool {
    if !matches!(text.peek(), Some('[' | '{')) {
        return false;
    }
    let mut head = text.head(256);
    let tokens = [(); 4].map(|()| take_token(&mut head).0);
    let inside =
        tokens[1..].iter().take_while(|token| !matches!(token, Token::Close | Token::Other));
    inside.clone().count() > 1 && { inside }
        .any(|token| matches!(token, Token::Cell(_) | Token::OtherNumber))
}

/// Calls `live` with the column and row of each live cell, and a length of 1. Returns the box,
/// any doubt, and whatever follows the array.
pub(super) fn read(
    mut text: Text<'_>,
    mut live: impl FnMut(i64, i64, i64),
) -> Result<(Extent, Option<Notice>, Text<'_>), PatternError> {
    let next_opens = |mut text: Text<'_>| take_token(&mut text).0 == Token::Open;
    let mut inside = text;
    take_token(&mut inside);
    let is_nested = next_opens(inside);
    if is_nested {
        text = inside;
    }
    let (mut drawn, mut lengths, mut y) = (Extent::EMPTY, RowLengths::default(), 0);
    while next_opens(text) {
        let (_, mut row) = take_token(&mut text);
        let mut x = 0;
        loop {
            match take_token(&mut text) {
                (Token::Cell(alive), at) => {
                    if alive {
                        live(x, y, 1);
                    }
                    row = if x == 0 { at } else { row };
                    x += 1;
                }
                (end @ (Token::Semicolon | Token::Close), _) => {
                    drawn.include(0, y, x);
                    lengths.include(x as usize, row);
                    (x, y) = (0, y + 1);
                    if end == Token::Close {
                        break;
                    }
                }
                (_, at) => return Err(Cause::Malformed(ROWS).at(at)),
            }
        }
    }
    match take_token(&mut text) {
        (Token::Close, _) if is_nested => Ok((drawn, lengths.notice(), text)),
        (_, at) if is_nested => Err(Cause::Malformed(ROWS).at(at)),
        // A flat list may be a whole grid, of a width that it does not tell.
        _ if y == 1 => Err(Cause::Malformed(ROWS).at(inside)),
        // Without brackets around all the rows, only the end shows that none is left out.
        (end, at) if end == Token::Semicolon || at.is_empty() => {
            Ok((drawn, lengths.notice(), text))
        }
        (_, at) => Err(Cause::Malformed(ROWS).at(at)),
    }
}

/// Consumes a token, with any comments and one comma before it. Also returns where it starts.
fn take_token<'a>(text: &mut Text<'a>) -> (Token, Text<'a>) {
    let mut may_have_comma = true;
    loop {
        text.take_all(char::is_whitespace);
        if text.starts_with("//") || text.starts_with("#") {
            text.line();
        } else if !(core::mem::take(&mut may_have_comma) && text.eat(",")) {
            break;
        }
    }
    let at = *text;
    let mut word = text.take_all(|c| c.is_ascii_alphanumeric() || c == '.' || c == '-');
    let token = match word.peek() {
        None => match text.next() {
            Some('[' | '{') => Token::Open,
            Some(']' | '}') => Token::Close,
            Some(';') => Token::Semicolon,
            _ => Token::Other,
        },
        Some(first) => {
            let alive = word.eat("1") || word.eat("true");
            let is_cell = alive || word.eat("0") || word.eat("false");
            // NumPy's default type prints as `1.`, and Python's as `1.0`.
            if is_cell && (word.is_empty() || word.eat(".") && word.all(|c| c == '0')) {
                Token::Cell(alive)
            } else if first.is_ascii_digit() || first == '-' {
                Token::OtherNumber
            } else {
                Token::Word
            }
        }
    };
    (token, at)
}
