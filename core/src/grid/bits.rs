//! Helpers for ranges of bits in the words that hold cells.

use core::ops::Range;

use super::word::{WORD_BITS, Word};

/// Returns a word in which exactly the bits of `range` are set. The range must not be empty.
#[inline(always)]
pub fn bits(range: Range<usize>) -> Word {
    (Word::MAX >> (WORD_BITS - range.len())) << range.start
}

/// Splits a range of columns at word boundaries. Yields the index of each strip (a column of
/// words) that the range touches, with a mask of the bits that it covers there.
#[inline]
pub fn strip_masks(mut columns: Range<usize>) -> impl Iterator<Item = (usize, Word)> {
    core::iter::from_fn(move || {
        if columns.is_empty() {
            return None;
        }
        let strip = columns.start / WORD_BITS;
        let first_bit = columns.start % WORD_BITS;
        let count = columns.len().min(WORD_BITS - first_bit);
        columns.start += count;
        Some((strip, bits(first_bit..first_bit + count)))
    })
}

/// Yields each run of set bits in `word`, lowest first. A run longer than `max_length` is split.
#[inline(always)]
pub fn runs(mut word: Word, max_length: usize) -> impl Iterator<Item = Range<usize>> {
    core::iter::from_fn(move || {
        if word == 0 {
            return None;
        }
        let start = word.trailing_zeros() as usize;
        let length = ((word >> start).trailing_ones() as usize).min(max_length);
        word &= !bits(start..start + length);
        Some(start..start + length)
    })
}
