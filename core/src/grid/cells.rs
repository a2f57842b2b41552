//! One generation's cells, in some storage.

use core::fmt;

use embedded_graphics::geometry::Size;

use crate::{
    grid::plane::Plane,
    grid::shape::Shape,
    grid::storage::{OutOfMemory, Storage},
    grid::word::{WORD_BITS, Word, bits, strip_masks},
};

/// A rectangle of live and dead cells, a bit each. It prints as rows of `.` and `O`.
#[derive(Clone)]
pub struct Cells<S> {
    /// Zero until the storage has words. Till then every cell reads as dead, and none can be set.
    size: Size,
    storage: S,
}

impl<S: Storage> Cells<S> {
    /// The width and height in cells.
    pub fn size(&self) -> Size {
        if self.has_words() { self.size } else { S::SIZE }
    }

    /// Whether the cell in column `x` of row `y` is alive. Cells outside the grid are dead.
    pub fn get(&self, x: u32, y: u32) -> bool {
        self.plane().get(x, y)
    }

    /// Brings the cell in column `x` of row `y` to life. Cells outside the grid are ignored.
    pub fn set(&mut self, x: u32, y: u32) {
        self.set_run(x.into(), y.into(), 1);
    }

    /// Kills the cell in column `x` of row `y`.
    pub fn clear(&mut self, x: u32, y: u32) {
        if self.get(x, y) {
            let (x, y) = (x as usize, y as usize);
            *self.word_mut(x / WORD_BITS, y) ^= 1 << (x % WORD_BITS);
        }
    }

    /// The number of live cells.
    pub fn population(&self) -> u32 {
        self.plane().population()
    }

    /// The column and row of each live cell, in reading order.
    pub fn live_cells(&self) -> impl Iterator<Item = (u32, u32)> {
        self.plane().live_cells()
    }

    pub(crate) const fn blank(storage: S) -> Self {
        Self { size: Size::zero(), storage }
    }

    pub(crate) fn has_words(&self) -> bool {
        self.size.width > 0
    }

    /// Makes this a grid of dead cells, with `spare` more words after them. Failing, it is blank.
    pub(crate) fn reset(&mut self, size: Size, spare: usize) -> Result<(), OutOfMemory> {
        self.make_blank();
        self.storage.renew(Plane::words_for(size).saturating_add(spare))?;
        self.size = size;
        Ok(())
    }

    pub(crate) fn make_blank(&mut self) {
        self.size = Size::zero();
    }

    #[inline]
    pub(crate) fn plane(&self) -> Plane<'_> {
        Plane { size: self.size(), words: self.split().0 }
    }

    /// The words of the cells, and the spare ones.
    #[inline]
    pub(crate) fn split(&self) -> (&[Word], &[Word]) {
        self.storage.split_at(Plane::words_for(self.size))
    }

    #[inline]
    pub(crate) fn split_mut(&mut self) -> (&mut [Word], &mut [Word]) {
        self.storage.split_at_mut(Plane::words_for(self.size))
    }

    #[inline]
    pub(crate) fn word_mut(&mut self, strip: usize, y: usize) -> &mut Word {
        &mut self.storage[strip * self.size.height as usize + y]
    }

    /// Brings `length` cells to life, from column `x` rightwards, as far as they are in the grid.
    #[inline]
    pub fn set_run(&mut self, x: i64, y: i64, length: i64) {
        if !(0..i64::from(self.size.height)).contains(&y) {
            return;
        }
        let (strip, first) = (x as usize / WORD_BITS, x as usize % WORD_BITS);
        if x >= 0
            && x + length <= self.size.width.into()
            && (1..=(WORD_BITS - first) as i64).contains(&length)
        {
            // Nearly every run lies within one word.
            *self.word_mut(strip, y as usize) |= bits(first..first + length as usize);
            return;
        }
        let clip = |x: i64| x.clamp(0, self.size.width.into()) as usize;
        for (strip, mask) in strip_masks(clip(x)..clip(x + length)) {
            *self.word_mut(strip, y as usize) |= mask;
        }
    }

    /// `other` must be of the same size.
    pub(crate) fn copy_from(&mut self, other: Plane<'_>) {
        self.split_mut().0.copy_from_slice(other.words);
    }
}

impl<S: Storage> PartialEq for Cells<S> {
    fn eq(&self, other: &Self) -> bool {
        self.plane() == other.plane()
    }
}

impl<S: Storage> Eq for Cells<S> {}

impl<S: Storage> fmt::Display for Cells<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Shape::whole(self.plane()).fmt(f)
    }
}

impl<S: Storage> fmt::Debug for Cells<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
