//! A strip of four MAX7219 modules of the FC-16 kind, 32 by 8 LEDs, with its input on the right.
//!
//! Noise can change any of their registers, and none can be read. So each picture goes out with
//! the whole set-up, which the crate `max7219` cannot send without blanking the LEDs.

use embedded_graphics::{
    framebuffer::{Framebuffer, buffer_size},
    pixelcolor::{
        BinaryColor,
        raw::{BigEndian, RawU1},
    },
};
use embedded_hal::{digital::OutputPin, spi::SpiBus};
use life_core::board::Pixels;

use super::Panel;

/// A fifth of the controller's limit, for the sake of loose wires. The mode is 0.
pub const HERTZ: u32 = 2_000_000;

const MODULES: usize = 4;
const WIDTH: usize = 8 * MODULES;

const FIRST_ROW: u8 = 0x1;
const DECODE: u8 = 0x9;
const INTENSITY: u8 = 0xa;
const SCAN_LIMIT: u8 = 0xb;
const RUNNING: u8 = 0xc;
const TEST: u8 = 0xf;

/// A row has a byte for each module, and a byte has its highest bit on the left, as an FC-16 does.
type Picture =
    Framebuffer<BinaryColor, RawU1, BigEndian, WIDTH, 8, { buffer_size::<BinaryColor>(WIDTH, 8) }>;

/// The strip, and a copy of its picture.
pub struct Max7219<Bus, Select> {
    bus: Bus,
    select: Select,
    picture: Picture,
    /// Zero is off, and the rest are the lowest 5 of the 16 intensities. A module with every LED
    /// lit may draw 330 mA at the highest, which is on for 31 parts in 32. The fifth is on for 9,
    /// which keeps four of them within a USB port's 500.
    level: u8,
}

impl<Bus: SpiBus, Select: OutputPin> Max7219<Bus, Select> {
    /// `select` is high.
    pub fn new(bus: Bus, select: Select) -> Self {
        Self { bus, select, picture: Picture::new(), level: 0 }
    }

    /// Sets a register of each module, from the far end, which is the left.
    fn set(&mut self, register: u8, values: [u8; MODULES]) -> bool {
        let bytes = values.map(|value| [register, value]);
        let is_sent = self.select.set_low().is_ok()
            && self.bus.write(bytes.as_flattened()).and_then(|()| self.bus.flush()).is_ok();
        self.select.set_high().is_ok() && is_sent
    }
}

impl<Bus: SpiBus, Select: OutputPin> Panel for Max7219<Bus, Select> {
    type Display = Picture;

    const HAS_COPY: bool = true;

    fn display(&mut self) -> &mut Picture {
        &mut self.picture
    }

    fn flush(&mut self) -> bool {
        let (picture, level) = (*self.picture.data(), self.level);
        let mut rows = (FIRST_ROW..).zip(picture.as_chunks().0);
        let set_up =
            [(TEST, 0), (DECODE, 0), (SCAN_LIMIT, 7), (INTENSITY, level.saturating_sub(1))];
        set_up.into_iter().all(|(register, value)| self.set(register, [value; MODULES]))
            && rows.all(|(register, &leds)| self.set(register, leds))
            && self.set(RUNNING, [level.min(1); MODULES])
    }

    fn light(&mut self, brightness: u8) {
        self.level = Pixels::Leds.level(brightness) as u8;
        self.flush();
    }

    fn switch_off(&mut self) {
        self.light(0);
    }
}
