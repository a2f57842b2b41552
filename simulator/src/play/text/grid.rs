//! Draws the grid in characters: full blocks where there is room, then half blocks, then braille.
//!
//! The view is measured in *dots*. A character is 2 dots wide and 4 high, as a braille character is.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*, primitives::Rectangle};
use life_core::internal::{
    Layout, Palette, Playable, RainbowColors, Viewport, WorldState, sample_blocks,
};

use super::text_screen::{BRAILLE_DOTS, TextScreen};
use crate::play::{
    screen::{Change, TOO_SMALL_TO_EXPLAIN, live_neighbors, text_color_on},
    session::Session,
};

/// The braille character with no dots, and the bit that each dot adds to it, row by row.
const BLANK_BRAILLE: u32 = 0x2800;
const BRAILLE_BITS: [u32; 8] = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

/// Draws the grid in the characters of `area`. Returns the legend, if the cells are being explained.
pub(super) fn draw(
    session: &mut Session,
    area: Rectangle,
    screen: &mut TextScreen,
) -> Option<String> {
    let area_in_dots =
        Rectangle::new(first_dot(area.top_left), area.size.component_mul(BRAILLE_DOTS));
    let (world, renderer) = session.game.parts_mut();
    let visible = renderer.update_view(world, &Layout::new(area_in_dots, 1, false));
    let has_colors = renderer.terminal.is_some_and(|terminal| terminal.has_colors);
    let hues = world.hues().filter(|_| has_colors);
    let grid = TextGrid {
        state: visible.state(world),
        view: visible.view,
        offset: visible.offset,
        palette: screen.palette,
        rainbow: hues.map(|hues| RainbowColors::new(world.state().cells, hues, &screen.palette)),
    };
    for at in area.points() {
        if grid.view.zoom.pitch == 1 {
            grid.draw_braille(at, screen);
        } else {
            grid.draw_blocks(at, screen);
        }
        if grid.has_large_cells() {
            grid.draw_label(at, renderer.explains, screen);
        }
    }
    renderer.explains.then(|| grid.legend())
}

/// Returns the top left dot of the character at `at`.
fn first_dot(at: Point) -> Point {
    at.component_mul(Point::zero() + BRAILLE_DOTS)
}

/// Returns the character that marks a cell which is about to change.
fn mark(change: Change) -> char {
    match change {
        Change::Birth => '+',
        Change::Lonely => '-',
        Change::Crowded => '*',
        Change::Death => 'x',
    }
}

/// One generation, and where it lies on the screen.
struct TextGrid<'a> {
    state: WorldState<'a>,
    view: Viewport,
    /// Where the view's first cell is among the state's cells.
    offset: Point,
    palette: Palette,
    rainbow: Option<RainbowColors<'a>>,
}

impl TextGrid<'_> {
    /// Returns whether each cell covers at least two whole characters.
    fn has_large_cells(&self) -> bool {
        self.view.zoom.pitch > 2
    }

    /// Returns the cell at `dot` or, if a dot stands for several cells, the top left one.
    fn cell_at(&self, dot: Point) -> Point {
        let zoom = self.view.zoom;
        self.offset + (dot - self.view.corner) / zoom.pitch as i32 * zoom.cells as i32
    }

    /// Returns whether `dot` shows a live cell, and its colour.
    fn sample(&self, dot: Point) -> (bool, Rgb888) {
        if !self.view.pixels().contains(dot) {
            return (false, self.palette.background);
        }
        let has_life = |cells| {
            sample_blocks(cells, self.view.zoom.cells as i32, self.cell_at(dot), 1) & 1 == 1
        };
        let (is_alive, was_alive) = (has_life(self.state.cells), has_life(self.state.previous));
        let color = match self.rainbow {
            Some(rainbow) => rainbow.block(self.cell_at(dot), self.view.zoom.cells),
            None => Some(self.palette.cells[usize::from(is_alive) + 2 * usize::from(was_alive)]),
        };
        (is_alive, color.unwrap_or(self.palette.cells[0]))
    }

    fn draw_braille(&self, at: Point, screen: &mut TextScreen) {
        let dots = Rectangle::new(first_dot(at), BRAILLE_DOTS).points();
        let live_dots = dots.clone().zip(BRAILLE_BITS).filter(|&(dot, _)| self.sample(dot).0);
        let glyph = char::from_u32(live_dots.fold(BLANK_BRAILLE, |code, (_, bit)| code | bit));
        let [dead, .., mut alive] = self.palette.cells;
        if self.rainbow.is_some() {
            // A character has one colour, which is that of its first live dot.
            let mut samples = dots.map(|dot| self.sample(dot));
            alive = samples.find(|&(is_alive, _)| is_alive).map_or(alive, |(_, color)| color);
        }
        let is_on_grid = self.view.pixels().contains(first_dot(at));
        let background = if is_on_grid { dead } else { self.palette.background };
        screen.put(at, glyph.unwrap_or(' '), alive, background);
    }

    fn draw_blocks(&self, at: Point, screen: &mut TextScreen) {
        let (is_upper_alive, upper) = self.sample(first_dot(at));
        let (is_lower_alive, lower) = self.sample(first_dot(at) + Point::new(0, 2));
        match (is_upper_alive, is_lower_alive) {
            _ if self.rainbow.is_some() && upper != lower => screen.put(at, '▀', upper, lower),
            (true, true) => screen.put(at, '█', upper, upper),
            (true, false) => screen.put(at, '▀', upper, lower),
            (false, true) => screen.put(at, '▄', lower, upper),
            (false, false) => screen.put(at, ' ', self.palette.text, upper),
        }
    }

    /// Labels a large cell, if `at` is one of the two characters at its middle.
    ///
    /// A dead cell has a dot in the left one. While the game `explains`, each cell has its number of
    /// live neighbours there instead, and in the right one a mark if it is about to change.
    fn draw_label(&self, at: Point, explains: bool, screen: &mut TextScreen) {
        let (dot, pitch) = (first_dot(at), self.view.zoom.pitch as i32);
        let left_character = Point::new(pitch / 2 - 2, (pitch - 4) / 8 * 4);
        let from_label = dot - self.view.corner - left_character;
        if !self.view.pixels().contains(dot) || from_label.y % pitch != 0 {
            return;
        }
        let (is_alive, color) = self.sample(dot);
        let neighbors = || live_neighbors(&self.state, self.cell_at(dot));
        match (from_label.x % pitch, explains) {
            (0, false) if !is_alive => screen.put(at, '·', self.palette.frame, color),
            (0, true) => screen.write(at, &neighbors().to_string(), text_color_on(color), color),
            (2, true) => {
                if let Some(change) = Change::predict(self.state.rule, is_alive, neighbors()) {
                    screen.put(at, mark(change), text_color_on(change.color()), change.color());
                }
            }
            _ => {}
        }
    }

    /// Returns the line that says what the marks mean.
    fn legend(&self) -> String {
        if !self.has_large_cells() {
            return TOO_SMALL_TO_EXPLAIN.into();
        }
        let changes = Change::possible_under(self.state.rule);
        changes.map(|change| format!("{} {}  ", mark(change), change.description())).collect()
    }
}
