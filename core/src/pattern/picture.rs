//! Plaintext: a picture with a symbol for each cell, however it was typed.

use super::{
    Extent,
    comment::{Comment, is_unmarked_comment},
    error::{Cause, PatternError},
    text::{Text, is_separator},
};

const ALLOWED: &str = "a picture has '.' for a dead cell and 'O' for a live one; \
                       if this line is a title or a comment, start it with '!'";

/// Word processors turn three dots into this.
const ELLIPSIS: char = '…';

fn is_alive(c: char) -> bool {
    matches!(c, 'O' | 'o' | '*' | 'X' | 'x' | '#' | '@' | '█' | '1')
}

fn is_dead(c: char) -> bool {
    matches!(c, '.' | '-' | '_' | '0' | ELLIPSIS)
}

pub(super) fn is_symbol(c: char) -> bool {
    is_alive(c) || is_dead(c)
}

/// How a picture's symbols are laid out along its rows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spelling {
    /// Whether rows are fields, as a spreadsheet saves them.
    has_fields: bool,
    /// The place of the leftmost cell, in fields or characters.
    indent: usize,
    /// The characters from one cell to the next.
    stride: usize,
}

impl Spelling {
    /// Reads the whole picture, and refuses it unless it has just one meaning.
    pub fn survey(text: Text<'_>) -> Result<Self, PatternError> {
        let has_fields = rows(text).any(has_fields);
        let mut alphabet = Alphabet::default();
        let mut indent = Agreement::default();
        let mut stride = Agreement::default();
        let mut indenting_tabs = Agreement::default();
        for row in rows(text) {
            let mut previous = None;
            for_each_symbol(row, has_fields, |place, symbol, at| {
                alphabet.admit(symbol).map_err(|cause| cause.at(at))?;
                match previous.replace(place) {
                    Some(previous) => stride.hear(place - previous, at),
                    None => {
                        indent.hear(place, at);
                        indenting_tabs.hear(row.before(at).filter(|&c| c == '\t').count(), at);
                    }
                }
                Ok(())
            })?;
        }
        if alphabet.alive == Some('#')
            && let Some(line) = text.lines().map(Text::trim_start).find(|&l| is_unmarked_comment(l))
        {
            return Err(Cause::Malformed(ROW_OR_COMMENT).at(line));
        }
        let mut spelling =
            Self { has_fields, indent: indent.least.ok_or(Cause::NoPattern)?, stride: 1 };
        if has_fields {
            return Ok(spelling);
        }
        // Spaces are either the dead cells or mere layout. They cannot be both.
        if alphabet.dead.is_some() || alphabet.alive == Some('1') {
            if let Some(at) = indent.dissent {
                return Err(Cause::Malformed(UNEVEN_INDENT).at(at));
            } else if let Some(at) = stride.dissent {
                return Err(Cause::Malformed(UNEVEN_SPACES).at(at));
            }
            spelling.stride = stride.least.unwrap_or(1);
        } else if let Some(at) = indenting_tabs.dissent {
            return Err(Cause::Malformed(TAB_AS_CELLS).at(at));
        }
        Ok(spelling)
    }

    /// Calls `live` with the column, row and length of each run of live cells.
    pub fn read(
        self,
        text: Text<'_>,
        mut live: impl FnMut(i64, i64, i64),
    ) -> Result<Extent, PatternError> {
        let mut drawn = Extent::EMPTY;
        let mut y = 0;
        for row in rows(text) {
            let mut width = 0;
            for_each_symbol(row, self.has_fields, |place, symbol, _| {
                // With a stride, every row is full, so counting saves a division for each cell.
                let x = if self.stride == 1 { (place - self.indent) as i64 } else { width };
                if is_alive(symbol) {
                    live(x, y, 1);
                }
                width = x + 1;
                Ok(())
            })?;
            if width > 0 {
                drawn.include(0, y, width);
            }
            // Blank lines above the picture are not rows.
            y += i64::from(!drawn.is_empty());
        }
        Ok(drawn)
    }
}

