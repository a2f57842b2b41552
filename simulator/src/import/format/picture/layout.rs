//! Splitting a picture's rows into cells, and translating those into standard plaintext.
//!
//! Most of the picture decides its separator and its indent, and whatever differs is the mistake.

use super::{
    CellsResult, PatternCells, size,
    symbols::{Symbols, deadness, tally},
};
use crate::import::{ImportError, Result, line, text::split_while};

const UNEVEN: &str = "this row is indented or spaced unlike the rest; use the same spaces or tabs \
                      in every row, and a symbol for each dead cell";
const COMMENT_IN_ROW: &str = "a comment needs a line of its own; move it above the picture";
const CROWDED_FIELD: &str = "there are two symbols in one field; put a single cell in each";
const RAGGED: &str = "this row of 1 and 0 is not as long as the others; give every row all its \
                      cells, and start a line that is no row with '!'";
const BLANK_ROW: &str = "a blank line in a matrix of 1 and 0 could be a dead row, or start a \
                         second pattern; remove it or fill it with 0, and keep one pattern to a file";
const ZEROS_ON_SPACES: &str = "these zeros could be dead cells, or live cells on spaces; write \
                               live cells as a capital O, or remove the indent";

/// Reads `rows`, which have no comment and no size among them.
pub(in crate::import) fn read_rows<'a>(rows: &[&'a str]) -> CellsResult<'a> {
    let rows = without_list_marks(rows);
    let filled = Vec::from_iter(rows.iter().copied().filter(|row| !row.trim().is_empty()));
    let layout = Layout::detect(&filled);
    let (symbols, is_sheet) = (&layout.symbols, is_spreadsheet(layout.separator));
    let indent = layout.indent(&filled).unwrap_or_default();
    if symbols.is_binary() && symbols.alive.is_none() && !is_sheet && !indent.is_empty() {
        return Err(ImportError::at(filled[0].trim_start(), ZEROS_ON_SPACES));
    }
    let lines = Result::<Vec<_>>::from_iter(rows.iter().map(|row| layout.read_row(row, indent)))?;
    if symbols.is_binary() && (symbols.dead.is_some() || !is_sheet) {
        refuse_uneven_matrix(&rows, &lines)?;
    }
    let alive_on_spaces = symbols.alive.filter(|_| layout.blanks_are_dead() && !is_sheet);
    let frame = alive_on_spaces.and_then(|alive| size::frame(&rows, alive));
    Ok(PatternCells { frame, ..PatternCells::from_plaintext(lines.join(&b'\n').into())? })
}

struct Layout<'a> {
    /// What stands between the cells, which may be nothing.
    separator: &'a str,
    symbols: Symbols,
}

