//! How a game is played and shown.

use embedded_graphics::pixelcolor::Rgb888;

use crate::game::speed::Speed;

/// How a game is played and shown. The default is the plain game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// How fast it runs.
    pub speed: Speed,
    /// Run without waiting for Start.
    pub start: bool,
    /// Its colours. Monochrome displays ignore them.
    pub theme: Theme,
    /// What the player has to press.
    pub controls: Controls,
    /// End at this generation.
    pub last_generation: Option<u64>,
    /// Give the grid the whole display. The bars come back for the help and for a notice.
    pub grid_only: bool,
    /// The display is a matrix of LEDs: one is a cell, and all but live cells are dark.
    pub led_matrix: bool,
    /// See [`with_explain`](Self::with_explain).
    pub explain: bool,
    /// From 1 to 100.
    pub(crate) brightness: u8,
    /// The player's own, for a dead cell and a live one.
    pub(crate) colours: Option<[Rgb888; 2]>,
}

impl Settings {
    /// The plain game.
    pub const fn new() -> Self {
        Self {
            speed: Speed::per_second(1),
            start: false,
            theme: Theme::Classic,
            controls: Controls::Buttons,
            last_generation: None,
            grid_only: false,
            led_matrix: false,
            explain: false,
            brightness: 100,
            colours: None,
        }
    }

    /// Sets [`speed`](Self::speed).
    pub const fn with_speed(self, speed: Speed) -> Self {
        Self { speed, ..self }
    }

    /// Sets [`start`](Self::start).
    pub const fn with_start(self, start: bool) -> Self {
        Self { start, ..self }
    }

    /// Sets [`theme`](Self::theme).
    pub const fn with_theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// Draws the cells in colours of your own. The theme still colours the rest.
    pub fn with_colours(self, alive: impl Into<Rgb888>, dead: impl Into<Rgb888>) -> Self {
        Self { colours: Some([dead.into(), alive.into()]), ..self }
    }

    /// Sets the first [`brightness`](crate::Game::brightness), kept within 1 to 100.
    pub fn with_brightness(self, percent: u8) -> Self {
        Self { brightness: percent.clamp(1, 100), ..self }
    }

    /// Writes each cell's number of live neighbours on it, and marks who is born or dies next.
    ///
    /// That takes the feature `desktop`, and [`Controls::Desktop`] or [`Controls::Hidden`].
    pub const fn with_explain(self, explain: bool) -> Self {
        Self { explain, ..self }
    }

    /// Sets [`grid_only`](Self::grid_only).
    pub const fn with_grid_only(self, grid_only: bool) -> Self {
        Self { grid_only, ..self }
    }

    /// Sets [`led_matrix`](Self::led_matrix).
    pub const fn with_led_matrix(self, led_matrix: bool) -> Self {
        Self { led_matrix, ..self }
    }

    /// Sets [`controls`](Self::controls).
    pub const fn with_controls(self, controls: Controls) -> Self {
        Self { controls, ..self }
    }

    /// Sets [`last_generation`](Self::last_generation).
    pub const fn with_last_generation(self, generation: u64) -> Self {
        Self { last_generation: Some(generation), ..self }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::new()
    }
}

/// The colours of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
#[non_exhaustive]
pub enum Controls {
    /// The buttons on the screen, by touch or by keys of your own.
    #[default]
    Buttons,
    /// A mouse and a keyboard.
    Desktop,
    /// A board's four [keys](crate::Key).
    Abxy,
    /// Nothing: the grid is drawn alone, as for a picture.
    Hidden,
}
