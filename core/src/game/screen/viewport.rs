//! The position and the zoom at which a grid appears on the display.

use core::ops::Range;

use embedded_graphics::{prelude::*, primitives::Rectangle};

use super::layout::Layout;
use crate::draw::blocks::{BlockLayout, LARGE_PITCH};

/// The scale of a grid on the display.
///
/// The grid is shown as square *blocks*. Zoomed in, a block is one cell and several pixels wide.
/// Zoomed out, it is one pixel and several cells wide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Zoom {
    /// The side of a block in pixels.
    pub pitch: u32,
    /// The side of a block in cells. A block is shown as alive if any of its cells is.
    pub cells: u32,
}

impl Zoom {
    /// The largest zoom at which a whole grid fits into `room` pixels.
    pub fn to_fit(grid: Size, room: Size) -> Self {
        let room = room.component_max(Size::new(1, 1));
        Self {
            pitch: (room.width / grid.width).min(room.height / grid.height).max(1),
            cells: grid.width.div_ceil(room.width).max(grid.height.div_ceil(room.height)),
        }
    }

    /// Whether the blocks are large enough to have grid lines between them.
    pub fn is_lined(self) -> bool {
        self.pitch >= LARGE_PITCH
    }

    /// The size of a grid in blocks.
    pub fn blocks(self, grid: Size) -> Size {
        Size::new(grid.width.div_ceil(self.cells), grid.height.div_ceil(self.cells))
    }
}

/// The position and the zoom of a grid on the display.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// The grid's size in cells.
    pub grid: Size,
    /// The part of the display that the grid may cover.
    pub window: Rectangle,
    /// The scale at which the grid is shown.
    pub zoom: Zoom,
    /// The pixel of the grid's top left corner, which may be far outside the window.
    pub corner: Point,
}

impl Viewport {
    /// The view that shows a whole grid in the middle of the content area.
    ///
    /// Large cells get a margin around the grid, and small ones use every pixel. On an LED matrix,
    /// the grid is never magnified.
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

    /// The area that the whole grid covers, including any part outside the window.
    pub fn pixels(&self) -> Rectangle {
        Rectangle::new(self.corner, self.zoom.blocks(self.grid) * self.zoom.pitch)
    }

    /// The columns and the rows of the blocks that are at least partly inside the window.
    pub fn visible(&self) -> (Range<usize>, Range<usize>) {
        self.block_layout().visible(self.zoom.blocks(self.grid))
    }

    pub(super) fn block_layout(&self) -> BlockLayout {
        let Self { corner, window, zoom, .. } = *self;
        BlockLayout { corner, pitch: zoom.pitch, gap: zoom.is_lined().into(), window }
    }
}
