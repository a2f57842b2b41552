//! The colours of each theme.

use embedded_graphics::pixelcolor::{PixelColor, Rgb888, RgbColor, raw::RawData};

use super::layout::Layout;
use crate::{
    game::settings::{Controls, Settings, Theme},
    world::CellColors,
};

/// The share of ink in a [`blend`] that is all ink. The steps are few, so that a picture fits the
/// palette of a GIF.
pub const FULL_COVERAGE: u32 = 7;

/// `paper` under so much `ink`, up to [`FULL_COVERAGE`].
pub fn blend(paper: Rgb888, ink: Rgb888, share: u32) -> Rgb888 {
    let mix = |paper: u8, ink: u8| {
        ((u32::from(paper) * (FULL_COVERAGE - share) + u32::from(ink) * share) / FULL_COVERAGE)
            as u8
    };
    Rgb888::new(mix(paper.r(), ink.r()), mix(paper.g(), ink.g()), mix(paper.b(), ink.b()))
}

/// How well a display tells colours apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ColorDepth {
    /// A pixel is lit or dark.
    Monochrome,
    /// Too few for the theme, as on e-paper.
    Limited,
    Full,
}

impl ColorDepth {
    pub fn new<C: PixelColor + From<Rgb888>>(theme: Theme) -> Self {
        let Palette { background, text, cells, button, start, start_text, .. } =
            *Palette::themed(theme);
        let pairs =
            [(background, text), (button[0], text), (start[0], start_text), (cells[0], cells[1])];
        if C::Raw::BITS_PER_PIXEL == 1 {
            Self::Monochrome
        } else if pairs.iter().any(|&(paper, ink)| C::from(paper) == C::from(ink)) {
            Self::Limited
        } else {
            Self::Full
        }
    }
}

/// The screen's colours.
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    /// Behind everything.
    pub background: Rgb888,
    /// Of text that stands out.
    pub accent: Rgb888,
    /// Around the grid.
    pub frame: Rgb888,
    /// Dead, newborn, just died and surviving: bit 0 is alive now, and bit 1 was alive before.
    pub cells: [Rgb888; 4],
    /// Of plain text.
    pub text: Rgb888,
    pub(super) lines: Rgb888,
    /// What the help calls each kind of cell, with its index into `cells`.
    pub(super) legend: &'static [(usize, &'static str)],
    /// A button at rest, under the pointer, and held down.
    pub button: [Rgb888; 3],
    pub(super) button_outline: Rgb888,
    /// The same for Start, which stands out until the game runs.
    pub start: [Rgb888; 3],
    /// Its label.
    pub start_text: Rgb888,
    /// The label of a button that would do nothing.
    pub disabled_text: Rgb888,
}

impl Palette {
    fn themed(theme: Theme) -> &'static Self {
        match theme {
            Theme::Classic => &CLASSIC,
            Theme::Dark => &DARK,
            Theme::Age => &AGE,
        }
    }

    pub(crate) fn new(
        settings: &Settings,
        colors: Option<CellColors>,
        layout: &Layout,
        depth: ColorDepth,
    ) -> Self {
        let mut palette = *match depth {
            ColorDepth::Monochrome => &MONOCHROME,
            ColorDepth::Limited => &PRINT,
            ColorDepth::Full => Self::themed(settings.theme()),
        };
        if let Some(CellColors { alive, dead }) = colors {
            let dead = dead.unwrap_or_else(|| {
                contrasting_dead_color(alive, palette.cells[0], settings.led_matrix())
            });
            palette.cells = ageless(dead, alive);
            palette.lines = if depth == ColorDepth::Full { blend(dead, alive, 1) } else { dead };
            palette.legend = &[(1, "These cells are alive."), (0, "These are dead.")];
        } else if settings.led_matrix() && !palette.shows_age() {
            palette.cells = ageless(Rgb888::BLACK, palette.cells[1]);
        }
        if settings.led_matrix() || colors.is_some() && !layout.has_bars {
            palette.background = palette.cells[0];
        }
        // Among so few pixels, a frame would pass for cells.
        if settings.led_matrix() || layout.is_small() && settings.controls() != Controls::Hidden {
            palette.frame = palette.background;
        }
        palette
    }

    /// Whether a cell's colour depends on the generation before.
    pub(super) fn shows_age(&self) -> bool {
        self.cells[0] != self.cells[2]
    }
}

