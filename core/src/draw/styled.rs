//! A grid as an embedded-graphics `Drawable`.

use embedded_graphics::{prelude::*, primitives::Rectangle};

use super::blocks::{BlockLayout, BlockPainter};
use crate::grid::{Cells, Grid, Kernel, Storage};

/// With these two limits no coordinate can overflow.
const MAX_CELL_SIZE: u32 = 4096;
const MAX_OFFSET: i32 = 1 << 28;

/// A grid with the colours, the cell size and the place to draw it in.
#[derive(Clone, Copy, Debug)]
#[must_use = "nothing shows until it is drawn"]
pub struct StyledGrid<'a, C> {
    cells: Cells<'a>,
    alive: C,
    dead: C,
    cell_size: u32,
    top_left: Point,
}

impl<S: Storage, K: Kernel> Grid<S, K> {
    /// The grid as a [`Drawable`]: a pixel for each cell, from the display's top left corner.
    pub fn styled<C: PixelColor>(&self, alive: C, dead: C) -> StyledGrid<'_, C> {
        StyledGrid { cells: self.cells(), alive, dead, cell_size: 1, top_left: Point::zero() }
    }
}

impl<C> StyledGrid<'_, C> {
    /// Makes each cell a square of so many pixels a side, from 1 to 4096.
    pub fn cell_size(self, pixels: u32) -> Self {
        Self { cell_size: pixels.clamp(1, MAX_CELL_SIZE), ..self }
    }

    /// Puts the grid's top left corner on this pixel.
    pub fn at(self, Point { x, y }: Point) -> Self {
        let [x, y] = [x, y].map(|place| place.clamp(-MAX_OFFSET, MAX_OFFSET));
        Self { top_left: Point::new(x, y), ..self }
    }
}

impl<C> Dimensions for StyledGrid<'_, C> {
    fn bounding_box(&self) -> Rectangle {
        Rectangle::new(self.top_left, self.cells.size() * self.cell_size)
    }
}

impl<C: PixelColor> Drawable for StyledGrid<'_, C> {
    type Color = C;
    type Output = ();

    fn draw<D: DrawTarget<Color = C>>(&self, display: &mut D) -> Result<(), D::Error> {
        let window = display.bounding_box();
        let block_layout =
            BlockLayout { corner: self.top_left, pitch: self.cell_size, gap: 0, window };
        let mut block_painter =
            BlockPainter::new(block_layout, [self.dead, self.alive, self.dead, self.alive]);
        let (columns, mut rows) = block_layout.visible(self.cells.size());
        rows.try_for_each(|row| block_painter.paint([self.cells; 2], columns.clone(), row, display))
    }
}
