//! A read-only view of one generation's cells, and the layout of those cells in memory.
//!
//! A cell is one bit. The grid is cut into vertical *strips* that are one word wide, and each strip
//! is stored from top to bottom. Consecutive rows of a strip are therefore a plain slice. A word's
//! lowest bit is its leftmost cell, and bits beyond the grid's right edge are always zero.

use core::{
    fmt::{self, Write},
    ops::Range,
};

use embedded_graphics::geometry::{Point, Size};

use super::{
    bits::runs,
    word::{WORD_BITS, Word},
};

/// A read-only view of the cells of one generation. It prints as rows of `.` and `O`.
///
/// ```
/// use life_core::FixedGrid;
///
/// let mut grid = FixedGrid::<3, 2>::new();
/// grid.set(2, 0);
///
/// let cells = grid.cells();
/// assert!(cells.get(2, 0));
/// assert_eq!(cells.population(), 1);
/// assert_eq!(cells.to_string(), "..O\n...\n");
/// ```
#[derive(Clone, Copy)]
pub struct Cells<'a> {
    pub(super) size: Size,
    /// A new grid has no words yet, and all of its cells read as dead.
    pub(super) words: &'a [Word],
}

impl Cells<'_> {
    /// The width and height of the grid, in cells.
    #[inline]
    pub fn size(self) -> Size {
        self.size
    }

    /// Whether the cell in column `x` of row `y` is alive. Cells outside the grid are dead.
    pub fn get(self, x: u32, y: u32) -> bool {
        if x >= self.size.width || y >= self.size.height {
            return false;
        }
        let word = self.word(x as usize / WORD_BITS, y as usize);
        (word >> (x % Word::BITS)) & 1 == 1
    }

    /// The number of live cells.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    pub fn population(self) -> u32 {
        // A small chip counts bits slowly, so there it pays to skip the many empty words.
        let is_worth_counting = |word: &&Word| WORD_BITS == 64 || **word != 0;
        self.words.iter().filter(is_worth_counting).map(|word| word.count_ones()).sum()
    }

    /// Yields the column and row of each live cell, in reading order.
    pub fn live_cells(self) -> impl Iterator<Item = (u32, u32)> {
        let live_in_word = move |strip: usize, y: usize| {
            runs(self.word(strip, y), 1).map(move |bit| (strip * WORD_BITS + bit.start, y))
        };
        (0..self.height())
            .flat_map(move |y| (0..self.strips()).flat_map(move |strip| live_in_word(strip, y)))
            .map(|(x, y)| (x as u32, y as u32))
    }

    pub(super) fn is_dead(self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }
}

/// Access to the raw words, for kernels and renderers.
#[doc(hidden)]
impl<'a> Cells<'a> {
    /// The number of rows.
    #[inline]
    pub fn height(self) -> usize {
        self.size.height as usize
    }

    /// The number of strips, which is the number of words in a row.
    #[inline]
    pub fn strips(self) -> usize {
        self.size.width.div_ceil(Word::BITS) as usize
    }

    /// The bit that holds a strip's rightmost cell. Only the last strip can be narrower than a word.
    #[inline]
    pub fn last_bit(self, strip: usize) -> usize {
        (self.size.width as usize - strip * WORD_BITS).min(WORD_BITS) - 1
    }

    /// The words of a strip from top to bottom, or an empty slice if there is no such strip.
    #[inline]
    pub fn strip(self, strip: usize) -> &'a [Word] {
        self.words.get(strip * self.height()..(strip + 1) * self.height()).unwrap_or_default()
    }

    /// The word of a strip in row `y`, or 0 if there is no such strip.
    #[inline]
    pub fn word(self, strip: usize, y: usize) -> Word {
        self.words.get(strip * self.height() + y).copied().unwrap_or(0)
    }

    /// A word's worth of cells that starts at any point. Cells outside the grid read as dead.
    #[inline]
    pub fn word_from(self, Point { x, y }: Point) -> Word {
        let strip = x.div_euclid(Word::BITS as i32);
        let first_bit = x.rem_euclid(Word::BITS as i32) as u32;
        let word = |strip: i32| match (usize::try_from(strip), usize::try_from(y)) {
            (Ok(strip), Ok(y)) if y < self.height() => self.word(strip, y),
            _ => 0,
        };
        (word(strip) >> first_bit) | word(strip + 1).unbounded_shl(Word::BITS - first_bit)
    }

    /// The smallest range of strips that covers every difference between row `y` of this grid and
    /// of `other`, which must be of the same size.
    ///
    /// If the rows are equal, the range runs backwards, from the number of strips to 0. Two results
    /// can then always be joined by taking the lower start and the higher end.
    #[inline(never)]
    pub(crate) fn differing_strips(self, other: Self, y: usize) -> Range<usize> {
        let other_words = &other.words[..self.words.len()];
        let mut strips = 0..self.strips();
        let mut index = y;
        while index < other_words.len() && self.words[index] == other_words[index] {
            strips.start += 1;
            index += self.height();
        }
        let is_same = |strip| self.word(strip, y) == other.word(strip, y);
        while !strips.is_empty() && is_same(strips.end - 1) {
            strips.end -= 1;
        }
        if strips.is_empty() { strips.start..0 } else { strips }
    }
}

impl PartialEq for Cells<'_> {
    fn eq(&self, other: &Self) -> bool {
        // A new grid has no words, and still equals a dead grid that has them.
        self.size == other.size
            && (self.words == other.words || (self.is_dead() && other.is_dead()))
    }
}

impl Eq for Cells<'_> {}

impl fmt::Display for Cells<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for y in 0..self.size.height {
            for x in 0..self.size.width {
                f.write_char(if self.get(x, y) { 'O' } else { '.' })?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}

impl fmt::Debug for Cells<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
