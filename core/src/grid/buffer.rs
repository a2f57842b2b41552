//! One generation's cells, in some storage.

use embedded_graphics::geometry::Size;

use super::{
    bits::{bits, strip_masks},
    cells::Cells,
    storage::{OutOfMemory, Storage, words_for},
    word::{WORD_BITS, Word},
};

/// One generation, to write. Cells outside it are ignored.
#[derive(Clone, Debug)]
pub struct CellBuffer<S> {
    /// Zero until the storage has words. Till then every cell reads as dead, and none can be set.
    size: Size,
    words: S,
}

impl<S: Storage> CellBuffer<S> {
    /// With no words yet.
    pub const EMPTY: Self = Self { size: Size::zero(), words: S::EMPTY };

    /// Makes this a grid of dead cells.
    ///
    /// # Errors
    ///
    /// If the storage is too small. It is then [empty](Self::EMPTY).
    pub fn reset(&mut self, size: Size) -> Result<(), OutOfMemory> {
        self.size = Size::zero();
        self.words.renew(words_for(size.width, size.height))?;
        self.size = size;
        Ok(())
    }

    /// The cells, to read.
    #[inline]
    pub fn cells(&self) -> Cells<'_> {
        Cells { size: if self.is_empty() { S::SIZE } else { self.size }, words: &self.words }
    }

    /// Brings the cell in column `x` of row `y` to life, or kills it.
    pub fn set(&mut self, x: u32, y: u32, is_alive: bool) {
        if x < self.size.width && y < self.size.height {
            let (word, bit) = (self.word_mut(x as usize / WORD_BITS, y as usize), x % Word::BITS);
            *word = *word & !(1 << bit) | Word::from(is_alive) << bit;
        }
    }

    /// Brings `length` cells to life, from column `x` rightwards.
    #[inline]
    pub fn set_run(&mut self, x: i32, y: i32, length: i32) {
        if !(0..self.size.height as i32).contains(&y) {
            return;
        }
        let clip = |x: i32| x.clamp(0, self.size.width as i32) as usize;
        for (strip, mask) in strip_masks(clip(x)..clip(x.saturating_add(length))) {
            *self.word_mut(strip, y as usize) |= mask;
        }
    }

    /// Overwrites each word with what `word` makes of its strip and its row, in reading order.
    pub fn fill_with(&mut self, mut word: impl FnMut(usize, usize) -> Word) {
        let outline = Cells { size: self.size, words: &[] };
        for y in 0..outline.height() {
            for strip in 0..outline.strips() {
                *self.word_mut(strip, y) = word(strip, y) & bits(0..outline.last_bit(strip) + 1);
            }
        }
    }

    /// Overwrites the cells with `other`, which is of the same size.
    pub fn copy_from(&mut self, other: Cells<'_>) {
        self.words.copy_from(other.words);
    }

    /// The words, laid out as [`Cells`] says.
    #[inline]
    pub fn words_mut(&mut self) -> &mut [Word] {
        &mut self.words
    }

    #[inline]
    pub(crate) fn word_mut(&mut self, strip: usize, y: usize) -> &mut Word {
        &mut self.words[strip * self.size.height as usize + y]
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.size.width == 0
    }
}
