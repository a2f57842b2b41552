//! How cells lie in words, and reading them, whatever storage they are in.

use embedded_graphics::geometry::Size;

use crate::grid::word::{WORD_BITS, Word, runs};

/// A rectangle of cells as vertical strips, one word wide, each from top to bottom.
///
/// Any run of rows in a strip is then a plain slice, which suits both vector instructions and
/// skipping what is quiet. A word's lowest bit is its leftmost cell, and bits past the right edge
/// stay zero.
#[derive(Clone, Copy)]
pub struct Plane<'a> {
    pub size: Size,
    /// Empty in a new grid, whose cells are all dead.
    pub words: &'a [Word],
}

impl<'a> Plane<'a> {
    pub const fn words_for(size: Size) -> usize {
        (size.width.div_ceil(Word::BITS) as usize).saturating_mul(size.height as usize)
    }

    #[inline]
    pub fn width(self) -> usize {
        self.size.width as usize
    }

    #[inline]
    pub fn height(self) -> usize {
        self.size.height as usize
    }

    #[inline]
    pub fn strips(self) -> usize {
        self.width().div_ceil(WORD_BITS)
    }

    /// The position in its word of a strip's rightmost cell.
    #[inline]
    pub fn last_bit(self, strip: usize) -> usize {
        (self.width() - strip * WORD_BITS).min(WORD_BITS) - 1
    }

    #[inline]
    pub fn strip(self, strip: usize) -> &'a [Word] {
        self.words.get(strip * self.height()..(strip + 1) * self.height()).unwrap_or_default()
    }

    #[inline]
    pub fn word(self, strip: usize, y: usize) -> Word {
        self.words.get(strip * self.height() + y).copied().unwrap_or(0)
    }

    /// The cells of row `y` from column `x` on, with those outside the grid dead.
    #[inline]
    pub fn word_from(self, x: i32, y: i32) -> Word {
        let (strip, first) =
            (x.div_euclid(Word::BITS as i32), x.rem_euclid(Word::BITS as i32) as u32);
        let word = |strip: i32| match (usize::try_from(strip), usize::try_from(y)) {
            (Ok(strip), Ok(y)) if y < self.height() => self.word(strip, y),
            _ => 0,
        };
        if first == 0 {
            word(strip)
        } else {
            word(strip) >> first | word(strip + 1) << (Word::BITS - first)
        }
    }

    pub fn get(self, x: u32, y: u32) -> bool {
        let (x, y) = (x as usize, y as usize);
        x < self.width()
            && y < self.height()
            && self.word(x / WORD_BITS, y) >> (x % WORD_BITS) & 1 == 1
    }

    pub fn population(self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }

    pub fn live_cells(self) -> impl Iterator<Item = (u32, u32)> {
        let in_word = move |strip: usize, y: usize| {
            runs(self.word(strip, y), 1).map(move |bit| (strip * WORD_BITS + bit.start, y))
        };
        (0..self.height())
            .flat_map(move |y| (0..self.strips()).flat_map(move |strip| in_word(strip, y)))
            .map(|(x, y)| (x as u32, y as u32))
    }
}

impl PartialEq for Plane<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size
            && match (self.words, other.words) {
                ([], words) | (words, []) => words.iter().all(|&word| word == 0),
                (ours, theirs) => ours == theirs,
            }
    }
}
