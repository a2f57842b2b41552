//! Drawing a game's grid, by painting only the blocks that differ from what the display shows.
//!
//! A *block* is a square of pixels that shows one cell, or several cells if the grid is larger than
//! the display. A *strip* is a column of words, in which each bit is one cell or one block.

use core::{mem::replace, ops::Range};

use embedded_graphics::{prelude::*, primitives::Rectangle};

use super::{
    painter::{ColorDisplay, Painter},
    rainbow::RainbowColors,
    viewport::Viewport,
};
use crate::{
    draw::blocks::{BlockLayout, BlockPainter},
    grid::{
        CellBuffer, Cells, Storage,
        bits::{runs, strip_masks},
        word::{WORD_BITS, Word},
    },
};

/// Draws a grid, and remembers each visible block so that it repaints only those that change.
#[derive(Debug)]
pub struct GridRenderer<S> {
    /// The place and the zoom at which the grid is on the display.
    view: Option<Viewport>,
    /// The blocks that are shown as alive. It covers only the visible strips and rows.
    alive: CellBuffer<S>,
    /// The blocks that were alive a generation earlier. Only a theme that shows age needs them.
    was_alive: CellBuffer<S>,
}

impl<S: Storage> GridRenderer<S> {
    /// A renderer that has not drawn anything yet.
    pub const EMPTY: Self =
        Self { view: None, alive: CellBuffer::EMPTY, was_alive: CellBuffer::EMPTY };

    /// Paints a grid of dead cells with its lines and its frame, unless the display already shows
    /// this `view`. `is_blank` says that the content area was just cleared. Returns whether it
    /// painted.
    pub fn prepare<D: ColorDisplay>(
        &mut self,
        view: &Viewport,
        is_blank: bool,
        painter: &mut Painter<'_, D>,
    ) -> Result<bool, D::Error> {
        let last_view = self.view.replace(*view);
        if !is_blank {
            if last_view == Some(*view) {
                return Ok(false);
            }
            painter.fill(view.window, painter.palette.background)?;
        }

        let (palette, blocks) = (painter.palette, view.block_layout());
        let mut fill =
            |area: Rectangle, color| painter.fill(area.intersection(&view.window), color);
        // The frame takes the place of the grid lines after the last column and the last row.
        let inside = Rectangle::new(view.corner, view.pixels().size - Size::new_equal(blocks.gap));
        if palette.frame != palette.background {
            fill(inside.offset(1), palette.frame)?;
        }
        fill(inside, palette.cells[0])?;

        let (columns, rows) = view.visible();
        if view.zoom.is_lined() {
            let Rectangle { top_left, size } = inside;
            for column in columns.start + 1..columns.end {
                let x = blocks.pixels_of(column..column, 0).top_left.x - 1;
                let line = Rectangle::new(Point::new(x, top_left.y), Size::new(1, size.height));
                fill(line, palette.grid_lines)?;
            }
            for row in rows.start + 1..rows.end {
                let y = blocks.pixels_of(0..0, row).top_left.y - 1;
                let line = Rectangle::new(Point::new(top_left.x, y), Size::new(size.width, 1));
                fill(line, palette.grid_lines)?;
            }
        }

        let size = Size::new((columns.end - strip_start(columns.start)) as u32, rows.len() as u32);
        // The buffers are no larger than the grid or the display, so only a full heap fails here.
        let _ = self.was_alive.reset(size).and(self.alive.reset(size));
        Ok(true)
    }

    /// Repaints the blocks of a [prepared](Self::prepare) view that have changed. It takes the
    /// current cells and the previous ones, among which the view's top left cell is at `offset`.
    pub fn update<D: ColorDisplay>(
        &mut self,
        [cells, previous]: [Cells<'_>; 2],
        view: &Viewport,
        offset: Point,
        painter: &mut Painter<'_, D>,
    ) -> Result<(), D::Error> {
        if self.alive.is_empty() || self.was_alive.is_empty() {
            return Ok(());
        }
        // From here on, columns and rows count from the top left of the remembered blocks.
        let (columns, rows) = view.visible();
        let (left, top) = (strip_start(columns.start), rows.start);
        let corner = view.block_layout().pixels_of(left..left, top).top_left;
        let colors = painter.palette.cells.map(D::Color::from);
        let mut block_painter =
            BlockPainter::new(BlockLayout { corner, ..view.block_layout() }, colors);
        let mut paint = |shown: &Self, columns, row| {
            let generations = [shown.alive.cells(), shown.was_alive.cells()];
            block_painter.paint(generations, columns, row, painter.display)
        };

        let shows_age = painter.palette.shows_age();
        let cells_per_block = view.zoom.cells as i32;
        // On a board, each block is the cell at the same place. Words can then be compared directly.
        let is_one_to_one = cells_per_block == 1
            && offset == Point::zero()
            && self.alive.cells().size() == cells.size();

        for row in 0..rows.len() {
            let mut to_check = columns.start - left..columns.end - left;
            if is_one_to_one {
                let mut strips = cells.differing_strips(self.alive.cells(), row);
                if shows_age {
                    let older = previous.differing_strips(self.was_alive.cells(), row);
                    strips = strips.start.min(older.start)..strips.end.max(older.end);
                }
                to_check.start = to_check.start.max(strips.start * WORD_BITS);
                to_check.end = to_check.end.min(strips.end * WORD_BITS);
            }

            let mut pending: Option<ChangedStrips> = None;
            for (strip, visible) in strip_masks(to_check) {
                let visible_blocks = |grid: Cells<'_>| {
                    if is_one_to_one {
                        return grid.word(strip, row) & visible;
                    }
                    let block = Point::new((left + strip * WORD_BITS) as i32, (top + row) as i32);
                    let first_cell = offset + block * cells_per_block;
                    sample_blocks(grid, cells_per_block, first_cell, Word::BITS) & visible
                };
                let blocks = visible_blocks(cells);
                let mut changed = replace(self.alive.word_mut(strip, row), blocks) ^ blocks;
                if shows_age {
                    let blocks = visible_blocks(previous);
                    changed |= replace(self.was_alive.word_mut(strip, row), blocks) ^ blocks;
                }

                if view.zoom.is_lined() {
                    // Large blocks cost many pixels, so only the changed ones are painted.
                    let start = strip * WORD_BITS;
                    for run in runs(changed, WORD_BITS) {
                        paint(self, start + run.start..start + run.end, row)?;
                    }
                } else if changed != 0 {
                    // For small blocks, one long transfer is cheaper than many short ones.
                    let last = (strip, changed);
                    let first = pending.map_or(last, |strips| strips.first);
                    pending = Some(ChangedStrips { first, last });
                } else if let Some(strips) = pending.take() {
                    paint(self, strips.columns(), row)?;
                }
            }
            if let Some(strips) = pending {
                paint(self, strips.columns(), row)?;
            }
        }
        Ok(())
    }

