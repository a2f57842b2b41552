//! The colours of each theme.

use embedded_graphics::pixelcolor::{Rgb888, RgbColor};

use super::{face::blend, layout::Layout};
use crate::game::settings::{Controls, Settings, Theme};

#[derive(Clone, Copy)]
pub(super) struct Palette {
    pub page: Rgb888,
    pub text: Rgb888,
    pub accent: Rgb888,
    pub warning: Rgb888,
    pub lines: Rgb888,
    pub frame: Rgb888,
    /// Dead, newborn, just died and surviving: bit 0 is alive now, and bit 1 was alive before.
    pub cells: [Rgb888; 4],
    /// What the help calls each kind of cell, with its index into `cells`.
    pub legend: &'static [(usize, &'static str)],
    /// A button at rest, under the pointer, and held down.
    pub button: [Rgb888; 3],
    pub button_outline: Rgb888,
    /// The same for Start, which stands out until the game runs, and its label.
    pub start: [Rgb888; 3],
    pub start_text: Rgb888,
    /// The label of a button that would do nothing.
    pub idle_text: Rgb888,
}

impl Palette {
    pub fn of(settings: &Settings, layout: &Layout, is_monochrome: bool) -> Self {
        let mut palette = *match settings.theme {
            _ if is_monochrome => &MONOCHROME,
            Theme::Classic => &CLASSIC,
            Theme::Dark => &DARK,
            Theme::Age => &AGE,
        };
        if let Some([dead, alive]) = settings.colours {
            palette.cells = ageless(dead, alive);
            palette.lines = if is_monochrome { dead } else { blend(dead, alive, 1) };
            palette.legend = &[(1, "These cells are alive."), (0, "These are dead.")];
        } else if settings.led_matrix && !palette.shows_age() {
            palette.cells = ageless(Rgb888::BLACK, palette.cells[1]);
        }
        if settings.led_matrix || settings.colours.is_some() && !layout.has_bars {
            palette.page = palette.cells[0];
        }
        // Among so few pixels, a frame would pass for cells.
        if settings.led_matrix || layout.is_small() && settings.controls != Controls::Hidden {
            palette.frame = palette.page;
        }
        palette
    }

    /// Whether a cell's colour depends on the generation before.
    pub fn shows_age(&self) -> bool {
        self.cells[0] != self.cells[2]
    }
}

const fn rgb(hex: u32) -> Rgb888 {
    Rgb888::new((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const fn ageless(dead: Rgb888, alive: Rgb888) -> [Rgb888; 4] {
    [dead, alive, dead, alive]
}

const CLASSIC: Palette = Palette {
    page: rgb(0xf0f3f8),
    text: rgb(0x1c2536),
    accent: rgb(0x0b4fd8),
    warning: rgb(0xb3261e),
    lines: rgb(0xdde3ed),
    frame: rgb(0xa9b4c6),
    cells: ageless(Rgb888::WHITE, rgb(0x0b4fd8)),
    legend: &[(1, "Blue cells are alive."), (0, "White cells are dead.")],
    button: [rgb(0xfafbfd), rgb(0xdfe8f8), rgb(0xbfcfec)],
    button_outline: rgb(0xa9b4c6),
    start: [rgb(0x1d63e0), rgb(0x3f7ef0), rgb(0x0a3fa8)],
    start_text: Rgb888::WHITE,
    idle_text: rgb(0xa0aabb),
};

const DARK: Palette = Palette {
    page: rgb(0x161b24),
    text: rgb(0xe2e8f2),
    accent: rgb(0x56b4e9),
    warning: rgb(0xff9d92),
    lines: rgb(0x1a202b),
    frame: rgb(0x465168),
    cells: ageless(Rgb888::BLACK, rgb(0x56b4e9)),
    legend: &[(1, "Blue cells are alive."), (0, "Black cells are dead.")],
    button: [rgb(0x232b39), rgb(0x323d51), rgb(0x465573)],
    button_outline: rgb(0x465168),
    idle_text: rgb(0x66728a),
    ..CLASSIC
};

/// Yellow and blue are from Okabe and Ito's palette for colour-blind readers. All four colours
/// also differ in lightness, so they can be told apart with no hue at all.
const AGE: Palette = Palette {
    cells: [Rgb888::BLACK, rgb(0xf0e442), rgb(0x484848), rgb(0x3296dc)],
    legend: &[
        (1, "Yellow cells are newborn."),
        (3, "Blue cells have survived."),
        (2, "Grey cells have just died."),
        (0, "Black cells are dead."),
    ],
    ..DARK
};

const MONOCHROME: Palette = {
    let (off, lit) = (Rgb888::BLACK, Rgb888::WHITE);
    Palette {
        page: off,
        text: lit,
        accent: lit,
        warning: lit,
        lines: off,
        frame: lit,
        cells: ageless(off, lit),
        legend: &[(1, "Lit cells are alive."), (0, "Dark cells are dead.")],
        button: [off; 3],
        button_outline: lit,
        start: [lit; 3],
        start_text: off,
        idle_text: lit,
    }
};
