//! [`TextScreen`]: a terminal's screen, as coloured characters.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*, primitives::Rectangle};
use life_core::{
    Button,
    internal::{HelpLine, Palette, ParagraphKind, to_font_ascii},
};

/// The dots in one braille character. They are about square, so the view treats them as its pixels.
pub const BRAILLE_DOTS: Size = Size::new(2, 4);
/// The buttons on the bottom row, from the left, with their labels.
pub(super) const BUTTONS: [(&str, Button); 3] =
    [("Start", Button::Start), ("Stop", Button::Stop), ("Help", Button::Help)];

/// One character on the screen, with its colours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct TextCell {
    /// A character that is one column wide, and never a control character.
    pub glyph: char,
    pub foreground: Rgb888,
    pub background: Rgb888,
}

/// Everything that a terminal should show.
pub struct TextScreen {
    /// The number of columns and rows.
    pub size: Size,
    /// The characters, row by row.
    pub characters: Vec<TextCell>,
    pub(super) palette: Palette,
    /// Whether the bottom row holds the buttons.
    pub(super) has_buttons: bool,
}

impl TextScreen {
    /// Creates a screen of spaces, in the palette's background colour.
    pub(super) fn new(size: Size, palette: Palette) -> Self {
        let space =
            TextCell { glyph: ' ', foreground: palette.text, background: palette.background };
        Self {
            size,
            characters: vec![space; (size.width * size.height) as usize],
            palette,
            has_buttons: false,
        }
    }

    /// Sets one character, unless it lies off the screen.
    pub(super) fn put(&mut self, at: Point, glyph: char, foreground: Rgb888, background: Rgb888) {
        if Rectangle::new(Point::zero(), self.size).contains(at) {
            let index = at.y * self.size.width as i32 + at.x;
            self.characters[index as usize] = TextCell { glyph, foreground, background };
        }
    }

    /// Writes `text` from `at` to the right. Anything but printable ASCII is replaced.
    pub(super) fn write(&mut self, at: Point, text: &str, foreground: Rgb888, background: Rgb888) {
        for (glyph, x) in to_font_ascii(text).zip(at.x..) {
            self.put(Point::new(x, at.y), glyph, foreground, background);
        }
    }

    /// Writes `text` on the screen's own background, from column `x` of row `y`.
    pub(super) fn print(&mut self, x: usize, y: usize, text: &str, color: Rgb888) {
        self.write(Point::new(x as i32, y as i32), text, color, self.palette.background);
    }

    /// Returns the button that covers the character at `at`, if there is one.
    pub fn button_at(&self, at: Point) -> Option<Button> {
        let (_, button) = BUTTONS.get(BUTTONS.len() * at.x as usize / self.size.width as usize)?;
        (self.has_buttons && at.y + 1 == self.size.height as i32).then_some(*button)
    }

    /// Writes one line of the help, and before it a sample cell if the line describes a colour.
    pub(super) fn write_help_line(&mut self, line: &HelpLine<'_>) {
        let Palette { text, accent, cells, background, .. } = self.palette;
        if let ParagraphKind::Swatch(state) = line.kind {
            // A cell's state is 1 if it is alive, plus 2 if it was alive a generation ago.
            let glyph = if state & 1 == 1 { '█' } else { '·' };
            for columns_back in [2, 3] {
                self.put(
                    line.top_left - Point::new(columns_back, 0),
                    glyph,
                    cells[state | 1],
                    cells[state],
                );
            }
        }
        let color = if line.kind == ParagraphKind::Heading { accent } else { text };
        self.write(line.top_left, &line.text.replace('\t', ""), color, background);
    }
}
