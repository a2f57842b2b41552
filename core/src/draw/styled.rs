//! A grid as an embedded-graphics `Drawable`.

use embedded_graphics::{prelude::*, primitives::Rectangle};

use super::blocks::{BlockLayout, BlockPainter};
use crate::grid::{Cells, Grid, Kernel, Storage};

// Within these two limits, no pixel's coordinate can overflow.
const MAX_CELL_SIZE: u32 = 4096;
const MAX_OFFSET: i32 = 1 << 28;

/// A grid that is ready to draw, with its colours, cell size and position. [`Grid::styled`]
/// creates one.
///
/// `draw` paints every cell. [`draw_changes`](Self::draw_changes) paints only those that differ
/// from what the display shows.
///
/// ```
/// use embedded_graphics::{mock_display::MockDisplay, pixelcolor::BinaryColor, prelude::*};
/// use life_core::FixedGrid;
///
/// let mut grid = FixedGrid::<2, 1>::new();
/// grid.set(0, 0);
///
/// let mut display = MockDisplay::new();
/// grid.styled(BinaryColor::On, BinaryColor::Off)
///     .cell_size(2)
///     .at(Point::new(1, 0))
///     .draw(&mut display)?;
/// display.assert_pattern(&[" ##..", " ##.."]);
/// # Ok::<(), core::convert::Infallible>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use = "nothing shows until it is drawn"]
pub struct StyledGrid<'a, C> {
    pub(super) cells: Cells<'a>,
    alive: C,
    dead: C,
    cell_size: u32,
    top_left: Point,
}

impl<S: Storage, K: Kernel> Grid<S, K> {
    /// Returns the grid as a [`Drawable`] in these colours. By default each cell is one pixel, and
    /// the grid starts in the display's top left corner.
    pub fn styled<C: PixelColor>(&self, alive: C, dead: C) -> StyledGrid<'_, C> {
        StyledGrid { cells: self.cells(), alive, dead, cell_size: 1, top_left: Point::zero() }
    }
}

impl<C> StyledGrid<'_, C> {
    /// Sets the side of each cell in pixels, which is clamped to the range from 1 to 4096.
    pub fn cell_size(self, pixels: u32) -> Self {
        Self { cell_size: pixels.clamp(1, MAX_CELL_SIZE), ..self }
    }

    /// Sets the position of the grid's top left corner. It may lie outside the display.
    pub fn at(self, top_left: Point) -> Self {
        let clamp = |coordinate: i32| coordinate.clamp(-MAX_OFFSET, MAX_OFFSET);
        Self { top_left: Point::new(clamp(top_left.x), clamp(top_left.y)), ..self }
    }
}

impl<C: PixelColor> StyledGrid<'_, C> {
    pub(super) fn block_layout(&self, window: Rectangle) -> BlockLayout {
        BlockLayout { corner: self.top_left, pitch: self.cell_size, gap: 0, window }
    }

    pub(super) fn block_painter(&self, layout: BlockLayout) -> BlockPainter<C> {
        BlockPainter::new(layout, [self.dead, self.alive, self.dead, self.alive])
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
        let layout = self.block_layout(display.bounding_box());
        let mut painter = self.block_painter(layout);
        let (columns, rows) = layout.visible(self.cells.size());
        for row in rows {
            painter.paint([self.cells; 2], columns.clone(), row, display)?;
        }
        Ok(())
    }
}
