//! Life 1.05: blocks of rows, each placed by the `#P` line above it.

use life_core::internal::{Extent, MAX_COORDINATE, plaintext};

use super::{CellsResult, Input, MetadataReader, PatternCells, cells::OnRun};
use crate::import::{ImportError, Result, line, text::split_while};

const ALLOWED: &str = "Life 1.05 has '.' for a dead cell and '*' for a live one";
const BAD_BLOCK: &str = "a block starts with its column and row; write it like #P -1 4";

pub(super) fn matches(input: &Input<'_>) -> bool {
    let starts_block = |line: &str| matches!(line::letter_mark(line.trim()), Some((b'P', _)));
    line::life_version(input.first_line).is_some() || input.preamble.lines().any(starts_block)
}

pub(super) fn read<'a>(input: &Input<'a>, reader: &mut MetadataReader<'a>) -> CellsResult<'a> {
    let text = input.text;
    reader.add_lines(text, is_comment)?;
    let mut cells = PatternCells::from_fn(move |on_run| read_blocks(text, on_run))?;
    cells.origin = Some([0, 0]);
    if cells.drawn.sides() == [0, 0] { Err(ImportError::no_pattern()) } else { Ok(cells) }
}

/// Whether a line is a comment, and not a `#P` line or a mistyped one.
fn is_comment(line: &str) -> bool {
    let line = line.trim();
    let has_word = || line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 1);
    match line::letter_mark(line) {
        Some((letter, _)) => letter != b'P',
        None => {
            line::is_comment(line)
                && (line.starts_with('!') || line.starts_with("# ") || has_word())
        }
    }
}

fn read_blocks<'a>(text: &'a str, on_run: OnRun<'_>) -> Result<Extent> {
    let (mut drawn, mut left, mut y, mut indent) = (Extent::EMPTY, 0, 0, 0);
    for line in text.lines() {
        let (blanks, row) = split_while(line.trim_end(), |c| c == ' ' || c == '\t');
        if line::life_version(row).is_some() {
            indent = blanks.len();
        } else if row.is_empty() || is_comment(row) {
            continue;
        } else if line::is_comment(row) {
            let corner = line::letter_mark(row).and_then(|(_, pair)| {
                if pair.is_empty() { Some([0, 0]) } else { line::number_pair(pair) }
            });
            let (corner, limit) =
                (corner.ok_or(ImportError::at(row, BAD_BLOCK))?, i64::from(MAX_COORDINATE));
            [left, y] = corner.map(|at| at.clamp(-limit, limit) as i32);
            indent = blanks.len();
        } else if blanks.len() != indent {
            // The spaces may be meant as dead cells.
            return Err(ImportError::unexpected(&line[blanks.len().min(indent)..], ALLOWED));
        } else if left.abs().max(y.abs()) >= MAX_COORDINATE {
            return Err(ImportError::huge());
        } else {
            let standard = row.replace('o', "O").into_bytes();
            let extent = plaintext::read(&standard, |x, _, length| on_run(left + x, y, length))
                .map_err(|error| {
                    ImportError::unexpected(&row[error.offset(&standard)..], ALLOWED)
                })?;
            drawn.include(left, y, extent.sides()[0]);
            y += 1;
        }
    }
    Ok(drawn)
}
