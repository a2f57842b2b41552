//! Pictures, which have a line for each row and a symbol or a value for each cell.

mod ambiguity;
mod layout;
mod size;
mod symbols;

pub(super) use self::layout::read_rows;
use super::{CellsResult, Input, MetadataReader, PatternCells, coordinates};
use crate::import::{ImportError, line, line::is_comment};

pub(super) fn read<'a>(input: &Input<'a>, reader: &mut MetadataReader<'a>) -> CellsResult<'a> {
    reader.add_lines(input.text, is_comment)?;
    let is_past_limit = |(y, row): (_, &str)| y > line::MAX_LINES || row.len() > line::MAX_COLUMNS;
    if input.text.lines().enumerate().any(is_past_limit) {
        return Err(ImportError::huge());
    }
    let text = &input.text[ambiguity::banner_length(input)..];
    let rows = Vec::from_iter(text.lines().filter(|line| !is_comment(line)));
    ambiguity::refuse_second_pattern(text)?;
    ambiguity::refuse_title(input)?;
    reader.metadata.notice = reader.metadata.notice.take().or(notice_for(&rows).map(String::from));
    // Large pictures are standard, and need no copy. A `*` may be the other symbol, or decoration.
    if !rows.iter().any(|row| row.contains('*'))
        && let Ok(cells) = PatternCells::from_plaintext(text.as_bytes().into())
    {
        return Ok(PatternCells { frame: size::frame(&rows, 'O'), ..cells });
    }
    ambiguity::refuse_unclear_hashes(text)?;
    ambiguity::refuse_underline(text, input.titles.last().copied())?;
    let is_two_numbers = line::number_pair(input.first_line).is_some();
    match size::read_with_any_size(&rows) {
        Ok(cells) if cells.grid.is_some() => Ok(cells),
        Ok(cells) if is_two_numbers && coordinates::could_be_pairs(&cells) => {
            // `life` saves a grid that is two cells wide as rows like `0,1`, so those must load.
            let is_csv = input.first_line.contains(',') && input.first_line.len() == 3;
            let notice = "it is read as a matrix; if these are coordinates, put x,y above them";
            reader.metadata.notice = Some(notice.into());
            is_csv.then_some(cells).ok_or_else(|| coordinates::ambiguous_pairs(input.first_line))
        }
        cells => coordinates::refuse_unnamed(text).and(cells),
    }
}

/// A notice for a picture that has one reading by the rules, which its author may not expect.
fn notice_for(rows: &[&str]) -> Option<&'static str> {
    let first = rows.iter().position(|row| !row.trim().is_empty())?;
    let rows = &rows[first..=rows.iter().rposition(|row| !row.trim().is_empty())?];
    let spells_out_dead_cells = |row: &&str| row.is_empty() || row.len() == rows[0].len();
    if rows.iter().all(|row| row.bytes().all(|c| c == b'0')) {
        Some("the picture has no live cells, since 0 is a dead one; write a capital O for those")
    } else if rows.contains(&"") && rows[0].contains('.') && rows.iter().all(spells_out_dead_cells)
    {
        Some("each blank line in the picture is a dead row; a file holds only one pattern")
    } else {
        None
    }
}