impl<'a> Layout<'a> {
    fn detect(rows: &[&'a str]) -> Self {
        let separator = find_separator(rows);
        let fields = rows.iter().flat_map(|row| split_row(row.trim(), separator));
        let has_blanks = rows.iter().any(|row| row.contains(line::is_filler));
        Self { separator, symbols: Symbols::choose(fields.filter_map(symbol_of), has_blanks) }
    }

    /// Whether a space or an empty field is a dead cell, and not a mistake.
    fn blanks_are_dead(&self) -> bool {
        is_spreadsheet(self.separator) || self.symbols.dead.is_none() && !self.symbols.is_binary()
    }

    /// Whether `c` is ignored around a row. Empty fields are, unless no other dead cells are drawn.
    fn is_padding(&self, c: char) -> bool {
        let ends_field = is_spreadsheet(self.separator) && self.separator.starts_with(c);
        if ends_field { self.symbols.dead.is_some() } else { c == ' ' || c == '\t' }
    }

    /// The padding that starts most rows, or all of them if any more would be dead cells.
    fn indent(&self, rows: &[&'a str]) -> Option<&'a str> {
        let rows = rows.iter().map(|row| split_while(row, |c| self.is_padding(c)));
        let indents = rows.filter(|(_, cells)| !cells.is_empty()).map(|(indent, _)| indent);
        if self.blanks_are_dead() { indents.min_by_key(|it| it.len()) } else { commonest(indents) }
    }

    /// Translates a row, which must have the picture's `indent`, into `O` and `.`.
    fn read_row(&self, row: &'a str, indent: &str) -> Result<Vec<u8>> {
        let (row, mut cells) = (row.trim_end_matches(|c| self.is_padding(c)), Vec::new());
        if row.is_empty() {
            return Ok(cells);
        }
        let fields = row.strip_prefix(indent).ok_or_else(|| ImportError::at(row, UNEVEN))?;
        for field in split_row(fields, self.separator) {
            match symbol_of(field).and_then(|c| self.symbols.to_plaintext(c)) {
                Some(cell) => cells.extend(cell),
                None if matches!(field, "" | " ") && self.blanks_are_dead() => cells.push(b'.'),
                None => return Err(self.blame(field, row)),
            }
        }
        Ok(cells)
    }

    /// The error for a field that is not a cell.
    fn blame(&self, field: &'a str, row: &str) -> ImportError {
        let at = field.trim_start_matches(|c| self.symbols.to_plaintext(c).is_some());
        match at.chars().next() {
            None if !field.is_empty() => ImportError::at(field, CROWDED_FIELD),
            None | Some(' ' | '\t') if row.contains('!') => ImportError::at(at, COMMENT_IN_ROW),
            None | Some(' ' | '\t') => ImportError::at(at, UNEVEN),
            Some(_) => self.symbols.unexpected(row, at),
        }
    }
}

fn is_spreadsheet(separator: &str) -> bool {
    [",", ";", "\t"].contains(&separator)
}

/// Finds what stands between the cells: a comma, a semicolon, a tab, some spaces, or nothing.
fn find_separator<'a>(rows: &[&'a str]) -> &'a str {
    let words = || rows.iter().flat_map(|row| row.split(line::is_filler));
    let joined_words = words().filter(|word| !word.is_empty() && symbol_of(word).is_none()).count();
    if joined_words >= words().filter_map(symbol_of).count().max(1) {
        return "";
    }
    let separator = commonest(rows.iter().filter_map(|row| {
        let gap = split_while(split_while(row.trim(), |c| c != ' ').1, |c| c == ' ').0;
        row.trim().matches([',', ';', '\t']).next().or(Some(gap)).filter(|it| !it.is_empty())
    }));
    let any_row_has = |c| rows.iter().any(|row| row.contains(c));
    // Where no symbol is a dead cell, spaces are dead cells and separate nothing.
    let spaces_are_dead = || words().filter_map(symbol_of).all(|c| deadness(c) == 0 && c != '1');
    match separator {
        Some(spaces) if spaces.starts_with(' ') && spaces_are_dead() => "",
        // No tab happens to stand between two cells of this spreadsheet.
        None if any_row_has('\t') && !any_row_has(' ') => "\t",
        _ => separator.unwrap_or_default(),
    }
}

/// The fields of a row, which are its characters if there is no separator.
fn split_row<'a>(row: &'a str, separator: &'a str) -> impl Iterator<Item = &'a str> + Clone {
    let fields = row.split(separator).filter(move |it| !separator.is_empty() || !it.is_empty());
    fields.map(
        move |it| if is_spreadsheet(separator) { without_quotes(it.trim()).trim() } else { it },
    )
}

/// The one character that a field has, or the digit for a value such as `1.0` or `FALSE`.
fn symbol_of(field: &str) -> Option<char> {
    match field.chars().nth(1) {
        None => field.chars().next(),
        Some(_) => line::cell_value(field).map(|cell| if cell == b'O' { '1' } else { '0' }),
    }
}

/// Removes what a list of strings leaves around each row: quotes, and a comma at its end.
fn without_list_marks<'a>(rows: &[&'a str]) -> Vec<&'a str> {
    let is_item = |row: &str| row.len() > 2 && row.find(',') == Some(row.len() - 1);
    let is_list = rows.iter().all(|row| row.trim().is_empty() || is_item(row.trim_end()));
    let end_marks: &[char] = if is_list { &[',', ' ', '\t'] } else { &[] };
    rows.iter().map(|row| without_quotes(row.trim_end_matches(end_marks))).collect()
}

fn without_quotes(text: &str) -> &str {
    let quoted = text.trim().trim_end_matches(',').strip_prefix('"');
    quoted.and_then(|it| it.strip_suffix('"')).filter(|it| !it.contains('"')).unwrap_or(text)
}

/// A matrix spells out all of its dead cells, so a short or a blank row in one is a mistake.
fn refuse_uneven_matrix(rows: &[&str], lines: &[Vec<u8>]) -> Result<()> {
    let width = commonest(lines.iter().map(Vec::len).filter(|&width| width > 0));
    let end = lines.iter().rposition(|line| !line.is_empty()).unwrap_or(0);
    let mut inside = rows.iter().zip(lines).take(end + 1).skip_while(|(_, line)| line.is_empty());
    match inside.find(|(_, line)| Some(line.len()) != width) {
        Some((row, line)) if line.is_empty() => Err(ImportError::at(row, BLANK_ROW)),
        Some((row, _)) => Err(ImportError::at(row.trim_start(), RAGGED)),
        None => Ok(()),
    }
}

fn commonest<T: Ord>(values: impl Iterator<Item = T>) -> Option<T> {
    tally(values).into_iter().next().map(|(value, _)| value)
}
