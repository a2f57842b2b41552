//! Whether a dead edge is about to matter.

use crate::grid::{
    Cells,
    circuit::{Gates, Scalar, Sum},
    rule::Rule,
    word::{WORD_BITS, Word},
};

/// Whether the next step would give birth just outside the grid.
pub(super) fn has_birth_beyond_edge(cells: Cells<'_>, rule: Rule) -> bool {
    // Such a cell has three neighbours in the grid, in a line. If one is enough for a birth, any
    // live cell on the edge causes one: past the end of its run, which may be past the corner.
    let births = |before: Word, level: Word, after: Word| {
        let Sum { ones, twos } = Scalar.add(before, level, after);
        let by = |count: u16| Word::from(rule.birth >> count & 1).wrapping_neg();
        level & by(1) | twos & !ones & by(2) | twos & ones & by(3)
    };
    let along = |y: usize| {
        let (mut left, mut word) = (0, cells.word(0, y));
        (1..=cells.strips()).any(|next| {
            let right = cells.word(next, y);
            let born = births(
                word << 1 | left >> (WORD_BITS - 1),
                word,
                word >> 1 | right << (WORD_BITS - 1),
            );
            (left, word) = (word, right);
            born != 0
        })
    };
    let down = |strip: usize, bit: usize| {
        let (mut above, mut level) = (0, 0);
        // Nearly always the column is dead, which is quicker to see.
        cells.strip(strip).iter().fold(0, |any, word| any | word) >> bit & 1 == 1
            && cells.strip(strip).iter().chain(&[0]).any(|&below| {
                let born = births(above, level, below);
                (above, level) = (level, below);
                born >> bit & 1 == 1
            })
    };
    let last = cells.strips() - 1;
    along(0) || along(cells.height() - 1) || down(0, 0) || down(last, cells.last_bit(last))
}