const UNEVEN_INDENT: &str = "this row is indented differently from the first; \
                             line the rows up, and write '.' for each dead cell";
const UNEVEN_SPACES: &str = "the cells are unevenly spaced; \
                             put a space between all of them or none, and '.' for each dead cell";
const ROW_OR_COMMENT: &str = "in a picture drawn with '#', this line could be a row or a comment; \
                              mend the row, or start the comment with '!'";
const TAB_AS_CELLS: &str = "a tab could be any number of dead cells; write '.' for each of them";
const CROWDED_FIELD: &str = "there are two symbols in one field; put a single 1 or 0 in each";

fn rows(text: Text<'_>) -> impl Iterator<Item = Text<'_>> {
    text.lines().filter(|&line| Comment::parse(line).is_none())
}

/// Whether a separator stands between two symbols, or a comma or semicolon before one.
fn has_fields(row: Text<'_>) -> bool {
    row.trim_start().skip_while(|&c| !is_separator(c)).any(is_symbol)
}

/// Calls `visit` with each symbol's place in the row, the symbol, and the text from there on.
#[inline]
fn for_each_symbol<'a>(
    mut row: Text<'a>,
    has_fields: bool,
    mut visit: impl FnMut(usize, char, Text<'a>) -> Result<(), PatternError>,
) -> Result<(), PatternError> {
    let (mut place, mut field_is_taken) = (0, false);
    loop {
        let at = row;
        match row.next() {
            None => return Ok(()),
            Some(symbol) if is_symbol(symbol) && has_fields => {
                if core::mem::replace(&mut field_is_taken, true) {
                    return Err(Cause::Malformed(CROWDED_FIELD).at(at));
                }
                visit(place, symbol, at)?;
            }
            Some(symbol) if is_symbol(symbol) => {
                for _ in 0..if symbol == ELLIPSIS { 3 } else { 1 } {
                    visit(place, symbol, at)?;
                    place += 1;
                }
            }
            Some(c) if is_separator(c) => (place, field_is_taken) = (place + 1, false),
            Some(' ') => place += usize::from(!has_fields),
            Some('"') => {}
            Some(found) => return Err(Cause::Unexpected { found, allowed: ALLOWED }.at(at)),
        }
    }
}

/// The symbols that a picture has used for live and dead cells.
///
/// A second kind of either is refused: in `XOX`, or under a rule of `---`, any reading is a guess.
#[derive(Default)]
struct Alphabet {
    alive: Option<char>,
    dead: Option<char>,
}

impl Alphabet {
    #[inline]
    fn admit(&mut self, symbol: char) -> Result<(), Cause> {
        if self.alive == Some(symbol) || self.dead == Some(symbol) {
            return Ok(());
        }
        let kind = |c: char| match c {
            'o' | '*' => 'O',
            'x' => 'X',
            ELLIPSIS => '.',
            _ => c,
        };
        let slot = if is_alive(symbol) { &mut self.alive } else { &mut self.dead };
        let earlier = *slot.get_or_insert(symbol);
        if kind(earlier) != kind(symbol) {
            return Err(Cause::MixedSymbols(earlier, symbol));
        }
        match (self.dead, self.alive) {
            // Beside anything but 1, a 0 may be a mistyped O.
            (Some('0'), Some(alive)) if alive != '1' => Err(Cause::MixedSymbols('0', alive)),
            _ => Ok(()),
        }
    }
}

/// A measurement that should come out the same everywhere.
#[derive(Default)]
struct Agreement<'a> {
    least: Option<usize>,
    /// Where it first did not.
    dissent: Option<Text<'a>>,
}

impl<'a> Agreement<'a> {
    #[inline]
    fn hear(&mut self, value: usize, at: Text<'a>) {
        let least = self.least.get_or_insert(value);
        if *least != value {
            *least = value.min(*least);
            self.dissent.get_or_insert(at);
        }
    }
}
