//! Life 1.05, which places blocks of pictures, and Life 1.06, which lists coordinates.

use super::{
    comment::Comment,
    error::{Cause, PatternError},
    extent::Extent,
    text::{Text, is_blank},
};

const ALLOWED: &str = "Life 1.05 has '.' for a dead cell and '*' for a live one";
const BAD_BLOCK: &str = "a block starts with its column and row; write it like #P -1 4";
const BAD_CELL: &str = "Life 1.06 has a column and a row on each line; write it like -1 4";

/// Calls `live` with the column and row of each live cell, and a length of 1.
pub(super) fn read_105(
    text: Text<'_>,
    mut live: impl FnMut(i64, i64, i64),
) -> Result<Extent, PatternError> {
    let mut drawn = Extent::EMPTY;
    let (mut left, mut y) = (0, 0);
    for line in text.lines() {
        let mut row = line.trim_start().trim_end(is_blank);
        match Comment::parse(row) {
            Some(Comment::Block(place)) if place.is_empty() => (left, y) = (0, 0),
            Some(Comment::Block(place)) => {
                (left, y) =
                    place.only_coordinates().ok_or_else(|| Cause::Malformed(BAD_BLOCK).at(row))?;
            }
            Some(_) => {}
            None if row.starts_with("#") || row.is_empty() => {}
            None => {
                for x in left.. {
                    let at = row;
                    match row.next() {
                        None => break,
                        Some('*' | 'O' | 'o') => live(x, y, 1),
                        Some('.') => {}
                        Some(found) => {
                            return Err(Cause::Unexpected { found, allowed: ALLOWED }.at(at));
                        }
                    }
                    drawn.include(x, y, 1);
                }
                y += 1;
            }
        }
    }
    drawn.or_no_pattern()
}

/// Calls `live` with the column and row of each live cell, and a length of 1.
pub(super) fn read_106(
    text: Text<'_>,
    mut live: impl FnMut(i64, i64, i64),
) -> Result<Extent, PatternError> {
    let mut drawn = Extent::EMPTY;
    for line in text.lines().map(Text::trim_start) {
        if line.peek().is_some_and(|c| c != '#' && c != '!') {
            let (x, y) =
                line.only_coordinates().ok_or_else(|| Cause::Malformed(BAD_CELL).at(line))?;
            live(x, y, 1);
            drawn.include(x, y, 1);
        }
    }
    drawn.or_no_pattern()
}
