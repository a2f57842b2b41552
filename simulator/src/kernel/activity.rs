//! Tracks which parts of a grid can change in the next step.
//!
//! A *tile* is a few rows of one strip, which is a column of the grid that is one word wide. If a
//! tile and the cells around it are the same as two generations ago, its next state is its state of
//! one generation ago, which the output buffer already holds. Such a tile is *asleep*, and a step
//! skips it. Empty space, still lifes and blinkers all sleep, and a soup leaves little else.

use std::ops::Range;

use embedded_graphics::geometry::Size;
use life_core::{
    grid::{
        Cells,
        word::{WORD_BITS, Word},
    },
    internal::{bits, runs},
};

/// The height of a tile. With the 32-bit words of WebAssembly, the bookkeeping for small tiles
/// would cost more than they save.
pub(super) const TILE_ROWS: usize = if WORD_BITS == 64 { 16 } else { 64 };

/// The set of awake tiles, as a bit for each tile.
///
/// Each word of the set covers a *section*: [`WORD_BITS`] consecutive tiles of one strip, with the
/// top tile in bit 0.
#[derive(Clone)]
pub(crate) struct Activity {
    awake: Vec<Word>,
    strips: usize,
    height: usize,
    tiles_per_strip: usize,
}

/// What a step changed in one section. Each field has a bit for each tile: `anywhere` for the tiles
/// that changed at all, and the others for the tiles that changed on that border.
#[derive(Default)]
pub(super) struct Changes {
    pub anywhere: Word,
    pub top: Word,
    pub bottom: Word,
    pub left: Word,
    pub right: Word,
}

impl Activity {
    /// The activity of a grid that has no cells.
    pub const NONE: Self = Self { awake: Vec::new(), strips: 0, height: 0, tiles_per_strip: 0 };

    /// Creates the activity of a grid of `size`, with every tile asleep.
    pub fn asleep(size: Size) -> Self {
        let (strips, height) = (size.width.div_ceil(Word::BITS) as usize, size.height as usize);
        let tiles_per_strip = height.div_ceil(TILE_ROWS);
        let awake = vec![0; strips * tiles_per_strip.div_ceil(WORD_BITS)];
        Self { awake, strips, height, tiles_per_strip }
    }

    /// Returns the strip and the first tile of the section at `index`.
    #[inline(always)]
    fn locate(&self, index: usize) -> (usize, usize) {
        (index / self.sections_per_strip(), index % self.sections_per_strip() * WORD_BITS)
    }

    #[inline(always)]
    fn sections_per_strip(&self) -> usize {
        self.tiles_per_strip.div_ceil(WORD_BITS)
    }

    /// Returns the number of tiles in the section that starts at `first_tile`.
    #[inline(always)]
    fn section_length(&self, first_tile: usize) -> usize {
        (self.tiles_per_strip - first_tile).min(WORD_BITS)
    }

    /// Returns the strip and the rows of each run of consecutive awake tiles.
    pub fn awake_runs(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        let sections = self.awake.iter().enumerate().filter(|&(_, &tiles)| tiles != 0);
        sections.flat_map(move |(index, &tiles)| {
            let ((strip, first), height) = (self.locate(index), self.height);
            let rows = move |run: Range<usize>| rows_of(first + run.start..first + run.end, height);
            runs(tiles, WORD_BITS).map(move |run| (strip, rows(run)))
        })
    }

    /// Wakes every tile.
    pub fn wake_all(&mut self) {
        for index in 0..self.awake.len() {
            let (_, first_tile) = self.locate(index);
            self.awake[index] = bits(0..self.section_length(first_tile));
        }
    }

    /// Wakes the tiles that have live cells, and those around them.
    pub fn wake_around_live_cells(&mut self, cells: Cells<'_>) {
        let has_life = |tile: &[Word]| tile.iter().fold(0, |any, word| any | word) != 0;
        for index in 0..self.awake.len() {
            let (strip, first) = self.locate(index);
            let tiles = cells.strip(strip).chunks(TILE_ROWS).skip(first).take(WORD_BITS);
            let live = tiles.rfold(0, |live, tile| live << 1 | Word::from(has_life(tile)));
            let changes =
                Changes { anywhere: live, top: live, bottom: live, left: live, right: live };
            self.wake_around(strip, first, &changes);
        }
    }

    /// Wakes every tile that the word in row `y` of `strip` can affect. The word must not be on the
    /// grid's edge.
    pub fn wake_near(&mut self, strip: usize, y: usize) {
        for tile in [(y - 1) / TILE_ROWS, (y + 1) / TILE_ROWS] {
            for strip in [strip - 1, strip, strip + 1] {
                self.wake(strip, tile, 1 << (tile % WORD_BITS));
            }
        }
    }

    /// Finds the next section with awake tiles, from index `*cursor` on, and puts it to sleep.
    ///
    /// Returns the section's strip, its first tile, and the tiles that were awake.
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

    /// Returns whether any of a section's changes is on the grid's edge.
    #[inline(always)]
    pub(super) fn is_on_edge(&self, strip: usize, first_tile: usize, changes: &Changes) -> bool {
        let last_tile_bit = (self.tiles_per_strip - 1 - first_tile) as u32;
        (strip == 0 && changes.left != 0)
            || (strip + 1 == self.strips && changes.right != 0)
            || (first_tile == 0 && changes.top & 1 != 0)
            || changes.bottom.unbounded_shr(last_tile_bit) != 0
    }

    /// Wakes the tiles that changed and those that border on a change.
    ///
    /// This wraps around even at dead edges, where waking one tile too many does no harm.
    #[inline(always)]
    pub(super) fn wake_around(&mut self, strip: usize, first_tile: usize, changes: &Changes) {
        let left = strip.checked_sub(1).unwrap_or(self.strips - 1);
        let right = if strip + 1 == self.strips { 0 } else { strip + 1 };
        let count = self.section_length(first_tile);
        for (strip, tiles) in
            [(strip, changes.anywhere), (left, changes.left), (right, changes.right)]
        {
            let (top, bottom) = (tiles & changes.top, tiles & changes.bottom);
            self.wake(strip, first_tile, (tiles | top >> 1 | bottom << 1) & bits(0..count));
            // A change in the section's first or last row reaches into the next section.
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

/// Returns the rows that `tiles` cover, in a grid of `height` rows.
#[inline(always)]
pub(super) fn rows_of(tiles: Range<usize>, height: usize) -> Range<usize> {
    tiles.start * TILE_ROWS..(tiles.end * TILE_ROWS).min(height)
}