/// The colour of dead cells when only the live ones have been given a colour. It is the theme's
/// black or white, or the opposite if live cells could not be seen on that.
fn contrasting_dead_color(alive: Rgb888, theme_dead: Rgb888, is_led_matrix: bool) -> Rgb888 {
    // The dimmest LED still shows beside a dark one, but on a screen near colours look the same.
    let (usual, tolerance) = if is_led_matrix { (Rgb888::BLACK, 0) } else { (theme_dead, 32) };
    let is_near = |ours: u8, theirs: u8| ours.abs_diff(theirs) <= tolerance;
    let is_invisible = is_near(alive.r(), usual.r())
        && is_near(alive.g(), usual.g())
        && is_near(alive.b(), usual.b());
    if is_invisible { Rgb888::new(!usual.r(), !usual.g(), !usual.b()) } else { usual }
}

const fn rgb(hex: u32) -> Rgb888 {
    Rgb888::new((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const fn ageless(dead: Rgb888, alive: Rgb888) -> [Rgb888; 4] {
    [dead, alive, dead, alive]
}

const CLASSIC: Palette = Palette {
    background: rgb(0xf0f3f8),
    text: rgb(0x1c2536),
    accent: rgb(0x0b4fd8),
    lines: rgb(0xdde3ed),
    frame: rgb(0xa9b4c6),
    cells: ageless(Rgb888::WHITE, rgb(0x0b4fd8)),
    legend: &[(1, "Blue cells are alive."), (0, "White cells are dead.")],
    button: [rgb(0xfafbfd), rgb(0xdfe8f8), rgb(0xbfcfec)],
    button_outline: rgb(0xa9b4c6),
    start: [rgb(0x1d63e0), rgb(0x3f7ef0), rgb(0x0a3fa8)],
    start_text: Rgb888::WHITE,
    disabled_text: rgb(0xa0aabb),
};

const DARK: Palette = Palette {
    background: rgb(0x161b24),
    text: rgb(0xe2e8f2),
    accent: rgb(0x56b4e9),
    lines: rgb(0x1a202b),
    frame: rgb(0x465168),
    cells: ageless(Rgb888::BLACK, rgb(0x56b4e9)),
    legend: &[(1, "Blue cells are alive."), (0, "Black cells are dead.")],
    button: [rgb(0x232b39), rgb(0x323d51), rgb(0x465573)],
    button_outline: rgb(0x465168),
    disabled_text: rgb(0x66728a),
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

const MONOCHROME: Palette = Palette {
    legend: &[(1, "Lit cells are alive."), (0, "Dark cells are dead.")],
    ..two_tone(Rgb888::BLACK, Rgb888::WHITE)
};

/// Every display has black and white. It makes of the blue whatever third ink it has.
const PRINT: Palette = Palette {
    cells: CLASSIC.cells,
    legend: &[(1, "Filled cells are alive."), (0, "White cells are dead.")],
    ..two_tone(Rgb888::WHITE, Rgb888::BLACK)
};

const fn two_tone(paper: Rgb888, ink: Rgb888) -> Palette {
    Palette {
        background: paper,
        text: ink,
        accent: ink,
        lines: paper,
        frame: ink,
        cells: ageless(paper, ink),
        legend: &[],
        button: [paper; 3],
        button_outline: ink,
        start: [ink; 3],
        start_text: paper,
        disabled_text: ink,
    }
}
