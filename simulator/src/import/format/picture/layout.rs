//! Splitting a picture's rows into cells, and translating those into standard plaintext.
//!
//! Most of the picture decides its separator and its indent, and whatever differs is the mistake.

use super::{
    CellsResult, PatternCells, size,
    symbols::{Symbols, deadness, tally},
};
use crate::import::{
    ParseError, ParseResult, line,
    text::{split_while, text_after},
};

const UNEVEN_INDENT: &str = "this row is indented by other spaces or tabs than the rest; line the \
                             rows up, with a symbol for each dead cell";
const UNEVEN_SPACES: &str = "the cells are unevenly spaced; put a space between all of them or \
                             none, and a symbol for each dead cell";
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
    let symbols = &layout.symbols;
    let indent = commonest(filled.iter().map(|row| layout.indent_of(row))).unwrap_or_default();
    if symbols.is_binary() && symbols.alive.is_none() && !indent.is_empty() {
        return Err(ParseError::at(filled[0].trim_start(), ZEROS_ON_SPACES));
    }
    let lines =
        Result::<Vec<_>, _>::from_iter(rows.iter().map(|row| layout.read_row(row, indent)))?;
    if symbols.is_binary() && !layout.keeps_margins() {
        refuse_uneven_matrix(&rows, &lines)?;
    }
    // Blank cells that start every row are a margin. All other blank cells are dead.
    let margins = lines.iter().filter_map(|line| line.iter().position(|&c| c != BLANK));
    let margin = margins.min().filter(|_| !layout.keeps_margins()).unwrap_or(0);
    let cells = lines.into_iter().flat_map(|line| line.into_iter().skip(margin).chain([b'\n']));
    let plaintext = cells.map(|c| if c == BLANK { b'.' } else { c }).collect();
    let frame =
        symbols.alive.filter(|_| layout.spaces_are_dead()).and_then(|it| size::frame(&rows, it));
    Ok(PatternCells { frame, ..PatternCells::from_plaintext(plaintext)? })
}

/// Stands for a space or an empty field, until it is known whether that is a margin or a dead cell.
const BLANK: u8 = b' ';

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

    fn spaces_are_dead(&self) -> bool {
        self.symbols.dead.is_none() && !self.symbols.is_binary() && !is_spreadsheet(self.separator)
    }

    /// In a spreadsheet with no dead symbol, even the empty fields around the cells are dead cells.
    fn keeps_margins(&self) -> bool {
        self.symbols.dead.is_none() && is_spreadsheet(self.separator)
    }

    /// The blanks at the start of `row` that cannot be cells.
    fn indent_of(&self, row: &'a str) -> &'a str {
        match split_while(row, |c| c == ' ' || c == '\t').0 {
            _ if is_spreadsheet(self.separator) => "",
            blanks if self.spaces_are_dead() => blanks.trim_end_matches(' '),
            blanks => blanks,
        }
    }

    /// Translates a row, which must have the picture's `indent`, into `O`, `.` and [`BLANK`].
    fn read_row(&self, row: &'a str, indent: &str) -> ParseResult<'a, Vec<u8>> {
        if self.indent_of(row) != indent && !row.trim().is_empty() {
            return Err(ParseError::at(row, UNEVEN_INDENT));
        }
        let unindented = &row[self.indent_of(row).len()..];
        let fields = if self.separator == "\t" { row } else { unindented.trim_end() };
        let mut cells = Vec::new();
        for field in split_row(fields, self.separator).filter(|_| !fields.is_empty()) {
            if let Some(cell) = symbol_of(field).and_then(|c| self.symbols.to_plaintext(c)) {
                cells.extend(cell);
            } else if !field.trim_matches(' ').is_empty() {
                return Err(blame(field, row, &self.symbols));
            } else if is_spreadsheet(self.separator) || self.spaces_are_dead() {
                cells.push(BLANK);
            } else {
                let has_comment = text_after(row, field).contains('!');
                return Err(ParseError::at(
                    field,
                    if has_comment { COMMENT_IN_ROW } else { UNEVEN_SPACES },
                ));
            }
        }
        if !self.keeps_margins() {
            cells.truncate(cells.trim_ascii_end().len());
        }
        Ok(cells)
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
    let ends_in_comma = |row: &str| row.len() > 2 && row.find(',') == Some(row.len() - 1);
    let is_list =
        rows.iter().map(|row| row.trim_end()).all(|it| it.is_empty() || ends_in_comma(it));
    let rows =
        rows.iter().map(|row| if is_list { row.trim_end().trim_end_matches(',') } else { row });
    rows.map(without_quotes).collect()
}

fn without_quotes(text: &str) -> &str {
    let quoted = text.trim().trim_end_matches(',').strip_prefix('"');
    quoted.and_then(|it| it.strip_suffix('"')).filter(|it| !it.contains('"')).unwrap_or(text)
}

/// The error for a field that is not a cell.
fn blame<'a>(field: &'a str, row: &str, symbols: &Symbols) -> ParseError<'a> {
    match field.find(|c| symbols.to_plaintext(c).is_none()).map(|at| &field[at..]) {
        Some(at) if at.starts_with(' ') => ParseError::at(at, UNEVEN_SPACES),
        Some(at) => symbols.unexpected(row, at),
        None => ParseError::at(field, CROWDED_FIELD),
    }
}

/// A matrix spells out all of its dead cells, so a short or a blank row in one is a mistake.
fn refuse_uneven_matrix<'a>(rows: &[&'a str], lines: &[Vec<u8>]) -> ParseResult<'a, ()> {
    let width = commonest(lines.iter().map(Vec::len).filter(|&width| width > 0));
    let end = lines.iter().rposition(|line| !line.is_empty()).unwrap_or(0);
    let mut inside = rows.iter().zip(lines).take(end + 1).skip_while(|(_, line)| line.is_empty());
    match inside.find(|(_, line)| Some(line.len()) != width) {
        Some((row, line)) if line.is_empty() => Err(ParseError::at(row, BLANK_ROW)),
        Some((row, _)) => Err(ParseError::at(row.trim_start(), RAGGED)),
        None => Ok(()),
    }
}

fn commonest<T: Ord>(values: impl Iterator<Item = T>) -> Option<T> {
    tally(values).into_iter().next().map(|(value, _)| value)
}
