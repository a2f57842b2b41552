//! Which part of the grid shows, and how large: fitting, zooming and panning.

use core::ops::Range;

use embedded_graphics::{prelude::*, primitives::Rectangle};

use super::{face::HAS_DESKTOP, layout::Layout};
use crate::{
    draw::blocks::{LARGE_PITCH, Lattice},
    world::{Place, moved},
};

/// From so many cells away, nothing of a grid can show.
const FAR: i64 = 1 << 20;

/// The wheel zooms in until a cell has this many unmagnified pixels.
const LARGEST_PITCH: u32 = 32;

/// The grid is shown as square *blocks*. At least one of these two measures is 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Zoom {
    /// Pixels along a block's side.
    pub pitch: u32,
    /// Cells along a block's side. The block is alive if any of them is.
    pub cells: u32,
}

impl Zoom {
    fn to_fit(grid: Size, room: Size) -> Self {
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

    fn blocks(self, grid: Size) -> Size {
        Size::new(grid.width.div_ceil(self.cells), grid.height.div_ceil(self.cells))
    }

    fn closer(self) -> Self {
        match self.cells {
            1 => Self { pitch: self.pitch + self.pitch.div_ceil(3), ..self },
            cells => Self { cells: cells - cells.div_ceil(4), ..self },
        }
    }

    fn farther(self) -> Self {
        match self.pitch {
            1 => Self { cells: self.cells + self.cells.div_ceil(3), ..self },
            pitch => Self { pitch: pitch - pitch.div_ceil(4), ..self },
        }
    }

    fn is_closer_than(self, other: Self) -> bool {
        self.pitch > other.pitch || self.cells < other.cells
    }
}

/// The size of a picture of the grid alone, with cells as large as fit in `longest_side` pixels.
///
/// Draw it with [`Controls::Hidden`](crate::Controls::Hidden).
pub fn picture_size(grid: Size, longest_side: u32) -> Size {
    let grid = grid.component_max(Size::new(1, 1));
    let zoom = Zoom::to_fit(grid, Size::new_equal(longest_side));
    zoom.blocks(grid) * zoom.pitch + Size::new_equal(zoom.is_lined().into())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct View {
    /// With no edges, this is a stretch of the plane, which starts at `origin`.
    pub grid: Size,
    pub origin: Option<Place>,
    /// The part of the display that the grid may cover.
    pub window: Rectangle,
    pub zoom: Zoom,
    /// Where the grid's top left corner is, perhaps far outside the window.
    pub corner: Point,
}

impl View {
    /// The whole grid, centred, with a margin unless that would cost cells their own pixels.
    pub fn fit(grid: Size, layout: &Layout) -> Self {
        let window = layout.middle();
        let margin = Size::new(2 * layout.gap(), layout.gap());
        let roomy = Zoom::to_fit(grid, window.size.saturating_sub(margin));
        let zoom = if roomy.is_lined() { roomy } else { Zoom::to_fit(grid, window.size) };
        Self::centred(grid, window, zoom)
    }

    /// A part of the grid, as large as it fits.
    pub fn around(part: Rectangle, grid: Size, layout: &Layout) -> Self {
        let view = Self::fit(part.size.component_max(Size::new(1, 1)), layout);
        let before = part.top_left / view.zoom.cells as i32 * view.zoom.pitch as i32;
        Self { grid, corner: view.corner - before, ..view }
    }

    /// The whole grid, centred, with at most a pixel for each cell.
    pub fn unmagnified(grid: Size, layout: &Layout) -> Self {
        let window = layout.middle();
        Self::centred(grid, window, Zoom { pitch: 1, ..Zoom::to_fit(grid, window.size) })
    }

    fn centred(grid: Size, window: Rectangle, zoom: Zoom) -> Self {
        let spare = window.size.saturating_sub(zoom.blocks(grid) * zoom.pitch);
        Self {
            grid,
            origin: None,
            window,
            zoom,
            corner: window.top_left + (spare + Size::new(1, 1)) / 2,
        }
    }

    /// This zoom and centre, on a display whose size has changed.
    pub fn moved_to(self, layout: &Layout) -> Self {
        let window = layout.middle();
        Self { window, ..self }.panned(window.center() - self.window.center())
    }

    /// One notch of the wheel. The cell under `point` stays under it.
    pub fn zoomed(self, closer: bool, point: Point, layout: &Layout) -> Self {
        let zoom = if closer { self.zoom.closer() } else { self.zoom.farther() };
        if closer && zoom.pitch > LARGEST_PITCH * layout.scale {
            return self;
        }
        let (grow, shrink) = (zoom.pitch * self.zoom.cells, zoom.cells * self.zoom.pitch);
        // Measured to the middle of the pixel, so that rounding does not add up to a drift.
        let scaled = |from_corner: i32| {
            ((2 * i64::from(from_corner) + 1) * i64::from(grow) / (2 * i64::from(shrink))) as i32
        };
        let from_corner = point - self.corner;
        let corner = point - Point::new(scaled(from_corner.x), scaled(from_corner.y));
        Self { zoom, corner, ..self }.panned(Point::zero())
    }

    /// Moves the grid, but never so far that it leaves the middle of the window.
    pub fn panned(self, by: Point) -> Self {
        let centre = self.window.center();
        let corner =
            (self.corner + by).component_min(centre).component_max(centre - self.pixels().size);
        Self { corner, ..self }
    }

    /// This view, if it is closer than one of the whole grid.
    pub fn if_zoomed_in(self, layout: &Layout) -> Option<Self> {
        self.zoom.is_closer_than(Self::fit(self.grid, layout).zoom).then_some(self)
    }

    /// Where this view's first cell is, in a grid that starts at `origin`.
    pub fn offset(&self, origin: Option<Place>) -> Point {
        let Some((ours, theirs)) = self.origin.zip(origin).filter(|_| HAS_DESKTOP) else {
            return Point::zero();
        };
        moved(ours, theirs, -1).map(|distance| distance.clamp(-FAR, FAR) as i32).into()
    }

    /// Whether all of these cells show.
    pub fn shows(&self, cells: Rectangle) -> bool {
        let pixel =
            |cell: Point| self.corner + cell / self.zoom.cells as i32 * self.zoom.pitch as i32;
        let last = cells.top_left + cells.size - Size::new(1, 1);
        [cells.top_left, last]
            .iter()
            .all(|&cell| Rectangle::new(Point::zero(), self.grid).contains(cell))
            && self.window.contains(pixel(cells.top_left))
            && self.window.contains(pixel(last) + Size::new_equal(self.zoom.pitch - 1))
    }

    /// The pixels of the whole grid, shown or not.
    pub fn pixels(&self) -> Rectangle {
        Rectangle::new(self.corner, self.zoom.blocks(self.grid) * self.zoom.pitch)
    }

    pub fn lattice(&self) -> Lattice {
        let Self { corner, window, zoom, .. } = *self;
        Lattice { corner, pitch: zoom.pitch, gap: zoom.is_lined().into(), window }
    }

    /// The columns and rows of the blocks that show, in whole or part.
    pub fn visible(&self) -> (Range<usize>, Range<usize>) {
        self.lattice().visible(self.zoom.blocks(self.grid))
    }
}
