//! Ranges of bits in the words that hold cells.

use core::ops::Range;

use super::word::{WORD_BITS, Word};

/// A word with the bits of a range set. The range must not be empty.
#[inline(always)]
pub fn bits(range: Range<usize>) -> Word {
    Word::MAX >> (WORD_BITS - range.len()) << range.start
}

/// Each strip that `columns` touches, with the bits that they cover in it.
#[inline]
pub fn strip_masks(mut columns: Range<usize>) -> impl Iterator<Item = (usize, Word)> {
    core::iter::from_fn(move || {
        if columns.is_empty() {
            return None;
        }
        let (strip, first) = (columns.start / WORD_BITS, columns.start % WORD_BITS);
        let count = columns.len().min(WORD_BITS - first);
        columns.start += count;
        Some((strip, bits(first..first + count)))
    })
}

/// The runs of set bits in `word`, cut to at most `longest`.
#[inline(always)]
pub fn runs(mut word: Word, longest: usize) -> impl Iterator<Item = Range<usize>> {
    core::iter::from_fn(move || {
        if word == 0 {
            return None;
        }
        let start = word.trailing_zeros() as usize;
        let run = start..start + ((word >> start).trailing_ones() as usize).min(longest);
        word &= !bits(run.clone());
        Some(run)
    })
}
