//! Where a grid keeps its words.

use core::{
    fmt,
    ops::{Deref, DerefMut},
};

use embedded_graphics::geometry::Size;

use super::word::Word;

/// The size of a grid unless something asks for another.
pub const DEFAULT_SIZE: Size = Size::new(20, 10);

/// The largest grid.
pub const MAX_SIZE: Size = Size::new(16384, 16384);

/// The words that one generation takes, which is the `WORDS` of a [`FixedGrid`](crate::FixedGrid)
/// or a [`FixedGame`](crate::FixedGame). A grid holds three times so many, and a game six times.
pub const fn words_for(width: u32, height: u32) -> usize {
    (width.div_ceil(Word::BITS) as usize).saturating_mul(height as usize)
}

/// Whether neither side of `size` is beyond that of `room`.
pub const fn fits(size: Size, room: Size) -> bool {
    size.width <= room.width && size.height <= room.height
}

/// The words of one generation. Implement it to play on a heap, or in external RAM.
pub trait Storage: DerefMut<Target = [Word]> {
    /// With no words yet.
    const EMPTY: Self;

    /// The size of a grid that has not been given one.
    const SIZE: Size = DEFAULT_SIZE;

    /// Makes this `count` words of zero.
    ///
    /// # Errors
    ///
    /// If there is no room for so many. It then has none.
    fn renew(&mut self, count: usize) -> Result<(), OutOfMemory>;

    /// Overwrites its words with as many others.
    fn copy_from(&mut self, words: &[Word]) {
        self.iter_mut().zip(words).for_each(|(ours, theirs)| *ours = *theirs);
    }
}

/// A `heapless::Vec` of `WORDS` words, for a grid of up to `WIDTH` by `HEIGHT`.
#[derive(Clone, Debug)]
pub struct Fixed<const WIDTH: u32, const HEIGHT: u32, const WORDS: usize = { words_for(32, 32) }>(
    heapless::Vec<Word, WORDS>,
);

impl<const W: u32, const H: u32, const N: usize> Storage for Fixed<W, H, N> {
    const EMPTY: Self = {
        assert!(W > 0 && H > 0 && fits(Self::SIZE, MAX_SIZE), "a side is 1 to 16384 cells");
        assert!(words_for(W, H) <= N, "after the size, add `{{ words_for(WIDTH, HEIGHT) }}`");
        Self(heapless::Vec::new())
    };

    const SIZE: Size = Size::new(W, H);

    fn renew(&mut self, count: usize) -> Result<(), OutOfMemory> {
        self.0.clear();
        self.0.resize(count, 0).map_err(|_| OutOfMemory)
    }
}

impl<const W: u32, const H: u32, const N: usize> Deref for Fixed<W, H, N> {
    type Target = [Word];

    fn deref(&self) -> &[Word] {
        &self.0
    }
}

impl<const W: u32, const H: u32, const N: usize> DerefMut for Fixed<W, H, N> {
    fn deref_mut(&mut self) -> &mut [Word] {
        &mut self.0
    }
}

/// The storage is too small for the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct OutOfMemory;

impl fmt::Display for OutOfMemory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("there is not enough memory for a grid of this size")
    }
}

impl core::error::Error for OutOfMemory {}
