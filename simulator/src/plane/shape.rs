//! Live cells apart from their place: the box around them, and what is in it.

use std::{fmt, iter::zip, ops::Range};

use embedded_graphics::{prelude::*, primitives::Rectangle};
use life_core::{
    grid::{
        Cells,
        word::{WORD_BITS, Word},
    },
    internal::{runs, strip_masks},
};

use super::position::{Cell, Position};

/// A part of a grid that holds all its live cells. It prints as rows of `.` and `O`.
#[derive(Clone, Copy)]
pub struct Shape<'a> {
    pub cells: Cells<'a>,
    pub area: Rectangle,
}

impl<'a> Shape<'a> {
    pub fn whole(cells: Cells<'a>) -> Self {
        Self { cells, area: Rectangle::new(Point::zero(), cells.size()) }
    }

    /// The least area that will do, which is of no size if no cell lives. Finding it costs about
    /// as much as what is cut away.
    pub fn trimmed(self) -> Self {
        let Self { cells, area } = self;
        let area = area.intersection(&Self::whole(cells).area);
        let [columns, rows] =
            [area.columns(), area.rows()].map(|it| it.start as usize..it.end as usize);
        let strips = columns.start / WORD_BITS..columns.end.div_ceil(WORD_BITS);
        let mut inhabited = strips.filter_map(|strip| {
            let words = cells.strip(strip).get(rows.clone())?;
            Some((strip, words.iter().fold(0, |any, word| any | word))).filter(|it| it.1 != 0)
        });
        let Some((first, on_left)) = inhabited.next() else {
            return Self { cells, area: Rectangle::zero() };
        };
        let (last, on_right) = inhabited.next_back().unwrap_or((first, on_left));
        let mut rows = rows.filter(|&y| (first..=last).any(|strip| cells.word(strip, y) != 0));
        let top = rows.next().unwrap_or(0);
        let bottom = rows.next_back().unwrap_or(top);

        let corner = |strip: usize, bit: u32, y: usize| {
            Point::new((strip * WORD_BITS) as i32 + bit as i32, y as i32)
        };
        let top_left = corner(first, on_left.trailing_zeros(), top);
        Self {
            cells,
            area: Rectangle::with_corners(top_left, corner(last, on_right.ilog2(), bottom)),
        }
    }

    pub fn strips(self) -> usize {
        self.area.size.width.div_ceil(Word::BITS) as usize
    }

    /// A word of a grid that would be this area alone.
    #[inline]
    pub fn word(self, strip: usize, y: usize) -> Word {
        self.cells.word_from(self.area.top_left + Point::new((strip * WORD_BITS) as i32, y as i32))
    }

    /// The same for many rows, of an area that lies within the grid.
    #[inline]
    fn words(self, strip: usize, rows: Range<usize>) -> impl Iterator<Item = Word> + Clone {
        let Point { x, y } = self.area.top_left;
        let (first, shift) = (x as usize / WORD_BITS + strip, x as u32 % Word::BITS);
        let part = |strip| self.cells.strip(strip).get(y as usize..)?.get(rows.clone());
        let near = part(first).unwrap_or_default();
        // Past the last strip, any words will do that are shifted out whole.
        let (far, back) = part(first + 1).map_or((near, Word::BITS), |it| (it, Word::BITS - shift));
        zip(near, far).map(move |(near, far)| near >> shift | far.unbounded_shl(back))
    }

    /// Calls `visit` with the strip and the row of each [word](Self::word) that is not zero, and it.
    pub fn for_each_live_word(self, mut visit: impl FnMut(usize, usize, Word)) {
        /// So many rows are passed over at once if they are dead.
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

    /// The live cells in no order, on a plane where the grid has its top left at `origin`.
    pub fn listed(self, [left, top]: Position) -> Vec<Cell> {
        let (Point { x, y }, mut cells) = (self.area.top_left, Vec::new());
        let (left, top) = (left.wrapping_add(x.into()), top.wrapping_add(y.into()));
        self.for_each_live_word(|strip, y, word| {
            for bit in runs(word, 1) {
                cells.push((top + y as i64, left + (strip * WORD_BITS + bit.start) as i64));
            }
        });
        cells
    }

    /// The first column of row `y`, from `x` on, whose cell is not `alive`; else the width.
    pub fn run_end(self, x: usize, y: usize, alive: bool) -> usize {
        let (flip, width) = (if alive { Word::MAX } else { 0 }, self.area.size.width as usize);
        strip_masks(x..width)
            .map(|(strip, mask)| (strip, (self.word(strip, y) ^ flip) & mask))
            .find(|&(_, others)| others != 0)
            .map_or(width, |(strip, others)| strip * WORD_BITS + others.trailing_zeros() as usize)
    }
}

/// The same cells, wherever they are.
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
            // A word at a time: the largest grid has 268 million cells to print.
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
