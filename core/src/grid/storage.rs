//! The memory in which a grid keeps its cells, and the limits on its size.

use core::{
    fmt,
    ops::{Deref, DerefMut},
};

use embedded_graphics::geometry::Size;

use super::word::Word;

/// The size of the default game's grid: 20 by 10 cells.
pub const DEFAULT_SIZE: Size = Size::new(20, 10);

/// The largest size that a grid can have, in any storage.
pub const MAX_SIZE: Size = Size::new(16384, 16384);

/// The number of [words](Word) that one generation of a grid needs.
///
/// Use it for the `WORDS` parameter of a [`FixedGrid`](crate::FixedGrid), which keeps three
/// generations in RAM, or of a [`FixedGame`](crate::FixedGame), which keeps six.
///
/// ```
/// use life_core::{grid::word::Word, words_for};
///
/// // A cell takes one bit.
/// assert_eq!(words_for(128, 64) * size_of::<Word>(), 1024);
/// ```
pub const fn words_for(width: u32, height: u32) -> usize {
    (width.div_ceil(Word::BITS) as usize).saturating_mul(height as usize)
}

/// Whether `size` is at most as wide and at most as high as `room`.
pub const fn fits(size: Size, room: Size) -> bool {
    size.width <= room.width && size.height <= room.height
}

/// Memory for the cells of one generation. [`Fixed`] is the built-in kind. Implement this trait to
/// keep a grid on a heap, or in external RAM.
///
/// ```
/// use core::ops::{Deref, DerefMut};
/// use embedded_graphics::prelude::Size;
/// use life_core::grid::{Grid, OutOfMemory, Storage, word::Word};
///
/// struct Heap(Vec<Word>);
///
/// impl Storage for Heap {
///     const EMPTY: Self = Self(Vec::new());
///     const SIZE: Size = Size::new(1000, 1000);
///
///     fn renew(&mut self, count: usize) -> Result<(), OutOfMemory> {
///         self.0.clear();
///         self.0.try_reserve(count).map_err(|_| OutOfMemory)?;
///         self.0.resize(count, 0);
///         Ok(())
///     }
/// }
///
/// impl Deref for Heap {
///     type Target = [Word];
///
///     fn deref(&self) -> &[Word] {
///         &self.0
///     }
/// }
///
/// impl DerefMut for Heap {
///     fn deref_mut(&mut self) -> &mut [Word] {
///         &mut self.0
///     }
/// }
///
/// let mut grid = Grid::<Heap>::new();
/// grid.set(999, 999);
/// assert!(grid.get(999, 999));
/// ```
pub trait Storage: DerefMut<Target = [Word]> {
    /// Storage that holds no words yet.
    const EMPTY: Self;

    /// The size of a grid in this storage, unless it is set up with another.
    const SIZE: Size = DEFAULT_SIZE;

    /// Replaces the contents with `count` words that are all zero.
    ///
    /// # Errors
    ///
    /// If there is no room for `count` words. The storage must then be empty.
    fn renew(&mut self, count: usize) -> Result<(), OutOfMemory>;

    /// Overwrites the contents with `words`, which has the same length.
    fn copy_from(&mut self, words: &[Word]) {
        self.iter_mut().zip(words).for_each(|(ours, theirs)| *ours = *theirs);
    }
}

/// [`Storage`] in a `heapless::Vec` of `WORDS` words, for a grid of `WIDTH` by `HEIGHT` cells.
///
/// A world can be [set up](crate::world::World::set_up) with any other size that needs no more
/// words.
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

/// The error for a grid that is too large for its [`Storage`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct OutOfMemory;

impl fmt::Display for OutOfMemory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("there is not enough memory for a grid of this size")
    }
}

impl core::error::Error for OutOfMemory {}
