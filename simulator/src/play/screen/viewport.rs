//! The geometry of a [`Viewport`]: fitting, zooming and panning.
//!
//! A viewport shows a grid as square *blocks*. Its zoom has two numbers, of which at least one is 1:
//! `pitch` is the pixels along a block's side, and `cells` is the cells along it.

use embedded_graphics::{prelude::*, primitives::Rectangle};
use life_core::internal::{Layout, Viewport, Zoom};

/// The player can zoom in until a cell is this many pixels wide, before magnification.
const MAX_PITCH: u32 = 32;

/// Returns the size of a picture of the grid alone, with cells as large as fit in `longest_side`
/// pixels.
pub fn picture_size(grid: Size, longest_side: u32) -> Size {
    let grid = grid.component_max(Size::new(1, 1));
    let zoom = Zoom::to_fit(grid, Size::new_equal(longest_side));
    zoom.blocks(grid) * zoom.pitch + Size::new_equal(zoom.is_lined().into())
}

/// Returns the view of a grid of size `grid` that shows `part` of it, centred and as large as fits.
pub(super) fn fitted_to(part: Rectangle, grid: Size, layout: &Layout) -> Viewport {
    let view = Viewport::whole(part.size.component_max(Size::new(1, 1)), layout);
    let part_offset = part.top_left / view.zoom.cells as i32 * view.zoom.pitch as i32;
    Viewport { grid, corner: view.corner - part_offset, ..view }
}

/// Zooms in (if `closer`) or out by one notch, so that the cell under `point` stays there.
pub(super) fn zoomed(view: Viewport, closer: bool, point: Point, layout: &Layout) -> Viewport {
    let Zoom { pitch, cells } = view.zoom;
    let zoom = match closer {
        true if cells == 1 => Zoom { pitch: pitch + pitch.div_ceil(3), cells },
        true => Zoom { pitch, cells: cells - cells.div_ceil(4) },
        false if pitch == 1 => Zoom { pitch, cells: cells + cells.div_ceil(3) },
        false => Zoom { pitch: pitch - pitch.div_ceil(4), cells },
    };
    if closer && zoom.pitch > MAX_PITCH * layout.scale {
        return view;
    }
    let (numerator, denominator) = (i64::from(zoom.pitch * cells), i64::from(zoom.cells * pitch));
    // Distances are measured to the middle of the pixel, so that rounding does not add up to a drift.
    let scaled =
        |distance: i32| ((2 * i64::from(distance) + 1) * numerator / (2 * denominator)) as i32;
    let from_corner = point - view.corner;
    let corner = point - Point::new(scaled(from_corner.x), scaled(from_corner.y));
    panned(Viewport { zoom, corner, ..view }, Point::zero())
}

/// Moves the grid `by` some pixels, but never so far that it leaves the middle of the window.
pub(super) fn panned(view: Viewport, by: Point) -> Viewport {
    let center = view.window.center();
    let corner =
        (view.corner + by).component_min(center).component_max(center - view.pixels().size);
    Viewport { corner, ..view }
}

/// Returns whether `view` is closer than a view of the whole grid.
pub(super) fn is_zoomed_in(view: &Viewport, layout: &Layout) -> bool {
    let whole = Viewport::whole(view.grid, layout).zoom;
    view.zoom.pitch > whole.pitch || view.zoom.cells < whole.cells
}

/// Returns the same view, moved so that `cell` is in the middle of the window.
pub(super) fn centered_on(view: Viewport, cell: Point) -> Viewport {
    let pixels = pixels_of(&view, Rectangle::new(cell, Size::new(1, 1)));
    panned(view, view.window.center() - pixels.center())
}

/// Returns the pixels that `cells`, which must not be empty, cover. They may lie outside the window.
pub(super) fn pixels_of(view: &Viewport, cells: Rectangle) -> Rectangle {
    let first_pixel =
        |cell: Point| view.corner + cell / view.zoom.cells as i32 * view.zoom.pitch as i32;
    let last_cell = cells.top_left + cells.size - Size::new(1, 1);
    let last_pixel = first_pixel(last_cell) + Size::new_equal(view.zoom.pitch - 1);
    Rectangle::with_corners(first_pixel(cells.top_left), last_pixel)
}

/// Returns whether all of `cells` are visible.
pub(super) fn shows_all(view: &Viewport, cells: Rectangle) -> bool {
    let pixels = pixels_of(view, cells);
    Rectangle::new(Point::zero(), view.grid).intersection(&cells) == cells
        && view.window.intersection(&pixels) == pixels
}

/// Adapts a view to a terminal, whose pixels are braille dots, 2 by 4 in a character.
///
/// The result is zoomed out just enough for each cell to be one dot, a half block, or whole
/// characters, and is aligned to those.
pub(super) fn snapped_to_characters(view: Viewport) -> Viewport {
    let pitch = match view.zoom.pitch {
        1 => 1,
        2 | 3 => 2,
        pitch => pitch / 4 * 4,
    };
    let center = view.window.top_left + view.window.size / 2;
    let Point { x, y } = center + (view.corner - center) * pitch as i32 / view.zoom.pitch as i32;
    let aligned = |position: i32, dots_per_character: u32| {
        let step = pitch.min(dots_per_character) as i32;
        position.div_euclid(step) * step
    };
    Viewport {
        zoom: Zoom { pitch, ..view.zoom },
        corner: Point::new(aligned(x, 2), aligned(y, 4)),
        ..view
    }
}
