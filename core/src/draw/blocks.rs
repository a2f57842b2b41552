//! Painting cells as square blocks of pixels. Both a bare grid and a game's screen are drawn here.

use core::ops::Range;

use embedded_graphics::{prelude::*, primitives::Rectangle};

use crate::grid::{
    Cells,
    word::{WORD_BITS, Word},
};

/// The most pixels that are sent in one call, which is a whole row of the widest supported board.
const LINE_PIXELS: usize = 320;

/// The number of blocks whose colours are looked up in one turn of the innermost loop.
const BATCH: usize = 8;

/// A block with at least this many pixels a side is drawn as a rectangle of its own. Smaller blocks
/// are gathered into lines of pixels.
pub(crate) const LARGE_PITCH: u32 = 5;

/// Where the blocks of a grid lie on a display.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BlockLayout {
    /// The top left corner of the first block, which may be far outside the window.
    pub corner: Point,
    /// The distance from one block to the next, in pixels.
    pub pitch: u32,
    /// The pixels on the right and at the bottom of a large block that are left for a grid line.
    pub gap: u32,
    /// The part of the display that may be painted.
    pub window: Rectangle,
}

impl BlockLayout {
    /// The pixels that a range of blocks in one row covers.
    pub fn pixels_of(&self, columns: Range<usize>, row: usize) -> Rectangle {
        let offset = Size::new(columns.start as u32, row as u32) * self.pitch;
        let size = Size::new(columns.len() as u32, 1) * self.pitch;
        Rectangle::new(self.corner + offset, size)
    }

    /// The columns and the rows of the blocks that are at least partly inside the window, in a
    /// grid that is `blocks` large.
    pub fn visible(&self, blocks: Size) -> (Range<usize>, Range<usize>) {
        let shown = Rectangle::new(self.corner, blocks * self.pitch).intersection(&self.window);
        if shown.is_zero_sized() {
            return (0..0, 0..0);
        }
        let pitch = self.pitch as usize;
        let to_blocks = |start: i32, length: u32| {
            start as usize / pitch..(start as usize + length as usize).div_ceil(pitch)
        };
        let start = shown.top_left - self.corner;
        (to_blocks(start.x, shown.size.width), to_blocks(start.y, shown.size.height))
    }
}

/// Paints blocks in the colours of their cells.
pub(crate) struct BlockPainter<C> {
    layout: BlockLayout,
    /// Bit 0 of the index says that a cell is alive, and bit 1 that it was a generation ago.
    colors: [C; 4],
    /// How many small blocks `line` has room for, rounded down to whole batches.
    max_blocks: usize,
    /// One line of pixels. It starts on a batch, which may be left of the first wanted block.
    line: [C; LINE_PIXELS],
}

impl<C: PixelColor> BlockPainter<C> {
    pub fn new(layout: BlockLayout, colors: [C; 4]) -> Self {
        let max_blocks = LINE_PIXELS / layout.pitch as usize / BATCH * BATCH;
        Self { layout, colors, max_blocks, line: [colors[0]; LINE_PIXELS] }
    }

    /// Paints a range of visible blocks in one row. `generations` are the current cells and the
    /// previous ones.
    pub fn paint<D: DrawTarget<Color = C>>(
        &mut self,
        generations: [Cells<'_>; 2],
        mut columns: Range<usize>,
        row: usize,
        display: &mut D,
    ) -> Result<(), D::Error> {
        let BlockLayout { pitch, gap, window, .. } = self.layout;
        if pitch >= LARGE_PITCH {
            for column in columns {
                let mut block = self.layout.pixels_of(column..column + 1, row);
                block.size -= Size::new_equal(gap);
                let [alive, was_alive] = words_at(generations, column, row);
                let color_index = (alive & 1) | ((was_alive & 1) << 1);
                display
                    .fill_solid(&block.intersection(&window), self.colors[color_index as usize])?;
            }
            return Ok(());
        }

        // Small blocks are sent as lines of pixels, in as many parts as the buffer needs.
        let pitch = pitch as usize;
        while !columns.is_empty() {
            let batch_start = columns.start / BATCH * BATCH;
            let part = columns.start..columns.end.min(batch_start + self.max_blocks);
            columns.start = part.end;

            self.look_up_colors(generations, batch_start..part.end, row);
            if pitch > 1 {
                // Widen each colour to a block. Going from the right overwrites none too early.
                for block in (part.start - batch_start..part.end - batch_start).rev() {
                    let color = self.line[block];
                    self.line[block * pitch..][..pitch].fill(color);
                }
            }

            let line_left = self.layout.pixels_of(batch_start..batch_start, row).top_left.x;
            let shown = self.layout.pixels_of(part, row).intersection(&window);
            let (left, width) = (shown.top_left.x, shown.size.width);
            let pixels = &self.line[(left - line_left) as usize..][..width as usize];
            for y in shown.rows() {
                let area = Rectangle::new(Point::new(left, y), Size::new(width, 1));
                display.fill_contiguous(&area, pixels.iter().copied())?;
            }
        }
        Ok(())
    }

    /// Writes one colour for each of `columns` to the start of `line`. The range must start on a
    /// batch.
    // Not inlined, so that its loop gets all of a small chip's registers.
    #[inline(never)]
    fn look_up_colors(&mut self, generations: [Cells<'_>; 2], columns: Range<usize>, row: usize) {
        const EVEN_BITS: Word = Word::MAX / 3;
        let (all_batches, _) = self.line.as_chunks_mut::<BATCH>();
        let mut batches = &mut all_batches[..columns.len().div_ceil(BATCH)];
        let mut column = columns.start;
        while !batches.is_empty() {
            // Interleave the two generations, so that each pair of bits is the index of a colour.
            let [alive, was_alive] = words_at(generations, column, row);
            let mut even = (alive & EVEN_BITS) | ((was_alive & EVEN_BITS) << 1);
            let mut odd = ((alive >> 1) & EVEN_BITS) | (was_alive & !EVEN_BITS);

            let count = batches.len().min((WORD_BITS - column % WORD_BITS) / BATCH);
            let (in_this_word, rest) = batches.split_at_mut(count);
            for batch in in_this_word {
                // Unrolled by hand, because a build that optimises for size unrolls no loop.
                let color = |bits: Word| self.colors[(bits & 3) as usize];
                (batch[0], batch[1]) = (color(even), color(odd));
                (batch[2], batch[3]) = (color(even >> 2), color(odd >> 2));
                (batch[4], batch[5]) = (color(even >> 4), color(odd >> 4));
                (batch[6], batch[7]) = (color(even >> 6), color(odd >> 6));
                even >>= BATCH;
                odd >>= BATCH;
            }
            batches = rest;
            column += count * BATCH;
        }
    }
}

/// The current and the previous cells from `column` to the end of its word, in the lowest bits.
#[inline(always)]
fn words_at([current, previous]: [Cells<'_>; 2], column: usize, row: usize) -> [Word; 2] {
    let (strip, first_bit) = (column / WORD_BITS, column % WORD_BITS);
    [current.word(strip, row) >> first_bit, previous.word(strip, row) >> first_bit]
}
