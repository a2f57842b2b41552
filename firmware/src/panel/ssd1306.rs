//! An SSD1306 display of 128 by 64 pixels on I2C.

use life_core::board::Pixels;
use ssd1306::{I2CDisplayInterface, mode::BufferedGraphicsMode, prelude::*};

use super::{Panel, oled_bus::OledBus};
use crate::chip::{
    Chip,
    hal::{I2C, pac::I2C0},
};

/// In clocks, as the driver sets it at first.
const PRECHARGE: u8 = 2;

type Display<Pins> = ssd1306::Ssd1306<
    I2CInterface<OledBus<Pins>>,
    DisplaySize128x64,
    BufferedGraphicsMode<DisplaySize128x64>,
>;

/// The display, and a copy of its picture.
pub struct Ssd1306<Pins> {
    display: Display<Pins>,
}

impl<Pins> Ssd1306<Pins> {
    /// Waits for the display, and sets it up.
    pub fn start(chip: &Chip, bus: I2C<I2C0, Pins>) -> Self {
        let (bus, address) = OledBus::connect(chip, bus);
        let interface = I2CDisplayInterface::new_custom_address(bus, address);
        let mut display =
            ssd1306::Ssd1306::new(interface, DisplaySize128x64, DisplayRotation::Rotate0)
                .into_buffered_graphics_mode();
        // It stays dark until the first picture has replaced the noise in its memory.
        let _ = display.init().and_then(|()| display.set_display_on(false));
        Self { display }
    }
}

impl<Pins> Panel for Ssd1306<Pins> {
    type Display = Display<Pins>;

    fn display(&mut self) -> &mut Self::Display {
        &mut self.display
    }

    fn flush(&mut self) -> bool {
        self.display.flush().is_ok()
    }

    // If the bus fails there is no other way to tell the player, and the game goes on.
    fn light(&mut self, brightness: u8) {
        let contrast = Pixels::Oled.level(brightness) as u8;
        let _ = self.display.set_brightness(Brightness::custom(PRECHARGE, contrast));
        let _ = self.display.set_display_on(true);
    }

    fn switch_off(&mut self) {
        let _ = self.display.set_display_on(false);
    }
}
