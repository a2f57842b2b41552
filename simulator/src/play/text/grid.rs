//! The grid in characters: blocks where there is room, then half blocks, and then braille.

use embedded_graphics::{prelude::*, primitives::Rectangle};
use life_core::internal::{Layout, Playable, sample_blocks};

use super::text_screen::{BRAILLE_DOTS, TextScreen};
use crate::play::{
    screen::{Change, coarse, ink_on, neighbours},
    session::Session,
};

/// Each dot's bit in a braille character, row by row.
const BRAILLE: [u32; 8] = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
/// For each kind of [`Change`].
const MARKS: [char; 4] = ['+', '-', '*', 'x'];

/// Fills `area`, and returns the legend if the cells are to be explained.
pub(super) fn draw(
    session: &mut Session,
    area: Rectangle,
    screen: &mut TextScreen,
) -> Option<String> {
    let dots = Point::zero() + BRAILLE_DOTS;
    let window =
        Rectangle::new(area.top_left.component_mul(dots), area.size.component_mul(BRAILLE_DOTS));
    let (world, renderer) = session.game.parts_mut();
    let (view, offset) = renderer.aim(world, &Layout::new(window, 1, false));
    let (view, state, palette) = (coarse(view), world.state(), screen.palette);
    let (pitch, side) = (view.zoom.pitch as i32, view.zoom.cells as i32);
    let first_cell = |dot: Point| offset + (dot - view.corner) / pitch * side;
    // Whether the block at a dot is alive, and its colour.
    let look = |dot| {
        let has_life = |cells| sample_blocks(cells, side, first_cell(dot), 1) as usize & 1;
        let state = view
            .pixels()
            .contains(dot)
            .then(|| has_life(state.cells) + 2 * has_life(state.previous));
        state.map_or((false, palette.background), |state| (state % 2 == 1, palette.cells[state]))
    };

    for at in area.points() {
        let dot = at.component_mul(dots);
        let ((is_upper, upper), (is_lower, lower)) = (look(dot), look(dot + Point::new(0, 2)));
        match (is_upper, is_lower) {
            _ if pitch == 1 => {
                let lit = Rectangle::new(dot, BRAILLE_DOTS)
                    .points()
                    .zip(BRAILLE)
                    .filter(|it| look(it.0).0);
                let glyph = char::from_u32(lit.fold(0x2800, |code, (_, bit)| code | bit));
                let paper =
                    if view.pixels().contains(dot) { palette.cells[0] } else { palette.background };
                screen.put(at, glyph.unwrap_or(' '), palette.cells[3], paper);
            }
            (true, true) => screen.put(at, '█', upper, upper),
            (true, false) => screen.put(at, '▀', upper, lower),
            (false, true) => screen.put(at, '▄', lower, upper),
            (false, false) => screen.put(at, ' ', palette.text, upper),
        }
        // Left of its middle, a cell of whole characters has a dot, or its number and then its mark.
        let Point { x, y } = dot - view.corner - Point::new(pitch / 2 - 2, (pitch - 4) / 8 * 4);
        let is_large = pitch > 2 && view.pixels().contains(dot) && y % pitch == 0;
        let count = || neighbours(&state, first_cell(dot));
        match (x % pitch, renderer.explains) {
            (0, false) if is_large && !is_upper => screen.put(at, '·', palette.frame, upper),
            (0, true) if is_large => screen.write(at, &count().to_string(), ink_on(upper), upper),
            (2, true) if is_large => {
                if let Some(it) = Change::of(state.rule, is_upper, count()) {
                    screen.put(at, MARKS[it as usize], ink_on(it.color()), it.color());
                }
            }
            _ => {}
        }
    }
    let changes = Change::ALL.into_iter().filter(|it| it.happens_under(state.rule));
    let legend = changes.map(|it| format!("{} {}  ", MARKS[it as usize], it.words())).collect();
    renderer
        .explains
        .then(|| if pitch > 2 { legend } else { "Cells are too small to explain".into() })
}
