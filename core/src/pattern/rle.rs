//! The cells of RLE: runs of `b` (dead), `o` (alive) and `$` (next row), up to a `!`.

use core::hint::select_unpredictable;

use super::{
    error::{Mistake, ReadError},
    scan::{MAX_COORDINATE, append_digit},
};

/// How far the runs reach.
#[derive(Clone, Copy, Debug)]
pub struct End<'a> {
    /// The width and the height of all cells, dead ones too.
    pub sides: [i32; 2],
    /// What follows the `!`, if there is one.
    pub rest: Option<&'a [u8]>,
}

/// Calls `live` with the column, row and length of each run of live cells.
///
/// # Errors
///
/// At any other character but white space, and at a count that is 0 or repeats nothing.
pub fn read(
    mut text: &[u8],
    mut live: impl FnMut(i32, i32, i32),
) -> Result<End<'_>, ReadError<'_>> {
    let (mut x, mut y, mut sides, mut count) = (0, 0, [0, 0], None);
    loop {
        let at = text;
        let (length, symbol) = match *text {
            // Nearly all of a soup is `b` or `o` after at most one digit. Whether there is one is
            // chance, so a branch on it would be mispredicted half the time.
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

#[inline(always)]
fn is_short_run(first: u8, second: u8) -> bool {
    matches!(select_unpredictable(matches!(first, b'1'..=b'9'), second, first), b'b' | b'o')
}
