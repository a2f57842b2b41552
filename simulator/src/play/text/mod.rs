//! The game's screen in characters, for a terminal.

mod grid;
mod text_screen;

use std::iter::zip;

use embedded_graphics::{prelude::*, primitives::Rectangle};
use life_core::{
    Button,
    internal::{Palette, Playable, to_font_ascii, wrap_text},
};

use self::text_screen::BUTTONS;
pub use self::text_screen::{BRAILLE_DOTS, TextCell, TextScreen};
use super::{screen::facts, session::Session};

const SMALLEST: Size = Size::new(24, 6);

impl Session {
    /// The whole screen, for a terminal of `size`.
    pub fn draw_text(&mut self, size: Size) -> TextScreen {
        self.prepare(1);
        let palette @ Palette { text, accent, background, .. } = self.game.palette();
        let tiles = vec![
            TextCell { glyph: ' ', ink: text, paper: background };
            (size.width * size.height) as usize
        ];
        let mut screen = TextScreen { size, tiles, palette };
        let (columns, rows) = (size.width as usize, size.height as usize);
        if size.component_min(SMALLEST) != SMALLEST {
            let words = format!("Too small: life needs {}x{}", SMALLEST.width, SMALLEST.height);
            wrap_text(&words, columns.max(1))
                .zip(0..)
                .for_each(|(line, y)| screen.say(0, y, line, text));
            return screen;
        }

        let above = |bottom: usize| {
            Rectangle::new(Point::new(0, 1), size - Size::new(0, bottom as u32 + 1))
        };
        self.game.renderer_mut().text_page = Some(above(1));
        let help_page = self.game.with_status_line(columns, |left, right| {
            screen.say(0, 0, left, text);
            screen.say(columns.saturating_sub(right.len()).max(left.len()), 0, right, accent);
        });
        if let Some(page) = help_page {
            self.game
                .for_each_help_line(|line| _ = (line.page == page).then(|| screen.help_line(line)));
        } else {
            let message = String::from_iter(to_font_ascii(&self.game.renderer().message));
            let lines = Vec::from_iter(wrap_text(&message, columns).take(rows - 4));
            let legend = grid::draw(self, above(2 + lines.len()), &mut screen);
            zip(rows - 2 - lines.len().., lines).for_each(|(y, it)| screen.say(0, y, it, accent));
            let (facts, name) = (
                facts(&self.world().state(), self.game.renderer().settled),
                self.setup().name().unwrap_or(""),
            );
            screen.say(0, rows - 2, &legend.unwrap_or(format!("{facts}  {name}")), text);
        }
        for (index, (label, button)) in BUTTONS.into_iter().enumerate() {
            let (ink, paper) = match button {
                _ if !self.game.is_enabled(button) => (palette.disabled_text, background),
                Button::Start => (palette.start_text, palette.start[0]),
                _ => (text, palette.button[2]),
            };
            let at = Point::new((index * columns).div_ceil(3) as i32, rows as i32 - 1);
            screen.write(at, &format!("[{label:^0$}]", columns / 3 - 3), ink, paper);
        }
        screen
    }
}
