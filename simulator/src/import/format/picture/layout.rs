//! Splitting a picture's rows into cells, and translating those into standard plaintext.
//!
//! Most of the picture decides its separator and its indent, and whatever differs is the mistake.

use super::{
    CellsResult, PatternCells, size,
    symbols::{Symbols, deadness, tally},
};
use crate::import::{ParseError, ParseResult, line, text::split_while};

const UNEVEN_INDENT: &str = "this row is indented by other spaces or tabs than the rest; line the \
                             rows up, with a symbol for each dead cell";
const UNEVEN_SPACES: &str = "the cells are unevenly spaced; put a space between all of them or \
                             none, and a symbol for each dead cell";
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
    let separator = find_separator(&filled);
    let is_spreadsheet = separator.contains([',', ';', '\t']);
    let all_symbols =
        filled.iter().flat_map(|row| split_row(row.trim(), separator)).filter_map(symbol_of);
    let symbols =
        Symbols::choose(all_symbols, filled.iter().any(|it| it.contains(line::is_filler)));
    let spaces_are_dead = symbols.dead.is_none() && !symbols.is_binary() && !is_spreadsheet;
    let indent_of = |row: &'a str| match split_while(row, |c| c == ' ' || c == '\t').0 {
        _ if is_spreadsheet => "",
        blanks if spaces_are_dead => blanks.trim_end_matches(' '),
        blanks => blanks,
    };
    let indent = commonest(filled.iter().map(|row| indent_of(row))).unwrap_or_default();
    if symbols.is_binary() && symbols.alive.is_none() && !indent.is_empty() {
        return Err(ParseError::at(filled[0].trim_start(), ZEROS_ON_SPACES));
    }
    // In a spreadsheet with no dead symbol, even the empty fields around the cells are dead cells.
    let keeps_margins = is_spreadsheet && symbols.dead.is_none();
    // Until the margins are known, a space stands for each blank cell.
    let mut lines = Vec::with_capacity(rows.len());
    for row in &rows {
        if indent_of(row) != indent && !row.trim().is_empty() {
            return Err(ParseError::at(row, UNEVEN_INDENT));
        }
        let mut cells = Vec::new();
        let trimmed = if separator == "\t" { row } else { row[indent_of(row).len()..].trim_end() };
        for field in split_row(trimmed, separator).filter(|_| !trimmed.is_empty()) {
            match symbol_of(field).and_then(|c| symbols.to_plaintext(c)) {
                Some(cell) => cells.extend(cell),
                None if !field.trim_matches(' ').is_empty() => {
                    return Err(blame(field, row, &symbols));
                }
                None if is_spreadsheet || spaces_are_dead => cells.push(b' '),
                None => return Err(ParseError::at(field, UNEVEN_SPACES)),
            }
        }
        cells.truncate(if keeps_margins { cells.len() } else { cells.trim_ascii_end().len() });
        lines.push(cells);
    }
    if symbols.is_binary() && !keeps_margins {
        refuse_uneven_matrix(&rows, &lines)?;
    }
    let margins = lines.iter().filter_map(|line| line.iter().position(|&c| c != b' '));
    let margin = margins.min().filter(|_| !keeps_margins).unwrap_or(0);
    let plaintext = lines.into_iter().flat_map(|line| line.into_iter().skip(margin).chain([b'\n']));
    let cells = PatternCells::from_plaintext(
        plaintext.map(|c| if c == b' ' { b'.' } else { c }).collect(),
    )?;
    let frame = symbols.alive.filter(|_| spaces_are_dead).and_then(|it| size::frame(&rows, it));
    Ok(PatternCells { frame, ..cells })
}

/// What stands between the cells: a comma, a semicolon, a tab, some spaces, or nothing.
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
    match separator {
        // Where no symbol is a dead cell, spaces are dead cells.
        Some(spaces)
            if spaces.starts_with(' ')
                && words().filter_map(symbol_of).all(|c| deadness(c) == 0 && c != '1') =>
        {
            ""
        }
        // No tab happens to stand between two cells of this spreadsheet.
        None if any_row_has('\t') && !any_row_has(' ') => "\t",
        _ => separator.unwrap_or_default(),
    }
}

/// The fields of a row, which are its characters if there is no separator.
fn split_row<'a>(row: &'a str, separator: &'a str) -> impl Iterator<Item = &'a str> + Clone {
    let fields = row.split(separator).filter(move |it| !separator.is_empty() || !it.is_empty());
    let is_spreadsheet = separator.contains([',', ';', '\t']);
    fields.map(move |it| if is_spreadsheet { without_quotes(it.trim()).trim() } else { it })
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
