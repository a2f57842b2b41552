//! Draws the help's picture of one rule: a cell among its eight neighbours, before and after a step.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*, primitives::Rectangle};
use life_core::{
    Rule,
    internal::{ColorDisplay, Painter, Pen, blend},
};

/// The text columns that a picture takes, including the gap after it.
pub(super) const COLUMNS: usize = 14;
/// The lines of text that a picture takes.
pub(super) const ROWS: usize = 2;

/// The order in which neighbours are made alive, as indices into the 3 by 3 block.
const NEIGHBOR_ORDER: [usize; 8] = [0, 5, 7, 2, 3, 8, 1, 6];
/// The index of the block's middle cell.
const MIDDLE: usize = 4;

/// Draws a case in which the middle cell's state goes from `before` to `after`, where true is alive.
/// Nothing is drawn if `rule` has no such case.
pub(super) fn draw<D: ColorDisplay>(
    before: bool,
    after: bool,
    rule: Rule,
    top_left: Point,
    painter: &mut Painter<'_, D>,
) -> Result<(), D::Error> {
    // A cell with some neighbours makes the better picture, so 0 is tried last.
    let is_example = |&count: &u32| rule.lives(before, count) == after;
    let Some(neighbor_count) = (1..=8).chain([0]).find(is_example) else { return Ok(()) };

    let palette = painter.palette;
    let [dead, .., alive] = palette.cells;
    let mut first_block = [dead; 9];
    for &index in &NEIGHBOR_ORDER[..neighbor_count as usize] {
        first_block[index] = alive;
    }
    first_block[MIDDLE] = if before { alive } else { dead };
    // What becomes of the neighbours depends on cells that are not shown, so they are greyed out.
    let mut second_block = [blend(palette.background, palette.frame, 3); 9];
    second_block[MIDDLE] = if after { alive } else { dead };

    let (glyph, line_width) = (painter.layout.glyph, painter.layout.scale);
    let pitch = (ROWS as u32 * glyph.height - 5 * line_width) / 3;
    let side = 3 * pitch + line_width;
    let top_left = top_left + Size::new(0, 3 * line_width);
    draw_block(first_block, top_left, pitch, painter)?;
    draw_block(second_block, top_left + Size::new(side + 3 * glyph.width, 0), pitch, painter)?;
    let arrow = top_left + Size::new(side + glyph.width, (side - glyph.height) / 2);
    painter.write(">", arrow, Pen { is_bold: true, ..painter.pen() })
}

/// Draws 3 by 3 cells of the given colours, `pitch` pixels apart, with lines around them.
fn draw_block<D: ColorDisplay>(
    colors: [Rgb888; 9],
    top_left: Point,
    pitch: u32,
    painter: &mut Painter<'_, D>,
) -> Result<(), D::Error> {
    let line_width = painter.layout.scale;
    painter.fill(
        Rectangle::new(top_left, Size::new_equal(3 * pitch + line_width)),
        painter.palette.frame,
    )?;
    for (color, index) in colors.into_iter().zip(0..) {
        let corner =
            top_left + Size::new(index % 3, index / 3) * pitch + Size::new_equal(line_width);
        painter.fill(Rectangle::new(corner, Size::new_equal(pitch - line_width)), color)?;
    }
    Ok(())
}
