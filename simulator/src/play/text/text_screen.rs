//! A terminal's characters, and writing on them.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*, primitives::Rectangle};
use life_core::{
    Button,
    internal::{HelpLine, Palette, ParagraphKind, to_font_ascii},
};

/// The dots of a braille character, which are about square. The camera counts in them.
pub const BRAILLE_DOTS: Size = Size::new(2, 4);
pub(super) const BUTTONS: [(&str, Button); 3] =
    [("Start", Button::Start), ("Stop", Button::Stop), ("Help", Button::Help)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct TextCell {
    /// It takes one column, and cannot steer a terminal.
    pub glyph: char,
    pub ink: Rgb888,
    pub paper: Rgb888,
}

/// A terminal's characters, row by row.
pub struct TextScreen {
    pub size: Size,
    pub tiles: Vec<TextCell>,
    pub(super) palette: Palette,
}

impl TextScreen {
    pub(super) fn put(&mut self, at: Point, glyph: char, ink: Rgb888, paper: Rgb888) {
        if Rectangle::new(Point::zero(), self.size).contains(at) {
            self.tiles[(at.y * self.size.width as i32 + at.x) as usize] =
                TextCell { glyph, ink, paper };
        }
    }

    pub(super) fn write(&mut self, at: Point, text: &str, ink: Rgb888, paper: Rgb888) {
        for (glyph, x) in to_font_ascii(text).zip(at.x..) {
            self.put(Point::new(x, at.y), glyph, ink, paper);
        }
    }

    pub(super) fn say(&mut self, x: usize, y: usize, text: &str, ink: Rgb888) {
        self.write(Point::new(x as i32, y as i32), text, ink, self.palette.background);
    }

    /// The button that lies on a character, if one does.
    pub fn button_at(&self, at: Point) -> Option<Button> {
        let (_, button) = BUTTONS.get(3 * at.x as usize / self.size.width as usize)?;
        Some(*button).filter(|_| at.y + 1 == self.size.height as i32)
    }

    pub(super) fn help_line(&mut self, line: &HelpLine<'_>) {
        let (Palette { text, accent, cells, background, .. }, at) = (self.palette, line.top_left);
        if let ParagraphKind::Swatch(state) = line.kind {
            let glyph = if state % 2 == 1 { '█' } else { '·' };
            (2..4).for_each(|x| {
                self.put(at - Point::new(x, 0), glyph, cells[state | 1], cells[state])
            });
        }
        let ink = if line.kind == ParagraphKind::Heading { accent } else { text };
        self.write(at, &line.text.replace('\t', ""), ink, background);
    }
}
