//! Where a grid keeps its words.

use core::{
    fmt,
    ops::{Deref, DerefMut},
};

use embedded_graphics::geometry::Size;

pub use crate::grid::word::Word;

/// The size of a grid unless something asks for another.
pub const DEFAULT_SIZE: Size = Size::new(20, 10);

/// The largest grid.
pub const MAX_SIZE: Size = Size::new(16384, 16384);

/// The words of one grid. Implement it to play on a heap, or in external RAM.
pub trait Storage: DerefMut<Target = [Word]> {
    /// The size of a grid that has not been given one.
    const SIZE: Size = DEFAULT_SIZE;

    /// Whether a world in it may [have no edges](crate::Plan::is_unbounded). With the feature
    /// `desktop` the screen then follows the live cells; without, it shows the grid that holds them.
    const CAN_GROW: bool = false;

    /// Makes the first `count` words zero, and drops any others or leaves them be.
    ///
    /// # Errors
    ///
    /// If there is no room for so many.
    fn renew(&mut self, count: usize) -> Result<(), OutOfMemory>;
}

/// A `heapless::Vec` of `WORDS` words, for a grid of up to `WIDTH` by `HEIGHT`.
#[derive(Clone, Debug)]
pub struct Fixed<const WIDTH: u32, const HEIGHT: u32, const WORDS: usize>(
    pub(crate) heapless::Vec<Word, WORDS>,
);

impl<const W: u32, const H: u32, const N: usize> Storage for Fixed<W, H, N> {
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
pub struct OutOfMemory;

impl fmt::Display for OutOfMemory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("there is not enough memory for a grid of this size")
    }
}

impl core::error::Error for OutOfMemory {}

pub(crate) const fn fits(size: Size, room: Size) -> bool {
    size.width <= room.width && size.height <= room.height
}
