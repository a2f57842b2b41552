//! Where everything goes on a display of a given size.

use embedded_graphics::{
    mono_font::{MonoFont, ascii},
    prelude::*,
    primitives::Rectangle,
};

use super::face::{self, HAS_DESKTOP};
use crate::{game::keys::Button, grid::storage::fits};

pub(super) const BUTTONS: [Button; 3] = [Button::Start, Button::Stop, Button::Help];

/// The measures for displays from some size up, in unmagnified pixels.
///
/// The two bars decide each board's largest grid. Stored patterns rely on that, so on a board's
/// size they may never grow.
pub(super) struct Tier {
    from: Size,
    pub font: &'static MonoFont<'static>,
    pub bold: &'static MonoFont<'static>,
    /// Of smooth text, which small displays do without.
    text_height: u32,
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
        bold: &ascii::FONT_9X18_BOLD,
        text_height: 20,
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
        text_height: 16,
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
        text_height: 0,
        status_height: 12,
        button_bar_height: 18,
        gap: 1,
        line_gap: 0,
        corner: 2,
    },
    Tier {
        from: SMALLEST,
        font: &ascii::FONT_5X7,
        bold: &ascii::FONT_5X7,
        text_height: 0,
        status_height: 8,
        button_bar_height: 11,
        gap: 0,
        line_gap: 0,
        corner: 0,
    },
];

const SMALLEST: Size = Size::new(128, 64);

const fn tier_for(size: Size) -> &'static Tier {
    let mut index = 0;
    while index + 1 < TIERS.len() && !fits(TIERS[index].from, size) {
        index += 1;
    }
    &TIERS[index]
}

/// The pixels between the status line and the buttons, where there are any.
pub(crate) const fn grid_area_size(display: Size) -> Size {
    if !fits(SMALLEST, display) {
        return display;
    }
    let tier = tier_for(display);
    Size::new(
        display.width,
        display.height.saturating_sub(tier.status_height + tier.button_bar_height),
    )
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Layout {
    pub display: Rectangle,
    /// How many times text and spacing are magnified.
    pub scale: u32,
    /// False where the grid is drawn alone.
    pub has_bars: bool,
    /// Under the grid.
    pub caption_lines: u32,
    wants_smooth_text: bool,
}

impl Layout {
    pub const SMALLEST: Self = Self {
        display: Rectangle::new(Point::zero(), SMALLEST),
        scale: 1,
        has_bars: true,
        caption_lines: 0,
        wants_smooth_text: false,
    };

    pub fn new(
        display: Rectangle,
        wanted_scale: u32,
        wants_bars: bool,
        wants_smooth_text: bool,
    ) -> Self {
        let room = display.size.component_div(SMALLEST);
        let room = room.width.min(room.height);
        Self {
            display,
            scale: wanted_scale.min(room).max(1),
            has_bars: wants_bars && room > 0,
            caption_lines: 0,
            wants_smooth_text,
        }
    }

    /// Whether the display has no room for text, and so shows the grid alone.
    pub fn is_small(&self) -> bool {
        !fits(SMALLEST, self.display.size)
    }

    pub fn tier(&self) -> &'static Tier {
        tier_for(self.display.size / self.scale)
    }

    pub fn gap(&self) -> u32 {
        self.measure(self.tier().gap)
    }

    /// The room that one character takes.
    pub fn glyph(&self) -> Size {
        match self.has_smooth_text() {
            true => face::glyph_size(self.tier().text_height * self.scale),
            false => self.tier().font.character_size * self.scale,
        }
    }

    /// Otherwise text is a bitmap font, magnified.
    pub fn has_smooth_text(&self) -> bool {
        HAS_DESKTOP && self.wants_smooth_text && self.tier().text_height > 0
    }

    pub fn line_height(&self) -> u32 {
        let gap = if self.has_smooth_text() { 0 } else { self.tier().line_gap * self.scale };
        self.glyph().height + gap
    }

    pub fn status(&self) -> Rectangle {
        self.band(0, self.measure(self.tier().status_height))
    }

    /// All between the status line and the caption or the buttons.
    pub fn middle(&self) -> Rectangle {
        let top = self.status().size.height;
        self.band(top, self.button_bar_top().saturating_sub(top + self.caption_height()))
    }

    pub fn caption(&self) -> Rectangle {
        let top = self.button_bar_top().saturating_sub(self.caption_height());
        self.band(top, self.caption_height())
    }

    /// Where a line starts, from the top of the caption.
    pub fn caption_top(&self, line: u32) -> u32 {
        self.tier().gap * self.scale / 2 + line * self.line_height()
    }

    fn caption_height(&self) -> u32 {
        match self.caption_lines {
            // With no buttons, it needs a margin of its own below.
            lines @ 1.. if HAS_DESKTOP => {
                self.caption_top(lines) + if self.has_bars { 0 } else { self.caption_top(0) }
            }
            _ => 0,
        }
    }

    /// The button at `index` in [`BUTTONS`].
    pub fn button(&self, index: usize) -> Rectangle {
        let (gap, top) = (self.gap(), self.button_bar_top());
        let (between, above) = (gap.max(1), gap.max(1));
        let width = self.display.size.width.saturating_sub(2 * gap + 2 * between) / 3;
        let left = self.display.size.width.saturating_sub(3 * width + 2 * between) / 2;
        Rectangle::new(
            self.display.top_left + Size::new(left + index as u32 * (width + between), top + above),
            Size::new(width, (self.display.size.height - top).saturating_sub(above + gap)),
        )
    }

    pub fn button_at(&self, point: Point) -> Option<Button> {
        (0..BUTTONS.len())
            .find(|&index| self.button(index).contains(point))
            .map(|index| BUTTONS[index])
    }

    /// The top left corner and the number of columns of text centred in `area`, at most `most`.
    pub fn text_columns(&self, area: Rectangle, most: usize) -> (Point, usize) {
        let glyph = self.glyph().width;
        let columns = (area.size.width.saturating_sub(2 * self.gap()) / glyph).min(most as u32);
        (area.top_left + Size::new((area.size.width - columns * glyph) / 2, 0), columns as usize)
    }

    fn button_bar_top(&self) -> u32 {
        self.display.size.height.saturating_sub(self.measure(self.tier().button_bar_height))
    }

    fn band(&self, top: u32, height: u32) -> Rectangle {
        Rectangle::new(
            self.display.top_left + Size::new(0, top),
            Size::new(self.display.size.width, height),
        )
    }

    fn measure(&self, pixels: u32) -> u32 {
        if self.has_bars { pixels * self.scale } else { 0 }
    }
}
