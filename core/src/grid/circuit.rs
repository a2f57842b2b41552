//! The rule as logic gates, which decide a whole word of cells at once, or a vector of words.

use core::ops::{BitAnd, BitOr, BitXor, Not};

use super::{rule::Rule, word::Word};

/// The logic gates that the circuit is built from. A processor that has instructions with three
/// inputs overrides the provided methods.
pub trait Gates: Copy {
    /// The cells that one gate handles at once: a word, or a vector of words.
    type Bits: Copy
        + BitAnd<Output = Self::Bits>
        + BitOr<Output = Self::Bits>
        + BitXor<Output = Self::Bits>
        + Not<Output = Self::Bits>;

    /// Repeats `word` in each word of a `Bits`.
    fn splat(self, word: Word) -> Self::Bits;

    /// Sets each bit where one input or all three have it set.
    #[inline(always)]
    fn xor3(self, a: Self::Bits, b: Self::Bits, c: Self::Bits) -> Self::Bits {
        a ^ b ^ c
    }

    /// Sets each bit where one or two of the inputs have it set.
    #[inline(always)]
    fn mixed(self, a: Self::Bits, b: Self::Bits, c: Self::Bits) -> Self::Bits {
        (a ^ b) | (b ^ c)
    }

    /// Sets each bit where two inputs or all three have it set.
    #[inline(always)]
    fn majority(self, a: Self::Bits, b: Self::Bits, c: Self::Bits) -> Self::Bits {
        // Beside `xor3`, each gate can overwrite an input, so a small chip needs no spare register.
        self.mixed(a, b, c) ^ self.xor3(a, b, c)
    }

    /// Adds three inputs bit by bit, as a full adder does.
    #[inline(always)]
    fn add(self, a: Self::Bits, b: Self::Bits, c: Self::Bits) -> Sum<Self::Bits> {
        Sum { ones: self.xor3(a, b, c), twos: self.majority(a, b, c) }
    }
}

/// The gates for one word at a time, which every processor has.
#[derive(Clone, Copy, Debug)]
pub struct Scalar;

impl Gates for Scalar {
    type Bits = Word;

    #[inline(always)]
    fn splat(self, word: Word) -> Word {
        word
    }
}

/// A number from 0 to 3 for each bit position.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sum<B = Word> {
    /// The low bit of each number.
    pub ones: B,
    /// The high bit of each number.
    pub twos: B,
}

/// The last gates, which turn a cell and the three rows of its 3 by 3 block into its next state.
pub trait RuleCircuit {
    /// Computes the next state of the cells in `alive`, from the sums of the row above, their own
    /// row and the row below. The sum of their own row includes the cells themselves.
    fn next<G: Gates>(&self, gates: G, alive: G::Bits, rows: [Sum<G::Bits>; 3]) -> G::Bits;
}

/// The circuit for B3/S23. A cell lives if its 3 by 3 block has three live cells, and keeps its
/// state if the block has four.
#[derive(Debug)]
pub struct Conway;

impl RuleCircuit for Conway {
    #[inline(always)]
    fn next<G: Gates>(&self, gates: G, alive: G::Bits, [a, b, c]: [Sum<G::Bits>; 3]) -> G::Bits {
        // Odd and mixed tell a count of 0 to 3 as well as a full adder does, with a gate less.
        let odd_ones = gates.xor3(a.ones, b.ones, c.ones);
        let mixed_ones = gates.mixed(a.ones, b.ones, c.ones);
        let odd_twos = gates.xor3(a.twos, b.twos, c.twos);
        let mixed_twos = gates.mixed(a.twos, b.twos, c.twos);
        // A block of 3 or 4 has one two beside 1 or 2 ones, none beside 3, and two beside 0. In this
        // order each negation stays part of an "and", which WebAssembly has as one instruction.
        let three_ones = odd_ones & !mixed_ones;
        (three_ones ^ mixed_twos & (odd_ones | alive)) & !(mixed_ones ^ odd_twos)
    }
}

/// Any Life-like rule, as an exclusive-or of products of the cell and the bits of its count.
///
/// That form takes two gates for each choice, where a tree of selectors takes three.
#[derive(Debug, Default)]
pub struct AnyRule {
    /// The coefficient of each product, as all ones or all zeros. Bit 0 of the index says that the
    /// product includes the cell, and the higher bits which bits of the count it includes.
    terms: [Word; 20],
}

impl AnyRule {
    /// Configures this circuit for `rule`. It works in place, because returning a new circuit would
    /// bring 900 bytes of `memcpy` into flash.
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

    /// Evaluates the two terms from index `at`, which depend only on the cell.
    #[inline(always)]
    fn two_terms<G: Gates>(&self, gates: G, at: usize, alive: G::Bits) -> G::Bits {
        gates.splat(self.terms[at]) ^ alive & gates.splat(self.terms[at + 1])
    }

    /// Evaluates the four terms from index `at`, which also depend on the lowest bit of the count.
    #[inline(always)]
    fn four_terms<G: Gates>(&self, gates: G, at: usize, [alive, ones]: [G::Bits; 2]) -> G::Bits {
        self.two_terms(gates, at, alive) ^ ones & self.two_terms(gates, at + 2, alive)
    }
}

impl RuleCircuit for AnyRule {
    #[inline(always)]
    fn next<G: Gates>(&self, gates: G, alive: G::Bits, [a, b, c]: [Sum<G::Bits>; 3]) -> G::Bits {
        let (low, high) = (gates.add(a.ones, b.ones, c.ones), gates.add(a.twos, b.twos, c.twos));
        let carry = low.twos & high.ones;
        let (ones, twos) = (low.ones, low.twos ^ high.ones);
        let (fours, eights) = (high.twos ^ carry, high.twos & carry);

        // A closure would not be compiled for the instructions of a vector's gates.
        let low = [alive, ones];
        // Nothing comes of a block of 0, and in one of 9 the cell is alive.
        let below_four =
            ones & self.two_terms(gates, 2, alive) ^ twos & self.four_terms(gates, 4, low);
        let from_eight =
            self.two_terms(gates, 16, alive) ^ ones & self.two_terms(gates, 18, gates.splat(!0));
        let below_eight = self.four_terms(gates, 8, low) ^ twos & self.four_terms(gates, 12, low);
        below_four ^ fours & below_eight ^ eights & from_eight
    }
}
