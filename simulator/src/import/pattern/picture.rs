//! Plaintext: a picture with a symbol for each cell, however it was typed.

use super::{
    comment::{is_comment, is_doubtful_comment},
    error::{Cause, PatternError},
    extent::Extent,
    notice::{Doubt, Notice, RowLengths},
    symbols::{Alphabet, ELLIPSIS, is_alive, is_symbol},
    text::{Text, is_layout, is_separator},
};
use life_core::grid::word::{WORD_BITS, Word, runs};

const ALLOWED: &str = "a picture has '.' for a dead cell and 'O' for a live one; \
                       if this line is a title or a comment, start it with '!'";

/// A picture with more columns is refused at once, unmeasured, and cannot be cropped.
const LONGEST_SIDE: usize = 1 << 20;
/// The same for lines. There is room for as many rows and, beside them, for a megabyte of comments
/// of one letter each.
pub(super) const MOST_LINES: usize = 2 * LONGEST_SIDE;

/// How a picture's symbols are laid out along its rows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spelling {
    /// Whether rows are fields, as a spreadsheet saves them.
    has_fields: bool,
    /// The place of the leftmost cell, in fields or characters.
    indent: usize,
    /// The characters from one cell to the next.
    stride: usize,
    pub notice: Option<Notice>,
}

impl Spelling {
    /// Reads the whole picture, and refuses it unless it has just one meaning.
    pub fn survey(text: Text<'_>) -> Result<Self, PatternError> {
        if text.lines().nth(MOST_LINES).is_some() {
            return Err(Cause::FileTooLarge.into());
        }
        let has_fields = rows(text).any(|row| plain_cells(row).is_none() && has_fields(row))
            || is_sparse_sheet(text);
        let mut alphabet = Alphabet::default();
        let mut indent = Agreement::default();
        let mut stride = Agreement::default();
        let mut indenting_tabs = Agreement::default();
        let mut lengths = RowLengths::default();
        for row in rows(text) {
            let is_familiar = (alphabet.dead, alphabet.alive) == (Some('.'), Some('O'));
            // Such a row can hold no surprise after its first two cells.
            let row = if is_familiar && plain_cells(row).is_some() { row.head(2) } else { row };
            let mut previous = None;
            for_each_symbol(row, has_fields, |place, symbol, at| {
                alphabet.admit(symbol, at).map_err(|cause| cause.at(at))?;
                match previous.replace(place) {
                    Some(previous) => stride.hear(place - previous, at),
                    None => {
                        indent.hear(place, at);
                        indenting_tabs.hear(row.before(at).filter(|&c| c == '\t').count(), at);
                    }
                }
                Ok(())
            })?;
            if let Some(last) = previous {
                lengths.include(last, row);
            }
        }
        if alphabet.alive.is_none_or(|alive| alive == '#')
            && let Some(line) = text.lines().map(Text::trim_start).find(|&l| is_doubtful_comment(l))
        {
            return Err(Cause::Malformed(ROW_OR_COMMENT).at(line));
        }
        let notice = match (alphabet.dead, alphabet.alive, alphabet.second_alive) {
            (None, Some(first), Some((second, at))) => {
                Some(Doubt::TwoLiveSymbols(first, second).at(at))
            }
            (Some('0'), ..) => lengths.notice(),
            (_, Some('#'), _) => hashes_beside_comment(text).map(|row| Doubt::RowOfHashes.at(row)),
            _ => None,
        };
        let mut spelling =
            Self { has_fields, indent: indent.least.ok_or(Cause::NoPattern)?, stride: 1, notice };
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
            let width = self.read_row(row, |x, length| live(x, y, length))?;
            if width > 0 {
                drawn.include(0, y, width);
            }
            // Blank lines above the picture are not rows.
            y += i64::from(!drawn.is_empty());
        }
        Ok(drawn)
    }

    /// Calls `live` with the column and length of each run of live cells, and returns the width.
    fn read_row(self, row: Text<'_>, mut live: impl FnMut(i64, i64)) -> Result<i64, PatternError> {
        if let Some(cells) = plain_cells(row) {
            for (chunk, left) in cells.chunks(WORD_BITS).zip((0..).step_by(WORD_BITS)) {
                let word =
                    chunk.iter().rfold(0, |word, &cell| word << 1 | Word::from(cell == b'O'));
                runs(word, WORD_BITS)
                    .for_each(|run| live(left + run.start as i64, run.len() as i64));
            }
            return Ok(cells.len() as i64);
        }
        let mut width = 0;
        for_each_symbol(row, self.has_fields, |place, symbol, _| {
            // With a stride, every row is full, so counting saves a division for each cell.
            let x = if self.stride == 1 { (place - self.indent) as i64 } else { width };
            if is_alive(symbol) {
                live(x, 1);
            }
            width = x + 1;
            Ok(())
        })?;
        Ok(width)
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
    text.lines().filter(|&line| !is_comment(line))
}

