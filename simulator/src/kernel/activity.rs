//! Which parts of a grid can change in the next step.
//!
//! A tile is a few rows of one strip. If it and the cells around it are as they were two generations
//! ago, its next state is the one of a generation ago, which the spare grid already holds. Such a
//! tile sleeps. That covers empty space, still lifes and blinkers: nearly all that a soup leaves.

use std::ops::Range;

use embedded_graphics::geometry::Size;
use life_core::{
    grid::{
        Cells,
        word::{WORD_BITS, Word},
    },
    internal::{bits, runs},
};

/// With the page's narrow words, the bookkeeping for small tiles would cost more than they save.
pub(super) const TILE_ROWS: usize = if WORD_BITS == 64 { 16 } else { 64 };

/// A bit for each tile. One word covers a *section*: that many tiles of a strip, from the top.
#[derive(Clone)]
pub(crate) struct Activity {
    awake: Vec<Word>,
    strips: usize,
    height: usize,
    tiles_per_strip: usize,
}

/// The tiles of a section that a step changed, and those where a change touched each border.
#[derive(Default)]
pub(super) struct Changes {
    pub anywhere: Word,
    pub top: Word,
    pub bottom: Word,
    pub left: Word,
    pub right: Word,
}

impl Activity {
    pub const NONE: Self = Self { awake: Vec::new(), strips: 0, height: 0, tiles_per_strip: 0 };

    pub fn asleep(size: Size) -> Self {
        let (strips, height) = (size.width.div_ceil(Word::BITS) as usize, size.height as usize);
        let tiles_per_strip = height.div_ceil(TILE_ROWS);
        let awake = vec![0; strips * tiles_per_strip.div_ceil(WORD_BITS)];
        Self { awake, strips, height, tiles_per_strip }
    }

    /// A section's strip and first tile.
    #[inline(always)]
    fn locate(&self, index: usize) -> (usize, usize) {
        (index / self.sections_per_strip(), index % self.sections_per_strip() * WORD_BITS)
    }

    #[inline(always)]
    fn sections_per_strip(&self) -> usize {
        self.tiles_per_strip.div_ceil(WORD_BITS)
    }

    #[inline(always)]
    fn tiles_from(&self, first_tile: usize) -> usize {
        (self.tiles_per_strip - first_tile).min(WORD_BITS)
    }

    /// The strip and the rows of each run of awake tiles.
    pub fn awake_runs(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        let sections = self.awake.iter().enumerate().filter(|&(_, &tiles)| tiles != 0);
        sections.flat_map(move |(index, &tiles)| {
            let ((strip, first), height) = (self.locate(index), self.height);
            let rows = move |run: Range<usize>| rows_of(first + run.start..first + run.end, height);
            runs(tiles, WORD_BITS).map(move |run| (strip, rows(run)))
        })
    }

    pub fn wake_all(&mut self) {
        for index in 0..self.awake.len() {
            let (_, first_tile) = self.locate(index);
            self.awake[index] = bits(0..self.tiles_from(first_tile));
        }
    }

    /// Wakes the tiles that have live cells, and those around them.
    pub fn wake_life(&mut self, cells: Cells<'_>) {
        let has_life = |tile: &[Word]| tile.iter().fold(0, |any, word| any | word) != 0;
        for index in 0..self.awake.len() {
            let (strip, first) = self.locate(index);
            let tiles = cells.strip(strip).chunks(TILE_ROWS).skip(first).take(WORD_BITS);
            let all = tiles.rfold(0, |all, tile| all << 1 | Word::from(has_life(tile)));
            let changes = Changes { anywhere: all, top: all, bottom: all, left: all, right: all };
            self.wake_around(strip, first, &changes);
        }
    }

    /// Wakes every tile that a word can reach, which must not be on the grid's edge.
    pub fn wake_near(&mut self, strip: usize, y: usize) {
        for tile in [y - 1, y + 1].map(|y| y / TILE_ROWS) {
            (strip - 1..=strip + 1)
                .for_each(|strip| self.wake(strip, tile, 1 << (tile % WORD_BITS)));
        }
    }

    /// Puts the first section from `*cursor` on that has awake tiles to sleep, and returns it as
    /// (strip, first tile, awake tiles).
    #[inline(always)]
    pub(super) fn take_next(&mut self, cursor: &mut usize) -> Option<(usize, usize, Word)> {
        // On a large grid most sections sleep, and a vector tests eight at once.
        while WORD_BITS == 64 && self.awake[*cursor..].first_chunk() == Some(&[0; 8]) {
            *cursor += 8;
        }
        let index = *cursor + self.awake[*cursor..].iter().position(|&tiles| tiles != 0)?;
        *cursor = index + 1;
        let (strip, first_tile) = self.locate(index);
        Some((strip, first_tile, std::mem::take(&mut self.awake[index])))
    }

    /// Whether any of a section's changes is on the grid's edge.
    #[inline(always)]
    pub(super) fn is_on_edge(&self, strip: usize, first_tile: usize, changes: &Changes) -> bool {
        strip == 0 && changes.left != 0
            || strip + 1 == self.strips && changes.right != 0
            || first_tile == 0 && changes.top & 1 != 0
            || changes.bottom.unbounded_shr((self.tiles_per_strip - 1 - first_tile) as u32) != 0
    }

    /// Wakes the tiles that changed and those that border on a change.
    ///
    /// It wraps even at dead edges, where waking a tile too many does no harm.
    #[inline(always)]
    pub(super) fn wake_around(&mut self, strip: usize, first_tile: usize, changes: &Changes) {
        let left = strip.checked_sub(1).unwrap_or(self.strips - 1);
        let right = if strip + 1 == self.strips { 0 } else { strip + 1 };
        let count = self.tiles_from(first_tile);
        for (strip, tiles) in
            [(strip, changes.anywhere), (left, changes.left), (right, changes.right)]
        {
            let (top, bottom) = (tiles & changes.top, tiles & changes.bottom);
            self.wake(strip, first_tile, (tiles | top >> 1 | bottom << 1) & bits(0..count));
            if top & 1 != 0 {
                let above = first_tile.checked_sub(1).unwrap_or(self.tiles_per_strip - 1);
                self.wake(strip, above, 1 << (above % WORD_BITS));
            }
            if bottom >> (count - 1) != 0 {
                let below = first_tile + count;
                self.wake(strip, if below == self.tiles_per_strip { 0 } else { below }, 1);
            }
        }
    }

    /// Wakes `tiles` in the section that holds `tile`.
    #[inline(always)]
    fn wake(&mut self, strip: usize, tile: usize, tiles: Word) {
        let section = strip * self.sections_per_strip() + tile / WORD_BITS;
        self.awake[section] |= tiles;
    }
}

#[inline(always)]
pub(super) fn rows_of(tiles: Range<usize>, height: usize) -> Range<usize> {
    tiles.start * TILE_ROWS..(tiles.end * TILE_ROWS).min(height)
}
