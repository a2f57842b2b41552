//! Drawing the grid: only the blocks that differ from what the display already shows.

use core::{mem::replace, ops::Range};

use embedded_graphics::{prelude::*, primitives::Rectangle};

use super::{
    painter::{Display, Painter},
    sight::Sight,
    view::View,
};
use crate::{
    draw::blocks::{Brush, Lattice},
    grid::cells::Cells,
    grid::plane::Plane,
    grid::storage::Storage,
    grid::word::{WORD_BITS, Word, runs, strip_masks},
};

/// What the display shows of the grid: a bit for each block, in the strips and rows that show.
pub(crate) struct Shown<S> {
    pub alive: Cells<S>,
    /// The generation before, where the colours depend on it.
    pub was_alive: Cells<S>,
}

impl<S: Storage> Shown<S> {
    /// Paints a grid of dead cells, with its lines and frame.
    pub(super) fn draw_empty<D: Display>(
        &mut self,
        view: &View,
        painter: &mut Painter<'_, D>,
    ) -> Result<(), D::Error> {
        let (palette, lattice) = (painter.palette, view.lattice());
        let mut fill =
            |area: Rectangle, colour| painter.fill(area.intersection(&view.window), colour);
        let (columns, rows) = view.visible();
        // A lined block's last row and column of pixels are its line, and so the frame's place.
        let inside = Rectangle::new(view.corner, view.pixels().size - Size::new_equal(lattice.gap));
        if palette.frame != palette.page {
            fill(inside.offset(1), palette.frame)?;
        }
        fill(inside, palette.cells[0])?;
        if view.zoom.is_lined() {
            let Rectangle { top_left, size } = inside;
            for column in columns.clone().skip(1) {
                let x = lattice.pixels_of(column..column, 0).top_left.x - 1;
                let line = Rectangle::new(Point::new(x, top_left.y), Size::new(1, size.height));
                fill(line, palette.lines)?;
            }
            for row in rows.clone().skip(1) {
                let y = lattice.pixels_of(0..0, row).top_left.y - 1;
                let line = Rectangle::new(Point::new(top_left.x, y), Size::new(size.width, 1));
                fill(line, palette.lines)?;
            }
        }
        let size = Size::new((columns.end - first_column(&columns)) as u32, rows.len() as u32);
        // These are no larger than the grid or the display, so only an exhausted heap fails.
        if self.was_alive.reset(size, 0).and_then(|()| self.alive.reset(size, 0)).is_err() {
            self.alive.make_blank();
        }
        Ok(())
    }

    /// Brings the display up to date.
    pub(super) fn draw<D: Display>(
        &mut self,
        sight: &Sight<'_>,
        view: &View,
        painter: &mut Painter<'_, D>,
    ) -> Result<(), D::Error> {
        if !self.alive.has_words() {
            return Ok(());
        }
        let (columns, rows) = view.visible();
        let (left, top) = (first_column(&columns), rows.start);
        let corner = view.lattice().pixels_of(left..left, top).top_left;
        let colours = painter.palette.cells.map(D::Color::from);
        let mut brush = Brush::new(Lattice { corner, ..view.lattice() }, colours);
        let mut paint = |shown: &Self, columns, row| {
            let ages = [shown.alive.plane(), shown.was_alive.plane()];
            brush.paint(ages, columns, row, painter.display)
        };
        let (shows_age, side) = (painter.palette.shows_age(), view.zoom.cells);
        let first = view.offset(sight.origin) + Size::new(left as u32, top as u32) * side;
        for row in 0..rows.len() {
            // Small blocks go out as one span for each stretch of strips that have a change.
            let mut span: Option<Span> = None;
            for (strip, visible) in strip_masks(columns.start - left..columns.end - left) {
                let first = first + Size::new((strip * WORD_BITS) as u32, row as u32) * side;
                let blocks = sample(sight.cells, side, first) & visible;
                let mut changed = replace(self.alive.word_mut(strip, row), blocks) ^ blocks;
                if shows_age {
                    let blocks = sample(sight.previous, side, first) & visible;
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

/// A word of blocks from the cell `first` on, each `side` cells square and alive if any of those is.
#[inline(always)]
fn sample(grid: Plane<'_>, side: u32, first: Point) -> Word {
    if side == 1 { grid.word_from(first.x, first.y) } else { shrink(grid, side as i32, first) }
}

fn shrink(grid: Plane<'_>, side: i32, first: Point) -> Word {
    let within = |start: i32, length: i32, end: usize| {
        (start.max(0) as usize).min(end)..((start + length).max(0) as usize).min(end)
    };
    let rows = within(first.y, side, grid.height());
    let mut blocks = 0;
    for (strip, mask) in strip_masks(within(first.x, side * Word::BITS as i32, grid.width())) {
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
