//! A strip of MAX7219 modules of 8 by 8 LEDs, with its input on the right.
//!
//! Noise can change any of their registers, and none can be read. So each picture goes out with
//! the whole set-up, which the crate `max7219` cannot send without blanking the LEDs.

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_hal::{digital::OutputPin, spi::SpiBus};
use life_core::Board;
use static_cell::ConstStaticCell;

use super::matrix::{Leds, Matrix};

/// A fifth of the controller's limit, for the sake of loose wires. The mode is 0.
pub const HERTZ: u32 = 2_000_000;

const MAX_MODULES: usize = 16;

const FIRST_DIGIT: u8 = 0x1;
const DECODE: u8 = 0x9;
const INTENSITY: u8 = 0xa;
const SCAN_LIMIT: u8 = 0xb;
const RUNNING: u8 = 0xc;
const TEST: u8 = 0xf;

static LEDS: ConstStaticCell<[BinaryColor; 64 * MAX_MODULES]> =
    ConstStaticCell::new([BinaryColor::Off; _]);

/// The wires to the strip.
pub struct Max7219<Bus, Select> {
    bus: Bus,
    select: Select,
}

impl<Bus: SpiBus, Select: OutputPin> Max7219<Bus, Select> {
    /// `select` is high.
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

    /// The levels are the lowest of the 16 intensities.
    fn show(&mut self, colors: &[BinaryColor], level: u16, _: &Board) -> bool {
        // Sets a register of each module to a value from its LEDs. The far end is the left, and first.
        let mut set = |register: u8, value: &dyn Fn(&[BinaryColor]) -> u8| {
            let is_sent = self.select.set_low().is_ok()
                && colors.chunks(64).all(|leds| self.bus.write(&[register, value(leds)]).is_ok())
                && self.bus.flush().is_ok();
            self.select.set_high().is_ok() && is_sent
        };
        let set_up =
            [(TEST, 0), (DECODE, 0), (SCAN_LIMIT, 7), (INTENSITY, level.saturating_sub(1) as u8)];
        let byte = |leds: &[BinaryColor]| {
            leds[..8].iter().rfold(0, |byte, led| byte << 1 | u8::from(led.is_on()))
        };
        set_up.into_iter().all(|(register, value)| set(register, &|_| value))
            && (0..8).all(|digit| {
                set(FIRST_DIGIT + digit, &|leds| byte(&leds[8 * usize::from(digit)..]))
            })
            && set(RUNNING, &|_| u8::from(level > 0))
    }
}
