//! A strip of MAX7219 modules of 8 by 8 LEDs, with its input on the right.
//!
//! Noise can change any of their registers, and none can be read. So each picture goes out with
//! the whole set-up, which the crate `max7219` cannot send without blanking the LEDs.

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_hal::{digital::OutputPin, spi::SpiBus};
use life_core::Board;
use static_cell::ConstStaticCell;

use super::{Panel, picture::Picture};

/// A fifth of the controller's limit, for the sake of loose wires. The mode is 0.
pub const HERTZ: u32 = 2_000_000;

const MOST_MODULES: usize = 16;

const FIRST_DIGIT: u8 = 0x1;
const DECODE: u8 = 0x9;
const INTENSITY: u8 = 0xa;
const SCAN_LIMIT: u8 = 0xb;
const RUNNING: u8 = 0xc;
const TEST: u8 = 0xf;

static LEDS: ConstStaticCell<[BinaryColor; 64 * MOST_MODULES]> =
    ConstStaticCell::new([BinaryColor::Off; _]);

/// The strip, and a copy of its picture.
pub struct Max7219<Bus, Select> {
    bus: Bus,
    select: Select,
    picture: Picture<BinaryColor>,
    /// Zero is off, and the rest are the lowest of the 16 intensities.
    level: u8,
}

impl<Bus: SpiBus, Select: OutputPin> Max7219<Bus, Select> {
    /// `select` is high.
    ///
    /// # Panics
    ///
    /// If called twice.
    pub fn new(bus: Bus, select: Select) -> Self {
        Self { bus, select, picture: Picture::new(Board::PICO_MAX7219, LEDS.take()), level: 0 }
    }

    /// Sets a register of each module to a value from its LEDs. The far end is the left, and first.
    fn set(&mut self, register: u8, value: impl Fn(&[BinaryColor]) -> u8) -> bool {
        let mut modules = self.picture.leds().chunks(64);
        let is_sent = self.select.set_low().is_ok()
            && modules.all(|leds| self.bus.write(&[register, value(leds)]).is_ok())
            && self.bus.flush().is_ok();
        self.select.set_high().is_ok() && is_sent
    }
}

impl<Bus: SpiBus, Select: OutputPin> Panel for Max7219<Bus, Select> {
    type Display = Picture<BinaryColor>;

    const HAS_COPY: bool = true;

    fn fit(&mut self, board: &Board) {
        self.picture.board = *board;
    }

    fn display(&mut self) -> &mut Self::Display {
        &mut self.picture
    }

    fn flush(&mut self) -> bool {
        let level = self.level;
        let set_up =
            [(TEST, 0), (DECODE, 0), (SCAN_LIMIT, 7), (INTENSITY, level.saturating_sub(1))];
        let byte = |leds: &[BinaryColor]| {
            leds[..8].iter().rfold(0, |byte, led| byte << 1 | u8::from(led.is_on()))
        };
        set_up.into_iter().all(|(register, value)| self.set(register, |_| value))
            && (0..8).all(|digit| {
                self.set(FIRST_DIGIT + digit, |leds| byte(&leds[8 * usize::from(digit)..]))
            })
            && self.set(RUNNING, |_| level.min(1))
    }

    fn light(&mut self, brightness: u8) {
        self.level = self.picture.board.level(brightness) as u8;
        self.flush();
    }

    fn switch_off(&mut self) {
        self.light(0);
    }
}
