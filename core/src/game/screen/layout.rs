//! Where everything goes on a display of a given size.

use embedded_graphics::{
    mono_font::{MonoFont, ascii},
    prelude::*,
    primitives::Rectangle,
};

use crate::{
    game::{keys::Button, text::MAX_COLUMNS},
    grid::fits,
};

pub(super) const BUTTONS: [Button; 3] = [Button::Start, Button::Stop, Button::Help];

/// The measures for displays from some size up, in unmagnified pixels.
///
/// The two bars decide each board's largest grid. Stored patterns rely on that, so on a board's
/// size they may never grow.
pub(super) struct Tier {
    from: Size,
    pub font: &'static MonoFont<'static>,
    pub bold: &'static MonoFont<'static>,
    status_height: u32,
    button_bar_height: u32,
    /// Around the grid, and around and between the buttons.
    gap: u32,
    line_gap: u32,
    pub corner: u32,
}

const TIERS: [Tier; 4] = [
    Tier {
        from: Size::new(520, 340),
        font: &ascii::FONT_9X18,
        bold: &ascii::FONT_9X18,
        status_height: 36,
        button_bar_height: 60,
        gap: 10,
        line_gap: 1,
        corner: 6,
    },
    Tier {
        from: Size::new(300, 200),
        font: &ascii::FONT_7X13,
        bold: &ascii::FONT_7X13_BOLD,
        status_height: 16,
        button_bar_height: 24,
        gap: 2,
        line_gap: 0,
        corner: 3,
    },
    Tier {
        from: Size::new(200, 110),
        font: &ascii::FONT_6X10,
        bold: &ascii::FONT_6X10,
        status_height: 12,
        button_bar_height: 18,
        gap: 1,
        line_gap: 0,
        corner: 2,
    },
    Tier {
        from: MIN_SCREEN_SIZE,
        font: &ascii::FONT_5X7,
        bold: &ascii::FONT_5X7,
        status_height: 8,
        button_bar_height: 11,
        gap: 0,
        line_gap: 0,
        corner: 0,
    },
];

/// The least display with a status line and buttons.
pub const MIN_SCREEN_SIZE: Size = Size::new(128, 64);

const fn tier_for(size: Size) -> usize {
    let mut index = 0;
    while index + 1 < TIERS.len() && !fits(TIERS[index].from, size) {
        index += 1;
    }
    index
}

/// Where everything goes on a display.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// All of the display.
    pub display: Rectangle,
    /// How many times text and spacing are magnified.
    pub scale: u32,
    /// False where the grid is drawn alone.
    pub has_bars: bool,
    /// Whether a pixel is an LED, and so a cell.
    pub is_matrix: bool,
    /// The room that one character takes.
    pub glyph: Size,
    /// From one line of text to the next.
    pub line_height: u32,
    /// Of the room for a stage's own use, between the grid and the buttons.
    pub footer_height: u32,
    /// Which set of measures is in force, from 0 for the largest displays to 3 for the smallest.
    pub tier: usize,
}

impl Layout {
    pub(crate) const SMALLEST: Self =
        Self::new(Rectangle::new(Point::zero(), MIN_SCREEN_SIZE), 1, true);

    /// With text in a bitmap font, which only a `scale` of 1 can draw, and no footer.
    pub const fn new(display: Rectangle, scale: u32, wants_bars: bool) -> Self {
        let size = Size::new(display.size.width / scale, display.size.height / scale);
        let tier = tier_for(size);
        let glyph = TIERS[tier].font.character_size;
        Self {
            display,
            scale,
            has_bars: wants_bars && fits(MIN_SCREEN_SIZE, size),
            is_matrix: false,
            glyph,
            line_height: glyph.height + TIERS[tier].line_gap,
            footer_height: 0,
            tier,
        }
    }

    /// Whether the display has no room for text, and so shows the grid alone.
    pub fn is_small(&self) -> bool {
        !fits(MIN_SCREEN_SIZE, self.display.size)
    }

    /// Around the grid, and around and between the buttons.
    pub fn gap(&self) -> u32 {
        self.measure(self.tier().gap)
    }

    /// All between the status line and the footer or the buttons.
    pub fn content_area(&self) -> Rectangle {
        let top = self.status_height();
        let height = self.button_bar_top().saturating_sub(top + self.footer_height);
        let size = Size::new(self.display.size.width, height);
        Rectangle::new(self.display.top_left + Size::new(0, top), size)
    }

    /// The left end and the number of columns of a line of text.
    pub fn text_columns(&self) -> (i32, usize) {
        let (Rectangle { top_left, size }, glyph) = (self.display, self.glyph.width);
        let columns = (size.width.saturating_sub(2 * self.gap()) / glyph).min(MAX_COLUMNS as u32);
        (top_left.x + (size.width - columns * glyph) as i32 / 2, columns as usize)
    }

    pub(super) fn tier(&self) -> &'static Tier {
        &TIERS[self.tier]
    }

    pub(super) fn status_height(&self) -> u32 {
        self.measure(self.tier().status_height)
    }

    /// The button at `index` in [`BUTTONS`].
    pub(super) fn button(&self, index: usize) -> Rectangle {
        let (gap, top) = (self.gap(), self.button_bar_top());
        let (between, above) = (gap.max(1), gap.max(1));
        let width = self.display.size.width.saturating_sub(2 * gap + 2 * between) / 3;
        let left = self.display.size.width.saturating_sub(3 * width + 2 * between) / 2;
        Rectangle::new(
            self.display.top_left + Size::new(left + index as u32 * (width + between), top + above),
            Size::new(width, (self.display.size.height - top).saturating_sub(above + gap)),
        )
    }

    pub(super) fn button_at(&self, point: Point) -> Option<Button> {
        (0..BUTTONS.len())
            .find(|&index| self.button(index).contains(point))
            .map(|index| BUTTONS[index])
    }

    /// Of the strip at the bottom that the buttons take.
    pub fn button_bar_height(&self) -> u32 {
        self.measure(self.tier().button_bar_height)
    }

    fn button_bar_top(&self) -> u32 {
        self.display.size.height.saturating_sub(self.button_bar_height())
    }

    fn measure(&self, pixels: u32) -> u32 {
        if self.has_bars { pixels * self.scale } else { 0 }
    }
}