    /// Does the work of [`update`](Self::update) for the rainbow theme. It repaints every block
    /// that has a colour, or had one in the last picture.
    pub fn update_rainbow<D: ColorDisplay>(
        &mut self,
        colors: &RainbowColors<'_>,
        view: &Viewport,
        offset: Point,
        painter: &mut Painter<'_, D>,
    ) -> Result<(), D::Error> {
        if self.alive.is_empty() {
            return Ok(());
        }
        let (columns, rows) = view.visible();
        let (left, top) = (strip_start(columns.start), rows.start);
        let (blocks, side) = (view.block_layout(), view.zoom.cells);
        for row in rows {
            for column in columns.clone() {
                let block = Point::new(column as i32, row as i32);
                let color = colors.block(offset + block * side as i32, side);
                let lit_blocks = self.alive.word_mut((column - left) / WORD_BITS, row - top);
                let bit = 1 << (column % WORD_BITS);
                if color.is_none() && *lit_blocks & bit == 0 {
                    continue;
                }
                *lit_blocks = if color.is_some() { *lit_blocks | bit } else { *lit_blocks & !bit };

                let color = color.unwrap_or(painter.palette.cells[0]);
                let mut pixels = blocks.pixels_of(column..column + 1, row);
                if blocks.pitch == 1 {
                    // A matrix takes a single pixel several times as fast as a rectangle.
                    Pixel(pixels.top_left, color.into()).draw(painter.display)?;
                } else {
                    pixels.size -= Size::new_equal(blocks.gap);
                    painter.fill(pixels.intersection(&view.window), color)?;
                }
            }
        }
        Ok(())
    }
}

/// The first column of the strip that holds `column`.
fn strip_start(column: usize) -> usize {
    column / WORD_BITS * WORD_BITS
}

/// Neighbouring strips that all have a change in one row. Each end is a strip's index, with the
/// mask of its changed blocks.
struct ChangedStrips {
    first: (usize, Word),
    last: (usize, Word),
}

impl ChangedStrips {
    /// The columns from the first changed block to the last one.
    fn columns(&self) -> Range<usize> {
        let ((first_strip, first_mask), (last_strip, last_mask)) = (self.first, self.last);
        let start = first_strip * WORD_BITS + first_mask.trailing_zeros() as usize;
        let end = (last_strip + 1) * WORD_BITS - last_mask.leading_zeros() as usize;
        start..end
    }
}

/// Shrinks part of a grid to one row of blocks, and returns those as the bits of a word.
///
/// Each block covers `side` by `side` cells, and is alive if any of them is. The row starts at the
/// cell `first`, and at least its first `count` blocks are filled in.
#[inline(never)]
pub fn sample_blocks(grid: Cells<'_>, side: i32, first: Point, count: u32) -> Word {
    if side == 1 {
        return grid.word_from(first);
    }
    let clip = |start: i32, length: i32, limit: usize| {
        let clamp = |position: i32| (position.max(0) as usize).min(limit);
        clamp(start)..clamp(start + length)
    };
    let rows = clip(first.y, side, grid.height());
    let columns = clip(first.x, side * count as i32, grid.size().width as usize);

    let mut blocks = 0;
    for (strip, mask) in strip_masks(columns) {
        let words = grid.strip(strip).get(rows.clone()).unwrap_or_default();
        let mut live_columns = words.iter().fold(0, |any, word| any | word) & mask;
        let strip_offset = (strip * WORD_BITS) as i32 - first.x;
        while live_columns != 0 {
            let block = (strip_offset + live_columns.trailing_zeros() as i32) / side;
            blocks |= 1 << block;
            // This block is known to be alive, so skip its other columns.
            let next_block_bit = (block + 1) * side - strip_offset;
            live_columns &= Word::MAX.unbounded_shl(next_block_bit as u32);
        }
    }
    blocks
}
