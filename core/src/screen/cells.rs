//! Drawing the grid: only the blocks that differ from what the display already shows.

use core::ops::Range;

use embedded_graphics::{prelude::*, primitives::Rectangle};

use super::{
    painter::{Display, Painter},
    view::View,
};
use crate::{
    bits::strip_masks,
    grid::Grid,
    memory::{Memory, OutOfMemory, WORD_BITS, Word},
    world::World,
};

/// The most pixels sent at once: a whole row of a board's display.
const LINE_PIXELS: usize = 320;

/// What the display shows of the grid, a bit for each block.
pub(super) struct Cells<'a> {
    alive: Grid<'a>,
    /// The generation before, where the colours depend on it.
    was_alive: Grid<'a>,
}

impl<'a> Cells<'a> {
    pub fn new(size: Size, memory: &mut Memory<'a>) -> Result<Self, OutOfMemory> {
        Ok(Self { alive: Grid::new(size, memory)?, was_alive: Grid::new(size, memory)? })
    }

    /// Paints a grid of dead cells, with its lines and frame.
    pub fn draw_empty<D: Display>(
        &mut self,
        view: &View,
        painter: &mut Painter<'_, D>,
    ) -> Result<(), D::Error> {
        let palette = painter.palette;
        let mut fill =
            |area: Rectangle, colour| painter.fill(area.intersection(&view.window), colour);
        let pixels = view.pixels();
        let (columns, rows) = view.visible();
        // A lined block's last row and column of pixels are its line, and so the frame's place.
        let line = Size::new_equal(view.zoom.is_lined().into());
        let inside = Rectangle::new(pixels.top_left, pixels.size - line);
        fill(inside.offset(1), palette.frame)?;
        fill(inside, palette.cells[0])?;
        if view.zoom.is_lined() {
            for column in columns.clone().skip(1) {
                let x = view.pixels_of(column..column, 0).top_left.x - 1;
                let line = Rectangle::new(
                    Point::new(x, inside.top_left.y),
                    Size::new(1, inside.size.height),
                );
                fill(line, palette.lines)?;
            }
            for row in rows.clone().skip(1) {
                let y = view.pixels_of(0..0, row).top_left.y - 1;
                let line = Rectangle::new(
                    Point::new(inside.top_left.x, y),
                    Size::new(inside.size.width, 1),
                );
                fill(line, palette.lines)?;
            }
        }
        for (strip, _) in strip_masks(columns) {
            self.alive.strip_mut(strip)[rows.clone()].fill(0);
            self.was_alive.strip_mut(strip)[rows.clone()].fill(0);
        }
        Ok(())
    }

    /// Brings the display up to date with `world`.
    pub fn draw<D: Display>(
        &mut self,
        world: &World<'_>,
        view: &View,
        painter: &mut Painter<'_, D>,
    ) -> Result<(), D::Error> {
        let colours = painter.palette.cells.map(D::Color::from);
        let mut line = [colours[0]; LINE_PIXELS];
        let previous = painter.palette.shows_age().then(|| world.previous_grid());
        let (columns, rows) = view.visible();
        let side = view.zoom.cells as usize;
        for row in rows {
            // Small blocks go out as one span for each stretch of strips that have a change.
            let mut span: Option<Span> = None;
            for (strip, visible) in strip_masks(columns.clone()) {
                let mut changed = self.alive.replace_word(
                    strip,
                    row,
                    sample(world.grid(), side, strip, row) & visible,
                );
                if let Some(previous) = previous {
                    changed |= self.was_alive.replace_word(
                        strip,
                        row,
                        sample(previous, side, strip, row) & visible,
                    );
                }
                if view.zoom.is_lined() {
                    while changed != 0 {
                        let column = strip * WORD_BITS + changed.trailing_zeros() as usize;
                        self.draw_block(column, row, view, &colours, painter.display)?;
                        changed &= changed - 1;
                    }
                } else if changed != 0 {
                    let last = (strip, changed);
                    span = Some(Span { first: span.map_or(last, |span| span.first), last });
                } else if let Some(span) = span.take() {
                    self.draw_span(
                        span.columns(),
                        row,
                        view,
                        &colours,
                        &mut line,
                        painter.display,
                    )?;
                }
            }
            if let Some(span) = span {
                self.draw_span(span.columns(), row, view, &colours, &mut line, painter.display)?;
            }
        }
        Ok(())
    }

