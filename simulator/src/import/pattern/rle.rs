//! Run-length encoding, with or without its header.

use core::hint::select_unpredictable;

use super::{
    error::{Cause, PatternError},
    extent::Extent,
    text::{HUGE, Text, append_digit, is_blank},
};

const ALLOWED: &str = "RLE has counts, 'b' (dead), 'o' (alive), '$' (next row) and '!' (end); \
                       if this line is a title or a comment, start it with '#' or '!'";
const BAD_HEADER: &str = "the header is malformed; write it like x = 3, y = 3, rule = B3/S23";
const BAD_COUNT: &str = "a count must be at least 1, and be followed by 'b', 'o' or '$'";
const MANY_STATES: &str = "this cell is neither dead nor alive; save the pattern in a two-state \
                           rule, or say rule = LifeHistory if it is one";
const NO_CELLS: &str = "the file ends before its cells; they belong on the lines below the header";
const PICTURE_BELOW: &str = "this looks like a picture, but RLE needs '$' between its rows; \
                             remove the header, and give any rule as !Rule: B3/S23";
const BLOCKED_CELL: &str = "LifeHistory's state F blocks births, which two states cannot do; \
                            remove those cells in Golly";

/// An RLE file, cut into its parts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rle<'a> {
    /// The comments above the cells.
    pub preamble: Text<'a>,
    pub rule: Option<Text<'a>>,
    declared: (i64, i64),
    body: Text<'a>,
}

enum Key {
    Width,
    Height,
    Rule,
}

impl<'a> Rle<'a> {
    pub fn split(text: Text<'a>) -> Result<Self, PatternError> {
        let mut body = text;
        skip_comments(&mut body, &['#', '!']);
        let mut rle = Self { preamble: text, rule: None, declared: (0, 0), body };
        while let Some(key) = take_key(&mut body) {
            let at = body;
            match key {
                Key::Width => rle.declared.0 = body.number().ok_or_else(|| bad_header(at))?,
                Key::Height => rle.declared.1 = body.number().ok_or_else(|| bad_header(at))?,
                Key::Rule => rle.rule = Some(take_rule(&mut body)),
            }
            body.take_all(|c| c == ',' || c == ';' || c == '\n' || is_blank(c));
        }
        skip_comments(&mut body, &['#']);
        if body.is_empty() {
            return Err(Cause::Malformed(NO_CELLS).at(body));
        }
        let mut after_word = body;
        after_word.take_all(|c| c.is_alphabetic() || is_blank(c));
        if after_word.eat("=") {
            return Err(bad_header(body));
        }
        Ok(Self { preamble: text.before(body), body, ..rle })
    }

    pub fn has_header(&self) -> bool {
        self.declared != (0, 0)
    }

    /// Calls `live` with the column, row and length of each run of live cells. Returns the box
    /// and whatever follows the closing `!`, if there is one.
    pub fn read(
        &self,
        mut live: impl FnMut(i64, i64, i64),
    ) -> Result<(Extent, Option<Text<'a>>), PatternError> {
        let mut letters = Letters::new(self.rule);
        let mut text = self.body;
        let (mut x, mut y, mut count) = (0, 0, None);
        let (mut width, mut height) = self.declared;
        loop {
            while count.is_none()
                && let Some((length, alive)) = take_short_run(&mut text)
            {
                if alive {
                    live(x, y, length);
                }
                x += length;
                (width, height) = (width.max(x), height.max(y + 1));
            }
            let at = text;
            let symbol = text.next().unwrap_or('!');
            let alive = match symbol {
                '0'..='9' => {
                    count = Some(append_digit(count.unwrap_or(0), symbol));
                    continue;
                }
                'o' | 'b' => symbol == 'o',
                ' ' | '\t' | '\n' => continue,
                '#' => {
                    text.line();
                    continue;
                }
                '$' if count != Some(0) => {
                    (x, y) = (0, HUGE.min(y + count.take().unwrap_or(1)));
                    continue;
                }
                // A count where the file merely ends shows that it was cut short.
                '!' if count.is_none() || !at.is_empty() => {
                    let (declared_width, declared_height) = self.declared;
                    let is_one_long_row = y == 0 && declared_height > 1 && x > declared_width;
                    let mut lines =
                        self.body.before(at).lines().filter(|l| !l.trim_start().is_empty());
                    if is_one_long_row && lines.nth(1).is_some() {
                        return Err(Cause::Malformed(PICTURE_BELOW).at(self.body));
                    }
                    return Ok((Extent::sized(width, height), (!at.is_empty()).then_some(text)));
                }
                '$' | '!' => return Err(Cause::Malformed(BAD_COUNT).at(at)),
                _ => letters.is_alive(symbol).map_err(|cause| cause.at(at))?,
            };
            let length = count.take().unwrap_or(1);
            if length == 0 {
                return Err(Cause::Malformed(BAD_COUNT).at(at));
            }
            if alive {
                live(x, y, length);
            }
            x = HUGE.min(x + length);
            (width, height) = (width.max(x), height.max(y + 1));
        }
    }
}

