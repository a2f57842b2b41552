//! The symbols and the spacing of a picture, and putting it into standard plaintext.
//!
//! Most of the picture decides each of them, so that a slip is blamed and not the cells around it.

use crate::import::{
    error::{Read, Slip},
    looks::{is_alive, is_comment, is_layout, is_separator, is_symbol},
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

pub(super) fn rows(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !is_comment(line))
}

/// The value that most votes are for, if there is one, by Boyer and Moore's method.
#[derive(Clone, Copy, Default)]
struct Vote<T> {
    winner: Option<T>,
    lead: usize,
    votes: usize,
}

impl<T: Copy + PartialEq> Vote<T> {
    fn cast(&mut self, value: T) {
        self.winner = if self.lead == 0 { Some(value) } else { self.winner };
        self.lead = if self.winner == Some(value) { self.lead + 1 } else { self.lead - 1 };
        self.votes += 1;
    }
}

/// Symbols of one family may mix, beside a dead one.
fn family(symbol: char) -> char {
    match symbol {
        'o' | '*' => 'O',
        'x' => 'X',
        '…' => '.',
        _ => symbol,
    }
}

/// What the characters of a picture vote for.
#[derive(Default)]
struct Votes {
    alive: Vote<char>,
    dead: Vote<char>,
    zeros: usize,
    quotes: usize,
    separator: Vote<char>,
    /// The characters from one cell to the next, where no separator is between them.
    stride: Vote<usize>,
    indent: Vote<usize>,
}

