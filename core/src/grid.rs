//! A rectangle of cells, a bit each.

use core::fmt;

use embedded_graphics::geometry::Size;

use crate::{
    bits::{bits, strip_masks},
    memory::{Memory, OutOfMemory, WORD_BITS, Word},
};

/// A rectangle of live and dead cells. It prints as rows of `.` and `O`.
//
// The grid is stored as vertical strips, one word wide, each from top to bottom. Any run of rows
// in a strip is then a plain slice, which suits both vector instructions and skipping what is
// quiet. A word's lowest bit is its leftmost cell, and bits past the right edge stay zero.
#[derive(PartialEq, Eq)]
pub struct Grid<'a> {
    size: Size,
    words: &'a mut [Word],
}

impl<'a> Grid<'a> {
    /// The size of a grid unless something asks for another.
    pub const DEFAULT_SIZE: Size = Size::new(20, 10);

    /// The largest grid.
    pub const MAX_SIZE: Size = Size::new(16384, 16384);

    /// Makes a grid of dead cells. A side of 0 counts as 1.
    ///
    /// # Errors
    ///
    /// If `memory` is too small, or `size` is beyond [`Self::MAX_SIZE`].
    pub fn new(size: Size, memory: &mut Memory<'a>) -> Result<Self, OutOfMemory> {
        if !fits(size, Self::MAX_SIZE) {
            return Err(OutOfMemory);
        }
        let size = size.component_max(Size::new(1, 1));
        let words = memory.take_zeroed(Self::words_for(size))?;
        Ok(Self { size, words })
    }

    /// The width and height in cells.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether the cell in column `x` of row `y` is alive. Cells outside the grid are dead.
    pub fn get(&self, x: u32, y: u32) -> bool {
        let (x, y) = (x as usize, y as usize);
        x < self.width()
            && y < self.height()
            && self.word(x / WORD_BITS, y) >> (x % WORD_BITS) & 1 == 1
    }

    /// Brings the cell in column `x` of row `y` to life. Cells outside the grid are ignored.
    pub fn set(&mut self, x: u32, y: u32) {
        self.set_run(x.into(), y.into(), 1);
    }

    /// The number of live cells.
    pub fn population(&self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }

    pub(crate) const fn words_for(size: Size) -> usize {
        (size.width.div_ceil(Word::BITS) as usize).saturating_mul(size.height as usize)
    }

    #[inline]
    pub(crate) fn width(&self) -> usize {
        self.size.width as usize
    }

    #[inline]
    pub(crate) fn height(&self) -> usize {
        self.size.height as usize
    }

    #[inline]
    pub(crate) fn strips(&self) -> usize {
        self.width().div_ceil(WORD_BITS)
    }

    /// The position in its word of a strip's rightmost cell.
    #[inline]
    pub(crate) fn last_bit(&self, strip: usize) -> usize {
        (self.width() - strip * WORD_BITS).min(WORD_BITS) - 1
    }

    #[inline]
    pub(crate) fn strip(&self, strip: usize) -> &[Word] {
        &self.words[strip * self.height()..][..self.height()]
    }

    #[inline]
    pub(crate) fn strip_mut(&mut self, strip: usize) -> &mut [Word] {
        let height = self.height();
        &mut self.words[strip * height..][..height]
    }

    #[inline]
    pub(crate) fn word(&self, strip: usize, y: usize) -> Word {
        self.words[strip * self.height() + y]
    }

    /// Replaces a word with one that is within the grid, and returns the bits that changed.
    #[inline]
    pub(crate) fn replace_word(&mut self, strip: usize, y: usize, cells: Word) -> Word {
        core::mem::replace(&mut self.words[strip * self.height() + y], cells) ^ cells
    }

    #[inline]
    pub(crate) fn words(&self) -> &[Word] {
        self.words
    }

    /// Brings `length` cells to life, from column `x` rightwards, as far as they are in the grid.
    #[inline]
    pub(crate) fn set_run(&mut self, x: i64, y: i64, length: i64) {
        if !(0..i64::from(self.size.height)).contains(&y) {
            return;
        }
        let (strip, first) = (x as usize / WORD_BITS, x as usize % WORD_BITS);
        if x >= 0
            && x + length <= self.size.width.into()
            && (1..=(WORD_BITS - first) as i64).contains(&length)
        {
            // Nearly every run lies within one word.
            self.words[strip * self.height() + y as usize] |= bits(first..first + length as usize);
            return;
        }
        let clip = |x: i64| x.clamp(0, self.size.width.into()) as usize;
        for (strip, mask) in strip_masks(clip(x)..clip(x + length)) {
            self.words[strip * self.height() + y as usize] |= mask;
        }
    }

    /// The first column of row `y`, from `x` on, whose cell is not `alive`; else the width.
    pub(crate) fn run_end(&self, x: usize, y: usize, alive: bool) -> usize {
        let flip = if alive { Word::MAX } else { 0 };
        strip_masks(x..self.width())
            .map(|(strip, mask)| (strip, (self.word(strip, y) ^ flip) & mask))
            .find(|&(_, others)| others != 0)
            .map_or(self.width(), |(strip, others)| {
                strip * WORD_BITS + others.trailing_zeros() as usize
            })
    }

    pub(crate) fn copy_from(&mut self, other: &Grid<'_>) {
        self.words.copy_from_slice(other.words);
    }
}

impl fmt::Display for Grid<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for y in 0..self.height() {
            // A word at a time: the largest grid has 268 million cells to print.
            for strip in 0..self.strips() {
                let word = self.word(strip, y);
                let symbols: [u8; WORD_BITS] =
                    core::array::from_fn(|bit| b".O"[(word >> bit & 1) as usize]);
                let text = str::from_utf8(&symbols[..=self.last_bit(strip)]);
                f.write_str(text.map_err(|_| fmt::Error)?)?;
            }
            f.write_str("\n")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Grid<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

pub(crate) const fn fits(size: Size, room: Size) -> bool {
    size.width <= room.width && size.height <= room.height
}
