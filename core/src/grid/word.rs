//! The words that hold cells, and ranges of bits in them.

use core::ops::Range;

/// The unit of storage: a bit for each cell, as wide as the processor's registers.
#[cfg(all(target_pointer_width = "64", not(narrow_words)))]
pub type Word = u64;
/// The unit of storage: a bit for each cell, as wide as the processor's registers.
#[cfg(not(all(target_pointer_width = "64", not(narrow_words))))]
pub type Word = u32;

/// The cells in a word.
pub const WORD_BITS: usize = Word::BITS as usize;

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
