//! Rows in brackets, as JSON, C, Python and NumPy write them: arrays of 1 and 0, or strings.

use memchr::memchr2;

use super::{CellsResult, Input, MetadataReader, PatternCells, coordinates, picture};
use crate::import::{
    ParseError, ParseResult,
    directive::Comment,
    line,
    text::{SEARCH_BYTES, regex, split_before, split_while, start_of, truncated},
};

const MALFORMED: &str = "an array has rows of 1 and 0, each in its own brackets; write it like \
                         [[0, 1, 0], [1, 1, 1]]";
const RAGGED: &str = "this row is not as long as the first; give every row all its cells";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    Open,
    Close,
    Semicolon,
    /// The cell's symbol in plaintext.
    Cell(u8),
    Other,
}

/// Whether the text starts with an array, and not with a reference such as `[1]` or `[Guy 1970]`.
pub(super) fn matches(input: &Input<'_>) -> bool {
    // This is a bracket, any code comments, perhaps a second bracket, and then the first row.
    let start = regex!(r"^[\[{](?:\s|(?://|#).*)*([\[{]\s*)?([^\[\]{}:]+)([\]}]|$)");
    let Some(parts) = start.captures(start_of(input.body)) else { return false };
    let (is_nested, row) = (parts.get(1).is_some(), &parts[2]);
    let is_number = |item: &str| {
        item.chars().all(|c| c.is_ascii_digit() || ".-".contains(c))
            || line::cell_value(item).is_some()
    };
    let has_a_cell =
        row.contains(',') && line::fields(row).any(|it| it.len() == 1 && is_number(it));
    // Nothing closes a picture's row whose first cell has been mistyped as a bracket.
    (is_nested || line::fields(row).count() > 1)
        && (line::fields(row).all(is_number) || has_a_cell)
        && memchr2(b']', b'}', truncated(input.body, SEARCH_BYTES).as_bytes()).is_some()
}

pub(super) fn read<'a>(input: &Input<'a>, reader: &mut MetadataReader<'a>) -> CellsResult<'a> {
    reader.add_lines(input.preamble, line::has_comment_mark)?;
    let array = input.body;
    let (rows, rest) =
        to_plaintext(array).or_else(|error| coordinates::refuse_unnamed(array).and(Err(error)))?;
    let cells = PatternCells::from_plaintext(rows.into())?;
    if coordinates::could_be_pairs(&cells) {
        return Err(coordinates::ambiguous_pairs(array));
    }
    for line in split_before(array, rest).0.lines() {
        let comment = split_while(line, |c| c != '/' && c != '#').1;
        reader.add(Comment::parse(comment.trim_matches([' ', '/', '#'])))?;
    }
    Ok(PatternCells { rest: Some(rest), ..cells })
}

pub(super) fn is_strings(input: &Input<'_>) -> bool {
    regex!(r#"^[\[{]\s*["'][-._ Oo*Xx#@01]{2,}(["']\s*[,\]}]|$)"#).is_match(start_of(input.body))
}

/// Reads a picture whose rows are a list of strings: `[".O.", "..O", "OOO"]`.
pub(super) fn read_strings<'a>(
    input: &Input<'a>,
    reader: &mut MetadataReader<'a>,
) -> CellsResult<'a> {
    reader.add_lines(input.preamble, line::has_comment_mark)?;
    let (list, rest) = split_while(&input.body[1..], |c| c != ']' && c != '}');
    let parts = || list.split(['"', '\'']);
    let stray = parts().step_by(2).find_map(|between| line::fields(between).next());
    if let Some(at) = stray.or(rest.is_empty().then_some(rest)) {
        return Err(ParseError::at(at, r#"write a list of rows like [".O.", "..O", "OOO"]"#));
    }
    let cells = picture::read_rows(&Vec::from_iter(parts().skip(1).step_by(2)))?;
    Ok(PatternCells { rest: Some(&rest[1..]), ..cells })
}

/// Returns the array's rows as plaintext, and the text that follows the array.
fn to_plaintext(array: &str) -> ParseResult<'_, (Vec<u8>, &str)> {
    let opens_next = |mut text| take_token(&mut text).0 == Token::Open;
    let is_nested = opens_next(&array[1..]);
    let mut text = if is_nested { &array[1..] } else { array };
    let (mut rows, mut width, mut height) = (Vec::new(), None, 0);
    while opens_next(text) {
        let (mut token, mut row_start) = take_token(&mut text);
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
                    (row_start, length, height) = (text.trim_start(), 0, height + 1);
                }
                Token::Semicolon | Token::Close => return Err(ParseError::at(row_start, RAGGED)),
                _ => return Err(ParseError::at(at, MALFORMED)),
            }
        }
    }
    let mut rest = text;
    match take_token(&mut rest) {
        (Token::Close, _) if is_nested => Ok((rows, rest)),
        // A flat list may be a whole grid, of a width that it does not tell.
        _ if height == 1 && !is_nested => Err(ParseError::at(&array[1..], MALFORMED)),
        // Without brackets around all the rows, only the end shows that none is left out.
        (end, at) if !is_nested && (end == Token::Semicolon || at.is_empty()) => Ok((rows, text)),
        (_, at) => Err(ParseError::at(at, MALFORMED)),
    }
}

/// Skips white space, and the comments of C and Python.
fn skip_code_comments(mut text: &str) -> &str {
    text = text.trim_ascii_start();
    while text.starts_with("//") || text.starts_with('#') {
        text = split_while(text, |c| c != '\n').1.trim_ascii_start();
    }
    text
}

/// Consumes a token, with any comments and one comma before it. Also returns where it starts.
fn take_token<'a>(text: &mut &'a str) -> (Token, &'a str) {
    let at = skip_code_comments(text);
    let at = at.strip_prefix(',').map_or(at, skip_code_comments);
    let (word, rest) = split_while(at, |c| c.is_ascii_alphanumeric() || ".-+".contains(c));
    let token = match at.as_bytes() {
        [b'[' | b'{', ..] => Token::Open,
        [b']' | b'}', ..] => Token::Close,
        [b';', ..] => Token::Semicolon,
        _ => line::cell_value(word).map_or(Token::Other, Token::Cell),
    };
    *text = if word.is_empty() && token != Token::Other { &at[1..] } else { rest };
    (token, at)
}
