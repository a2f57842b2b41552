//! The driver for a strip of MAX7219 modules of 8 by 8 LEDs, with its input on the right.
//!
//! Electrical noise can change any of their registers, and none can be read back. So the whole
//! configuration is sent with each picture. The `max7219` crate cannot do that without a flicker.

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_hal::{digital::OutputPin, spi::SpiBus};
use life_core::Board;
use static_cell::ConstStaticCell;

use super::matrix::{Leds, Matrix};

/// The clock rate for the SPI bus, which must be in mode 0. It is a fifth of the controller's
/// limit, so that it works over loose wires.
pub const HERTZ: u32 = 2_000_000;

const MAX_MODULES: usize = 16;

// The addresses of the controller's registers. Each of the eight digits holds eight LEDs.
const FIRST_DIGIT: u8 = 0x1;
const DECODE: u8 = 0x9;
const INTENSITY: u8 = 0xa;
const SCAN_LIMIT: u8 = 0xb;
const RUNNING: u8 = 0xc;
const TEST: u8 = 0xf;

static LEDS: ConstStaticCell<[BinaryColor; 64 * MAX_MODULES]> =
    ConstStaticCell::new([BinaryColor::Off; _]);

/// A strip of MAX7219 modules on an SPI bus.
pub struct Max7219<Bus, Select> {
    bus: Bus,
    select: Select,
}

impl<Bus: SpiBus, Select: OutputPin> Max7219<Bus, Select> {
    /// Creates the panel. The chip select pin `select` must already be high.
    ///
    /// # Panics
    ///
    /// If called twice.
    pub fn matrix(bus: Bus, select: Select) -> Matrix<Self> {
        Matrix::of(Self { bus, select }, Board::PICO_MAX7219, LEDS.take())
    }
}

impl<Bus: SpiBus, Select: OutputPin> Leds for Max7219<Bus, Select> {
    type Colour = BinaryColor;

    const CAN_FORGET: bool = true;

    /// Levels from 1 upwards are the controller's intensities from its lowest upwards.
    fn show(&mut self, colors: &[BinaryColor], level: u16, _: &Board) -> bool {
        // Writes one register of every module, with a value that is computed from that module's 64
        // LEDs. The leftmost module is the furthest from the input, so it is sent first.
        let mut set = |register: u8, value: &dyn Fn(&[BinaryColor]) -> u8| {
            let is_sent = self.select.set_low().is_ok()
                && colors.chunks(64).all(|leds| self.bus.write(&[register, value(leds)]).is_ok())
                && self.bus.flush().is_ok();
            self.select.set_high().is_ok() && is_sent
        };
        let intensity = level.saturating_sub(1) as u8;
        let set_up = [(TEST, 0), (DECODE, 0), (SCAN_LIMIT, 7), (INTENSITY, intensity)];
        set_up.into_iter().all(|(register, value)| set(register, &|_| value))
            && (0..8).all(|digit| set(FIRST_DIGIT + digit, &|leds| digit_value(leds, digit)))
            && set(RUNNING, &|_| u8::from(level > 0))
    }
}

/// Packs the eight LEDs of one digit of a module into a byte, with the first in the lowest bit.
fn digit_value(module: &[BinaryColor], digit: u8) -> u8 {
    let leds = &module[8 * usize::from(digit)..][..8];
    leds.iter().rfold(0, |byte, led| (byte << 1) | u8::from(led.is_on()))
}
