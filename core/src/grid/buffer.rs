//! A writable buffer that holds the cells of one generation.

use embedded_graphics::geometry::Size;

use super::{
    bits::{bits, strip_masks},
    cells::Cells,
    storage::{OutOfMemory, Storage, words_for},
    word::{WORD_BITS, Word},
};

/// The cells of one generation, which can be changed. Writes outside the grid are ignored.
///
/// [`World::set_up`](crate::world::World::set_up) hands you one to draw a first grid on.
///
/// ```
/// use embedded_graphics::prelude::Size;
/// use life_core::grid::{CellBuffer, Fixed};
///
/// let mut buffer = CellBuffer::<Fixed<4, 2>>::EMPTY;
/// buffer.reset(Size::new(4, 2))?;
/// buffer.set(0, 0, true);
/// buffer.set_run(1, 1, 3);
/// assert_eq!(buffer.cells().to_string(), "O...\n.OOO\n");
/// # Ok::<(), life_core::grid::OutOfMemory>(())
/// ```
#[derive(Clone, Debug)]
pub struct CellBuffer<S> {
    /// Zero until the first `reset`. Until then every cell reads as dead, and none can be set.
    size: Size,
    words: S,
}

impl<S: Storage> CellBuffer<S> {
    /// A buffer with no room for cells. Call [`reset`](Self::reset) to give it a size.
    pub const EMPTY: Self = Self { size: Size::zero(), words: S::EMPTY };

    /// Resizes the buffer, and makes every cell dead.
    ///
    /// # Errors
    ///
    /// If the storage is too small for `size`. The buffer is then [empty](Self::EMPTY).
    pub fn reset(&mut self, size: Size) -> Result<(), OutOfMemory> {
        self.size = Size::zero();
        self.words.renew(words_for(size.width, size.height))?;
        self.size = size;
        Ok(())
    }

    /// Returns a read-only view of the cells.
    #[inline]
    pub fn cells(&self) -> Cells<'_> {
        let size = if self.is_empty() { S::SIZE } else { self.size };
        Cells { size, words: &self.words }
    }

    /// Makes the cell in column `x` of row `y` alive or dead.
    pub fn set(&mut self, x: u32, y: u32, is_alive: bool) {
        if x < self.size.width && y < self.size.height {
            let word = self.word_mut(x as usize / WORD_BITS, y as usize);
            let bit = x % Word::BITS;
            *word = (*word & !(1 << bit)) | (Word::from(is_alive) << bit);
        }
    }

    /// Makes `length` cells of row `y` alive, from column `x` to the right.
    #[inline]
    pub fn set_run(&mut self, x: i32, y: i32, length: i32) {
        if !(0..self.size.height as i32).contains(&y) {
            return;
        }
        let clip = |x: i32| x.min(self.size.width as i32).max(0) as usize;
        for (strip, mask) in strip_masks(clip(x)..clip(x.saturating_add(length))) {
            *self.word_mut(strip, y as usize) |= mask;
        }
    }

    /// Overwrites the cells with `other`, which must be of the same size.
    pub fn copy_from(&mut self, other: Cells<'_>) {
        self.words.copy_from(other.words);
    }

    /// Sets each word to `word_at(strip, row)`, in reading order. Bits beyond the grid's right
    /// edge are dropped.
    #[doc(hidden)]
    pub fn fill_with(&mut self, mut word_at: impl FnMut(usize, usize) -> Word) {
        let shape = Cells { size: self.size, words: &[] };
        for y in 0..shape.height() {
            for strip in 0..shape.strips() {
                let inside_grid = bits(0..shape.last_bit(strip) + 1);
                *self.word_mut(strip, y) = word_at(strip, y) & inside_grid;
            }
        }
    }

    /// Returns the raw words, which are laid out as `cells.rs` describes.
    #[doc(hidden)]
    #[inline]
    pub fn words_mut(&mut self) -> &mut [Word] {
        &mut self.words
    }

    #[inline]
    pub(crate) fn word_mut(&mut self, strip: usize, y: usize) -> &mut Word {
        &mut self.words[strip * self.size.height as usize + y]
    }

    /// Whether the buffer has not been given a size yet.
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.size.width == 0
    }
}

impl<S: Storage> Default for CellBuffer<S> {
    fn default() -> Self {
        Self::EMPTY
    }
}
