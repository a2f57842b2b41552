//! Draws the game's screen in characters, for a terminal.
//!
//! From the top, the screen has the status line, the grid, the caption, and the buttons.

mod grid;
mod text_screen;

use std::iter::zip;

use embedded_graphics::{prelude::*, primitives::Rectangle};
use life_core::{
    Button,
    internal::{Palette, to_font_ascii, wrap_text},
};

use self::text_screen::BUTTONS;
pub use self::text_screen::{BRAILLE_DOTS, TextCell, TextScreen};
use super::{screen::TerminalScreen, session::Session};

/// The fewest columns and rows that the game can be played in.
const MIN_SIZE: Size = Size::new(24, 6);

impl Session {
    /// Draws the whole screen for a terminal with `size` columns and rows.
    pub fn draw_text(&mut self, size: Size, has_colors: bool) -> TextScreen {
        self.prepare(1);
        let palette @ Palette { text, accent, .. } = self.game.palette();
        let mut screen = TextScreen::new(size, palette);
        let columns = size.width as usize;
        if size.width < MIN_SIZE.width || size.height < MIN_SIZE.height {
            let message = format!(
                "The terminal is too small. The game needs {}x{}.",
                MIN_SIZE.width, MIN_SIZE.height
            );
            for (y, line) in wrap_text(&message, columns.max(1)).enumerate() {
                screen.print(0, y, line, text);
            }
            return screen;
        }

        let between_bars = Rectangle::new(Point::new(0, 1), size - Size::new(0, 2));
        self.game.renderer_mut().terminal =
            Some(TerminalScreen { help_area: between_bars, has_colors });
        // As in a window, a grid that is shown alone gives way to the help and to a message.
        let has_message = !self.game.renderer().presentation.caption.message.is_empty();
        if self.game.settings().grid_only() && self.shows_grid() && !has_message {
            grid::draw(self, Rectangle::new(Point::zero(), size), &mut screen);
            return screen;
        }

        let help_page = self.game.with_status_line(columns, |left, right| {
            screen.print(0, 0, left, text);
            screen.print(columns.saturating_sub(right.len()).max(left.len()), 0, right, accent);
        });
        match help_page {
            Some(page) => self.game.for_each_help_line(|line| {
                if line.page == page {
                    screen.write_help_line(line);
                }
            }),
            None => self.draw_grid_and_caption(between_bars, &mut screen),
        }
        self.draw_buttons(&mut screen);
        screen
    }

    /// Fills `area` with the grid, and below it the caption.
    fn draw_grid_and_caption(&mut self, area: Rectangle, screen: &mut TextScreen) {
        let Palette { text, accent, .. } = screen.palette;
        let (columns, rows) = (area.size.width as usize, area.size.height as usize);
        let caption = self.game.renderer().presentation.caption.clone();
        let [message, note] =
            [&caption.message, &caption.note].map(|text| String::from_iter(to_font_ascii(text)));
        let note_lines = wrap_text(&note, columns).take(rows / 4);
        let lines = Vec::from_iter(wrap_text(&message, columns).chain(note_lines).take(rows - 2));

        let grid_rows = rows - 1 - lines.len();
        let grid_area = Rectangle::new(area.top_left, Size::new(area.size.width, grid_rows as u32));
        let legend = grid::draw(self, grid_area, screen);

        let below_grid = area.top_left.y as usize + grid_rows;
        for (y, line) in zip(below_grid.., &lines) {
            screen.print(0, y, line, accent);
        }
        let last_row = below_grid + lines.len();
        if let Some(way_back) = self.game.renderer().way_back() {
            return screen.print(0, last_row, way_back, accent);
        } else if let Some(legend) = legend {
            return screen.print(0, last_row, &legend, text);
        }
        let name = self.setup().name().unwrap_or("");
        screen.print(0, last_row, &format!("{}  {name}", caption.description), text);
        // The hint may cover the end of a long name, but not the description.
        let hint = caption.hint;
        let padded = format!("  {hint}");
        if !hint.is_empty() && caption.description.len() + padded.len() <= columns {
            screen.print(columns - padded.len(), last_row, &padded, accent);
        }
    }

    fn draw_buttons(&self, screen: &mut TextScreen) {
        screen.has_buttons = true;
        let (palette, columns) = (screen.palette, screen.size.width as usize);
        let label_width = columns / BUTTONS.len() - "[] ".len();
        for (index, (label, button)) in BUTTONS.into_iter().enumerate() {
            let (foreground, background) = match button {
                _ if !self.game.is_enabled(button) => (palette.disabled_text, palette.background),
                Button::Start => (palette.start_text, palette.start[0]),
                _ => (palette.text, palette.button[2]),
            };
            let x = (index * columns).div_ceil(BUTTONS.len());
            let at = Point::new(x as i32, screen.size.height as i32 - 1);
            screen.write(at, &format!("[{label:^label_width$}]"), foreground, background);
        }
    }
}
