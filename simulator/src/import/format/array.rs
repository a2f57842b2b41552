//! Rows of 1 and 0 in brackets, as JSON, C, Python and NumPy write them.

use super::{body::Found, list};
use crate::import::{
    error::{Read, Slip},
    margin::Margin,
    notes::NoteKind,
    text::{span, split_before},
};

const ROWS: &str = "an array has rows of 1 and 0, each in its own brackets; write it like \
                    [[0, 1, 0], [1, 1, 1]]";
const RAGGED: &str = "this row is not as long as the first; give every row all its cells";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    Open,
    Close,
    Semicolon,
    /// As plaintext has it.
    Cell(u8),
    Other,
}

pub(super) fn read<'a>(text: &'a str, margin: &mut Margin<'a>) -> Read<'a, Found<'a>> {
    let (rows, rest) =
        translate(text).map_err(|slip| list::refuse_bare(text).err().unwrap_or(slip))?;
    list::refuse_as_matrix(&rows, text)?;
    for line in split_before(text, rest).0.lines() {
        margin.note(
            NoteKind::Remark,
            span(line, |c| c != '/' && c != '#').1.trim_matches([' ', '/', '#']),
        )?;
    }
    Ok(Found { rest: Some(rest), ..Found::in_plaintext(rows.into())? })
}

/// The array as plaintext, and what follows it.
fn translate(mut text: &str) -> Read<'_, (Vec<u8>, &str)> {
    let next_opens = |mut text| take_token(&mut text).0 == Token::Open;
    let inside = &text[1..];
    let is_nested = next_opens(inside);
    if is_nested {
        text = inside;
    }
    let (mut rows, mut width, mut height) = (Vec::new(), None, 0);
    while next_opens(text) {
        let (mut token, mut row) = take_token(&mut text);
        let mut length = 0;
        while token != Token::Close {
            let at;
            (token, at) = take_token(&mut text);
            match token {
                Token::Cell(cell) => {
                    rows.push(cell);
                    length += 1;
                }
                Token::Semicolon | Token::Close if *width.get_or_insert(length) == length => {
                    rows.push(b'\n');
                    (row, length, height) = (text.trim_start(), 0, height + 1);
                }
                Token::Semicolon | Token::Close => return Err(Slip::at(row, RAGGED)),
                _ => return Err(Slip::at(at, ROWS)),
            }
        }
    }
    let mut rest = text;
    match take_token(&mut rest) {
        (Token::Close, _) if is_nested => Ok((rows, rest)),
        (_, at) if is_nested => Err(Slip::at(at, ROWS)),
        // A flat list may be a whole grid, of a width that it does not tell.
        _ if height == 1 => Err(Slip::at(inside, ROWS)),
        // Without brackets around all the rows, only the end shows that none is left out.
        (end, at) if end == Token::Semicolon || at.is_empty() => Ok((rows, text)),
        (_, at) => Err(Slip::at(at, ROWS)),
    }
}

/// Passes over white space, and the comments of C and Python.
fn skip_code_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_ascii_start();
        if !text.starts_with("//") && !text.starts_with('#') {
            return text;
        }
        text = span(text, |c| c != '\n').1;
    }
}

/// Consumes a token, with any comments and one comma before it. Also returns where it starts.
fn take_token<'a>(text: &mut &'a str) -> (Token, &'a str) {
    let at = skip_code_comments(text);
    let at = at.strip_prefix(',').map_or(at, skip_code_comments);
    let (word, rest) = span(at, |c| c.is_ascii_alphanumeric() || c == '.' || c == '-');
    // NumPy's default type prints as `1.`, and Python's as `1.0`.
    let whole = word.split_once('.').filter(|(_, tenths)| tenths.bytes().all(|c| c == b'0'));
    let token = match (whole.map_or(word, |(whole, _)| whole), at.as_bytes()) {
        ("1" | "true" | "True" | "TRUE", _) => Token::Cell(b'O'),
        ("0" | "false" | "False" | "FALSE", _) => Token::Cell(b'.'),
        (_, [b'[' | b'{', ..]) => Token::Open,
        (_, [b']' | b'}', ..]) => Token::Close,
        (_, [b';', ..]) => Token::Semicolon,
        _ => Token::Other,
    };
    *text = if word.is_empty() && token != Token::Other { &at[1..] } else { rest };
    (token, at)
}
