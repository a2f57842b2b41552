//! Where the grid lies on the display, and how large.

use core::ops::Range;

use embedded_graphics::{prelude::*, primitives::Rectangle};

use super::layout::Layout;
use crate::draw::blocks::{BlockLayout, LARGE_PITCH};

/// The grid is shown as square *blocks*. At least one of these two measures is 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Zoom {
    /// Pixels along a block's side.
    pub pitch: u32,
    /// Cells along a block's side. The block is alive if any of them is.
    pub cells: u32,
}

impl Zoom {
    /// The closest at which all of a grid has room.
    pub fn to_fit(grid: Size, room: Size) -> Self {
        let room = room.component_max(Size::new(1, 1));
        Self {
            pitch: (room.width / grid.width).min(room.height / grid.height).max(1),
            cells: grid.width.div_ceil(room.width).max(grid.height.div_ceil(room.height)),
        }
    }

    /// Whether there are lines between the blocks.
    pub fn is_lined(self) -> bool {
        self.pitch >= LARGE_PITCH
    }

    /// The columns and rows of blocks that a grid takes.
    pub fn blocks(self, grid: Size) -> Size {
        Size::new(grid.width.div_ceil(self.cells), grid.height.div_ceil(self.cells))
    }
}

/// A grid's place on the display.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// The grid's size in cells.
    pub grid: Size,
    /// The part of the display that it may cover.
    pub window: Rectangle,
    /// How large it is.
    pub zoom: Zoom,
    /// Where its top left corner is, perhaps far outside the window.
    pub corner: Point,
}

impl Viewport {
    /// The whole grid, centred, with a margin unless that would cost cells their own pixels. On a
    /// matrix a cell is at most a pixel.
    pub fn whole(grid: Size, layout: &Layout) -> Self {
        let window = layout.content_area();
        let margin = Size::new(2 * layout.gap(), layout.gap());
        let mut zoom = Zoom::to_fit(grid, window.size.saturating_sub(margin));
        if !zoom.is_lined() {
            zoom = Zoom::to_fit(grid, window.size);
        }
        if layout.is_matrix {
            zoom.pitch = 1;
        }
        let spare = window.size.saturating_sub(zoom.blocks(grid) * zoom.pitch);
        Self { grid, window, zoom, corner: window.top_left + (spare + Size::new(1, 1)) / 2 }
    }

    /// The pixels of the whole grid, shown or not.
    pub fn pixels(&self) -> Rectangle {
        Rectangle::new(self.corner, self.zoom.blocks(self.grid) * self.zoom.pitch)
    }

    /// The columns and rows of the blocks that show, in whole or part.
    pub fn visible(&self) -> (Range<usize>, Range<usize>) {
        self.block_layout().visible(self.zoom.blocks(self.grid))
    }

    pub(super) fn block_layout(&self) -> BlockLayout {
        let Self { corner, window, zoom, .. } = *self;
        BlockLayout { corner, pitch: zoom.pitch, gap: zoom.is_lined().into(), window }
    }
}
