//! A rectangle of a grid, read as if it were a grid by itself.
//!
//! A grid stores a bit for each cell. A *word* holds part of a row, with the leftmost cell in bit 0,
//! and a *strip* is a column of words.

use std::{fmt, iter::zip, ops::Range};

use embedded_graphics::{prelude::*, primitives::Rectangle};
use life_core::{
    grid::{
        Cells,
        word::{WORD_BITS, Word},
    },
    internal::strip_masks,
};

use super::position::{Cell, Position, cell_at};

/// A rectangle of a grid that holds all of the grid's live cells. It prints as rows of `.` and `O`.
#[derive(Clone, Copy)]
pub struct Shape<'a> {
    pub cells: Cells<'a>,
    pub area: Rectangle,
}

impl<'a> Shape<'a> {
    /// Returns the shape that covers the whole grid.
    pub fn whole(cells: Cells<'a>) -> Self {
        Self { cells, area: Rectangle::new(Point::zero(), cells.size()) }
    }

    /// Shrinks the area to the bounding box of the live cells, which is empty if there are none.
    /// The cost is proportional to the area that is cut away.
    pub fn trimmed(self) -> Self {
        let Self { cells, area } = self;
        let area = area.intersection(&Self::whole(cells).area);
        let [columns, rows] =
            [area.columns(), area.rows()].map(|range| range.start as usize..range.end as usize);
        let strips = columns.start / WORD_BITS..columns.end.div_ceil(WORD_BITS);
        let mut live_strips = strips.filter_map(|strip| {
            let words = cells.strip(strip).get(rows.clone())?;
            let live_columns = words.iter().fold(0, |any, word| any | word);
            (live_columns != 0).then_some((strip, live_columns))
        });
        let Some((first_strip, first_columns)) = live_strips.next() else {
            return Self { cells, area: Rectangle::zero() };
        };
        let (last_strip, last_columns) =
            live_strips.next_back().unwrap_or((first_strip, first_columns));
        let left = first_strip * WORD_BITS + first_columns.trailing_zeros() as usize;
        let right = last_strip * WORD_BITS + last_columns.ilog2() as usize;

        let mut live_rows =
            rows.filter(|&y| (first_strip..=last_strip).any(|strip| cells.word(strip, y) != 0));
        let top = live_rows.next().unwrap_or(0);
        let bottom = live_rows.next_back().unwrap_or(top);

        let point = |x: usize, y: usize| Point::new(x as i32, y as i32);
        Self { cells, area: Rectangle::with_corners(point(left, top), point(right, bottom)) }
    }

    /// Returns the area's width in words.
    pub fn strips(self) -> usize {
        self.area.size.width.div_ceil(Word::BITS) as usize
    }

    /// Returns the word in row `y` of `strip`, both counted from the area's top left corner.
    #[inline]
    pub fn word(self, strip: usize, y: usize) -> Word {
        self.cells.word_from(self.area.top_left + Point::new((strip * WORD_BITS) as i32, y as i32))
    }

    /// Returns the [word](Self::word) of each of `rows`. The area must lie within the grid.
    #[inline]
    fn words(self, strip: usize, rows: Range<usize>) -> impl Iterator<Item = Word> + Clone {
        let Point { x, y } = self.area.top_left;
        let (first, shift) = (x as usize / WORD_BITS + strip, x as u32 % Word::BITS);
        let part = |strip| self.cells.strip(strip).get(y as usize..)?.get(rows.clone());
        // Each word of the area straddles two strips of the grid.
        let left = part(first).unwrap_or_default();
        let (right, right_shift) = match part(first + 1) {
            Some(right) => (right, Word::BITS - shift),
            // Past the grid's last strip any words will do, since they are shifted out completely.
            None => (left, Word::BITS),
        };
        zip(left, right)
            .map(move |(left, right)| (left >> shift) | right.unbounded_shl(right_shift))
    }

    /// Calls `visit(strip, y, word)` for each [word](Self::word) that has a live cell.
    pub fn for_each_live_word(self, mut visit: impl FnMut(usize, usize, Word)) {
        /// This many rows are skipped at once if they are all dead.
        const ROWS: usize = 32;
        let height = self.area.size.height as usize;
        for strip in 0..self.strips() {
            for top in (0..height).step_by(ROWS) {
                let words = self.words(strip, top..height.min(top + ROWS));
                if words.clone().fold(0, |any, word| any | word) != 0 {
                    let live = zip(top.., words).filter(|&(_, word)| word != 0);
                    live.for_each(|(y, word)| visit(strip, y, word));
                }
            }
        }
    }

    /// Lists the live cells, given that the grid's top left corner is at `origin`. They come strip by
    /// strip, so they are in order only within each row.
    pub fn live_cells(self, origin: Position) -> Vec<Cell> {
        let (top, left) = cell_at(self.area.top_left, origin);
        let mut cells = Vec::with_capacity(64);
        self.for_each_live_word(|strip, y, mut word| {
            while word != 0 {
                let x = strip * WORD_BITS + word.trailing_zeros() as usize;
                cells.push((top + y as i64, left + x as i64));
                word &= word - 1;
            }
        });
        cells
    }

    /// Returns where the run of live (or, if not `alive`, dead) cells that starts at column `x` of
    /// row `y` ends: the first column with the other state, or else the area's width.
    pub fn run_end(self, x: usize, y: usize, alive: bool) -> usize {
        let (flip, width) = (if alive { Word::MAX } else { 0 }, self.area.size.width as usize);
        strip_masks(x..width)
            .map(|(strip, mask)| (strip, (self.word(strip, y) ^ flip) & mask))
            .find(|&(_, others)| others != 0)
            .map_or(width, |(strip, others)| strip * WORD_BITS + others.trailing_zeros() as usize)
    }
}

/// Two shapes are equal if their areas hold the same cells, wherever those areas are.
impl PartialEq for Shape<'_> {
    fn eq(&self, other: &Self) -> bool {
        let rows = || 0..self.area.size.height as usize;
        let is_same = |strip| self.words(strip, rows()).eq(other.words(strip, rows()));
        self.area.size == other.area.size && (0..self.strips()).all(is_same)
    }
}

impl fmt::Display for Shape<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Size { width, height } = self.area.size;
        for y in 0..height as usize {
            // This goes a word at a time, because the largest grid has 268 million cells to print.
            for strip in 0..self.strips() {
                let word = self.word(strip, y);
                let symbols: [u8; WORD_BITS] =
                    std::array::from_fn(|bit| b".O"[(word >> bit & 1) as usize]);
                let count = (width as usize - strip * WORD_BITS).min(WORD_BITS);
                f.write_str(str::from_utf8(&symbols[..count]).map_err(|_| fmt::Error)?)?;
            }
            f.write_str("\n")?;
        }
        Ok(())
    }
}