impl Votes {
    fn hear(&mut self, row: &str) {
        let (mut previous, mut is_parted) = (None, false);
        self.quotes += row.matches('"').count();
        for (place, c) in row.trim_end().chars().filter(|&c| c != '"').enumerate() {
            if c == ',' || c == ';' || c == '\t' && previous.is_some() {
                self.separator.cast(c);
                is_parted = true;
            } else if !is_layout(c) {
                match previous {
                    None => self.indent.cast(place),
                    Some(previous) if !is_parted && is_symbol(c) => {
                        self.stride.cast(place - previous)
                    }
                    Some(_) => {}
                }
                match c {
                    '0' => self.zeros += 1,
                    _ if is_alive(c) => self.alive.cast(family(c)),
                    _ if is_symbol(c) => self.dead.cast(family(c)),
                    _ => {}
                }
                (previous, is_parted) = (Some(place), !is_symbol(c));
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Layout {
    /// As a spreadsheet saves them. An empty field is dead.
    Fields(char),
    /// Dead cells have a symbol, so spaces only set the cells apart.
    Even { indent: usize, stride: usize },
    /// Spaces are the dead cells. Every row is indented by as many tabs.
    Spaces { tabs: usize },
}

pub(super) struct Spelling {
    pub alive: Option<char>,
    dead: Option<char>,
    layout: Layout,
    /// Quotes that pair up are around rows or fields.
    skips_quotes: bool,
    /// Whether every row ends in a separator, as the strings of a list do.
    has_endings: bool,
}

impl Spelling {
    pub fn survey(text: &str) -> Self {
        let filled = || rows(text).filter(|row| !row.trim().is_empty());
        let mut votes = Votes::default();
        filled().for_each(|row| votes.hear(row));
        let Votes { alive, dead, zeros, quotes, separator, stride, indent } = votes;
        // Beside anything but 1, a 0 may be a mistyped O.
        let is_binary = zeros > dead.votes && alive.winner.map_or(dead.votes == 0, |it| it == '1')
            || zeros > 2 * (dead.votes + alive.votes);
        let (alive, dead) =
            if is_binary { (Some('1'), Some('0')) } else { (alive.winner, dead.winner) };

        let first = filled().next().unwrap_or_default();
        let tabs = |row: &str| row.matches('\t').count();
        // No tab happens to stand between two symbols, but each row has as many.
        let is_sparse =
            |row: &str| tabs(row) == tabs(first) && row.chars().count() <= tabs(row) + 1;
        let layout = match separator.winner {
            Some(winner) if separator.votes > stride.votes => Layout::Fields(winner),
            _ if tabs(first) > 0 && filled().all(is_sparse) => Layout::Fields('\t'),
            _ if dead.is_some() || alive == Some('1') => Layout::Even {
                indent: indent.winner.unwrap_or(0),
                stride: stride.winner.unwrap_or(1),
            },
            _ => Layout::Spaces { tabs: tabs(span(first, char::is_whitespace).0) },
        };
        let has_endings =
            filled().nth(1).is_some() && filled().all(|row| row.trim_end().ends_with(is_separator));
        Self { alive, dead, layout, skips_quotes: quotes % 2 == 0, has_endings }
    }

    /// Whether its rows are numbers that stand apart.
    pub fn is_numbers(&self) -> bool {
        self.alive == Some('1') && !matches!(self.layout, Layout::Even { stride: 1, .. })
    }

    pub fn translate<'a>(&self, text: &'a str) -> Read<'a, Vec<u8>> {
        // In a sheet with no symbol for them, all the empty fields are dead cells.
        let keeps_margin = self.dead.is_none() && matches!(self.layout, Layout::Fields(_));
        let (mut plain, mut margin, mut width) = (Vec::new(), usize::MAX, Vote::default());
        let mut first_alive = None;
        for row in rows(text) {
            let (start, mut widened) = (plain.len(), 0);
            let fields = self.for_each_symbol(row, |x, symbol, at| {
                let is_other = is_alive(symbol) && *first_alive.get_or_insert(symbol) != symbol;
                if is_other && self.dead.is_none() {
                    return Err(Slip::unexpected(at, TWO_LIVE_SYMBOLS));
                }
                margin = margin.min(x);
                // Spaces, so that a margin which all rows have is an indent.
                plain.resize(start + x + widened, b' ');
                plain.push(if is_alive(symbol) { b'O' } else { b'.' });
                // Word processors turn three dots into this.
                if symbol == '…' {
                    plain.extend(b"..");
                    widened += 2;
                }
                Ok(())
            })?;
            if keeps_margin && fields > 1 {
                plain.resize(start + fields + widened, b'.');
            } else if plain.len() > start {
                width.cast(plain.len() - start);
            }
            plain.push(b'\n');
        }
        let needs_full_rows = self.alive == Some('1') && !keeps_margin;
        for (row, cells) in rows(text).zip(plain.split_mut(|&c| c == b'\n')) {
            if needs_full_rows && !cells.is_empty() && Some(cells.len()) != width.winner {
                return Err(Slip::at(row.trim_start(), RAGGED));
            }
            let cells = cells.iter_mut().skip(if keeps_margin { 0 } else { margin });
            cells.filter(|cell| **cell == b' ').for_each(|cell| *cell = b'.');
        }
        Ok(plain)
    }

    /// Calls `visit` with each symbol's column, the symbol, and the text from there on. Returns the
    /// number of fields.
    fn for_each_symbol<'a>(
        &self,
        row: &'a str,
        mut visit: impl FnMut(usize, char, &'a str) -> Read<'a, ()>,
    ) -> Read<'a, usize> {
        let row = match self.layout {
            Layout::Fields(_) => row,
            _ if self.has_endings => row.trim_end_matches(is_layout),
            _ => row.trim_end(),
        };
        let (mut place, mut x) = (0, 0);
        for (index, c) in row.char_indices().filter(|&(_, c)| c != '"' || !self.skips_quotes) {
            let at = &row[index..];
            let is_due = matches!(self.layout, Layout::Even { indent, stride } if place == indent + x * stride);
            let is_indent = x == 0 && (c == ' ' || c == '\t');
            let column = match self.layout {
                Layout::Fields(separator) if c == separator => None,
                Layout::Fields(_)
                    if c == ' ' || c == '\t' && (is_indent || at.trim().is_empty()) =>
                {
                    continue;
                }
                Layout::Even { .. } if (c == ' ' || is_indent) && is_due => {
                    return Err(uneven(at, x));
                }
                Layout::Even { .. } | Layout::Spaces { .. } if c == ' ' || is_indent => None,
                _ if ![self.alive, self.dead].contains(&Some(family(c))) => {
                    return Err(self.stranger(row, at));
                }
                Layout::Fields(_) if place < x => return Err(Slip::at(at, CROWDED_FIELD)),
                Layout::Even { .. } if !is_due => return Err(uneven(at, x)),
                Layout::Even { .. } => Some(x),
                Layout::Spaces { tabs } if x == 0 && row[..index].matches('\t').count() != tabs => {
                    return Err(Slip::at(at, TAB_AS_CELLS));
                }
                _ => Some(place),
            };
            if let Some(column) = column {
                visit(column, c, at)?;
                x = column + 1;
            }
            place += usize::from(column.is_none() || !matches!(self.layout, Layout::Fields(_)));
        }
        Ok(place + 1)
    }

    /// Blames a character that is none of the picture's, with the advice that fits its line.
    fn stranger<'a>(&self, row: &'a str, at: &'a str) -> Slip<'a> {
        let (alive, dead) = (self.alive.unwrap_or('O'), self.dead.unwrap_or('.'));
        let is_stranger = |c: char| !is_layout(c) && family(c) != alive && family(c) != dead;
        let cells =
            format!("this picture has '{dead}' for a dead cell and '{alive}' for a live one");
        let has_words = row.matches(is_stranger).count() > 1
            && row.contains(|c: char| !is_layout(c) && !is_symbol(c));
        let words = "; put a title or a comment on a line of its own that starts with '!'";
        Slip::unexpected(at, &(cells + if has_words { words } else { "" }))
    }
}

/// `x` cells come before `at` in its row.
fn uneven(at: &str, x: usize) -> Slip<'_> {
    Slip::at(at, if x == 0 { UNEVEN_INDENT } else { UNEVEN_SPACES })
}
