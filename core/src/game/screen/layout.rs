//! Placing the status line, the content area and the buttons on a display of any size.

use embedded_graphics::{
    mono_font::{MonoFont, ascii},
    prelude::*,
    primitives::Rectangle,
};

use crate::{
    game::{keys::Button, text::MAX_COLUMNS},
    grid::fits,
};

/// The buttons on the screen, from left to right.
pub(super) const BUTTONS: [Button; 3] = [Button::Start, Button::Stop, Button::Help];

/// The fonts and the spacing for one class of display sizes. Lengths are in pixels, before scaling.
///
/// The heights of the two bars decide each board's largest grid. Patterns that are stored in boards
/// must still fit, so for the sizes of supported boards those heights may never grow.
pub(super) struct Tier {
    /// The smallest display in this class.
    min_size: Size,
    pub font: &'static MonoFont<'static>,
    pub bold: &'static MonoFont<'static>,
    status_height: u32,
    button_bar_height: u32,
    /// The space around the grid, and around and between the buttons.
    gap: u32,
    /// The space between two lines of text.
    line_gap: u32,
    /// How round the corners of the buttons are.
    pub corner_radius: u32,
}

/// The classes of display, from the largest to the smallest.
const TIERS: [Tier; 4] = [
    Tier {
        min_size: Size::new(520, 340),
        font: &with_direct_lookup(ascii::FONT_9X18),
        bold: &with_direct_lookup(ascii::FONT_9X18),
        status_height: 36,
        button_bar_height: 60,
        gap: 10,
        line_gap: 1,
        corner_radius: 6,
    },
    Tier {
        min_size: Size::new(300, 200),
        font: &with_direct_lookup(ascii::FONT_7X13),
        bold: &with_direct_lookup(ascii::FONT_7X13_BOLD),
        status_height: 16,
        button_bar_height: 24,
        gap: 2,
        line_gap: 0,
        corner_radius: 3,
    },
    Tier {
        min_size: Size::new(200, 110),
        font: &with_direct_lookup(ascii::FONT_6X10),
        bold: &with_direct_lookup(ascii::FONT_6X10),
        status_height: 12,
        button_bar_height: 18,
        gap: 1,
        line_gap: 0,
        corner_radius: 2,
    },
    Tier {
        min_size: MIN_SCREEN_SIZE,
        font: &with_direct_lookup(ascii::FONT_5X7),
        bold: &with_direct_lookup(ascii::FONT_5X7),
        status_height: 8,
        button_bar_height: 11,
        gap: 0,
        line_gap: 0,
        corner_radius: 0,
    },
];

/// Replaces a font's search for a character's glyph, which is slow and takes flash, with a
/// subtraction. The ASCII fonts have their glyphs in order, starting with the space.
const fn with_direct_lookup(font: MonoFont<'static>) -> MonoFont<'static> {
    const fn glyph_index(character: char) -> usize {
        let shown = if matches!(character, ' '..='~') { character } else { '?' };
        shown as usize - ' ' as usize
    }
    MonoFont { glyph_mapping: &glyph_index, ..font }
}

/// The smallest display that has room for the status line and the buttons.
pub const MIN_SCREEN_SIZE: Size = Size::new(128, 64);

/// The index of the largest tier that a display of `size` belongs to.
const fn tier_for(size: Size) -> usize {
    let mut index = 0;
    while index + 1 < TIERS.len() && !fits(TIERS[index].min_size, size) {
        index += 1;
    }
    index
}

/// The positions and sizes of the parts of the screen, on one display.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The bounding box of the whole display.
    pub display: Rectangle,
    /// The factor by which text and spacing are magnified, for a high-resolution monitor.
    pub scale: u32,
    /// Whether the screen has the status line and the buttons.
    pub has_bars: bool,
    /// Whether the display is a matrix of LEDs, on which a cell is never more than one pixel.
    pub is_matrix: bool,
    /// The size of one character of text.
    pub glyph: Size,
    /// The distance from one line of text to the next.
    pub line_height: u32,
    /// The height of an area above the buttons that the renderer keeps for its own use.
    pub footer_height: u32,
    /// A margin, on the left and the right, that the text and the buttons share. With `None`, each
    /// is centred by itself.
    pub side_margin: Option<u32>,
    /// The display's size class, from 0 for the largest displays to 3 for the smallest.
    pub tier: usize,
}

