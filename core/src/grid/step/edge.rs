//! Whether a dead edge is about to matter.

use core::ops::Range;

use super::circuit::{Sum, add};
use crate::{
    grid::plane::Plane,
    grid::rule::Rule,
    grid::word::{WORD_BITS, Word},
};

/// Whether a cell would be born just outside the grid, beside some rows of a strip.
pub(super) fn spills(cells: Plane<'_>, rule: Rule, strip: usize, rows: Range<usize>) -> bool {
    // Such a cell has three neighbours in the grid, in a line. If one is enough for a birth, any
    // live cell on the edge causes one: past the end of its run, which may be past the corner.
    let births = |before: Word, level: Word, after: Word| {
        let Sum { ones, twos } = add(before, level, after);
        let by = |count: u16| Word::from(rule.birth >> count & 1).wrapping_neg();
        level & by(1) | twos & !ones & by(2) | twos & ones & by(3)
    };
    let is_last = strip + 1 == cells.strips();
    let along = |y: usize| {
        let word = cells.word(strip, y);
        let left = strip.checked_sub(1).map_or(0, |left| cells.word(left, y) >> (WORD_BITS - 1));
        let right = if is_last { 0 } else { cells.word(strip + 1, y) << (WORD_BITS - 1) };
        births(word << 1 | left, word, word >> 1 | right) != 0
    };
    let sides = Word::from(strip == 0) | Word::from(is_last) << cells.last_bit(strip);
    let down = |y: usize| {
        let word = |y: usize| cells.strip(strip).get(y).copied().unwrap_or(0);
        births(word(y.wrapping_sub(1)), word(y), word(y + 1)) & sides != 0
    };
    rows.start == 0 && along(0)
        || rows.end == cells.height() && along(rows.end - 1)
        || sides != 0 && rows.into_iter().any(down)
}
