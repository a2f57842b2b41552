//! The rule as logic gates, which decide a whole word of cells at once.

use super::{rule::Rule, word::Word};

/// For each bit position, a number from 0 to 3.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sum {
    /// Its low bit.
    pub ones: Word,
    /// Its high bit.
    pub twos: Word,
}

/// A full adder. Each gate can overwrite an input, so a small chip needs no spare register.
#[inline(always)]
pub fn add(a: Word, b: Word, c: Word) -> Sum {
    let (ab, bc) = (a ^ b, b ^ c);
    let ones = ab ^ c;
    Sum { ones, twos: (ab | bc) ^ ones }
}

/// The live cells in each cell's 3 by 3 block, itself included:
/// `low.ones + 2 * (low.twos + high.ones) + 4 * high.twos`.
#[derive(Clone, Copy, Debug)]
pub struct Block {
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
pub trait Decide {
    /// The next state of a word of cells.
    fn next(&self, alive: Word, block: Block) -> Word;
}

/// B3/S23, hard-wired: a block of 3 lives, and a block of 4 keeps its cell as it is.
#[derive(Debug)]
pub struct Conway;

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
#[derive(Debug, Default)]
pub struct AnyRule {
    /// All ones or all zeros. Bit 0 of the index stands for the cell, the rest for the count.
    terms: [Word; 20],
}

impl AnyRule {
    /// Makes these the gates for `rule`. Returning them would bring 900 bytes of `memcpy` into flash.
    #[inline]
    pub fn wire(&mut self, rule: Rule) -> &Self {
        // Bit `2 * count + cell` of the truth table. A live cell counts itself.
        let mut table = (0..9).fold(0, |table, count| {
            let [birth, survival] =
                [rule.birth, rule.survival].map(|set| u32::from(set >> count & 1));
            table | (birth | survival << 3) << (2 * count)
        });
        // The Möbius transform turns that into the coefficients, one input at a time.
        let mut lacks_input = 0xffff;
        for input in [16, 8, 4, 2, 1] {
            table ^= (table & lacks_input) << input;
            lacks_input ^= lacks_input << (input / 2);
        }
        for (index, term) in self.terms.iter_mut().enumerate() {
            *term = Word::from(table >> index & 1).wrapping_neg();
        }
        self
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
