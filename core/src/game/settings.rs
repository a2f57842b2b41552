//! The settings that decide how a game is played and shown.

use embedded_graphics::pixelcolor::Rgb888;

use super::speed::Speed;
use crate::world::CellColors;

/// How a game is played and shown. Pass them to [`Game::begin`](crate::game::Game::begin).
///
/// Each setting has a getter and a `with_` method, and all of those are `const`. By default the
/// game waits for Start, and then steps once a second with blue cells on white.
///
/// ```
/// use life_core::{Settings, Speed, Theme};
///
/// const NIGHT_LIGHT: Settings = Settings::new()
///     .with_speed(Speed::per_second(4))
///     .with_theme(Theme::Dark)
///     .with_start(true);
///
/// assert!(NIGHT_LIGHT.start() && !NIGHT_LIGHT.grid_only());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Settings {
    speed: Speed,
    start: bool,
    theme: Theme,
    controls: Controls,
    last_generation: u64,
    grid_only: bool,
    led_matrix: bool,
    brightness: u8,
    pub(super) cell_colors: Option<CellColors>,
}

impl Settings {
    /// The default settings.
    pub const fn new() -> Self {
        Self {
            speed: Speed::per_second(1),
            start: false,
            theme: Theme::Classic,
            controls: Controls::Buttons,
            last_generation: u64::MAX,
            grid_only: false,
            led_matrix: false,
            brightness: 100,
            cell_colors: None,
        }
    }

    /// How fast the game runs.
    pub const fn speed(self) -> Speed {
        self.speed
    }

    /// Sets how fast the game runs.
    pub const fn with_speed(self, speed: Speed) -> Self {
        Self { speed, ..self }
    }

    /// Whether the game runs at once, without waiting for Start.
    pub const fn start(self) -> bool {
        self.start
    }

    /// Sets whether the game runs at once, without waiting for Start.
    pub const fn with_start(self, start: bool) -> Self {
        Self { start, ..self }
    }

    /// The colour theme.
    pub const fn theme(self) -> Theme {
        self.theme
    }

    /// Sets the colour theme. Monochrome displays ignore it.
    pub const fn with_theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// The colours of live and of dead cells, if [`with_colours`](Self::with_colours) has set them.
    pub const fn colours(self) -> Option<(Rgb888, Rgb888)> {
        match self.cell_colors {
            Some(CellColors { alive, dead: Some(dead), .. }) => Some((alive, dead)),
            Some(CellColors { dead: None, .. }) | None => None,
        }
    }

    /// Sets the colours of live and of dead cells. The theme still colours the rest of the screen.
    ///
    /// ```
    /// use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
    /// use life_core::Settings;
    ///
    /// let settings = Settings::new().with_colours(Rgb888::RED, Rgb888::BLACK);
    /// assert_eq!(settings.colours(), Some((Rgb888::RED, Rgb888::BLACK)));
    /// ```
    pub const fn with_colours(self, alive: Rgb888, dead: Rgb888) -> Self {
        let colors = CellColors { alive, dead: Some(dead), has_shades: false };
        Self { cell_colors: Some(colors), ..self }
    }

    /// How bright the display should be, in percent from 1 to 100.
    ///
    /// The game only keeps this number. Your firmware reads it, and dims the display.
    pub const fn brightness(self) -> u8 {
        self.brightness
    }

    /// Sets the [brightness](Self::brightness), which is clamped to the range from 1 to 100.
    pub const fn with_brightness(self, percent: u8) -> Self {
        let brightness = match percent {
            0 => 1,
            1..=100 => percent,
            101.. => 100,
        };
        Self { brightness, ..self }
    }

    /// Whether the grid has the whole display, with no status line and no buttons.
    pub const fn grid_only(self) -> bool {
        self.grid_only
    }

    /// Sets whether the grid has the whole display. The status line and the buttons still appear
    /// with the help, and with a notice.
    pub const fn with_grid_only(self, grid_only: bool) -> Self {
        Self { grid_only, ..self }
    }

    /// Whether the display is a matrix of LEDs.
    pub const fn led_matrix(self) -> bool {
        self.led_matrix
    }

    /// Sets whether the display is a matrix of LEDs. On a matrix one LED shows one cell, and
    /// everything but the live cells is dark.
    pub const fn with_led_matrix(self, led_matrix: bool) -> Self {
        Self { led_matrix, ..self }
    }

    /// The controls that the player has.
    pub const fn controls(self) -> Controls {
        self.controls
    }

    /// Sets the controls that the player has, which the buttons' labels and the help then name.
    pub const fn with_controls(self, controls: Controls) -> Self {
        Self { controls, ..self }
    }

    /// The generation at which the game ends. The default is `u64::MAX`.
    pub const fn last_generation(self) -> u64 {
        self.last_generation
    }

    /// Sets the generation at which the game ends, unless every cell has died before.
    pub const fn with_last_generation(self, generation: u64) -> Self {
        Self { last_generation: generation, ..self }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::new()
    }
}

/// A set of colours for the game's screen. Choose one with [`Settings::with_theme`].
///
/// ```
/// use embedded_graphics::prelude::*;
/// use life_core::{Settings, Theme};
///
/// let settings = Settings::new().with_theme(Theme::Dark);
/// let light_blue = settings.theme().live_color();
/// assert!(light_blue.b() > light_blue.r());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Theme {
    /// Blue cells on white.
    #[default]
    Classic,
    /// Light blue cells on black.
    Dark,
    /// On black, newborn cells are yellow, survivors are blue, and cells that just died are grey.
    Age,
    /// On black, a newborn cell takes its colour from its parents, and dead cells fade out.
    ///
    /// That takes a byte for each cell, which only a [`BoardGame`](crate::board::BoardGame) can
    /// have. Any other game looks as it does in [`Dark`](Self::Dark).
    Rainbow,
}

/// The controls that the player has. They decide the buttons' labels and the text of the help.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Controls {
    /// The three buttons on the screen, pressed by touch or through keys of your own.
    #[default]
    Buttons,
    /// The mouse and the keyboard of the desktop simulator, which adds its keys to the help.
    Desktop,
    /// A board's four [keys](crate::Key): A, B, X and Y.
    Abxy,
    /// No controls. Only the grid is ever drawn, as for a saved picture.
    Hidden,
}
