//! How a game is played and shown.

use embedded_graphics::pixelcolor::Rgb888;

use super::speed::Speed;
use crate::world::CellColors;

/// How a game is played and shown. The default is the plain game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Settings {
    pub(crate) speed: Speed,
    pub(crate) start: bool,
    pub(crate) theme: Theme,
    pub(crate) controls: Controls,
    pub(crate) last_generation: u64,
    pub(crate) grid_only: bool,
    pub(crate) led_matrix: bool,
    pub(crate) brightness: u8,
    pub(crate) colors: Option<CellColors>,
}

impl Settings {
    /// The plain game.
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
            colors: None,
        }
    }

    /// How fast the game runs.
    pub const fn speed(self) -> Speed {
        self.speed
    }

    /// Sets the [speed](Self::speed).
    pub const fn with_speed(self, speed: Speed) -> Self {
        Self { speed, ..self }
    }

    /// Runs without waiting for Start.
    pub const fn with_start(self, start: bool) -> Self {
        Self { start, ..self }
    }

    /// The colours.
    pub const fn theme(self) -> Theme {
        self.theme
    }

    /// Sets the colours. Monochrome displays ignore them.
    pub const fn with_theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// Draws the cells in colours of your own. The theme still colours the rest.
    pub const fn with_colours(self, alive: Rgb888, dead: Rgb888) -> Self {
        Self { colors: Some(CellColors { alive, dead: Some(dead) }), ..self }
    }

    /// How bright the display should be, from 1 to 100. Dimming it is up to you.
    pub const fn brightness(self) -> u8 {
        self.brightness
    }

    /// Sets the [brightness](Self::brightness), kept within 1 to 100.
    pub const fn with_brightness(self, percent: u8) -> Self {
        let brightness = match percent {
            0 => 1,
            1..=100 => percent,
            _ => 100,
        };
        Self { brightness, ..self }
    }

    /// Gives the grid the whole display. The bars come back for the help and for a notice.
    pub const fn with_grid_only(self, grid_only: bool) -> Self {
        Self { grid_only, ..self }
    }

    /// Says that the display is a matrix of LEDs: one is a cell, and all but live cells are dark.
    pub const fn with_led_matrix(self, led_matrix: bool) -> Self {
        Self { led_matrix, ..self }
    }

    /// Says what the player has to press.
    pub const fn with_controls(self, controls: Controls) -> Self {
        Self { controls, ..self }
    }

    /// Ends the game at this generation.
    pub const fn with_last_generation(self, generation: u64) -> Self {
        Self { last_generation: generation, ..self }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::new()
    }
}

/// The colours of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Theme {
    /// Blue on white.
    #[default]
    Classic,
    /// Light blue on black.
    Dark,
    /// Newborn, surviving and just-died cells each have a colour.
    Age,
}

/// What the player has to press, which decides the buttons' labels and the help.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Controls {
    /// The buttons on the screen, by touch or by keys of your own.
    #[default]
    Buttons,
    /// A mouse and a keyboard, of which the [stage](crate::internal::Renderer::help_paragraphs) tells.
    Desktop,
    /// A board's four [keys](crate::Key).
    Abxy,
    /// Nothing: the grid is drawn alone, as for a picture.
    Hidden,
}
