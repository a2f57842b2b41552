//! Drawing the grid: only the blocks that differ from what the display already shows.

use core::ops::Range;

use embedded_graphics::{prelude::*, primitives::Rectangle};

use super::{
    painter::{Display, Painter},
    view::View,
};
use crate::{
    grid::{Grid, strip_masks},
    memory::{Memory, OutOfMemory, WORD_BITS, Word},
    world::World,
};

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
        let previous = painter.palette.shows_age().then(|| world.previous_grid());
        let (columns, rows) = view.visible();
        for row in rows {
            // Small blocks go out as one span for each stretch of strips that have a change.
            let mut span: Option<Range<usize>> = None;
            for (strip, visible) in strip_masks(columns.clone()) {
                let refresh = |shown: &mut Grid<'_>, grid: &Grid<'_>| {
                    let blocks = sample(grid, view.zoom.cells as usize, strip, row) & visible;
                    core::mem::replace(&mut shown.strip_mut(strip)[row], blocks) ^ blocks
                };
                let mut changed = refresh(&mut self.alive, world.grid())
                    | previous.map_or(0, |previous| refresh(&mut self.was_alive, previous));
                let left = strip * WORD_BITS;
                if view.zoom.is_lined() {
                    while changed != 0 {
                        let column = left + changed.trailing_zeros() as usize;
                        self.draw_block(column, row, view, &colours, painter.display)?;
                        changed &= changed - 1;
                    }
                } else if changed != 0 {
                    let start =
                        span.map_or_else(|| left + changed.trailing_zeros() as usize, |s| s.start);
                    span = Some(start..left + WORD_BITS - changed.leading_zeros() as usize);
                } else if let Some(span) = span.take() {
                    self.draw_span(span, row, view, &colours, painter.display)?;
                }
            }
            if let Some(span) = span {
                self.draw_span(span, row, view, &colours, painter.display)?;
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
        let colour = colours[self.states_from(column, row).next_state()];
        display.fill_solid(&block.intersection(&view.window), colour)
    }

    fn draw_span<D: DrawTarget>(
        &self,
        columns: Range<usize>,
        row: usize,
        view: &View,
        colours: &[D::Color; 4],
        display: &mut D,
    ) -> Result<(), D::Error> {
        let whole = view.pixels_of(columns.clone(), row);
        let shown = whole.intersection(&view.window);
        let (pitch, hidden) = (view.zoom.pitch, (shown.top_left.x - whole.top_left.x) as u32);
        for y in shown.rows() {
            let line =
                Rectangle::new(Point::new(shown.top_left.x, y), Size::new(shown.size.width, 1));
            let mut states = self.states_from(columns.start, row);
            let (mut colour, mut repeats) = (colours[states.next_state()], pitch - hidden);
            let pixels = (0..line.size.width).map(move |_| {
                if repeats == 0 {
                    (colour, repeats) = (colours[states.next_state()], pitch);
                }
                repeats -= 1;
                colour
            });
            display.fill_contiguous(&line, pixels)?;
        }
        Ok(())
    }

    fn states_from(&self, column: usize, row: usize) -> States<'_, 'a> {
        let mut states =
            States { cells: self, row, strip: column / WORD_BITS, words: [0; 2], bit: 0 };
        states.load(column % WORD_BITS);
        states
    }
}

/// Reads along a row of what is shown.
struct States<'s, 'a> {
    cells: &'s Cells<'a>,
    row: usize,
    strip: usize,
    /// The current strip's `alive` and `was_alive`.
    words: [Word; 2],
    /// The next block's bit in them, or 0 at the end of the strip.
    bit: Word,
}

impl States<'_, '_> {
    /// The next block's index into the palette's `cells`.
    #[inline(always)]
    fn next_state(&mut self) -> usize {
        if self.bit == 0 {
            self.strip += 1;
            self.load(0);
        }
        let [alive, was_alive] = self.words.map(|word| usize::from(word & self.bit != 0));
        self.bit <<= 1;
        alive | was_alive << 1
    }

    #[inline(always)]
    fn load(&mut self, position: usize) {
        let Cells { alive, was_alive } = self.cells;
        self.words = [alive.word(self.strip, self.row), was_alive.word(self.strip, self.row)];
        self.bit = 1 << position;
    }
}

/// One word of a row of blocks, each `side` cells square and alive if any of those is.
#[inline]
fn sample(grid: &Grid<'_>, side: usize, strip: usize, row: usize) -> Word {
    if side == 1 {
        return grid.word(strip, row);
    }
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
