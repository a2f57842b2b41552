//! Life 1.05: blocks of rows, each placed by the `#P` line above it.

use life_core::internal::{Extent, MAX_COORDINATE};

use super::{CellsResult, Input, MetadataReader, PatternCells};
use crate::import::{
    ImportError, line,
    text::{regex, split_while},
};

const ALLOWED: &str = "Life 1.05 has '.' for a dead cell and '*' for a live one";
const BAD_BLOCK: &str = "a block starts with its column and row; write it like #P -1 4";

pub(super) fn matches(input: &Input<'_>) -> bool {
    let starts_block = |line: &str| matches!(line::letter_mark(line.trim()), Some((b'P', _)));
    line::life_version(input.first_line).is_some() || input.preamble.lines().any(starts_block)
}

/// Whether a line is a comment, and not a `#P` line or a mistyped one.
fn is_comment_among_blocks(line: &str) -> bool {
    let line = line.trim();
    match line::letter_mark(line) {
        Some((letter, _)) => letter != b'P',
        None => line::is_comment(line) && !regex!(r"^#\W*\w?\W*\d+\W+\d+$").is_match(line),
    }
}

pub(super) fn read<'a>(input: &Input<'a>, reader: &mut MetadataReader<'a>) -> CellsResult<'a> {
    reader.add_lines(input.text, is_comment_among_blocks)?;
    let (mut cells, mut drawn) = (Vec::new(), Extent::EMPTY);
    let (mut left, mut y, mut indent) = (0, 0, None);
    let lines = input.text.lines().filter(|line| !line.trim().is_empty());
    for line in lines.filter(|line| !is_comment_among_blocks(line)) {
        let (blanks, row) = split_while(line.trim_end(), char::is_whitespace);
        if line::is_comment(row) {
            let pair = line::letter_mark(row).map(|(_, it)| if it.is_empty() { "0 0" } else { it });
            let corner =
                pair.and_then(line::number_pair).ok_or_else(|| ImportError::at(row, BAD_BLOCK))?;
            let limit = i64::from(MAX_COORDINATE);
            ([left, y], indent) = (corner.map(|at| at.clamp(-limit, limit) as i32), Some(blanks));
            continue;
        } else if left.abs().max(y.abs()) >= MAX_COORDINATE {
            return Err(ImportError::huge());
        }
        // Any more spaces than the block's first line has may be meant as dead cells.
        let is_indented_alike = blanks == *indent.get_or_insert(blanks);
        let stray =
            if is_indented_alike { row.trim_start_matches(['.', '*', 'O', 'o']) } else { line };
        if !stray.is_empty() {
            return Err(ImportError::unexpected(stray, ALLOWED));
        }
        cells.extend(row.match_indices(|c| c != '.').map(|(x, _)| [left + x as i32, y]));
        drawn.include(left, y, row.len() as i32);
        y += 1;
    }
    let cells = PatternCells { drawn, origin: Some([0, 0]), ..PatternCells::from_list(cells) };
    if drawn.sides() == [0, 0] { Err(ImportError::no_pattern()) } else { Ok(cells) }
}