/// The first row of only `#` next to a comment that starts with `#`, of which it may be a part.
fn hashes_beside_comment(text: Text<'_>) -> Option<Text<'_>> {
    let is_hashes = |line: Text<'_>| line.has_only(|c| c == '#' || is_layout(c));
    let is_remark = |line: Text<'_>| line.trim_start().starts_with("#") && is_comment(line);
    let has_marks = |line: &Text<'_>| !line.has_only(is_layout);
    // A picture's only row can be nothing else.
    rows(text).filter(has_marks).nth(1)?;
    let lines = || text.lines().filter(has_marks);
    lines().zip(lines().skip(1)).find_map(|(upper, lower)| {
        let mut either_way = [(upper, lower), (lower, upper)].into_iter();
        either_way.find(|&(row, other)| is_hashes(row) && is_remark(other)).map(|(row, _)| row)
    })
}

/// The bytes of a row of nothing but `.` and `O`. Large pictures are, and need no decoding.
fn plain_cells(row: Text<'_>) -> Option<&[u8]> {
    let cells = row.raw();
    // Without an early exit, the test vectorises.
    let is_plain = || cells.iter().fold(true, |is_plain, &c| is_plain & matches!(c, b'.' | b'O'));
    ((1..=LONGEST_SIDE).contains(&cells.len()) && is_plain()).then_some(cells)
}

/// Whether a separator stands between two symbols, or a comma or semicolon before one.
fn has_fields(row: Text<'_>) -> bool {
    row.trim_start().take(LONGEST_SIDE).skip_while(|&c| !is_separator(c)).any(is_symbol)
}

/// Whether each row has the same number of tabs and at most one symbol: a spreadsheet in which no
/// tab happens to stand between two.
fn is_sparse_sheet(text: Text<'_>) -> bool {
    let tabs = |row: Text<'_>| row.take(LONGEST_SIDE).filter(|&c| c == '\t').count();
    let mut rows = rows(text).filter(|row| !row.is_empty()).peekable();
    let expected = rows.peek().map_or(0, |&row| tabs(row));
    expected > 0 && rows.all(|row| tabs(row) == expected && row.count() <= expected + 1)
}

/// Calls `visit` with each symbol's place in the row, the symbol, and the text from there on.
#[inline(always)]
fn for_each_symbol<'a>(
    mut row: Text<'a>,
    has_fields: bool,
    mut visit: impl FnMut(usize, char, Text<'a>) -> Result<(), PatternError>,
) -> Result<(), PatternError> {
    let (mut place, mut field_is_taken) = (0, false);
    while place <= LONGEST_SIDE {
        let at = row;
        let Some(c) = row.next() else { return Ok(()) };
        if is_symbol(c) {
            if field_is_taken {
                return Err(Cause::Malformed(CROWDED_FIELD).at(at));
            }
            field_is_taken = has_fields;
            for _ in 0..if c == ELLIPSIS && !has_fields { 3 } else { 1 } {
                visit(place, c, at)?;
                place += usize::from(!has_fields);
            }
        } else if is_separator(c) {
            (place, field_is_taken) = (place + 1, false);
        } else if c == ' ' {
            place += usize::from(!has_fields);
        } else if c != '"' {
            return Err(Cause::Unexpected { found: c, allowed: ALLOWED }.at(at));
        }
    }
    Err(Cause::FileTooLarge.into())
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
