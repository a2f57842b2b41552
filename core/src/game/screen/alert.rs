//! The exclamation mark that stands for a notice on a display with no room for text.

use embedded_graphics::{prelude::*, primitives::Rectangle};

use super::painter::{ColorDisplay, Painter};

/// Paints the exclamation mark in the middle of a blank content area. It is 2 by 8 units large,
/// where a unit is an eighth of the area's shorter side.
pub(super) fn draw<D: ColorDisplay>(painter: &mut Painter<'_, D>) -> Result<(), D::Error> {
    let area = painter.layout.content_area();
    let unit = (area.size.width.min(area.size.height) / 8).max(1);
    let corner = area.top_left + area.size.saturating_sub(Size::new(2, 8) * unit) / 2;
    let live_color = painter.palette.cells[1];
    // The bar, and then the dot.
    for (top, height) in [(0, 5), (6, 2)] {
        let stroke = Rectangle::new(corner + Size::new(0, top * unit), Size::new(2, height) * unit);
        painter.fill(stroke.intersection(&area), live_color)?;
    }
    Ok(())
}
