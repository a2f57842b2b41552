//! Life 1.05: pictures, each placed by the `#P` line above it.

use life_core::internal::{Extent, MAX_COORDINATE, plaintext};

use super::body::{Found, Live};
use crate::import::{
    error::{Read, Slip},
    looks::{is_comment, letter_mark, life_version, pair},
    text::span,
};

const ALLOWED: &str = "Life 1.05 has '.' for a dead cell and '*' for a live one";
const BAD_BLOCK: &str = "a block starts with its column and row; write it like #P -1 4";

/// Whether a line is a comment, and neither starts a block nor is a mistyped start of one.
pub(super) fn is_note(line: &str) -> bool {
    let line = line.trim();
    let has_word = || line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 1);
    match letter_mark(line) {
        Some((letter, _)) => letter != b'P',
        None => is_comment(line) && (line.starts_with('!') || has_word()),
    }
}

pub(super) fn read(text: &str) -> Read<'_, Found<'_>> {
    match Found::by(move |live| cells(text, live))? {
        found if found.drawn.sides() == [0, 0] => Err(Slip::no_pattern()),
        found => Ok(Found { origin: Some([0, 0]), ..found }),
    }
}

fn cells<'a>(text: &'a str, live: Live<'_>) -> Read<'a, Extent> {
    let (mut drawn, mut left, mut y, mut indent) = (Extent::EMPTY, 0, 0, 0);
    for line in text.lines() {
        let (blanks, row) = span(line.trim_end(), |c| c == ' ' || c == '\t');
        if life_version(row).is_some() {
            indent = blanks.len();
        } else if row.is_empty() || is_note(row) {
            continue;
        } else if is_comment(row) {
            let place =
                letter_mark(row).and_then(|(_, it)| pair(if it.is_empty() { "0 0" } else { it }));
            let place = place.ok_or_else(|| Slip::at(row, BAD_BLOCK))?;
            [left, y] =
                place.map(|at| at.clamp((-MAX_COORDINATE).into(), MAX_COORDINATE.into()) as i32);
            indent = blanks.len();
        } else if blanks.len() != indent {
            // Spaces may be meant as dead cells.
            return Err(Slip::unexpected(&line[blanks.len().min(indent)..], ALLOWED));
        } else if left.abs().max(y.abs()) >= MAX_COORDINATE {
            return Err(Slip::huge());
        } else {
            let standard = row.replace('o', "O");
            let bytes = standard.as_bytes();
            let row_box = plaintext::read(bytes, |x, _, length| live(left + x, y, length))
                .map_err(|fault| Slip::unexpected(&row[fault.offset(bytes)..], ALLOWED))?;
            drawn.include(left, y, row_box.sides()[0]);
            y += 1;
        }
    }
    Ok(drawn)
}
