//! Lets the core's logic circuit for a rule run on SIMD vectors: AVX-512, AVX2, SSE, NEON or simd128.
//!
//! Each lane of a vector holds one word, which is one row of a strip of the grid.

use std::ops::{Shl, Shr};

use fearless_simd::prelude::*;
use life_core::{
    grid::word::Word,
    internal::{Gates, Scalar},
};

/// The rows in a block, which is computed with no loop and no bounds checks. For every instruction
/// set, a block is a whole number of pairs of vectors.
pub(super) const BLOCK_ROWS: usize = 128 / size_of::<Word>();

/// Logic gates that work on several consecutive rows at once, with the loads and stores for them.
pub(super) trait Lanes:
    Gates<Bits: Shl<u32, Output = Self::Bits> + Shr<u32, Output = Self::Bits>>
{
    /// The number of rows in a vector.
    const ROWS: usize;

    /// Loads the vector that starts at row `y`.
    fn load(self, words: &[Word], y: usize) -> Self::Bits;
    /// Stores a vector from row `y` on.
    fn store(self, words: &mut [Word], y: usize, bits: Self::Bits);
    /// Returns whether [`slide`](Self::slide) is cheaper than storing vectors and loading them
    /// again one row further on.
    fn can_slide(self) -> bool;
    /// Takes three consecutive vectors, and returns the vectors that start one row above the middle
    /// one and one row below it.
    fn slide(self, vectors: [Self::Bits; 3]) -> [Self::Bits; 2];
    /// Returns the columns in which any row of `bits` has a bit set.
    fn columns(self, bits: Self::Bits) -> Word;
}

impl Lanes for Scalar {
    const ROWS: usize = 1;

    #[inline(always)]
    fn load(self, words: &[Word], y: usize) -> Word {
        words[y]
    }

    #[inline(always)]
    fn store(self, words: &mut [Word], y: usize, bits: Word) {
        words[y] = bits;
    }

    #[inline(always)]
    fn can_slide(self) -> bool {
        true
    }

    #[inline(always)]
    fn slide(self, [above, _, below]: [Word; 3]) -> [Word; 2] {
        [above, below]
    }

    #[inline(always)]
    fn columns(self, bits: Word) -> Word {
        bits
    }
}

/// The [`Lanes`] of the widest vectors that the instruction set `S` has.
#[derive(Clone, Copy)]
pub(super) struct SimdLanes<S>(pub S);

/// Maps the target's word type to the vector of such words.
pub(super) trait Lane: SimdIntElement {
    type Vector<S: Simd>: SimdInt<S, Element = Self>;
}

impl Lane for u32 {
    type Vector<S: Simd> = S::u32s;
}

impl Lane for u64 {
    type Vector<S: Simd> = S::u64s;
}

impl<S: Simd> Lanes for SimdLanes<S> {
    const ROWS: usize = Self::Bits::LEN;

    #[inline(always)]
    fn load(self, words: &[Word], y: usize) -> Self::Bits {
        Self::Bits::from_slice(self.0, &words[y..y + Self::ROWS])
    }

    #[inline(always)]
    fn store(self, words: &mut [Word], y: usize, bits: Self::Bits) {
        bits.store_slice(&mut words[y..y + Self::ROWS]);
    }

    /// Only AVX-512 slides in one instruction. Its offset loads also always straddle two cache lines.
    #[inline(always)]
    fn can_slide(self) -> bool {
        size_of::<Self::Bits>() == 64
    }

    #[inline(always)]
    fn slide(self, [above, level, below]: [Self::Bits; 3]) -> [Self::Bits; 2] {
        [above.slide::<{ 64 / size_of::<Word>() - 1 }>(level), level.slide::<1>(below)]
    }

    #[inline(always)]
    fn columns(self, bits: Self::Bits) -> Word {
        bits.as_slice().iter().fold(0, |any, word| any | word)
    }
}

impl<S: Simd> Gates for SimdLanes<S> {
    type Bits = <Word as Lane>::Vector<S>;

    #[inline(always)]
    fn splat(self, word: Word) -> Self::Bits {
        Self::Bits::splat(self.0, word)
    }

    #[inline(always)]
    fn xor3(self, a: Self::Bits, b: Self::Bits, c: Self::Bits) -> Self::Bits {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx512) = self.0.level().as_avx512() {
            return avx512::gate::<0b1001_0110, S, _>(avx512, [a, b, c]);
        }
        a ^ b ^ c
    }

    #[inline(always)]
    fn mixed(self, a: Self::Bits, b: Self::Bits, c: Self::Bits) -> Self::Bits {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx512) = self.0.level().as_avx512() {
            return avx512::gate::<0b0111_1110, S, _>(avx512, [a, b, c]);
        }
        (a ^ b) | (b ^ c)
    }

    #[inline(always)]
    fn majority(self, a: Self::Bits, b: Self::Bits, c: Self::Bits) -> Self::Bits {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx512) = self.0.level().as_avx512() {
            return avx512::gate::<0b1110_1000, S, _>(avx512, [a, b, c]);
        }
        // Where `a` and `b` differ, `c` decides. That choice is one instruction on NEON.
        a ^ (a ^ b) & (a ^ c)
    }
}

/// AVX-512's three-input gates. With them a full adder takes two instructions, where the compiler
/// alone would use four.
#[cfg(target_arch = "x86_64")]
mod avx512 {
    use std::arch::x86_64::{__m512i, _mm512_ternarylogic_epi64};

    use fearless_simd::{Avx512, kernel, prelude::*, u8x64};

    /// Applies the three-input gate whose truth table is `TABLE`.
    #[inline(always)]
    pub fn gate<
        const TABLE: i32,
        S: Simd,
        V: SimdBase<S, ByteVector: SimdBase<S, Element = u8>>,
    >(
        avx512: Avx512,
        [a, b, c]: [V; 3],
    ) -> V {
        let bits = ternary::<TABLE>(avx512, raw(avx512, a), raw(avx512, b), raw(avx512, c));
        let bytes: u8x64<Avx512> = bits.simd_into(avx512);
        V::from_bytes(V::ByteVector::from_slice(a.token(), bytes.as_slice()))
    }

    #[inline(always)]
    fn raw<S: Simd>(avx512: Avx512, vector: impl SimdBase<S>) -> __m512i {
        u8x64::from_slice(avx512, vector.to_bytes().as_slice()).into()
    }

    kernel!(
        #[inline(always)]
        fn ternary<const TABLE: i32>(
            _level: Avx512,
            a: __m512i,
            b: __m512i,
            c: __m512i,
        ) -> __m512i {
            _mm512_ternarylogic_epi64::<TABLE>(a, b, c)
        }
    );
}
