//! The one renderer: cells as square blocks of pixels.

use core::ops::Range;

use embedded_graphics::{prelude::*, primitives::Rectangle};

use crate::grid::{
    Cells,
    word::{WORD_BITS, Word},
};

/// The most pixels sent at once: a whole row of a board's display.
const LINE_PIXELS: usize = 320;

/// The blocks whose colours are looked up in one turn of a loop.
const BATCH: usize = 8;

/// Blocks of at least this many pixels a side are each filled by themselves.
pub(crate) const LARGE_PITCH: u32 = 5;

/// Where blocks lie on a display.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct BlockLayout {
    /// The top left corner of the first block, perhaps far outside the window.
    pub corner: Point,
    /// Pixels from one block to the next.
    pub pitch: u32,
    /// Pixels to the right of a large block, and below it, that are not painted.
    pub gap: u32,
    /// The part of the display that may be painted.
    pub window: Rectangle,
}

impl BlockLayout {
    /// The pixels of some blocks of a row.
    pub fn pixels_of(&self, columns: Range<usize>, row: usize) -> Rectangle {
        let offset = Size::new(columns.start as u32, row as u32) * self.pitch;
        let size = Size::new(columns.len() as u32, 1) * self.pitch;
        Rectangle::new(self.corner + offset, size)
    }

    /// The columns and rows, of so many `blocks`, that show in whole or part.
    pub fn visible(&self, blocks: Size) -> (Range<usize>, Range<usize>) {
        let shown = Rectangle::new(self.corner, blocks * self.pitch).intersection(&self.window);
        if shown.is_zero_sized() {
            return (0..0, 0..0);
        }
        let (start, pitch) = (shown.top_left - self.corner, self.pitch as usize);
        let blocks = |start: i32, length: u32| {
            start as usize / pitch..(start as usize + length as usize).div_ceil(pitch)
        };
        (blocks(start.x, shown.size.width), blocks(start.y, shown.size.height))
    }
}

/// Paints blocks in the colours of their cells.
pub(crate) struct BlockPainter<C> {
    block_layout: BlockLayout,
    /// Bit 0 of the index is alive now, and bit 1 was alive before.
    colors: [C; 4],
    /// How many small blocks the line has room for, in whole batches.
    max_blocks: usize,
    /// It starts where a batch does, and so perhaps left of the first block that is wanted.
    line: [C; LINE_PIXELS],
}

impl<C: PixelColor> BlockPainter<C> {
    pub fn new(block_layout: BlockLayout, colors: [C; 4]) -> Self {
        let max_blocks = LINE_PIXELS / block_layout.pitch as usize / BATCH * BATCH;
        Self { block_layout, colors, max_blocks, line: [colors[0]; LINE_PIXELS] }
    }

    /// Paints some visible blocks of a row. `ages` are the cells now and a generation before.
    pub fn paint<D: DrawTarget<Color = C>>(
        &mut self,
        ages: [Cells<'_>; 2],
        mut columns: Range<usize>,
        row: usize,
        display: &mut D,
    ) -> Result<(), D::Error> {
        let BlockLayout { pitch, gap, window, .. } = self.block_layout;
        if pitch >= LARGE_PITCH {
            return columns.into_iter().try_for_each(|column| {
                let mut block = self.block_layout.pixels_of(column..column + 1, row);
                block.size -= Size::new_equal(gap);
                let [alive, was_alive] = words_at(ages, column, row);
                let color = self.colors[(alive & 1 | (was_alive & 1) << 1) as usize];
                display.fill_solid(&block.intersection(&window), color)
            });
        }
        let pitch = pitch as usize;
        while !columns.is_empty() {
            let start = columns.start / BATCH * BATCH;
            let part = columns.start..columns.end.min(start + self.max_blocks);
            columns.start = part.end;
            self.look_up(ages, start..part.end, row);
            if pitch > 1 {
                // From the right, so that no block is overwritten before it has been stretched.
                for block in (part.start - start..part.end - start).rev() {
                    let color = self.line[block];
                    self.line[block * pitch..][..pitch].fill(color);
                }
            }
            let left = self.block_layout.pixels_of(start..start, row).top_left.x;
            let shown = self.block_layout.pixels_of(part, row).intersection(&window);
            let pixels =
                &self.line[(shown.top_left.x - left) as usize..][..shown.size.width as usize];
            for y in shown.rows() {
                let area =
                    Rectangle::new(Point::new(shown.top_left.x, y), Size::new(shown.size.width, 1));
                display.fill_contiguous(&area, pixels.iter().copied())?;
            }
        }
        Ok(())
    }

    /// Writes the colours of some blocks of a row, which begin a batch, to the start of the line.
    // Out of line, its loop gets all of a small chip's registers.
    #[inline(never)]
    fn look_up(&mut self, ages: [Cells<'_>; 2], columns: Range<usize>, row: usize) {
        const EVEN: Word = Word::MAX / 3;
        let mut out = &mut self.line.as_chunks_mut::<BATCH>().0[..columns.len().div_ceil(BATCH)];
        let mut column = columns.start;
        while !out.is_empty() {
            let [alive, was_alive] = words_at(ages, column, row);
            // Each block's two bits side by side, which is the index of its colour.
            let mut even = alive & EVEN | (was_alive & EVEN) << 1;
            let mut odd = alive >> 1 & EVEN | was_alive & !EVEN;
            let batches = out.len().min((WORD_BITS - column % WORD_BITS) / BATCH);
            let (in_strip, rest) = out.split_at_mut(batches);
            for batch in in_strip {
                // Written out, since a chip's build unrolls no loop.
                let color = |bits: Word| self.colors[(bits & 3) as usize];
                (batch[0], batch[1]) = (color(even), color(odd));
                (batch[2], batch[3]) = (color(even >> 2), color(odd >> 2));
                (batch[4], batch[5]) = (color(even >> 4), color(odd >> 4));
                (batch[6], batch[7]) = (color(even >> 6), color(odd >> 6));
                (even, odd) = (even >> BATCH, odd >> BATCH);
            }
            (out, column) = (rest, column + batches * BATCH);
        }
    }
}

/// The cells now and before, from `column` to the end of its strip.
#[inline(always)]
fn words_at([now, before]: [Cells<'_>; 2], column: usize, row: usize) -> [Word; 2] {
    let (strip, first) = (column / WORD_BITS, column % WORD_BITS);
    [now.word(strip, row) >> first, before.word(strip, row) >> first]
}
