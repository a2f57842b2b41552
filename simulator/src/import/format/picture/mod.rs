//! Pictures, which have a line for each row and a symbol or a value for each cell.

mod ambiguity;
mod layout;
mod size;
mod symbols;

pub(super) use self::layout::read_rows;
use super::{CellsResult, Input, MetadataReader, PatternCells, coordinates};
use crate::import::{
    ImportError,
    line::{self, is_comment},
    refuse_if_found,
};

const ONLY_ZEROS: &str =
    "the picture has no live cells, since 0 is dead; write a capital O for those";
const AS_MATRIX: &str = "it is read as a matrix; if these are coordinates, put x,y above them";

pub(super) fn read<'a>(input: &Input<'a>, reader: &mut MetadataReader<'a>) -> CellsResult<'a> {
    reader.add_lines(input.text, is_comment)?;
    let is_past_limit = |(y, row): (_, &str)| y > line::MAX_LINES || row.len() > line::MAX_COLUMNS;
    if input.text.lines().enumerate().any(is_past_limit) {
        return Err(ImportError::huge());
    }
    let text = &input.text[ambiguity::banner_length(input)..];
    let lines = Vec::from_iter(text.lines().map(str::trim));
    let rows = Vec::from_iter(text.lines().filter(|line| !is_comment(line)));
    ambiguity::refuse_second_pattern(&lines)?;
    ambiguity::refuse_title(input)?;
    // Large pictures are standard, and need no copy. A `*` may be the other symbol, or decoration.
    if !rows.iter().any(|row| row.contains('*'))
        && let Ok(cells) = PatternCells::from_plaintext(text.as_bytes().into())
    {
        return Ok(PatternCells { frame: size::frame(&rows, 'O'), ..cells });
    }
    ambiguity::refuse_hash_comment(&lines)?;
    ambiguity::refuse_decoration(&lines, input.titles.last().copied())?;
    if rows.iter().all(|row| row.bytes().all(|c| c == b'0')) {
        reader.metadata.notice.get_or_insert(ONLY_ZEROS.into());
    }
    let is_two_numbers = line::number_pair(input.first_line).is_some();
    match size::read_with_any_size(&rows) {
        Ok(cells) if cells.grid.is_some() => Ok(cells),
        Ok(cells) if is_two_numbers && coordinates::could_be_pairs(&cells) => {
            // `life` saves a grid that is two cells wide as rows like `0,1`, so those must load.
            let is_csv = input.first_line.contains(',') && input.first_line.len() == 3;
            reader.metadata.notice.get_or_insert(AS_MATRIX.into());
            refuse_if_found((!is_csv).then_some(input.first_line), coordinates::UNNAMED)?;
            Ok(cells)
        }
        cells => coordinates::refuse_unnamed(text).and(cells),
    }
}
