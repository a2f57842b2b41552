//! The game's screen in characters, for a terminal.

mod cells;
mod sheet;

use std::iter::zip;

use embedded_graphics::{prelude::*, primitives::Rectangle};
use life_core::{
    Button,
    game::{
        palette::Palette,
        words::{plain, wrap},
    },
    world::Playable,
};

use self::sheet::BUTTONS;
pub use self::sheet::{DOTS, Sheet, Tile};
use super::{screen::facts, session::Session};

const SMALLEST: Size = Size::new(24, 6);

impl Session {
    /// The whole screen, for a terminal of `size`.
    pub fn draw_text(&mut self, size: Size) -> Sheet {
        self.prepare(1);
        let palette @ Palette { text, accent, page, .. } = self.game.palette();
        let tiles =
            vec![Tile { glyph: ' ', ink: text, paper: page }; (size.width * size.height) as usize];
        let mut sheet = Sheet { size, tiles, palette };
        let (columns, rows) = (size.width as usize, size.height as usize);
        if size.component_min(SMALLEST) != SMALLEST {
            let words = format!("Too small: life needs {}x{}", SMALLEST.width, SMALLEST.height);
            wrap(&words, columns.max(1)).zip(0..).for_each(|(line, y)| sheet.say(0, y, line, text));
            return sheet;
        }

        let above = |bottom: usize| {
            Rectangle::new(Point::new(0, 1), size - Size::new(0, bottom as u32 + 1))
        };
        self.game.stage_mut().text_page = Some(above(1));
        let help_page = self.game.read_status(columns, |left, right| {
            sheet.say(0, 0, left, text);
            sheet.say(columns.saturating_sub(right.len()).max(left.len()), 0, right, accent);
        });
        if let Some(page) = help_page {
            self.game.read_help(|line| _ = (line.page == page).then(|| sheet.help_line(line)));
        } else {
            let message = String::from_iter(plain(&self.game.stage().message));
            let lines = Vec::from_iter(wrap(&message, columns).take(rows - 4));
            let legend = cells::draw(self, above(2 + lines.len()), &mut sheet);
            zip(rows - 2 - lines.len().., lines).for_each(|(y, it)| sheet.say(0, y, it, accent));
            let (facts, name) = (
                facts(&self.world().sight(), self.game.stage().settled),
                self.setup().name().unwrap_or(""),
            );
            sheet.say(0, rows - 2, &legend.unwrap_or(format!("{facts}  {name}")), text);
        }
        for (index, (label, button)) in BUTTONS.into_iter().enumerate() {
            let (ink, paper) = match button {
                _ if !self.game.heeds(button) => (palette.idle_text, page),
                Button::Start => (palette.start_text, palette.start[0]),
                _ => (text, palette.button[2]),
            };
            let at = Point::new((index * columns).div_ceil(3) as i32, rows as i32 - 1);
            sheet.write(at, &format!("[{label:^0$}]", columns / 3 - 3), ink, paper);
        }
        sheet
    }
}
