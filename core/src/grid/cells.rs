//! How cells lie in words, and reading them, whatever storage they are in.

use core::{
    fmt::{self, Write},
    ops::Range,
};

use embedded_graphics::geometry::{Point, Size};

use super::{
    bits::runs,
    word::{WORD_BITS, Word},
};

/// One generation, to read. It prints as rows of `.` and `O`.
///
/// The cells lie in vertical *strips*, one word wide, each from top to bottom. Any run of rows in a
/// strip is then a plain slice. A word's lowest bit is its leftmost cell, and bits past the right
/// edge stay zero.
#[derive(Clone, Copy)]
pub struct Cells<'a> {
    pub(super) size: Size,
    /// Empty in a new grid, whose cells are all dead.
    pub(super) words: &'a [Word],
}

impl<'a> Cells<'a> {
    /// The width and height in cells.
    #[inline]
    pub fn size(self) -> Size {
        self.size
    }

    /// Whether the cell in column `x` of row `y` is alive. Cells outside the grid are dead.
    pub fn get(self, x: u32, y: u32) -> bool {
        x < self.size.width
            && y < self.size.height
            && self.word(x as usize / WORD_BITS, y as usize) >> (x % Word::BITS) & 1 == 1
    }

    /// The number of live cells.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    pub fn population(self) -> u32 {
        // A small chip counts bits slowly, and most words have none.
        let counts = |word: &&Word| WORD_BITS == 64 || **word != 0;
        self.words.iter().filter(counts).map(|word| word.count_ones()).sum()
    }

    /// The column and row of each live cell, in reading order.
    pub fn live_cells(self) -> impl Iterator<Item = (u32, u32)> {
        let in_word = move |strip: usize, y: usize| {
            runs(self.word(strip, y), 1).map(move |bit| (strip * WORD_BITS + bit.start, y))
        };
        (0..self.height())
            .flat_map(move |y| (0..self.strips()).flat_map(move |strip| in_word(strip, y)))
            .map(|(x, y)| (x as u32, y as u32))
    }

    /// The number of rows.
    #[inline]
    pub fn height(self) -> usize {
        self.size.height as usize
    }

    /// The number of strips.
    #[inline]
    pub fn strips(self) -> usize {
        self.size.width.div_ceil(Word::BITS) as usize
    }

    /// The position in its word of a strip's rightmost cell.
    #[inline]
    pub fn last_bit(self, strip: usize) -> usize {
        (self.size.width as usize - strip * WORD_BITS).min(WORD_BITS) - 1
    }

    /// The words of a strip, or none if there is no such strip.
    #[inline]
    pub fn strip(self, strip: usize) -> &'a [Word] {
        self.words.get(strip * self.height()..(strip + 1) * self.height()).unwrap_or_default()
    }

    /// The word of a strip in row `y`.
    #[inline]
    pub fn word(self, strip: usize, y: usize) -> Word {
        self.words.get(strip * self.height() + y).copied().unwrap_or(0)
    }

    /// The cells of a row from one of them on, with those outside the grid dead.
    #[inline]
    pub fn word_from(self, Point { x, y }: Point) -> Word {
        let (strip, first) =
            (x.div_euclid(Word::BITS as i32), x.rem_euclid(Word::BITS as i32) as u32);
        let word = |strip: i32| match (usize::try_from(strip), usize::try_from(y)) {
            (Ok(strip), Ok(y)) if y < self.height() => self.word(strip, y),
            _ => 0,
        };
        word(strip) >> first | word(strip + 1).unbounded_shl(Word::BITS - first)
    }

    /// The strips from the first to the last in which a row differs from that of `other`, which is
    /// of the same size. If there are none, it runs backwards from the last to the first.
    #[inline(never)]
    pub(crate) fn differing_strips(self, other: Self, y: usize) -> Range<usize> {
        let (height, theirs) = (self.height(), &other.words[..self.words.len()]);
        let (mut strips, mut index) = (0..self.strips(), y);
        while index < theirs.len() && self.words[index] == theirs[index] {
            (strips.start, index) = (strips.start + 1, index + height);
        }
        let is_same = |strip| self.word(strip, y) == other.word(strip, y);
        while !strips.is_empty() && is_same(strips.end - 1) {
            strips.end -= 1;
        }
        if strips.is_empty() { strips.start..0 } else { strips }
    }

    pub(super) fn is_dead(self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }
}

impl PartialEq for Cells<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && (self.words == other.words || self.is_dead() && other.is_dead())
    }
}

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