    fn draw_block<D: DrawTarget>(
        &self,
        column: usize,
        row: usize,
        view: &View,
        colours: &[D::Color; 4],
        display: &mut D,
    ) -> Result<(), D::Error> {
        let mut block = view.pixels_of(column..column + 1, row);
        block.size -= Size::new(1, 1);
        let mut colour = [colours[0]];
        self.look_up(column..column + 1, row, colours, &mut colour);
        display.fill_solid(&block.intersection(&view.window), colour[0])
    }

    fn draw_span<D: DrawTarget>(
        &self,
        columns: Range<usize>,
        row: usize,
        view: &View,
        colours: &[D::Color; 4],
        line: &mut [D::Color; LINE_PIXELS],
        display: &mut D,
    ) -> Result<(), D::Error> {
        let pitch = view.zoom.pitch as usize;
        for start in columns.clone().step_by(LINE_PIXELS / pitch) {
            let part = start..columns.end.min(start + LINE_PIXELS / pitch);
            self.look_up(part.clone(), row, colours, line);
            if pitch > 1 {
                // From the right, so that no block is overwritten before it has been stretched.
                for block in (0..part.len()).rev() {
                    let colour = line[block];
                    line[block * pitch..][..pitch].fill(colour);
                }
            }
            let whole = view.pixels_of(part, row);
            let shown = whole.intersection(&view.window);
            let hidden = (shown.top_left.x - whole.top_left.x) as usize;
            let pixels = &line[hidden..][..shown.size.width as usize];
            for y in shown.rows() {
                let area =
                    Rectangle::new(Point::new(shown.top_left.x, y), Size::new(shown.size.width, 1));
                display.fill_contiguous(&area, pixels.iter().copied())?;
            }
        }
        Ok(())
    }

    /// Writes the colours of some blocks of a row to the start of `out`.
    // Out of line, its loop gets all of a small chip's registers.
    #[inline(never)]
    fn look_up<C: Copy>(&self, columns: Range<usize>, row: usize, colours: &[C; 4], out: &mut [C]) {
        let mut out = &mut out[..columns.len()];
        let mut column = columns.start;
        while !out.is_empty() {
            let (strip, first) = (column / WORD_BITS, column % WORD_BITS);
            let mut alive = self.alive.word(strip, row) >> first;
            let mut was_alive = self.was_alive.word(strip, row) >> first;
            let (in_strip, rest) = out.split_at_mut(out.len().min(WORD_BITS - first));
            column += in_strip.len();
            for colour in in_strip {
                *colour = colours[(alive & 1 | (was_alive & 1) << 1) as usize];
                (alive, was_alive) = (alive >> 1, was_alive >> 1);
            }
            out = rest;
        }
    }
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

/// One word of a row of blocks, each `side` cells square and alive if any of those is.
#[inline(always)]
fn sample(grid: &Grid<'_>, side: usize, strip: usize, row: usize) -> Word {
    if side == 1 { grid.word(strip, row) } else { shrink(grid, side, strip, row) }
}

fn shrink(grid: &Grid<'_>, side: usize, strip: usize, row: usize) -> Word {
    let rows = row * side..((row + 1) * side).min(grid.height());
    let mut blocks = 0;
    for (index, source) in (strip * side..((strip + 1) * side).min(grid.strips())).enumerate() {
        let mut columns = grid.strip(source)[rows.clone()].iter().fold(0, |any, word| any | word);
        while columns != 0 {
            let block =
                (index * WORD_BITS + columns.trailing_zeros() as usize) as u32 / side as u32;
            blocks |= 1 << block;
            // The other cells of this block can add nothing.
            let done = (block + 1) * side as u32 - (index * WORD_BITS) as u32;
            columns &= Word::MAX.unbounded_shl(done);
        }
    }
    blocks
}
