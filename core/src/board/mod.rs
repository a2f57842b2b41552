//! The boards that the firmware supports: their screens, and their games at power-on.

pub mod record;

use core::time::Duration;

use embedded_graphics::geometry::Size;

use crate::{
    board::record::{Record, RecordError},
    game::Game,
    game::screen::grid_area_size,
    game::settings::{Controls, Settings},
    grid::storage::{Storage, fits},
    world::Sequel,
};

/// A board's screen, as both the firmware and the simulator need to know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Board {
    /// Its name on the command line, and that of its firmware image.
    pub name: &'static str,
    /// Its width and height in pixels.
    pub screen: Size,
    /// Whether a pixel is one bit. Otherwise it is RGB565, or RGB888 on a matrix.
    pub is_monochrome: bool,
    /// Whether it is a matrix of LEDs, which shows no buttons and so starts by itself and loops.
    pub is_matrix: bool,
}

impl Board {
    /// Pimoroni's Pico Display Pack.
    pub const PICO_DISPLAY: Self = Self::new("pico-display", 240, 135);

    /// Pimoroni's Pico Display Pack 2.0" and 2.8".
    pub const PICO_DISPLAY_2: Self = Self::new("pico-display-2", 320, 240);

    /// An SSD1306 module.
    pub const PICO_OLED: Self = Self::new("pico-oled", 128, 64).monochrome();

    /// Waveshare's Pico-LCD-1.3.
    pub const PICO_WAVESHARE: Self = Self::new("pico-waveshare", 240, 240);

    /// An SH1106 module.
    pub const PICO_SH1106: Self = Self::new("pico-sh1106", 128, 64).monochrome();

    /// Four MAX7219 modules in a row.
    pub const PICO_MAX7219: Self = Self::new("pico-max7219", 32, 8).monochrome().matrix();

    /// A panel of WS2812 LEDs.
    pub const PICO_WS2812: Self = Self::new("pico-ws2812", 16, 16).matrix();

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

    const fn new(name: &'static str, width: u32, height: u32) -> Self {
        Self { name, screen: Size::new(width, height), is_monochrome: false, is_matrix: false }
    }

    const fn monochrome(self) -> Self {
        Self { is_monochrome: true, ..self }
    }

    const fn matrix(self) -> Self {
        Self { is_matrix: true, ..self }
    }

    /// The largest grid: a cell for each pixel between the status line and the buttons. Shown
    /// [alone](Settings::grid_only), a grid may be as large as the screen.
    pub const fn max_grid(&self) -> Size {
        grid_area_size(self.screen)
    }

    /// `settings`, as this board plays them.
    pub fn settings(&self, settings: Settings) -> Settings {
        let start = settings.start || self.is_matrix;
        Settings { start, controls: Controls::Abxy, led_matrix: self.is_matrix, ..settings }
    }

    /// `sequel`, as this board plays it.
    pub fn sequel(&self, sequel: Sequel) -> Sequel {
        if self.is_matrix && sequel == Sequel::Nothing { Sequel::FirstGrid } else { sequel }
    }

    /// Sets up `game`, which has room for the whole screen, from the record at the start of
    /// `flash`. If there is none, `built_in` plays; if it is unplayable, with a notice.
    ///
    /// # Errors
    ///
    /// If `built_in` is needed and is unplayable too, or `game` is too small.
    pub fn power_on(
        &self,
        game: &mut Game<impl Storage>,
        flash: &[u8],
        built_in: &[u8],
        fresh_seed: impl FnOnce() -> u64,
        now: Duration,
    ) -> Result<(), RecordError> {
        let saved = self.read(flash);
        let mut record = match saved {
            Ok(Some(record)) => record,
            _ => self.read(built_in)?.ok_or(RecordError::Damaged)?,
        };
        record.plan.sequel = self.sequel(record.plan.sequel);
        record.set_up(game.world_mut(), fresh_seed).map_err(|_| RecordError::TooLarge)?;
        game.begin(self.settings(record.settings()), now);
        if let Err(error) = saved {
            game.show_notice(error.notice());
        }
        Ok(())
    }

    fn read<'a>(&self, flash: &'a [u8]) -> Result<Option<Record<'a>>, RecordError> {
        match Record::read(flash, self.screen)? {
            Some(record) if !record.settings().grid_only && !fits(record.size, self.max_grid()) => {
                Err(RecordError::TooLarge)
            }
            record => Ok(record),
        }
    }
}
