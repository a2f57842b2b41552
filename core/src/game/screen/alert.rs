//! An exclamation mark, for a display with no room for words.

use embedded_graphics::{prelude::*, primitives::Rectangle};

use super::painter::{ColorDisplay, Painter};

/// Paints it on a blank middle, in squares of an eighth of the shorter side.
pub(super) fn draw<D: ColorDisplay>(painter: &mut Painter<'_, D>) -> Result<(), D::Error> {
    let area = painter.layout.content_area();
    let unit = (area.size.width.min(area.size.height) / 8).max(1);
    let corner = area.top_left + area.size.saturating_sub(Size::new(2, 8) * unit) / 2;
    [(0, 5), (6, 2)].into_iter().try_for_each(|(top, height)| {
        let stroke = Rectangle::new(corner + Size::new(0, top * unit), Size::new(2, height) * unit);
        painter.fill(stroke.intersection(&area), painter.palette.cells[1])
    })
}
