//! Reading the rows of a plaintext pattern: `.` is a dead cell, and `O` or `*` is a live one.

use super::{
    error::{Mistake, ReadError},
    extent::Extent,
    scan::{self, MAX_COORDINATE},
};
use crate::grid::{
    bits::runs,
    word::{WORD_BITS, Word},
};

/// Reads a picture, and calls `live` with the column, row and length of each run of live cells.
/// Returns the bounding box of all its cells, dead ones included.
///
/// A line that starts with `!` is skipped. A blank line between two rows is a row of dead cells.
///
/// # Errors
///
/// At a character that is not a cell, and at a row that is indented differently from the first.
pub fn read(mut text: &[u8], mut live: impl FnMut(i32, i32, i32)) -> Result<Extent, ReadError<'_>> {
    let mut extent = Extent::EMPTY;
    let mut first_indent = None;
    let mut y = 0;
    while !text.is_empty() {
        let line = scan::line(&mut text);
        let row = line.trim_ascii_start();
        let is_comment = row.first() == Some(&b'!');
        if is_comment || (row.is_empty() && first_indent.is_none()) {
            continue;
        }
        if !row.is_empty() {
            if row.len() > MAX_COORDINATE as usize || y > MAX_COORDINATE {
                return Err(Mistake::TooLarge.at(row));
            }
            let indent = line.len() - row.len();
            if indent != *first_indent.get_or_insert(indent) {
                return Err(Mistake::Symbol.at(line));
            }
            extent.include(0, y, row.len() as i32);
        }
        if let Some(column) = row.iter().position(|cell| !matches!(cell, b'.' | b'O' | b'*')) {
            return Err(Mistake::Symbol.at(&row[column..]));
        }
        // Cells are packed into words first, because a branch on each cell of a random picture
        // would be mispredicted half the time.
        for (index, cells) in row.chunks(WORD_BITS).enumerate() {
            let word = cells.iter().rfold(0, |word, &cell| (word << 1) | Word::from(cell != b'.'));
            for run in runs(word, WORD_BITS) {
                live((index * WORD_BITS + run.start) as i32, y, run.len() as i32);
            }
        }
        y = (y + 1).min(MAX_COORDINATE + 1);
    }
    Ok(extent)
}
