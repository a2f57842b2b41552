//! A board's levels of light, and the current that they take.

use super::boards::{Board, Pixels};

const USB_MILLIAMPS: u16 = 500;
const PICO_MILLIAMPS: u32 = 60;

impl Board {
    /// What one colour of an RGB LED draws while it is lit.
    pub const COLOR_MILLIAMPS: u32 = 20;

    /// Values of 1 and 2 are dark on some WS2812s.
    pub const MIN_VALUE: u32 = 3;

    /// How many levels of light it has between dark and full, on its supply.
    pub fn levels(&self) -> u16 {
        let (spare, dimmest) = (self.spare_milliamps(), self.dimmest_milliamps());
        (match self.pixels {
            Pixels::Lcd => 100,
            Pixels::Oled => 255,
            // The intensities are on for 1, 3, 5 and so on parts in 32.
            Pixels::Leds => (spare / dimmest).div_ceil(2).min(5),
            Pixels::PinLeds => 10,
            Pixels::ColorLeds => 14,
            // A usual crowd of cells takes under a quarter of what all white does.
            Pixels::ScannedLeds => (4 * spare / dimmest).min(15),
        }) as u16
    }

    /// The level for a brightness in percent, rounded up so that the dimmest is not dark.
    pub fn level(&self, brightness: u8) -> u16 {
        (self.levels() * u16::from(brightness)).div_ceil(100)
    }

    /// Whether its panel could take more than a supply has.
    pub fn is_current_limited(&self) -> bool {
        self.dimmest_milliamps() > 0
    }

    /// What its supply has left for light.
    pub fn spare_milliamps(&self) -> u32 {
        u32::from(self.panel_config.milliamps.unwrap_or(USB_MILLIAMPS))
            .saturating_sub(self.dark_milliamps())
    }

    /// What it needs, if that is more than its supply has.
    pub(super) fn shortage(&self) -> Option<u32> {
        let light = self.dimmest_milliamps();
        (light > self.spare_milliamps()).then(|| self.dark_milliamps() + light)
    }

    fn dark_milliamps(&self) -> u32 {
        match self.pixels {
            Pixels::ColorLeds => {
                PICO_MILLIAMPS + self.panel_size().width * self.panel_size().height
            }
            Pixels::ScannedLeds => PICO_MILLIAMPS + 100,
            _ => PICO_MILLIAMPS,
        }
    }

    /// What an all-white picture adds at the lowest level.
    fn dimmest_milliamps(&self) -> u32 {
        let (width, height) = self.panel_size().into();
        let white = 3 * Self::COLOR_MILLIAMPS;
        match self.pixels {
            Pixels::Lcd | Pixels::Oled | Pixels::PinLeds => 0,
            // A module takes 330 at its highest intensity, which is 31 times its lowest.
            Pixels::Leds => (width / 8 * 330).div_ceil(31),
            Pixels::ColorLeds => (width * height * white * Self::MIN_VALUE).div_ceil(255),
            // Two rows are lit at once, for 3.5% of the time.
            Pixels::ScannedLeds => (2 * width * white * 35).div_ceil(1000),
        }
    }
}
