//! Reading the cells of an RLE pattern: runs of `b` (dead), `o` (alive) and `$` (next row), up to a `!`.

use core::hint::select_unpredictable;

use super::{
    error::{Mistake, ReadError},
    scan::{MAX_COORDINATE, append_digit},
};

/// What is known once all of the runs have been read.
#[derive(Clone, Copy, Debug)]
pub struct End<'a> {
    /// The width and the height of the pattern, including runs of dead cells.
    pub sides: [i32; 2],
    /// The text after the closing `!`, or `None` if there is no `!`.
    pub rest: Option<&'a [u8]>,
}

/// Reads the runs, and calls `live` with the column, row and length of each run of live cells.
///
/// # Errors
///
/// At a character that is neither RLE nor whitespace, and at a count that is 0 or repeats nothing.
pub fn read(
    mut text: &[u8],
    mut live: impl FnMut(i32, i32, i32),
) -> Result<End<'_>, ReadError<'_>> {
    let (mut x, mut y) = (0, 0);
    let mut sides = [0, 0];
    // The digits that have been read since the last run.
    let mut count = None;
    loop {
        let at = text;
        let (length, symbol) = match *text {
            // A fast path: in a random pattern, nearly every run is `b` or `o` after at most one
            // digit. A branch on whether the digit is there would be mispredicted half the time.
            [first, second, ..] if count.is_none() && is_short_run(first, second) => {
                let has_count = first.is_ascii_digit();
                text = &text[1 + usize::from(has_count)..];
                let length = select_unpredictable(has_count, first.wrapping_sub(b'0'), 1);
                (length.into(), select_unpredictable(has_count, second, first))
            }
            [] | [b'!', ..] if count.is_none() => return Ok(End { sides, rest: text.get(1..) }),
            [] | [b'!', ..] => return Err(Mistake::Count.at(at)),
            [symbol, ref rest @ ..] => {
                text = rest;
                match symbol {
                    b'b' | b'o' | b'$' if count == Some(0) => return Err(Mistake::Count.at(at)),
                    b'b' | b'o' | b'$' => (count.take().unwrap_or(1), symbol),
                    b'0'..=b'9' => {
                        count = Some(append_digit(count, symbol));
                        continue;
                    }
                    _ if symbol.is_ascii_whitespace() => continue,
                    _ => return Err(Mistake::Symbol.at(at)),
                }
            }
        };
        if symbol == b'$' {
            (x, y) = (0, MAX_COORDINATE.min(y + length));
            continue;
        } else if symbol == b'o' {
            live(x, y, length);
        }
        x = MAX_COORDINATE.min(x + length);
        sides = [sides[0].max(x), y + 1];
    }
}

/// Whether two bytes start with `b` or `o`, or are a digit from 1 to 9 and then one of those.
#[inline(always)]
fn is_short_run(first: u8, second: u8) -> bool {
    let has_count = matches!(first, b'1'..=b'9');
    matches!(select_unpredictable(has_count, second, first), b'b' | b'o')
}
