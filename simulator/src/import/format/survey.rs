//! Finding a picture's symbols and spacing.
//!
//! Most of the picture decides each of them, so that a slip is blamed and not the cells around it.

use crate::import::{
    looks::{is_alive, is_comment, is_layout, is_symbol},
    text::span,
};

pub(super) fn rows(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !is_comment(line))
}

/// The value that most votes are for, if there is one, by Boyer and Moore's method.
#[derive(Clone, Copy, Default)]
pub(super) struct Vote<T> {
    pub winner: Option<T>,
    lead: usize,
    votes: usize,
}

impl<T: Copy + PartialEq> Vote<T> {
    pub fn cast(&mut self, value: T) {
        self.winner = if self.lead == 0 { Some(value) } else { self.winner };
        self.lead = if self.winner == Some(value) { self.lead + 1 } else { self.lead - 1 };
        self.votes += 1;
    }
}

/// Symbols of one family may mix, beside a dead one.
pub(super) fn family(symbol: char) -> char {
    match symbol {
        'o' | '*' => 'O',
        'x' => 'X',
        '…' => '.',
        _ => symbol,
    }
}

#[derive(Clone, Copy)]
pub(super) enum Layout {
    /// As a spreadsheet saves them. An empty field is dead.
    Fields(char),
    /// Dead cells have a symbol, so spaces only set the cells apart.
    Even { indent: usize, stride: usize },
    /// Spaces are the dead cells. Every row is indented by as many tabs.
    Spaces { tabs: usize },
}

pub(super) struct Spelling {
    /// The [family] of each state.
    pub alive: Option<char>,
    pub dead: Option<char>,
    pub first_alive: Option<char>,
    pub layout: Layout,
    /// Quotes that pair up are around rows or fields.
    pub skips_quotes: bool,
    /// Whether every row ends in a separator, as the strings of a list do.
    pub has_endings: bool,
}

pub(super) fn survey(text: &str) -> Spelling {
    let filled = || rows(text).filter(|row| !row.trim().is_empty());
    let ([mut alive, mut dead, mut separator], mut zeros) = ([Vote::default(); 3], 0);
    let [mut indent, mut stride] = [Vote::default(); 2];
    for row in filled() {
        // Where the last symbol was, if only spaces have come since.
        let (mut previous, mut has_begun) = (None, false);
        for (place, c) in row.trim_end().chars().filter(|&c| c != '"').enumerate() {
            match c {
                ' ' | '\t' if c == ' ' || !has_begun => continue,
                ',' | ';' | '\t' => separator.cast(c),
                '0' => zeros += 1,
                _ if is_alive(c) => alive.cast(family(c)),
                _ if is_symbol(c) => dead.cast(family(c)),
                _ => {}
            }
            match previous {
                _ if !has_begun => indent.cast(place),
                Some(previous) if is_symbol(c) => stride.cast(place - previous),
                _ => {}
            }
            (previous, has_begun) = (is_symbol(c).then_some(place), true);
        }
    }
    // Beside anything but 1, a 0 may be a mistyped O.
    let is_binary = zeros > dead.votes && alive.winner.map_or(dead.votes == 0, |it| it == '1')
        || zeros > 2 * (dead.votes + alive.votes);
    let (alive, dead) =
        if is_binary { (Some('1'), Some('0')) } else { (alive.winner, dead.winner) };

    let (first, tabs) =
        (filled().next().unwrap_or_default(), |row: &str| row.matches('\t').count());
    // No tab happens to stand between two symbols, but each row has as many.
    let is_sparse = |row: &str| tabs(row) == tabs(first) && row.chars().count() <= tabs(row) + 1;
    let layout = match separator.winner {
        Some(winner) if separator.votes > stride.votes => Layout::Fields(winner),
        _ if tabs(first) > 0 && filled().all(is_sparse) => Layout::Fields('\t'),
        _ if dead.is_some() || alive == Some('1') => {
            Layout::Even { indent: indent.winner.unwrap_or(0), stride: stride.winner.unwrap_or(1) }
        }
        _ => Layout::Spaces { tabs: tabs(span(first, char::is_whitespace).0) },
    };
    let has_ending = |row: &str| row.trim_end().ends_with(|c| is_layout(c) && c != '"');
    Spelling {
        alive,
        dead,
        first_alive: filled().flat_map(str::chars).find(|&c| Some(family(c)) == alive),
        layout,
        skips_quotes: filled().map(|row| row.matches('"').count()).sum::<usize>() % 2 == 0,
        has_endings: filled().nth(1).is_some() && filled().all(has_ending),
    }
}
