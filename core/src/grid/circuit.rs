//! The rule as logic gates, which decide a whole word of cells at once, or a vector of words.

use core::ops::{BitAnd, BitOr, BitXor, Not};

use super::{rule::Rule, word::Word};

/// What the circuit is built from. A processor with gates of three inputs brings its own.
pub trait Gates: Copy {
    /// So many cells as one gate takes.
    type Bits: Copy
        + BitAnd<Output = Self::Bits>
        + BitOr<Output = Self::Bits>
        + BitXor<Output = Self::Bits>
        + Not<Output = Self::Bits>;

    /// With `word` in each of its words.
    fn splat(self, word: Word) -> Self::Bits;

    /// Where one or all three are set.
    #[inline(always)]
    fn xor3(self, a: Self::Bits, b: Self::Bits, c: Self::Bits) -> Self::Bits {
        a ^ b ^ c
    }

    /// Where one or two are set.
    #[inline(always)]
    fn mixed(self, a: Self::Bits, b: Self::Bits, c: Self::Bits) -> Self::Bits {
        (a ^ b) | (b ^ c)
    }

    /// Where two or all three are set.
    #[inline(always)]
    fn majority(self, a: Self::Bits, b: Self::Bits, c: Self::Bits) -> Self::Bits {
        // Beside `xor3`, each gate can overwrite an input, so a small chip needs no spare register.
        self.mixed(a, b, c) ^ self.xor3(a, b, c)
    }

    /// A full adder.
    #[inline(always)]
    fn add(self, a: Self::Bits, b: Self::Bits, c: Self::Bits) -> Sum<Self::Bits> {
        Sum { ones: self.xor3(a, b, c), twos: self.majority(a, b, c) }
    }
}

/// The gates of one word, which every processor has.
#[derive(Clone, Copy, Debug)]
pub struct Scalar;

impl Gates for Scalar {
    type Bits = Word;

    #[inline(always)]
    fn splat(self, word: Word) -> Word {
        word
    }
}

/// For each bit position, a number from 0 to 3.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sum<B = Word> {
    /// Its low bit.
    pub ones: B,
    /// Its high bit.
    pub twos: B,
}

/// The last gates, which turn a cell and the three rows of its 3 by 3 block into its next state.
pub trait RuleCircuit {
    /// The next state of some cells. The middle row's sum includes them.
    fn next<G: Gates>(&self, gates: G, alive: G::Bits, rows: [Sum<G::Bits>; 3]) -> G::Bits;
}

/// B3/S23, hard-wired: a block of 3 lives, and a block of 4 keeps its cell as it is.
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

    /// What two terms from `at` on make of the cell.
    #[inline(always)]
    fn two<G: Gates>(&self, gates: G, at: usize, alive: G::Bits) -> G::Bits {
        gates.splat(self.terms[at]) ^ alive & gates.splat(self.terms[at + 1])
    }

    /// What four make of it and the lowest bit of its count.
    #[inline(always)]
    fn four<G: Gates>(&self, gates: G, at: usize, [alive, ones]: [G::Bits; 2]) -> G::Bits {
        self.two(gates, at, alive) ^ ones & self.two(gates, at + 2, alive)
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
        let below_four = ones & self.two(gates, 2, alive) ^ twos & self.four(gates, 4, low);
        let from_eight = self.two(gates, 16, alive) ^ ones & self.two(gates, 18, gates.splat(!0));
        let below_eight = self.four(gates, 8, low) ^ twos & self.four(gates, 12, low);
        below_four ^ fours & below_eight ^ eights & from_eight
    }
}
