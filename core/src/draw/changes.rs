//! Drawing only those cells of a grid that differ from what the display shows.

use embedded_graphics::prelude::*;

use super::{blocks::BlockLayout, styled::StyledGrid};
use crate::{
    grid::{CellBuffer, Fixed, bits::runs, word::WORD_BITS},
    words_for,
};

/// Remembers the cells that are on a display, for [`StyledGrid::draw_changes`]. It takes one bit
/// for each cell.
///
/// Give it the same `WIDTH`, `HEIGHT` and `WORDS` as your [`FixedGrid`](crate::FixedGrid). If it is
/// too small for the grid, every cell is drawn each time.
#[derive(Clone, Debug, Default)]
pub struct DrawnCells<
    const WIDTH: u32,
    const HEIGHT: u32,
    const WORDS: usize = { words_for(32, 32) },
> {
    cells: CellBuffer<Fixed<WIDTH, HEIGHT, WORDS>>,
    /// Where those cells are on the display, or `None` if the display's contents are unknown.
    layout: Option<BlockLayout>,
}

impl<const WIDTH: u32, const HEIGHT: u32, const WORDS: usize> DrawnCells<WIDTH, HEIGHT, WORDS> {
    /// Creates the memory of a display on which nothing has been drawn yet.
    pub const fn new() -> Self {
        Self { cells: CellBuffer::EMPTY, layout: None }
    }

    /// Makes the next [`draw_changes`](StyledGrid::draw_changes) paint every cell. Call it when you
    /// change the colours, clear the display, or draw over the grid.
    pub fn invalidate(&mut self) {
        self.layout = None;
    }
}

impl<C: PixelColor> StyledGrid<'_, C> {
    /// Draws only the cells that differ from those in `drawn`, and then updates `drawn`.
    ///
    /// Between two calls, the grid may be stepped or edited any number of times. The first call
    /// draws every cell, and so does a call with another cell size or position.
    ///
    /// ```
    /// use embedded_graphics::{mock_display::MockDisplay, pixelcolor::BinaryColor, prelude::*};
    /// use life_core::{DrawnCells, FixedGrid};
    ///
    /// let (on, off) = (BinaryColor::On, BinaryColor::Off);
    /// let mut grid = FixedGrid::<3, 3>::new();
    /// let mut drawn = DrawnCells::<3, 3>::new();
    /// grid.load("OOO")?;
    ///
    /// let mut display = MockDisplay::new();
    /// grid.styled(on, off).draw_changes(&mut drawn, &mut display)?;
    /// display.assert_pattern(&["...", "###", "..."]);
    ///
    /// // A step changes four cells. A fresh mock display shows that nothing else is sent.
    /// grid.step();
    /// let mut display = MockDisplay::new();
    /// grid.styled(on, off).draw_changes(&mut drawn, &mut display)?;
    /// display.assert_pattern(&[" # ", ". .", " # "]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `display` fails. The next call then draws every cell.
    pub fn draw_changes<D, const WIDTH: u32, const HEIGHT: u32, const WORDS: usize>(
        &self,
        drawn: &mut DrawnCells<WIDTH, HEIGHT, WORDS>,
        display: &mut D,
    ) -> Result<(), D::Error>
    where
        D: DrawTarget<Color = C>,
    {
        let layout = self.block_layout(display.bounding_box());
        let size = self.cells.size();
        // `drawn.layout` stays `None` if the display fails half-way.
        let is_known = drawn.layout.take() == Some(layout) && drawn.cells.cells().size() == size;
        if is_known {
            let mut painter = self.block_painter(layout);
            let (columns, rows) = layout.visible(size);
            for row in rows {
                for strip in columns.start / WORD_BITS..columns.end.div_ceil(WORD_BITS) {
                    let changed =
                        self.cells.word(strip, row) ^ drawn.cells.cells().word(strip, row);
                    for run in runs(changed, WORD_BITS) {
                        let start = columns.start.max(strip * WORD_BITS + run.start);
                        let end = columns.end.min(strip * WORD_BITS + run.end);
                        painter.paint([self.cells; 2], start..end, row, display)?;
                    }
                }
            }
        } else {
            self.draw(display)?;
        }

        if drawn.cells.reset(size).is_ok() {
            drawn.cells.copy_from(self.cells);
            drawn.layout = Some(layout);
        }
        Ok(())
    }
}
