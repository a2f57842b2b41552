//! Drawing the grid: only the blocks that differ from what the display already shows.

use core::{mem::replace, ops::Range};

use embedded_graphics::{prelude::*, primitives::Rectangle};

use super::{
    painter::{ColorDisplay, Painter},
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

/// What the display shows of the grid: a bit for each block, in the strips and rows that show.
#[derive(Debug)]
pub struct GridRenderer<S> {
    view: Option<Viewport>,
    alive: CellBuffer<S>,
    /// The generation before, where the colours depend on it.
    was_alive: CellBuffer<S>,
}

impl<S: Storage> GridRenderer<S> {
    /// Nothing yet.
    pub const EMPTY: Self =
        Self { view: None, alive: CellBuffer::EMPTY, was_alive: CellBuffer::EMPTY };

    /// If the middle is blank or shows another view, paints a grid of dead cells with its lines and
    /// its frame. Says whether it did.
    pub fn prepare<D: ColorDisplay>(
        &mut self,
        view: &Viewport,
        is_blank: bool,
        painter: &mut Painter<'_, D>,
    ) -> Result<bool, D::Error> {
        if self.view.replace(*view) == Some(*view) && !is_blank {
            return Ok(false);
        } else if !is_blank {
            painter.fill(view.window, painter.palette.background)?;
        }
        let (palette, block_layout) = (painter.palette, view.block_layout());
        let mut fill =
            |area: Rectangle, color| painter.fill(area.intersection(&view.window), color);
        let (columns, rows) = view.visible();
        // A lined block's last row and column of pixels are its line, and so the frame's place.
        let inside =
            Rectangle::new(view.corner, view.pixels().size - Size::new_equal(block_layout.gap));
        if palette.frame != palette.background {
            fill(inside.offset(1), palette.frame)?;
        }
        fill(inside, palette.cells[0])?;
        if view.zoom.is_lined() {
            let Rectangle { top_left, size } = inside;
            for column in columns.clone().skip(1) {
                let x = block_layout.pixels_of(column..column, 0).top_left.x - 1;
                let line = Rectangle::new(Point::new(x, top_left.y), Size::new(1, size.height));
                fill(line, palette.lines)?;
            }
            for row in rows.clone().skip(1) {
                let y = block_layout.pixels_of(0..0, row).top_left.y - 1;
                let line = Rectangle::new(Point::new(top_left.x, y), Size::new(size.width, 1));
                fill(line, palette.lines)?;
            }
        }
        let size = Size::new((columns.end - first_column(&columns)) as u32, rows.len() as u32);
        // These are no larger than the grid or the display, so only an exhausted heap fails.
        let _ = self.was_alive.reset(size).and(self.alive.reset(size));
        Ok(true)
    }

    /// Brings a [prepared](Self::prepare) view up to date with the cells now and a generation
    /// before. The view's first cell is at `offset` among them.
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
        let (columns, rows) = view.visible();
        let (left, top) = (first_column(&columns), rows.start);
        let corner = view.block_layout().pixels_of(left..left, top).top_left;
        let colors = painter.palette.cells.map(D::Color::from);
        let mut block_painter =
            BlockPainter::new(BlockLayout { corner, ..view.block_layout() }, colors);
        let mut paint = |shown: &Self, columns, row| {
            let ages = [shown.alive.cells(), shown.was_alive.cells()];
            block_painter.paint(ages, columns, row, painter.display)
        };
        let (shows_age, side) = (painter.palette.shows_age(), view.zoom.cells as i32);
        // On a board this holds the very words of the grid, and what is as it was is quick to see.
        let is_copy = (side, offset, self.alive.cells().size()) == (1, Point::zero(), cells.size());
        for row in 0..rows.len() {
            let mut wanted = columns.start - left..columns.end - left;
            if is_copy {
                let mut strips = cells.differing_strips(self.alive.cells(), row);
                if shows_age {
                    let older = previous.differing_strips(self.was_alive.cells(), row);
                    strips = strips.start.min(older.start)..strips.end.max(older.end);
                }
                wanted = wanted.start.max(strips.start * WORD_BITS)
                    ..wanted.end.min(strips.end * WORD_BITS);
            }
            // Small blocks go out as one span for each stretch of strips that have a change.
            let mut span: Option<Span> = None;
            for (strip, visible) in strip_masks(wanted) {
                let [x, y] = [left + strip * WORD_BITS, top + row];
                let first = || offset + Point::new(x as i32, y as i32) * side;
                let blocks_of = |grid: Cells<'_>| match is_copy {
                    true => grid.word(strip, row),
                    false => sample_blocks(grid, side, first(), Word::BITS),
                };
                let blocks = blocks_of(cells) & visible;
                let mut changed = replace(self.alive.word_mut(strip, row), blocks) ^ blocks;
                if shows_age {
                    let blocks = blocks_of(previous) & visible;
                    changed |= replace(self.was_alive.word_mut(strip, row), blocks) ^ blocks;
                }
                if view.zoom.is_lined() {
                    let at = strip * WORD_BITS;
                    for run in runs(changed, WORD_BITS) {
                        paint(self, at + run.start..at + run.end, row)?;
                    }
                } else if changed != 0 {
                    let last = (strip, changed);
                    span = Some(Span { first: span.map_or(last, |span| span.first), last });
                } else if let Some(span) = span.take() {
                    paint(self, span.columns(), row)?;
                }
            }
            if let Some(span) = span {
                paint(self, span.columns(), row)?;
            }
        }
        Ok(())
    }
}

/// Where the first strip that shows begins.
fn first_column(visible: &Range<usize>) -> usize {
    visible.start / WORD_BITS * WORD_BITS
}

/// A stretch of strips, by the number and the changed blocks of its first and its last.
struct Span {
    first: (usize, Word),
    last: (usize, Word),
}

impl Span {
    fn columns(&self) -> Range<usize> {
        let ((first, on_left), (last, on_right)) = (self.first, self.last);
        first * WORD_BITS + on_left.trailing_zeros() as usize
            ..(last + 1) * WORD_BITS - on_right.leading_zeros() as usize
    }
}

/// At least `count` blocks from the cell `first` on, each `side` cells square and alive if any of those is.
#[inline(never)]
pub fn sample_blocks(grid: Cells<'_>, side: i32, first: Point, count: u32) -> Word {
    if side == 1 {
        return grid.word_from(first);
    }
    let within = |start: i32, length: i32, end: usize| {
        (start.max(0) as usize).min(end)..((start + length).max(0) as usize).min(end)
    };
    let rows = within(first.y, side, grid.height());
    let mut blocks = 0;
    for (strip, mask) in
        strip_masks(within(first.x, side * count as i32, grid.size().width as usize))
    {
        let words = grid.strip(strip).get(rows.clone()).unwrap_or_default();
        let mut columns = words.iter().fold(0, |any, word| any | word) & mask;
        let left = (strip * WORD_BITS) as i32 - first.x;
        while columns != 0 {
            let block = (left + columns.trailing_zeros() as i32) / side;
            blocks |= 1 << block;
            // The other cells of this block can add nothing.
            columns &= Word::MAX.unbounded_shl(((block + 1) * side - left) as u32);
        }
    }
    blocks
}
