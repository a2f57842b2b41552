//! The memory that the caller lends to the game.

use core::fmt;

use embedded_graphics::geometry::Size;

use crate::{grid::Grid, step::Activity};

/// The unit of [`Memory`]: a bit for each cell, as wide as the processor's registers.
#[cfg(all(target_pointer_width = "64", not(narrow_words)))]
pub type Word = u64;
/// The unit of [`Memory`]: a bit for each cell, as wide as the processor's registers.
#[cfg(not(all(target_pointer_width = "64", not(narrow_words))))]
pub type Word = u32;

pub(crate) const WORD_BITS: usize = Word::BITS as usize;

/// Words from which grids are cut: an array, a `heapless::Vec`, or a `Vec` on a desktop.
///
/// Grids borrow their words because a game has six of them. Owned grids would be copied on the
/// stack while the game is put together, which a microcontroller cannot afford.
#[derive(Debug)]
pub struct Memory<'a> {
    free: &'a mut [Word],
}

impl<'a> Memory<'a> {
    /// Lends `words`, whatever they hold.
    pub const fn new(words: &'a mut [Word]) -> Self {
        Self { free: words }
    }

    /// The words that a game needs, on a grid of up to `size`.
    pub const fn words_for(size: Size) -> usize {
        // A world has four grids. A screen takes two more, or a replay borrows them.
        let grids = Grid::words_for(size).saturating_mul(6);
        grids.saturating_add(Activity::words_for(size).saturating_mul(4))
    }

    /// Lends the free words for a while. What is cut from the loan is free again afterwards.
    pub(crate) fn on_loan(&mut self) -> Memory<'_> {
        Memory::new(self.free)
    }

    pub(crate) fn take_zeroed(&mut self, count: usize) -> Result<&'a mut [Word], OutOfMemory> {
        if count > self.free.len() {
            return Err(OutOfMemory);
        }
        let (taken, free) = core::mem::take(&mut self.free).split_at_mut(count);
        self.free = free;
        taken.fill(0);
        Ok(taken)
    }
}

/// The [`Memory`] is too small for the grid: see [`Memory::words_for`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory;

impl fmt::Display for OutOfMemory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("there is not enough memory for a grid of this size")
    }
}

impl core::error::Error for OutOfMemory {}
