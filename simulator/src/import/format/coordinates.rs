//! Lists of live cells: Life 1.06, pairs below the names of their columns, and JSON objects.

use std::collections::HashSet;

use life_core::internal::MAX_COORDINATE;

use super::{CellsResult, Input, MetadataReader, PatternCells, cells::Encoded};
use crate::import::{
    ImportError, Result, line, refuse_if_found,
    text::{SEARCH_BYTES, regex, start_of, text_after, truncated},
};

const BAD_PAIR: &str = "a list has a column and a row for each live cell; write them like -1 4";
const BAD_OBJECT: &str = r#"a list has only x and y for each live cell, like {"x": -1, "y": 4}"#;
pub(super) const UNNAMED: &str = "these could be a matrix or coordinates. For a matrix, draw its \
    rows in '.' and 'O'. For coordinates, keep only the pairs, and put the line x,y above them if \
    the column comes first, or row,col if the row does. Every line below it will be a live cell, \
    so take out any size or end mark";

pub(super) fn matches(input: &Input<'_>) -> bool {
    line::life_version(input.first_line) == Some("1.06") || is_row_first(input.first_line).is_some()
}

/// If a line names two columns of coordinates, whether the row comes first.
fn is_row_first(line: &str) -> Option<bool> {
    let names = Vec::from_iter(line::fields(start_of(line))).join(",");
    let either = regex!(r"(?i)^(?:(x,y|col(?:umn)?s?,rows?)|y,x|rows?,col(?:umn)?s?)$");
    Some(either.captures(&names)?.get(1).is_none())
}

pub(super) fn read<'a>(input: &Input<'a>, reader: &mut MetadataReader<'a>) -> CellsResult<'a> {
    reader.add_lines(input.text, is_comment_among_pairs)?;
    let list = text_after(input.text, input.first_line);
    let is_row_first = is_row_first(input.first_line);
    let position = move |entry| {
        let [a, b] = line::number_pair(entry).ok_or_else(|| ImportError::at(entry, BAD_PAIR))?;
        Ok(if is_row_first == Some(true) { [b, a] } else { [a, b] })
    };
    // An empty list is a pattern only if it names its grid, as one that `life` has saved does.
    if entries(list).next().is_none() && !matches!(reader.grid(), Ok(Some(_))) {
        return Err(ImportError::no_pattern());
    }
    from_positions(entries(list).map(position))
}

/// Reads JSON objects, each without its braces: `"x": 1, "y": 0`.
pub(super) fn read_objects(objects: Vec<&str>) -> CellsResult<'_> {
    let position = |object: &str| {
        let words = Vec::from_iter(object.split([':', '\'']).flat_map(line::fields).take(5));
        let position = match words[..] {
            ["x", x, "y", y] | ["y", y, "x", x] => x.parse().ok().zip(y.parse().ok()),
            _ => None,
        };
        position.map(Into::into).ok_or_else(|| ImportError::at(object, BAD_OBJECT))
    };
    from_positions(objects.into_iter().map(position))
}

fn from_positions<'a>(positions: impl Iterator<Item = Result<[i64; 2]>>) -> CellsResult<'a> {
    let positions = Result::<Vec<_>>::from_iter(positions)?;
    // A small pattern may lie far out, so its cells are counted from the first of them.
    let origin = positions.first().copied().unwrap_or_default();
    let limit = i64::from(MAX_COORDINATE);
    let offset = |at: i64, from| at.saturating_sub(from).clamp(-limit, limit) as i32;
    let cells = positions.iter().map(|&[x, y]| [offset(x, origin[0]), offset(y, origin[1])]);
    let mut cells = PatternCells::from_list(cells.collect());
    // Even an empty list has a place.
    cells.drawn.include(0, 0, 1);
    Ok(PatternCells { origin: Some(origin), ..cells })
}

/// A pair whose first number is mistyped as `#`, or is a spreadsheet's `#N/A`, is not a comment.
fn is_comment_among_pairs(line: &str) -> bool {
    line::has_comment_mark(line)
        && !regex!(r"^\s*#([-\d]+ |[^\s,;]*[,;\t] ?)-?\d+\s*$").is_match(start_of(line))
}

/// The parts of a list that should each be a pair: its lines, or what each bracket closes.
fn entries(list: &str) -> impl Iterator<Item = &str> {
    let lines = list.lines().filter(|line| !is_comment_among_pairs(line));
    let entries = lines.flat_map(|line| line.split([')', ']', '}'])).map(str::trim);
    entries.filter(|entry| line::fields(entry).next().is_some())
}

/// Refuses a text that is mostly pairs of numbers, which are not all 0 or 1.
pub(super) fn refuse_unnamed(text: &str) -> Result<()> {
    let sample = Vec::from_iter(entries(truncated(text, SEARCH_BYTES)).take(100));
    let pairs = Vec::from_iter(sample.iter().filter_map(|entry| line::number_pair(entry)));
    let is_binary = pairs.as_flattened().iter().all(|&n| n == 0 || n == 1);
    refuse_if_found((2 * pairs.len() > sample.len() && !is_binary).then(|| sample[0]), UNNAMED)
}

/// Whether a matrix that was written in 1 and 0 could as well be the coordinates of a block.
///
/// Fewer than three cells would die at once, and nobody lists those.
pub(super) fn could_be_pairs(cells: &PatternCells<'_>) -> bool {
    let Encoded::Plaintext(plaintext) = &cells.encoded else { return false };
    let rows = Vec::from_iter(plaintext.trim_ascii().split(|&c| c == b'\n').take(5));
    let are_distinct = HashSet::<_>::from_iter(&rows).len() == rows.len();
    rows.len() >= 3 && are_distinct && rows.iter().all(|row| row.len() == 2)
}
