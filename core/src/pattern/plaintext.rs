//! Plaintext: a row on each line, with `.` for a dead cell and `O` or `*` for a live one.

use super::{
    error::{Mistake, ReadError},
    extent::Extent,
    scan::{self, MAX_COORDINATE},
};
use crate::grid::{
    bits::runs,
    word::{WORD_BITS, Word},
};

/// Calls `live` with the column, row and length of each run of live cells, and returns the box
/// of all cells. A line that starts with `!` is no row, and a blank one within the picture is.
///
/// # Errors
///
/// At any other character, and at a row that is not indented as the first is.
pub fn read(mut text: &[u8], mut live: impl FnMut(i32, i32, i32)) -> Result<Extent, ReadError<'_>> {
    let (mut drawn, mut indent, mut y) = (Extent::EMPTY, None, 0);
    while !text.is_empty() {
        let line = scan::line(&mut text);
        let row = line.trim_ascii_start();
        match row.first() {
            Some(b'!') => continue,
            None if indent.is_none() => continue,
            None => {}
            Some(_) if row.len() > MAX_COORDINATE as usize || y > MAX_COORDINATE => {
                return Err(Mistake::TooLarge.at(row));
            }
            Some(_) if line.len() - row.len() != *indent.get_or_insert(line.len() - row.len()) => {
                return Err(Mistake::Symbol.at(line));
            }
            Some(_) => drawn.include(0, y, row.len() as i32),
        }
        if let Some(column) = row.iter().position(|cell| !matches!(cell, b'.' | b'O' | b'*')) {
            return Err(Mistake::Symbol.at(&row[column..]));
        }
        // A word at a time, since a branch on each cell of a soup is mispredicted half the time.
        for (index, cells) in row.chunks(WORD_BITS).enumerate() {
            let word = cells.iter().rfold(0, |word, &cell| word << 1 | Word::from(cell != b'.'));
            for run in runs(word, WORD_BITS) {
                live((index * WORD_BITS + run.start) as i32, y, run.len() as i32);
            }
        }
        y = (y + 1).min(MAX_COORDINATE + 1);
    }
    Ok(drawn)
}
