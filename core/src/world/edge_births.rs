//! Detecting that a dead edge is about to prevent a birth.
//!
//! A cell just outside the grid touches at most three cells inside it, which lie in a line along
//! the edge. So it is enough to count the live cells in each such line of three.

use crate::grid::{
    Cells,
    circuit::{Gates, Scalar, Sum},
    rule::Rule,
    word::{WORD_BITS, Word},
};

/// Whether the next step would bring a cell just outside the grid to life, if there were no edge.
pub(super) fn has_birth_beyond_edge(cells: Cells<'_>, rule: Rule) -> bool {
    let last_strip = cells.strips() - 1;
    has_birth_beside_row(cells, rule, 0)
        || has_birth_beside_row(cells, rule, cells.height() - 1)
        || has_birth_beside_column(cells.strip(0), rule, 0)
        || has_birth_beside_column(cells.strip(last_strip), rule, cells.last_bit(last_strip))
}

/// Whether row `y` alone causes a birth in the row next to it.
fn has_birth_beside_row(cells: Cells<'_>, rule: Rule, y: usize) -> bool {
    let (mut left, mut word) = (0, cells.word(0, y));
    for strip in 0..cells.strips() {
        let right = cells.word(strip + 1, y);
        let left_neighbors = (word << 1) | (left >> (WORD_BITS - 1));
        let right_neighbors = (word >> 1) | (right << (WORD_BITS - 1));
        if births(rule, left_neighbors, word, right_neighbors) != 0 {
            return true;
        }
        (left, word) = (word, right);
    }
    false
}

/// Whether the column in one `bit` of a strip alone causes a birth in the column next to it.
fn has_birth_beside_column(strip: &[Word], rule: Rule, bit: usize) -> bool {
    // Nearly always the whole column is dead, which is quicker to see.
    let any_alive = strip.iter().fold(0, |any, word| any | word);
    if (any_alive >> bit) & 1 == 0 {
        return false;
    }
    let (mut above, mut word) = (0, 0);
    for y in 0..=strip.len() {
        let below = strip.get(y).copied().unwrap_or(0);
        if (births(rule, above, word, below) >> bit) & 1 == 1 {
            return true;
        }
        (above, word) = (word, below);
    }
    false
}

/// For each bit, whether a line of three cells on the edge causes a birth outside the grid.
fn births(rule: Rule, before: Word, middle: Word, after: Word) -> Word {
    let if_born_with = |count: u16| Word::from((rule.birth >> count) & 1).wrapping_neg();
    let Sum { ones, twos } = Scalar.add(before, middle, after);
    // Under B1, any live cell on the edge causes a birth: diagonally beyond the end of its run.
    (middle & if_born_with(1)) | (twos & !ones & if_born_with(2)) | (twos & ones & if_born_with(3))
}
