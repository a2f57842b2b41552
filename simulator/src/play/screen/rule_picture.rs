//! Each of the three rules as a cell among its neighbours, before and after a step.

use embedded_graphics::{prelude::*, primitives::Rectangle};
use life_core::{
    Rule,
    internal::{ColorDisplay, Painter, Pen, blend},
};

/// The room that a picture takes, with the gap after it.
pub(super) const COLUMNS: usize = 14;
pub(super) const ROWS: usize = 2;

/// The order in which neighbours are brought to life, as indices into the 3 by 3 block.
const NEIGHBOURS: [u32; 8] = [0, 5, 7, 2, 3, 8, 1, 6];
const MIDDLE: u32 = 4;

/// The middle cell is alive or not `before` and `after`. Nothing shows if `rule` has no such case.
pub(super) fn draw<D: ColorDisplay>(
    before: bool,
    after: bool,
    rule: Rule,
    top_left: Point,
    painter: &mut Painter<'_, D>,
) -> Result<(), D::Error> {
    let fits = |&count: &u32| rule.lives(before, count) == after;
    // A cell with some company makes the better picture.
    let Some(count) = (1..=8).chain([0]).find(fits) else { return Ok(()) };
    let (glyph, palette, line) = (painter.layout.glyph, painter.palette, painter.layout.scale);
    let pitch = (ROWS as u32 * glyph.height - 5 * line) / 3;
    let top_left = top_left + Size::new(0, 3 * line);
    let side = 3 * pitch + line;

    let second = top_left + Size::new(side + 3 * glyph.width, 0);
    for (corner, is_after) in [(top_left, false), (second, true)] {
        painter.fill(Rectangle::new(corner, Size::new_equal(side)), palette.frame)?;
        for index in 0..9 {
            let is_alive = |middle| match index {
                MIDDLE => middle,
                _ => NEIGHBOURS[..count as usize].contains(&index),
            };
            let color = match is_after {
                // What becomes of the neighbours depends on cells that are not shown.
                true if index != MIDDLE => blend(palette.background, palette.frame, 3),
                _ => {
                    palette.cells
                        [if is_alive(if is_after { after } else { before }) { 3 } else { 0 }]
                }
            };
            let place = corner + Size::new(index % 3, index / 3) * pitch + Size::new_equal(line);
            painter.fill(Rectangle::new(place, Size::new_equal(pitch - line)), color)?;
        }
    }
    let arrow = top_left + Size::new(side + glyph.width, (side - glyph.height) / 2);
    painter.write(">", arrow, Pen { is_bold: true, ..painter.pen() })
}
