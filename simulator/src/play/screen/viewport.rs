//! Views of a part of the grid: fitting, zooming and panning.

use embedded_graphics::{prelude::*, primitives::Rectangle};
use life_core::internal::{Layout, Viewport, Zoom};

/// The wheel zooms in until a cell has this many unmagnified pixels.
const LARGEST_PITCH: u32 = 32;

/// The size of a picture of the grid alone, with cells as large as fit in `longest_side` pixels.
pub fn picture_size(grid: Size, longest_side: u32) -> Size {
    let grid = grid.component_max(Size::new(1, 1));
    let zoom = Zoom::to_fit(grid, Size::new_equal(longest_side));
    zoom.blocks(grid) * zoom.pitch + Size::new_equal(zoom.is_lined().into())
}

/// A part of the grid, as large as it fits.
pub(super) fn around(part: Rectangle, grid: Size, layout: &Layout) -> Viewport {
    let view = Viewport::whole(part.size.component_max(Size::new(1, 1)), layout);
    let before = part.top_left / view.zoom.cells as i32 * view.zoom.pitch as i32;
    Viewport { grid, corner: view.corner - before, ..view }
}

/// One notch of the wheel. The cell under `point` stays under it.
pub(super) fn zoomed(view: Viewport, closer: bool, point: Point, layout: &Layout) -> Viewport {
    let Zoom { pitch, cells } = view.zoom;
    let zoom = match closer {
        true if cells == 1 => Zoom { pitch: pitch + pitch.div_ceil(3), cells },
        true => Zoom { pitch, cells: cells - cells.div_ceil(4) },
        false if pitch == 1 => Zoom { pitch, cells: cells + cells.div_ceil(3) },
        false => Zoom { pitch: pitch - pitch.div_ceil(4), cells },
    };
    if closer && zoom.pitch > LARGEST_PITCH * layout.scale {
        return view;
    }
    let (grow, shrink) = (i64::from(zoom.pitch * cells), i64::from(zoom.cells * pitch));
    // Measured to the middle of the pixel, so that rounding does not add up to a drift.
    let scaled = |from_corner: i32| ((2 * i64::from(from_corner) + 1) * grow / (2 * shrink)) as i32;
    let from_corner = point - view.corner;
    let corner = point - Point::new(scaled(from_corner.x), scaled(from_corner.y));
    panned(Viewport { zoom, corner, ..view }, Point::zero())
}

/// Moves the grid, but never so far that it leaves the middle of the window.
pub(super) fn panned(view: Viewport, by: Point) -> Viewport {
    let centre = view.window.center();
    let corner =
        (view.corner + by).component_min(centre).component_max(centre - view.pixels().size);
    Viewport { corner, ..view }
}

/// Whether a view is closer than one of the whole grid.
pub(super) fn is_zoomed_in(view: &Viewport, layout: &Layout) -> bool {
    let whole = Viewport::whole(view.grid, layout).zoom;
    view.zoom.pitch > whole.pitch || view.zoom.cells < whole.cells
}

/// Whether all of these cells show.
pub(super) fn shows(view: &Viewport, cells: Rectangle) -> bool {
    let pixel = |cell: Point| view.corner + cell / view.zoom.cells as i32 * view.zoom.pitch as i32;
    let last = cells.top_left + cells.size - Size::new(1, 1);
    Rectangle::new(Point::zero(), view.grid).intersection(&cells) == cells
        && view.window.contains(pixel(cells.top_left))
        && view.window.contains(pixel(last) + Size::new_equal(view.zoom.pitch - 1))
}

/// The nearest view, no closer, whose cells lie on whole braille dots, half blocks or characters.
pub fn coarse(view: Viewport) -> Viewport {
    let pitch = if view.zoom.pitch < 4 { view.zoom.pitch.min(2) } else { view.zoom.pitch / 4 * 4 };
    let centre = view.window.top_left + view.window.size / 2;
    let Point { x, y } = centre + (view.corner - centre) * pitch as i32 / view.zoom.pitch as i32;
    let snap = |at: i32, step: u32| at.div_euclid(pitch.min(step) as i32) * pitch.min(step) as i32;
    Viewport {
        zoom: Zoom { pitch, ..view.zoom },
        corner: Point::new(snap(x, 2), snap(y, 4)),
        ..view
    }
}
