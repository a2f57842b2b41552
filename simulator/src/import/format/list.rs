//! Coordinates: Life 1.06, or a list below the names of its columns.

use std::collections::HashSet;

use life_core::internal::{Extent, MAX_COORDINATE};

use super::body::Found;
use crate::import::{
    error::{Read, Slip},
    looks::{fields, is_marked, pair},
    text::{HORIZON, glance, head, regex},
};

const BAD_CELL: &str = "a list has a column and a row for each live cell; write them like -1 4";
const NAME_THE_COLUMNS: &str = "put the line x,y above them if the column comes first, or row,col \
                                if the row does. Every line below it will be a live cell, so take \
                                out any size or end mark";

/// A list of no cells is a pattern only if its file `names_grid`, as one that `life` saves does.
pub(super) fn read(text: &str, is_row_first: bool, names_grid: bool) -> Read<'_, Found<'_>> {
    let places = move || {
        entries(text).map(move |entry| {
            let [a, b] = pair(entry).ok_or_else(|| Slip::at(entry, BAD_CELL))?;
            Ok(if is_row_first { [b, a] } else { [a, b] })
        })
    };
    // A small pattern may lie far out, so its cells are counted from the first of them.
    let first = places().next().transpose()?;
    let origin = first.or(names_grid.then_some([0, 0])).ok_or_else(Slip::no_pattern)?;
    let found = Found::by(move |live| {
        let mut drawn = Extent::sized([1, 1]);
        for place in places() {
            let place = place?;
            let [x, y] = [0, 1].map(|axis| {
                place[axis]
                    .saturating_sub(origin[axis])
                    .clamp((-MAX_COORDINATE).into(), MAX_COORDINATE.into()) as i32
            });
            live(x, y, 1);
            drawn.include(x, y, 1);
        }
        Ok(drawn)
    });
    Ok(Found { origin: Some(origin), ..found? })
}

/// A pair whose first number has slipped, or has become a spreadsheet's `#N/A`, is no comment.
pub(super) fn is_note(line: &str) -> bool {
    is_marked(line) && !regex!(r"^\s*#([-\d]+ |[^\s,;]*[,;\t] ?)-?\d+\s*$").is_match(glance(line))
}

/// What should each be a pair: the lines, or what is in each pair of brackets.
fn entries(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.lines().filter(|line| !is_note(line));
    let entries = lines.flat_map(|line| line.split([')', ']', '}'])).map(str::trim);
    entries.filter(|entry| fields(entry).next().is_some())
}

/// Refuses a text that is mostly pairs of numbers, which are not all 0 or 1.
pub(super) fn refuse_bare(text: &str) -> Read<'_, ()> {
    let sample = Vec::from_iter(entries(head(text, HORIZON)).take(100));
    let pairs = Vec::from_iter(sample.iter().filter_map(|entry| pair(entry)));
    if 2 * pairs.len() > sample.len() && pairs.as_flattened().iter().any(|&n| n != 0 && n != 1) {
        let cause = format!("these look like coordinates, either way round; {NAME_THE_COLUMNS}");
        return Err(Slip::at(sample[0], cause));
    }
    Ok(())
}

/// Refuses plaintext that was written in 1 and 0, if it could as well be a block's coordinates.
///
/// Fewer than three cells would die at once, and nobody lists those.
pub(super) fn refuse_as_matrix<'a>(rows: &[u8], text: &'a str) -> Read<'a, ()> {
    let rows = Vec::from_iter(rows.trim_ascii().split(|&c| c == b'\n').take(5));
    let are_pairs = rows.iter().all(|row| row.len() == 2);
    if are_pairs && rows.len() >= 3 && HashSet::<_>::from_iter(&rows).len() == rows.len() {
        let cause = format!(
            "these could be a matrix or coordinates. For a matrix, draw its rows in '.' and 'O'. \
             For coordinates, {NAME_THE_COLUMNS}"
        );
        return Err(Slip::at(entries(text).next().unwrap_or(text), cause));
    }
    Ok(())
}
