//! The colours of the screen, for each theme and for displays that have few colours.

use embedded_graphics::pixelcolor::{PixelColor, Rgb888, RgbColor, raw::RawData};

use super::layout::Layout;
use crate::{
    game::settings::{Controls, Settings, Theme},
    world::CellColors,
};

/// The `coverage` at which [`blend`] returns pure ink. There are only a few levels, so that all the
/// colours of a picture fit into the palette of a GIF.
pub const FULL_COVERAGE: u32 = 7;

/// Mixes two colours. `coverage` goes from 0 for pure `paper` to [`FULL_COVERAGE`] for pure `ink`.
pub fn blend(paper: Rgb888, ink: Rgb888, coverage: u32) -> Rgb888 {
    let mix = |paper: u8, ink: u8| {
        let sum = u32::from(paper) * (FULL_COVERAGE - coverage) + u32::from(ink) * coverage;
        (sum / FULL_COVERAGE) as u8
    };
    Rgb888::new(mix(paper.r(), ink.r()), mix(paper.g(), ink.g()), mix(paper.b(), ink.b()))
}

/// How well a display tells colours apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ColorDepth {
    /// A pixel is either lit or dark.
    Monochrome,
    /// The display has too few colours for the theme, as e-paper does.
    Limited,
    /// The display can show the theme.
    Full,
}

impl ColorDepth {
    /// Classifies the colour type `C`, by whether it keeps the theme's text and cells visible.
    pub fn new<C: PixelColor + From<Rgb888>>(theme: Theme) -> Self {
        let palette = Palette::for_theme(theme);
        let must_differ = [
            (palette.background, palette.text),
            (palette.button[0], palette.text),
            (palette.start[0], palette.start_text),
            (palette.cells[DEAD], palette.cells[NEWBORN]),
        ];
        if C::Raw::BITS_PER_PIXEL == 1 {
            Self::Monochrome
        } else if must_differ.iter().any(|&(paper, ink)| C::from(paper) == C::from(ink)) {
            Self::Limited
        } else {
            Self::Full
        }
    }
}

// The indices into `Palette::cells`. Bit 0 says that a cell is alive, and bit 1 that it was alive a
// generation ago.
pub(super) const DEAD: usize = 0;
pub(super) const NEWBORN: usize = 1;
const JUST_DIED: usize = 2;
const SURVIVOR: usize = 3;

/// The help's sentence about each colour of cell, with that colour's index into `Palette::cells`.
pub(super) type Legend = &'static [(usize, &'static str)];

/// All of the colours of the screen.
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    /// The colour behind everything else.
    pub background: Rgb888,
    /// The colour of headings, and of the right part of the status line.
    pub accent: Rgb888,
    /// The colour of the line around the grid.
    pub frame: Rgb888,
    /// The colours of cells that are dead, are newborn, have just died and have survived.
    pub cells: [Rgb888; 4],
    /// Whether a pattern or the settings have replaced the theme's colours for cells.
    pub(super) has_own_cell_colors: bool,
    /// The colour of ordinary text.
    pub text: Rgb888,
    pub(super) grid_lines: Rgb888,
    pub(super) legend: Legend,
    /// The colours of a button at rest, under the pointer, and held down.
    pub button: [Rgb888; 3],
    pub(super) button_outline: Rgb888,
    /// The colours of the Start button at rest, under the pointer, and held down.
    pub start: [Rgb888; 3],
    /// The colour of the Start button's label.
    pub start_text: Rgb888,
    /// The colour of the label of a button that would do nothing.
    pub disabled_text: Rgb888,
}

