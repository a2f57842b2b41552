//! Putting a picture, however it is spelled, into standard plaintext.

use super::survey::{Layout, Spelling, Vote, family, rows};
use crate::import::{
    error::{Read, Slip},
    looks::{is_alive, is_layout, is_symbol},
    text::span,
};

const UNEVEN_INDENT: &str = "this row is indented differently from the others; line the rows up, \
                             with a symbol for each dead cell";
const UNEVEN_SPACES: &str = "the cells are unevenly spaced; put a space between all of them or \
                             none, and a symbol for each dead cell";
const TAB_AS_CELLS: &str = "a tab could be any number of dead cells; write '.' for each of them";
const CROWDED_FIELD: &str = "there are two symbols in one field; put a single 1 or 0 in each";
const TWO_LIVE_SYMBOLS: &str = "the picture has two symbols, and either could be the dead one; \
                                use '.' for a dead cell and 'O' for a live one";
const RAGGED: &str = "this row of 1 and 0 is not as long as the others; give every row all its \
                      cells, and start a line that is no row with '!'";

impl Spelling {
    pub fn translate<'a>(&self, text: &'a str) -> Read<'a, Vec<u8>> {
        // In a sheet with no symbol for them, even the empty fields around the cells are dead ones.
        let keeps_margin = self.dead.is_none() && matches!(self.layout, Layout::Fields(_));
        let (mut plain, mut margin, mut width) = (Vec::new(), usize::MAX, Vote::default());
        for row in rows(text) {
            let mut cells = match self.layout {
                Layout::Fields(separator) => self.in_fields(row, separator)?,
                _ if self.has_endings => self.in_line(row.trim_end_matches(is_layout))?,
                _ => self.in_line(row.trim_end())?,
            };
            if !keeps_margin || row.trim().is_empty() && cells.len() == 1 {
                cells.truncate(cells.trim_ascii_end().len());
            }
            if !keeps_margin && !cells.is_empty() {
                width.cast(cells.len());
                margin = margin.min(cells.len() - cells.trim_ascii_start().len());
            }
            plain.extend(cells.into_iter().chain([b'\n']));
        }
        for (row, cells) in rows(text).zip(plain.split_mut(|&c| c == b'\n')) {
            let is_ragged = !cells.is_empty() && width.winner.is_some_and(|it| it != cells.len());
            if is_ragged && self.alive == Some('1') {
                return Err(Slip::at(row.trim_start(), RAGGED));
            }
            // A margin that all rows have stays blank, and so is an indent.
            let cells = cells.iter_mut().skip(if keeps_margin { 0 } else { margin });
            cells.filter(|cell| **cell == b' ').for_each(|cell| *cell = b'.');
        }
        Ok(plain)
    }

    /// A row's cells, with a space for each empty field.
    fn in_fields<'a>(&self, row: &'a str, separator: char) -> Read<'a, Vec<u8>> {
        let (mut cells, is_padding) = (Vec::new(), |c| self.is_skipped(c) || c == ' ' || c == '\t');
        for field in row.split(separator).map(|field| field.trim_matches(is_padding)) {
            let mut symbols = field.char_indices().filter(|&(_, c)| !is_padding(c));
            let mut cell = || symbols.next().map(|(at, _)| &field[at..]);
            cells.extend(cell().map_or(Ok(&b" "[..]), |at| self.cell(row, at))?);
            if let Some(at) = cell() {
                return self.cell(row, at).and(Err(Slip::at(at, CROWDED_FIELD)));
            }
        }
        Ok(cells)
    }

    /// A row's cells, with a space where one stands for a dead cell.
    fn in_line<'a>(&self, row: &'a str) -> Read<'a, Vec<u8>> {
        let (blanks, mut cells) = (span(row, |c| c == ' ' || c == '\t').0, Vec::new());
        let characters = row.char_indices().filter(|&(_, c)| !self.is_skipped(c));
        for (place, (index, c)) in characters.enumerate() {
            let (at, is_blank) = (&row[index..], c == ' ' || index < blanks.len());
            let cell = if is_blank { b" " } else { self.cell(row, at)? };
            match self.layout {
                Layout::Even { indent, stride } => {
                    if is_blank == (place >= indent && (place - indent) % stride == 0) {
                        let cause = if cells.is_empty() { UNEVEN_INDENT } else { UNEVEN_SPACES };
                        return Err(Slip::at(at, cause));
                    }
                    cells.extend(cell.trim_ascii());
                }
                Layout::Spaces { tabs }
                    if cells.is_empty() && blanks.matches('\t').count() != tabs =>
                {
                    return Err(Slip::at(row.trim_start(), TAB_AS_CELLS));
                }
                _ => cells.extend(cell),
            }
        }
        Ok(cells)
    }

    /// What the first character of `at` stands for.
    fn cell<'a>(&self, row: &'a str, at: &'a str) -> Read<'a, &'static [u8]> {
        let is_own = |c| [self.alive, self.dead].contains(&Some(family(c)));
        match at.chars().next().filter(|&c| is_own(c)) {
            Some(c) if self.dead.is_none() && Some(c) != self.first_alive => {
                Err(Slip::unexpected(at, TWO_LIVE_SYMBOLS))
            }
            Some('…') => Ok(b"..."),
            Some(c) => Ok(if is_alive(c) { b"O" } else { b"." }),
            None => {
                let (alive, dead) = (self.alive.unwrap_or('O'), self.dead.unwrap_or('.'));
                let mut advice = format!(
                    "this picture has '{dead}' for a dead cell and '{alive}' for a live one"
                );
                // Making a comment of a row with one slip would lose its cells.
                let strangers = || row.chars().filter(|&c| !is_layout(c) && !is_own(c));
                if strangers().count() > 1 && !strangers().all(is_symbol) {
                    advice +=
                        "; put a title or a comment on a line of its own that starts with '!'";
                }
                Err(Slip::unexpected(at, &advice))
            }
        }
    }

    fn is_skipped(&self, c: char) -> bool {
        c == '"' && self.skips_quotes
    }
}
