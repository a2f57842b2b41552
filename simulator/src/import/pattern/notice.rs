//! Lines that loaded, but perhaps not as they were meant.

use core::fmt;

use super::text::Text;

/// A line of a file that may have been meant otherwise than it was read. It prints as how it was
/// read, and how to be clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notice {
    line: usize,
    doubt: Doubt,
}

impl Notice {
    /// The line's number, from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Doubt {
    TwoLiveSymbols(char, char),
    RowOfHashes,
    Title { pattern_line: usize },
    UnusedRule,
    ShortRow { longer_line: usize },
}

impl Doubt {
    #[cold]
    pub fn at(self, text: Text<'_>) -> Notice {
        Notice { line: text.position().0, doubt: self }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.doubt {
            Doubt::TwoLiveSymbols(first, second) => write!(
                f,
                "both '{first}' and '{second}' were read as live cells; \
                 write '.' for a dead cell and 'O' for a live one"
            ),
            Doubt::RowOfHashes => f.write_str(
                "this line of '#' beside a comment was read as live cells; start each line that \
                 is not a row with '!'",
            ),
            Doubt::Title { pattern_line } => write!(
                f,
                "this was taken as the title of a pattern that starts on line {pattern_line}; \
                 start a title or comment line with '!'"
            ),
            Doubt::UnusedRule => f.write_str(
                "this line seems to name a rule, but Conway's is used; \
                 give the rule a line of its own, such as !Rule: B36/S23",
            ),
            Doubt::ShortRow { longer_line } => write!(
                f,
                "this was read as a row of cells, though that on line {longer_line} is longer; \
                 write all rows of 1 and 0 in full, and start any other line with '!'"
            ),
        }
    }
}

/// The shortest and the longest of some rows of 1 and 0. A short one may be a size or a count.
#[derive(Default)]
pub(super) struct RowLengths<'a>(Option<[(usize, Text<'a>); 2]>);

impl<'a> RowLengths<'a> {
    pub fn include(&mut self, length: usize, row: Text<'a>) {
        let [shortest, longest] = self.0.get_or_insert([(length, row); 2]);
        if length < shortest.0 {
            *shortest = (length, row);
        } else if length > longest.0 {
            *longest = (length, row);
        }
    }

    pub fn notice(&self) -> Option<Notice> {
        let [(least, shortest), (most, longest)] = self.0?;
        (least < most).then(|| Doubt::ShortRow { longer_line: longest.position().0 }.at(shortest))
    }
}
