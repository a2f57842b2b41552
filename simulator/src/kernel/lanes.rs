//! Vectors of words, as the gates of the core's circuit: AVX-512, AVX2, SSE, NEON or simd128.

use std::ops::{Shl, Shr};

use fearless_simd::prelude::*;
use life_core::{
    grid::word::Word,
    internal::{Gates, Scalar},
};

/// So many rows are computed with no loop and no check of bounds. Any pair of vectors divides it.
pub(super) const BLOCK_ROWS: usize = 128 / size_of::<Word>();

/// Gates whose bits are so many rows of a strip.
pub(super) trait Lanes:
    Gates<Bits: Shl<u32, Output = Self::Bits> + Shr<u32, Output = Self::Bits>>
{
    const ROWS: usize;

    fn load(self, words: &[Word], y: usize) -> Self::Bits;
    fn store(self, words: &mut [Word], y: usize, bits: Self::Bits);
    /// Whether [`around`](Self::around) is cheaper than storing vectors and loading them again.
    fn slides(self) -> bool;
    /// Of three vectors of rows, the row above each of the middle one's, and the row below.
    fn around(self, vectors: [Self::Bits; 3]) -> [Self::Bits; 2];
    /// The columns in which any row has a bit set.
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
    fn slides(self) -> bool {
        true
    }

    #[inline(always)]
    fn around(self, [above, _, below]: [Word; 3]) -> [Word; 2] {
        [above, below]
    }

    #[inline(always)]
    fn columns(self, bits: Word) -> Word {
        bits
    }
}

/// The widest vectors of an instruction set.
#[derive(Clone, Copy)]
pub(super) struct SimdLanes<S>(pub S);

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

    /// Only AVX-512 has one instruction for it, and loads that always straddle two cache lines.
    #[inline(always)]
    fn slides(self) -> bool {
        size_of::<Self::Bits>() == 64
    }

    #[inline(always)]
    fn around(self, [above, level, below]: [Self::Bits; 3]) -> [Self::Bits; 2] {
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

/// Left to itself, the compiler makes a full adder of four instructions, and not these two.
#[cfg(target_arch = "x86_64")]
mod avx512 {
    use std::arch::x86_64::{__m512i, _mm512_ternarylogic_epi64};

    use fearless_simd::{Avx512, kernel, prelude::*, u8x64};

    /// Any gate of three inputs, by its truth table.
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