impl Layout {
    /// The layout of the smallest display with text. It stands in until the first draw.
    pub(crate) const SMALLEST: Self =
        Self::new(Rectangle::new(Point::zero(), MIN_SCREEN_SIZE), 1, true);

    /// Lays out a display, with no footer. It has the bars if they are wanted and there is room.
    ///
    /// The text is measured in a bitmap font, which cannot be magnified. A renderer that passes a
    /// `scale` above 1 must bring its own font, and set `glyph` and `line_height` for it.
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
            side_margin: None,
            tier,
        }
    }

    /// Whether the display has no room for text, and so shows the grid alone.
    pub fn is_small(&self) -> bool {
        !fits(MIN_SCREEN_SIZE, self.display.size)
    }

    /// The space around the grid, and around and between the buttons.
    pub fn gap(&self) -> u32 {
        self.scaled_if_bars(self.tier().gap)
    }

    /// The area for the grid or the help: below the status line, and above the footer or buttons.
    pub fn content_area(&self) -> Rectangle {
        let top = self.status_height();
        let height = self.button_bar_top().saturating_sub(top + self.footer_height);
        let size = Size::new(self.display.size.width, height);
        Rectangle::new(self.display.top_left + Size::new(0, top), size)
    }

    /// The x coordinate at which a line of text starts, and the number of characters that it holds.
    pub fn text_columns(&self) -> (i32, usize) {
        let width = self.display.size.width;
        let usable_width = width.saturating_sub(2 * self.side_margin.unwrap_or(self.gap()));
        let mut columns = usable_width / self.glyph.width;
        let margin = self.side_margin.unwrap_or_else(|| {
            columns = columns.min(MAX_COLUMNS as u32);
            (width - columns * self.glyph.width) / 2
        });
        (self.display.top_left.x + margin as i32, columns as usize)
    }

    pub(super) fn tier(&self) -> &'static Tier {
        &TIERS[self.tier]
    }

    pub(super) fn status_height(&self) -> u32 {
        self.scaled_if_bars(self.tier().status_height)
    }

    /// The area of the button that is at `index` in [`BUTTONS`].
    pub(super) fn button(&self, index: usize) -> Rectangle {
        let (display, gap) = (self.display.size, self.gap());
        // Even with no gap, a pixel separates the buttons from each other and from the grid.
        let spacing = gap.max(1);
        let side_margin = self.side_margin.unwrap_or(gap);
        let width = display.width.saturating_sub(2 * side_margin + 2 * spacing) / 3;
        let margin = display.width.saturating_sub(3 * width + 2 * spacing) / 2;
        let left = margin + index as u32 * (width + spacing);
        let top = self.button_bar_top() + spacing;
        let height = display.height.saturating_sub(top + gap);
        Rectangle::new(self.display.top_left + Size::new(left, top), Size::new(width, height))
    }

    /// The button that covers a pixel, if any.
    pub(super) fn button_at(&self, point: Point) -> Option<Button> {
        (0..BUTTONS.len())
            .find(|&index| self.button(index).contains(point))
            .map(|index| BUTTONS[index])
    }

    /// The height of the bar at the bottom that holds the buttons.
    pub fn button_bar_height(&self) -> u32 {
        self.scaled_if_bars(self.tier().button_bar_height)
    }

    fn button_bar_top(&self) -> u32 {
        self.display.size.height.saturating_sub(self.button_bar_height())
    }

    /// Magnifies one of the tier's lengths. With no bars there is no spacing either, so it is 0.
    fn scaled_if_bars(&self, pixels: u32) -> u32 {
        if self.has_bars { pixels * self.scale } else { 0 }
    }
}