impl Palette {
    /// Chooses the colours for a game on a display. `cell_colors` replace those of the theme.
    pub(crate) fn new(
        settings: &Settings,
        cell_colors: Option<CellColors>,
        layout: &Layout,
        depth: ColorDepth,
    ) -> Self {
        let is_led_matrix = settings.led_matrix();
        let mut palette = *match depth {
            ColorDepth::Monochrome => &MONOCHROME,
            ColorDepth::Limited => &E_PAPER,
            ColorDepth::Full => Self::for_theme(settings.theme()),
        };
        if let Some(CellColors { alive, dead, has_shades }) = cell_colors {
            let dead = dead.unwrap_or_else(|| {
                contrasting_dead_color(alive, palette.cells[DEAD], is_led_matrix)
            });
            let is_shaded = has_shades && palette.shows_age();
            palette.cells =
                if is_shaded { shades(dead, alive) } else { two_cell_colors(dead, alive) };
            palette.has_own_cell_colors = true;
            palette.grid_lines =
                if depth == ColorDepth::Full { blend(dead, alive, 1) } else { dead };
            palette.legend = &[(SURVIVOR, "These cells are alive."), (DEAD, "These are dead.")];
        } else if is_led_matrix && !palette.shows_age() {
            palette.cells = two_cell_colors(Rgb888::BLACK, palette.cells[NEWBORN]);
        }

        // Where the grid is shown alone in colours of its own, the margin looks like dead cells.
        if is_led_matrix || (cell_colors.is_some() && !layout.has_bars) {
            palette.background = palette.cells[DEAD];
        }
        // On a display with very few pixels, a frame would be mistaken for cells.
        if is_led_matrix || (layout.is_small() && settings.controls() != Controls::Hidden) {
            palette.frame = palette.background;
        }
        palette
    }

    fn for_theme(theme: Theme) -> &'static Self {
        match theme {
            Theme::Classic => &CLASSIC,
            Theme::Dark | Theme::Rainbow => &DARK,
            Theme::Age => &AGE,
        }
    }

    /// Whether a cell's colour also depends on the previous generation.
    pub(super) fn shows_age(&self) -> bool {
        self.cells[DEAD] != self.cells[JUST_DIED]
    }
}

impl Theme {
    /// The colour in which this theme draws a live cell that has survived a generation.
    pub fn live_color(self) -> Rgb888 {
        Palette::for_theme(self).cells[SURVIVOR]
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

pub(super) const fn rgb(hex: u32) -> Rgb888 {
    Rgb888::new((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// The cell colours of a palette that does not show age.
const fn two_cell_colors(dead: Rgb888, alive: Rgb888) -> [Rgb888; 4] {
    [dead, alive, dead, alive]
}

/// The cell colours that show age by shades of `alive`: pale for a newborn, and faint for a cell
/// that has just died.
fn shades(dead: Rgb888, alive: Rgb888) -> [Rgb888; 4] {
    // White cannot get any paler, so its newborns are dimmer instead.
    let tint = if alive == Rgb888::WHITE { dead } else { Rgb888::WHITE };
    [dead, blend(alive, tint, 2), blend(dead, alive, 2), alive]
}

const CLASSIC: Palette = Palette {
    has_own_cell_colors: false,
    background: rgb(0xf0f3f8),
    text: rgb(0x1c2536),
    accent: rgb(0x0b4fd8),
    grid_lines: rgb(0xdde3ed),
    frame: rgb(0xa9b4c6),
    cells: two_cell_colors(Rgb888::WHITE, rgb(0x0b4fd8)),
    legend: &[(NEWBORN, "Blue cells are alive."), (DEAD, "White cells are dead.")],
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
    grid_lines: rgb(0x1a202b),
    frame: rgb(0x465168),
    cells: two_cell_colors(Rgb888::BLACK, rgb(0x56b4e9)),
    legend: &[(NEWBORN, "Blue cells are alive."), (DEAD, "Black cells are dead.")],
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
        (NEWBORN, "Yellow cells are newborn."),
        (SURVIVOR, "Blue cells have survived."),
        (JUST_DIED, "Grey cells have just died."),
        (DEAD, "Black cells are dead."),
    ],
    ..DARK
};

const MONOCHROME: Palette = Palette {
    legend: &[(NEWBORN, "Lit cells are alive."), (DEAD, "Dark cells are dead.")],
    ..two_tone(Rgb888::BLACK, Rgb888::WHITE)
};

/// Black on white, which every display has. Live cells get whichever ink is nearest to blue.
const E_PAPER: Palette = Palette {
    cells: CLASSIC.cells,
    legend: &[(NEWBORN, "Filled cells are alive."), (DEAD, "White cells are dead.")],
    ..two_tone(Rgb888::WHITE, Rgb888::BLACK)
};

/// A palette of only two colours, with an empty legend.
const fn two_tone(paper: Rgb888, ink: Rgb888) -> Palette {
    Palette {
        background: paper,
        text: ink,
        accent: ink,
        grid_lines: paper,
        frame: ink,
        cells: two_cell_colors(paper, ink),
        has_own_cell_colors: false,
        legend: &[],
        button: [paper; 3],
        button_outline: ink,
        start: [ink; 3],
        start_text: paper,
        disabled_text: ink,
    }
}
