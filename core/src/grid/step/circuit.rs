//! The rule as logic gates, which decide a whole word of cells at once.

use crate::{grid::rule::Rule, grid::word::Word};

/// For each bit position, a number from 0 to 3.
#[derive(Clone, Copy, Default)]
pub(super) struct Sum {
    pub ones: Word,
    pub twos: Word,
}

/// A full adder. Each gate can overwrite an input, so a small chip needs no spare register.
#[inline(always)]
pub(super) fn add(a: Word, b: Word, c: Word) -> Sum {
    let (ab, bc) = (a ^ b, b ^ c);
    let ones = ab ^ c;
    Sum { ones, twos: (ab | bc) ^ ones }
}

/// The live cells in each cell's 3 by 3 block, itself included:
/// `low.ones + 2 * (low.twos + high.ones) + 4 * high.twos`.
#[derive(Clone, Copy)]
pub(super) struct Block {
    low: Sum,
    high: Sum,
}

impl Block {
    /// Adds up three rows' sums of three cells.
    #[inline(always)]
    pub fn of(above: Sum, level: Sum, below: Sum) -> Self {
        Self {
            low: add(above.ones, level.ones, below.ones),
            high: add(above.twos, level.twos, below.twos),
        }
    }
}

/// The last gates, which turn a cell and the count of its block into its next state.
pub(super) trait Decide {
    fn next(&self, alive: Word, block: Block) -> Word;
}

/// B3/S23, hard-wired: a block of 3 lives, and a block of 4 keeps its cell as it is.
pub(super) struct Conway;

impl Decide for Conway {
    #[inline(always)]
    fn next(&self, alive: Word, Block { low, high }: Block) -> Word {
        let zero_or_three_mod_four = !(low.ones ^ low.twos ^ high.ones);
        let two_to_five = high.twos ^ (low.twos | high.ones);
        zero_or_three_mod_four & two_to_five & (low.ones | alive)
    }
}

/// Any Life-like rule, as an exclusive-or of products of the cell and the bits of its count.
///
/// That form takes two gates for each choice, where a tree of selectors takes three.
pub(super) struct AnyRule {
    /// All ones or all zeros. Bit 0 of the index stands for the cell, the rest for the count.
    terms: [Word; 20],
}

impl AnyRule {
    #[inline]
    pub fn new(rule: Rule) -> Self {
        let mut terms: [Word; 20] = core::array::from_fn(|index| {
            // A live cell counts itself.
            let lives = if index % 2 == 1 { rule.survival << 1 } else { rule.birth };
            Word::from(lives >> (index / 2) & 1).wrapping_neg()
        });
        // The Möbius transform turns the truth table into the coefficients.
        for input in [1, 2, 4, 8, 16] {
            for index in (0..terms.len()).filter(|index| index & input != 0) {
                terms[index] ^= terms[index ^ input];
            }
        }
        Self { terms }
    }
}

impl Decide for AnyRule {
    #[inline(always)]
    fn next(&self, alive: Word, Block { low, high }: Block) -> Word {
        let carry = low.twos & high.ones;
        let (ones, twos) = (low.ones, low.twos ^ high.ones);
        let (fours, eights) = (high.twos ^ carry, high.twos & carry);

        let by_cell = |at: usize| self.terms[at] ^ alive & self.terms[at + 1];
        let by_ones = |at: usize| by_cell(at) ^ ones & by_cell(at + 2);
        let by_twos = |at: usize| by_ones(at) ^ twos & by_ones(at + 4);
        by_twos(0) ^ fours & by_twos(8) ^ eights & by_ones(16)
    }
}
