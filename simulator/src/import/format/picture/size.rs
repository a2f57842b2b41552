//! A picture's size, where numbers above it state that, or spaces pad it to a rectangle.

use life_core::{
    Edges,
    internal::{Extent, GridSpec, Span},
};

use super::{CellsResult, PatternCells, read_rows};
use crate::import::{ParseError, line::size_numbers};

/// Reads a picture, whose first one or two rows may be its size.
///
/// A size is `3 5`, `3` above `5`, or `3` alone for a square. It counts if it matches the picture
/// below it. Rows of 1 and 0 are numbers too, so those are tried without a size as well.
pub(super) fn read_with_any_size<'a>(rows: &[&'a str]) -> CellsResult<'a> {
    let without_size = read_rows(rows);
    // Each line that is not empty, with the index of the line after it.
    let mut filled = rows.iter().map(|row| row.trim_end()).zip(1..).filter(|it| !it.0.is_empty());
    let Some((first, first_end)) = filled.next() else { return without_size };
    // The first line is like a row if a later row of 1 and 0 is just as long.
    let is_like_a_row =
        filled.clone().any(|(it, _)| it.len() == first.len() && it.contains(['0', '1']));
    let (Some(numbers), Some((second, second_end))) = (size_numbers(first), filled.next()) else {
        return without_size;
    };
    // A line of ones is live cells, unless it is the size `1 1`, or the `1` above a size's `5`.
    let could_be_size = numbers.len() == 2 || second.contains(|c| ('2'..='9').contains(&c));
    if numbers.iter().all(|&n| n == 1) && (is_like_a_row || !could_be_size) {
        return without_size;
    }
    let mut with_size = read_below_size(&rows[first_end..], &numbers, first);
    if let (&[a], Some(&[b])) = (&numbers[..], size_numbers(second).as_deref()) {
        with_size = read_below_size(&rows[second_end..], &[a, b], first)
            .or_else(|error| with_size.or(Err(error)));
    }
    // A line that is like the rows is more likely one of them than a wrong size.
    if with_size.is_err() && (without_size.is_ok() || is_like_a_row) {
        without_size
    } else {
        with_size
    }
}

/// Reads a picture whose grid is exactly itself, if the `numbers` on `line` are its sides.
fn read_below_size<'a>(rows: &[&'a str], numbers: &[i32], line: &'a str) -> CellsResult<'a> {
    let cells = read_rows(rows)?;
    let drawn = cells.frame.unwrap_or(cells.drawn);
    let sides @ [width, height] = drawn.sides();
    if numbers == sides || numbers == [height, width] || numbers == [width] && width == height {
        return Ok(PatternCells {
            drawn,
            grid: Some(GridSpec { edges: Edges::Dead, sides }),
            ..cells
        });
    }
    let message = format!(
        "this looks like a size, but the picture is {width} by {height}; leave only {width} \
         {height} above it, or remove the size"
    );
    Err(ParseError::at(line.trim_start(), message))
}

/// If all rows are equally long, and have only spaces and `alive`, the rectangle that they fill.
///
/// Its origin is the corner of the live cells' box, from which plaintext is measured.
pub(super) fn frame(rows: &[&str], alive: char) -> Option<Extent> {
    let first = rows.iter().position(|row| !row.is_empty())?;
    let rows = &rows[first..=rows.iter().rposition(|row| !row.is_empty())?];
    let width = rows[0].chars().count();
    let is_full =
        |row: &str| row.chars().all(|c| c == ' ' || c == alive) && row.chars().count() == width;
    rows.iter().all(|row| row.is_empty() || is_full(row)).then_some(())?;
    let left = rows.iter().filter_map(|row| row.find(alive)).min()?;
    let top = rows.iter().position(|row| row.contains(alive))?;
    let span = |margin, length| Span { start: -(margin as i32), end: (length - margin) as i32 };
    Some(Extent([span(left, width), span(top, rows.len())]))
}
