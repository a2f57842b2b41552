//! Deciding which of a picture's symbols is a dead cell, and which a live one.
//!
//! The two commonest symbols are taken for the cells, so that a typo is blamed and not its row.

use std::{cmp::Reverse, collections::BTreeMap};

use crate::import::{ImportError, line};

const EITHER_IS_DEAD: &str =
    "and either could be the dead one; replace the dead one with a full stop";

pub(super) struct Symbols {
    pub alive: Option<char>,
    /// If there is none, the dead cells are spaces or empty fields.
    pub dead: Option<char>,
    /// A second symbol, which could be the dead one just as well as `alive` could.
    rival: Option<char>,
}

impl Symbols {
    /// Chooses among `all` the symbols of a picture, which `has_blanks` if those could be cells.
    pub fn choose(all: impl Iterator<Item = char> + Clone, has_blanks: bool) -> Self {
        // These are markup or damage, however many of them there are.
        let all = all.filter(|&c| !c.is_control() && !line::is_filler(c) && !"!>'`~�".contains(c));
        let has_dead = all.clone().any(|c| deadness(c) > 0);
        let kind = |c| if has_dead { family(c) } else { c };
        let mut counts = tally(all.clone().map(kind));
        counts.sort_by_key(|&(c, count)| Reverse((count, line::is_cell_symbol(c))));
        let mut commonest = counts.iter().filter_map(|it| all.clone().find(|&c| kind(c) == it.0));
        let (alive, dead, rival) = match (commonest.next(), commonest.next()) {
            // The symbol that ranks higher is the dead one.
            (Some(a), b) if deadness(a) > b.map_or(0, deadness) => (b, Some(a), None),
            (Some(a), Some(b)) if deadness(b) > deadness(a) => (Some(a), Some(b), None),
            // An unusual symbol is alive only beside something that is dead.
            (Some(a), None) if !has_blanks && !line::is_cell_symbol(a) => (None, None, None),
            // One symbol is alive on blanks, but two of the same rank are ambiguous.
            (a, b) => (a, None, b),
        };
        Self { alive, dead, rival }
    }

    /// Whether the picture is a matrix of 1 and 0, or has only one of those.
    pub fn is_binary(&self) -> bool {
        matches!((self.alive, self.dead), (Some('1') | None, Some('0')) | (Some('1'), None))
    }

    /// The plaintext for the symbol `c`, if that is one of this picture's.
    pub fn to_plaintext(&self, c: char) -> Option<&'static [u8]> {
        // Only beside a dead symbol can `O` and `*`, say, not be meant as the two states.
        let may_mix = self.dead.is_some();
        let stands_for = |own: char| own == c || may_mix && family(own) == family(c);
        match c {
            _ if self.alive.is_some_and(stands_for) => Some(b"O"),
            _ if !self.dead.is_some_and(stands_for) => None,
            // A word processor has joined three dots.
            '…' => Some(b"..."),
            _ => Some(b"."),
        }
    }

    /// The error for the character that starts `at`, which is in `row` and is not a cell.
    pub fn unexpected(&self, row: &str, at: &str) -> ImportError {
        let mut advice = match (self.alive, self.dead, self.rival) {
            (Some(a), _, Some(b)) => format!("the picture has {a:?} and {b:?}, {EITHER_IS_DEAD}"),
            (Some(alive), Some(dead), _) => {
                format!("this picture has {dead:?} for a dead cell and {alive:?} for a live one")
            }
            _ => "draw each dead cell as a full stop, and each live one as one other symbol".into(),
        };
        // Making a comment of a row with one typo would lose its cells.
        let non_cells =
            || row.chars().filter(|&c| !line::is_filler(c) && self.to_plaintext(c).is_none());
        if non_cells().filter(|&c| Some(c) != self.rival).count() > 1
            && !non_cells().all(line::is_cell_symbol)
        {
            advice += "; put a title or a comment on a line of its own that starts with '!'";
        }
        ImportError::unexpected(at, &advice)
    }
}

/// How surely `c` is a dead cell. Of two symbols, the one that ranks higher is the dead one.
pub(super) fn deadness(c: char) -> u8 {
    match c {
        '.' | '-' | '_' | '…' | '·' => 3,
        '□' | '○' | '░' => 2,
        _ => u8::from(c == '0'),
    }
}

/// Symbols of one family may be mixed, in a picture that has a dead symbol.
fn family(c: char) -> char {
    match c {
        'o' | '*' => 'O',
        'x' => 'X',
        '…' => '.',
        _ => c,
    }
}

/// Each distinct value with its count: the commonest first, and of equals the one that came first.
pub(super) fn tally<T: Ord>(values: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    for (index, value) in values.enumerate() {
        counts.entry(value).or_insert((0, index)).0 += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, (count, first))| (Reverse(count), first));
    counts.into_iter().map(|(value, (count, _))| (value, count)).collect()
}