/// Consumes `b` or `o` with at most one digit before it: nearly all of a soup. Whether there is a
/// digit is chance, so a branch on it would be mispredicted half the time.
#[inline(always)]
fn take_short_run(text: &mut Text<'_>) -> Option<(i64, bool)> {
    let &[first, second] = text.raw().first_chunk()?;
    let has_count = matches!(first, b'1'..=b'9');
    let symbol = select_unpredictable(has_count, second, first);
    let length = select_unpredictable(has_count, first.wrapping_sub(b'0'), 1);
    matches!(symbol, b'b' | b'o').then(|| {
        text.skip_raw(1 + usize::from(has_count));
        (length.into(), symbol == b'o')
    })
}

/// The meaning of the symbols other than `b` and `o`.
struct Letters {
    is_history: bool,
    /// `B` is a dead cell in `BO$2BO$3O`, but a third state beside `.` and `A`.
    saw_capital_b: bool,
    saw_state: bool,
}

impl Letters {
    fn new(rule: Option<Text<'_>>) -> Self {
        let is_history = rule.is_some_and(|rule| rule.seek("History").is_some());
        Self { is_history, saw_capital_b: false, saw_state: false }
    }

    fn is_alive(&mut self, symbol: char) -> Result<bool, Cause> {
        self.saw_capital_b |= symbol == 'B';
        self.saw_state |= symbol == '.' || symbol == 'A';
        match symbol {
            'A' | 'C' | 'E' if self.is_history => Ok(true),
            '.' | 'B' | 'D' if self.is_history => Ok(false),
            'F' if self.is_history => Err(Cause::Malformed(BLOCKED_CELL)),
            'B' | '.' | 'A' if self.saw_capital_b && self.saw_state => {
                Err(Cause::Malformed(MANY_STATES))
            }
            'O' if self.saw_state => Err(Cause::Malformed(PICTURE_BELOW)),
            'C'..='X' if self.saw_state => Err(Cause::Malformed(MANY_STATES)),
            'A' | 'O' | 'x' | 'y' => Ok(true),
            '.' | 'B' => Ok(false),
            found => Err(Cause::Unexpected { found, allowed: ALLOWED }),
        }
    }
}

pub(super) fn starts_with_header(mut text: Text<'_>) -> bool {
    take_key(&mut text).is_some()
}

/// Consumes `x =`, `y =` or `rule =`.
fn take_key(text: &mut Text<'_>) -> Option<Key> {
    let mut rest = *text;
    let keys = [("x", Key::Width), ("y", Key::Height), ("rule", Key::Rule)];
    let (_, key) = keys.into_iter().find(|(word, _)| rest.eat(word))?;
    rest.skip_blanks();
    rest.eat("=").then(|| {
        *text = rest.trim_start();
        key
    })
}

/// Consumes a rule. It may hold blanks, as in `B3 / S23`, yet share its line with the cells.
fn take_rule<'a>(text: &mut Text<'a>) -> Text<'a> {
    let start = *text;
    loop {
        let word = text.take_all(|c| !c.is_whitespace());
        let following = text.trim_start();
        let goes_on = matches!(word.last(), Some('/' | ':' | ','))
            || matches!(following.peek(), Some('/' | ':' | ',' | 'S' | 's' | 'L'));
        if word.is_empty() || !goes_on || starts_with_header(following) {
            return start.before(*text);
        }
        *text = following;
    }
}

/// Consumes blank lines, and those that start with one of `marks`.
fn skip_comments(text: &mut Text<'_>, marks: &[char]) {
    loop {
        text.take_all(|c| c == '\n' || is_blank(c));
        if !text.peek().is_some_and(|c| marks.contains(&c)) {
            return;
        }
        text.line();
    }
}

fn bad_header(at: Text<'_>) -> PatternError {
    Cause::Malformed(BAD_HEADER).at(at)
}
