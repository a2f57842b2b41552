//! The words that hold cells.

/// The unit of storage: a bit for each cell, as wide as the processor's registers.
#[cfg(all(target_pointer_width = "64", not(narrow_words)))]
pub type Word = u64;
/// The unit of storage: a bit for each cell, as wide as the processor's registers.
#[cfg(not(all(target_pointer_width = "64", not(narrow_words))))]
pub type Word = u32;

/// The cells in a word.
pub const WORD_BITS: usize = Word::BITS as usize;
