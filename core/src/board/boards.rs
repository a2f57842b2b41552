//! The boards that the firmware supports: their screens, and their games at power-on.

use core::time::Duration;

use embedded_graphics::{
    geometry::{Point, Size},
    primitives::Rectangle,
};

use super::record::{Record, RecordError};
use crate::{
    game::{
        layout::Layout,
        settings::{Controls, Settings},
        whole::FixedGame,
    },
    grid::{DEFAULT_SIZE, fits},
    world::{Plan, Sequel},
};

/// A board's screen, as both the firmware and the simulator need to know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Board {
    /// Its name on the command line, and that of its firmware image.
    pub name: &'static str,
    /// Its width and height in pixels.
    pub screen: Size,
    /// What its pixels are.
    pub pixels: Pixels,
}

/// The kinds of pixel that a [`Board`] may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Pixels {
    /// An LCD's, in RGB565.
    Lcd,
    /// An OLED's, each lit or dark.
    Oled,
    /// A matrix of LEDs, each lit or dark.
    Leds,
    /// A matrix of LEDs, in RGB888.
    ColourLeds,
}

impl Pixels {
    /// How many levels of light they have between dark and full.
    pub const fn levels(self) -> u16 {
        match self {
            Self::Lcd => 100,
            Self::Oled => 255,
            Self::Leds => 5,
            Self::ColourLeds => 14,
        }
    }

    /// The level for a brightness in percent, rounded up so that the dimmest is not dark.
    pub const fn level(self, brightness: u8) -> u16 {
        (self.levels() * brightness as u16).div_ceil(100)
    }
}

impl Board {
    /// Pimoroni's Pico Display Pack.
    pub const PICO_DISPLAY: Self = Self::new("pico-display", 240, 135, Pixels::Lcd);

    /// Pimoroni's Pico Display Pack 2.0" and 2.8".
    pub const PICO_DISPLAY_2: Self = Self::new("pico-display-2", 320, 240, Pixels::Lcd);

    /// An SSD1306 module.
    pub const PICO_OLED: Self = Self::new("pico-oled", 128, 64, Pixels::Oled);

    /// Waveshare's Pico-LCD-1.3.
    pub const PICO_WAVESHARE: Self = Self::new("pico-waveshare", 240, 240, Pixels::Lcd);

    /// An SH1106 module.
    pub const PICO_SH1106: Self = Self::new("pico-sh1106", 128, 64, Pixels::Oled);

    /// Four MAX7219 modules in a row.
    pub const PICO_MAX7219: Self = Self::new("pico-max7219", 32, 8, Pixels::Leds);

    /// A panel of WS2812 LEDs.
    pub const PICO_WS2812: Self = Self::new("pico-ws2812", 16, 16, Pixels::ColourLeds);

    /// Every board.
    pub const ALL: &[Self] = &[
        Self::PICO_DISPLAY,
        Self::PICO_DISPLAY_2,
        Self::PICO_OLED,
        Self::PICO_WAVESHARE,
        Self::PICO_SH1106,
        Self::PICO_MAX7219,
        Self::PICO_WS2812,
    ];

    const fn new(name: &'static str, width: u32, height: u32, pixels: Pixels) -> Self {
        Self { name, screen: Size::new(width, height), pixels }
    }

    /// What this board makes of a game with these settings.
    pub fn policy(&self, settings: Settings) -> Policy {
        let is_matrix = matches!(self.pixels, Pixels::Leds | Pixels::ColourLeds);
        let screen = Rectangle::new(Point::zero(), self.screen);
        Policy {
            settings: Settings {
                start: settings.start || is_matrix,
                controls: Controls::Abxy,
                led_matrix: is_matrix,
                ..settings
            },
            sequel: if is_matrix { Sequel::FirstGrid } else { Sequel::Nothing },
            default_grid: if is_matrix { self.screen } else { DEFAULT_SIZE },
            largest_grid: Layout::new(screen, 1, !settings.grid_only).middle().size,
        }
    }

    /// Sets up `game`, which has room for the whole screen, from the record at the start of
    /// `flash`. If there is none, `built_in` plays; if it is unplayable, with a notice.
    ///
    /// # Errors
    ///
    /// If `built_in` is needed and is unplayable too, or `game` is too small.
    pub fn power_on<const W: u32, const H: u32, const WORDS: usize>(
        &self,
        game: &mut FixedGame<W, H, WORDS>,
        flash: &[u8],
        built_in: &[u8],
        fresh_seed: impl FnOnce() -> u64,
        now: Duration,
    ) -> Result<(), RecordError> {
        let saved = self.read(flash);
        let (record, policy) = match saved {
            Ok(Some(playable)) => playable,
            _ => self.read(built_in)?.ok_or(RecordError::Damaged)?,
        };
        let seed = if record.draws_seed { fresh_seed() } else { record.plan.seed };
        let plan = Plan { seed, sequel: record.plan.sequel.or(policy.sequel), ..record.plan };
        let world = game.world_mut().set_up(record.size, plan, |cells| record.draw(cells));
        world.map_err(|_| RecordError::TooLarge)?;
        game.begin(policy.settings, now);
        if let Err(error) = saved {
            game.show_notice(error.notice());
        }
        Ok(())
    }

    fn read<'a>(&self, flash: &'a [u8]) -> Result<Option<(Record<'a>, Policy)>, RecordError> {
        let Some(record) = Record::read(flash)? else { return Ok(None) };
        let policy = self.policy(record.settings);
        let has_room = fits(record.size, policy.largest_grid);
        if has_room { Ok(Some((record, policy))) } else { Err(RecordError::TooLarge) }
    }
}

/// All that a board decides about a game, for the firmware and the simulator alike.
#[derive(Clone, Copy, Debug)]
pub struct Policy {
    /// It has its four keys. A matrix shows no buttons, and so starts by itself.
    pub settings: Settings,
    /// Unless the game has one of its own. A matrix loops.
    pub sequel: Sequel,
    /// The grid of a pattern that names none: on a matrix, all of it.
    pub default_grid: Size,
    /// A cell for each pixel that the status line and the buttons leave.
    pub largest_grid: Size,
}
