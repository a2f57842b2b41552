//! The machine word in which cells are stored, one cell to a bit.

/// The unit in which cells are stored: `u64` on a 64-bit processor, and otherwise `u32`.
#[cfg(all(target_pointer_width = "64", not(narrow_words)))]
pub type Word = u64;
/// The unit in which cells are stored: `u64` on a 64-bit processor, and otherwise `u32`.
#[cfg(not(all(target_pointer_width = "64", not(narrow_words))))]
pub type Word = u32;

/// The number of cells in a [`Word`].
pub const WORD_BITS: usize = Word::BITS as usize;
