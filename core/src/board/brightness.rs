//! A panel's levels of brightness, and the current that they draw from the power supply.

use super::boards::{Board, MODULE_SIDE, Pixels};

/// The supply of a board whose [`PanelConfig`](super::PanelConfig) names none.
const USB_MILLIAMPS: u16 = 500;
/// What a Pico draws by itself.
const PICO_MILLIAMPS: u32 = 60;
/// What the logic of a HUB75 panel draws.
const HUB75_LOGIC_MILLIAMPS: u32 = 100;
/// What a fully lit MAX7219 module draws at its highest intensity, which is 31 times its lowest.
const MODULE_MILLIAMPS: u32 = 330;

impl Board {
    /// The current that one colour of an RGB LED draws while it is lit.
    pub const COLOR_MILLIAMPS: u32 = 20;
    /// The lowest value of a colour that lights every WS2812. Some stay dark at 1 and 2.
    pub const MIN_VALUE: u32 = 3;

    /// The number of brightness levels above dark that the panel has on its power supply.
    pub fn levels(&self) -> u16 {
        let spare = self.spare_milliamps();
        // Only a panel with no pixels draws nothing.
        let lowest_level = self.lowest_level_milliamps().max(1);
        let levels = match self.pixels {
            Pixels::Lcd => 100,
            Pixels::Oled => 255,
            // A MAX7219's intensities light an LED for 1, 3, 5 and so on parts in 32.
            Pixels::Leds => (spare / lowest_level).div_ceil(2).min(5),
            Pixels::PinLeds => 10,
            Pixels::ColorLeds => 14,
            // A typical grid draws under a quarter of what an all-white picture does.
            Pixels::ScannedLeds => (4 * spare / lowest_level).min(15),
        };
        levels as u16
    }

    /// Converts a brightness in percent to one of the panel's [levels](Self::levels). It rounds
    /// up, so only a brightness of 0 is dark.
    pub fn level(&self, brightness: u8) -> u16 {
        (self.levels() * u16::from(brightness)).div_ceil(100)
    }

    /// Whether the panel could draw more current than a supply gives, and so has to be limited.
    pub fn is_current_limited(&self) -> bool {
        self.lowest_level_milliamps() > 0
    }

    /// The current that is left for lighting LEDs, once the chip and the dark panel have theirs.
    pub fn spare_milliamps(&self) -> u32 {
        let supply = self.panel_config.milliamps.unwrap_or(USB_MILLIAMPS);
        u32::from(supply).saturating_sub(self.dark_milliamps())
    }

    /// The current that lights every LED at the lowest level, if the supply gives less than that.
    pub(super) fn needed_milliamps_if_short(&self) -> Option<u32> {
        let for_light = self.lowest_level_milliamps();
        (for_light > self.spare_milliamps()).then(|| self.dark_milliamps() + for_light)
    }

    /// The current that the whole board draws while every LED is dark.
    fn dark_milliamps(&self) -> u32 {
        let for_panel = match self.pixels {
            // Each WS2812 draws about 1 mA for its own logic.
            Pixels::ColorLeds => self.screen.width * self.screen.height,
            Pixels::ScannedLeds => HUB75_LOGIC_MILLIAMPS,
            Pixels::Lcd | Pixels::Oled | Pixels::Leds | Pixels::PinLeds => 0,
        };
        PICO_MILLIAMPS + for_panel
    }

    /// The current that an all-white picture adds at the lowest level of brightness.
    fn lowest_level_milliamps(&self) -> u32 {
        let (width, height) = self.panel_size().into();
        let white_led = 3 * Self::COLOR_MILLIAMPS;
        match self.pixels {
            Pixels::Lcd | Pixels::Oled | Pixels::PinLeds => 0,
            Pixels::Leds => {
                let modules = width.div_ceil(MODULE_SIDE) * height.div_ceil(MODULE_SIDE);
                (modules * MODULE_MILLIAMPS).div_ceil(31)
            }
            Pixels::ColorLeds => (width * height * white_led * Self::MIN_VALUE).div_ceil(255),
            // Two rows are lit at once, for 3.5% of the time.
            Pixels::ScannedLeds => (2 * width * white_led * 35).div_ceil(1000),
        }
    }
}
