//! A picture's size, where numbers above it state that, or spaces pad it to a rectangle.

use life_core::{
    Edges,
    internal::{Extent, GridSpec, Span},
};

use super::{CellsResult, PatternCells, read_rows};
use crate::import::{ImportError, line::size_numbers};

/// Reads a picture, whose first one or two rows may be its size.
///
/// A size is `3 5`, `3` above `5`, or `3` alone for a square. It counts if it matches the picture
/// below it, and the grid is then exactly that picture.
pub(super) fn read_with_any_size<'a>(rows: &[&'a str]) -> CellsResult<'a> {
    let filled =
        || rows.iter().map(|row| row.trim_end()).zip(1..).filter(|(row, _)| !row.is_empty());
    let first = filled().next().map_or("", |(row, _)| row);
    let (mut numbers, mut mismatch) = (Vec::new(), None);
    for (more, end) in filled().take(2).map_while(|(row, end)| Some((size_numbers(row)?, end))) {
        numbers.extend(more);
        // A line or two of just `1` are live cells. The size of a single cell is written `1 1`.
        if first.matches('1').count() > 1 || numbers.iter().any(|&number| number > 1) {
            match read_below_size(&rows[end..], &numbers, first) {
                Err(error) => mismatch = Some(error),
                cells => return cells,
            }
        }
    }
    // A line that is like the rows of 1 and 0 is more likely one of them than a wrong size.
    let is_like_a_row =
        filled().skip(1).any(|(row, _)| row.len() == first.len() && row.contains(['0', '1']));
    read_rows(rows).map_err(|error| mismatch.filter(|_| !is_like_a_row).unwrap_or(error))
}

/// Reads a picture whose grid is exactly itself, if the `numbers` on `line` are its sides.
fn read_below_size<'a>(rows: &[&'a str], numbers: &[i32], line: &'a str) -> CellsResult<'a> {
    let cells = read_rows(rows)?;
    let drawn = cells.frame.unwrap_or(cells.drawn);
    let sides @ [width, height] = drawn.sides();
    if numbers == sides || numbers == [height, width] || numbers == [width] && width == height {
        let grid = Some(GridSpec { edges: Edges::Dead, sides });
        return Ok(PatternCells { drawn, grid, ..cells });
    }
    let message = format!(
        "this looks like a size, but the picture is {width} by {height}; leave only {width} \
         {height} above it, or remove the size"
    );
    Err(ImportError::at(line.trim_start(), message))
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
