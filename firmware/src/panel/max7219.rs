//! A strip of four MAX7219 modules of the FC-16 kind, 32 by 8 LEDs, with its input on the right.

use embedded_graphics::{
    framebuffer::{Framebuffer, buffer_size},
    pixelcolor::{
        BinaryColor,
        raw::{BigEndian, RawU1},
    },
};
use embedded_hal::spi::SpiBus;
use embedded_hal_bus::spi::{ExclusiveDevice, NoDelay};
use life_core::board::Pixels;
use max7219::{Command, MAX7219, connectors::SpiConnector};

use super::Panel;
use crate::chip::{hal::fugit::HertzU32, pins::Output};

/// A fifth of the controller's limit, for the sake of loose wires. The mode is 0.
pub const RATE: HertzU32 = HertzU32::MHz(2);

const MODULES: usize = 4;
const WIDTH: usize = 8 * MODULES;

/// A row has a byte for each module, and a byte has its highest bit on the left, as an FC-16 does.
type Picture =
    Framebuffer<BinaryColor, RawU1, BigEndian, WIDTH, 8, { buffer_size::<BinaryColor>(WIDTH, 8) }>;

/// The strip, and a copy of its picture.
pub struct Max7219<Bus: SpiBus> {
    strip: MAX7219<SpiConnector<ExclusiveDevice<Bus, Output, NoDelay>>>,
    picture: Picture,
}

impl<Bus: SpiBus> Max7219<Bus> {
    /// Sets up the strip.
    ///
    /// # Panics
    ///
    /// If the bus fails, which the chip's own cannot.
    pub fn start(bus: Bus, select: Output) -> Self {
        let Ok(device) = ExclusiveDevice::new_no_delay(bus, select);
        let Ok(strip) = MAX7219::from_spi(MODULES, device) else { panic!("SPI cannot fail") };
        Self { strip, picture: Picture::new() }
    }
}

impl<Bus: SpiBus> Panel for Max7219<Bus> {
    type Display = Picture;

    fn display(&mut self) -> &mut Picture {
        &mut self.picture
    }

    /// The driver counts modules from the far end, which is the left.
    fn flush(&mut self) -> bool {
        self.picture.data().iter().enumerate().all(|(index, &leds)| {
            let row = Command::Digit0 as u8 + (index / MODULES) as u8;
            self.strip.write_raw_byte(index % MODULES, row, leds).is_ok()
        })
    }

    fn light(&mut self, brightness: u8) {
        // The lowest 5 of the 16. A module with every LED lit may draw 330 mA at the highest, which
        // is on for 31 parts in 32. The fifth is on for 9, which keeps four within a USB port's 500.
        let intensity = Pixels::Leds.level(brightness) as u8 - 1;
        for module in 0..MODULES {
            let _ = self.strip.set_intensity(module, intensity);
        }
        let _ = self.strip.power_on();
    }

    fn switch_off(&mut self) {
        let _ = self.strip.power_off();
    }
}
