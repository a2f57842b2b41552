//! An SH1106 display of 128 by 64 pixels on I2C.
//!
//! Of its drivers, `sh1106` cannot switch it off, and `oled_async` needs an executor.

use core::{convert::Infallible, ops::Range};

use embedded_graphics::{pixelcolor::BinaryColor, prelude::*};
use embedded_hal::i2c::{I2c, Operation::Write};
use life_core::{Board, board::Pixels};

use super::{Panel, oled_bus::OledBus};
use crate::chip::{
    Chip,
    hal::{I2C, pac::I2C0},
};

const SIZE: Size = Board::PICO_SH1106.screen;
const WIDTH: usize = SIZE.width as usize;
/// The glass shows the middle of the controller's 132 columns.
const FIRST_COLUMN: u8 = 2;

/// The first byte of a transfer says what the rest are.
const COMMANDS: u8 = 0x00;
const PIXELS: u8 = 0x40;

const COLUMN_LOW: u8 = 0x00;
const COLUMN_HIGH: u8 = 0x10;
const CONTRAST: u8 = 0x81;
const DISPLAY_OFF: u8 = 0xae;
const DISPLAY_ON: u8 = 0xaf;
const PAGE: u8 = 0xb0;

/// With the values that Adafruit's driver sends.
const SET_UP: &[u8] = &[
    0xd5, 0x80, // The clock.
    0xa8, 0x3f, // 64 rows,
    0xd3, 0x00, 0x40, // from the first,
    0xda, 0x12, // wired to alternate sides.
    0xa1, 0xc8, // Upright.
    0xad, 0x8b, 0x33, // The charge pump on, at 9 V.
    0xd9, 0x1f, // The precharge.
    0xdb, 0x40, // The voltage of a resting row.
    0xa4, 0xa6, // Show the memory, not inverted.
];

/// Eight rows: a byte for each column, with its lowest bit at the top.
struct Page {
    columns: [u8; WIDTH],
    unsent: Range<usize>,
}

/// The display, and a copy of its picture.
pub struct Sh1106<Pins> {
    bus: OledBus<Pins>,
    address: u8,
    pages: [Page; SIZE.height as usize / 8],
}

impl<Pins> Sh1106<Pins> {
    /// Waits for the display, and sets it up.
    pub fn start(chip: &Chip, bus: I2C<I2C0, Pins>) -> Self {
        let (mut bus, address) = OledBus::connect(chip, bus);
        send(&mut bus, address, COMMANDS, SET_UP);
        let pages = core::array::from_fn(|_| Page { columns: [0; WIDTH], unsent: 0..WIDTH });
        Self { bus, address, pages }
    }
}

/// Says whether that worked.
fn send(bus: &mut impl I2c, address: u8, kind: u8, bytes: &[u8]) -> bool {
    bus.transaction(address, &mut [Write(&[kind]), Write(bytes)]).is_ok()
}

impl<Pins> Panel for Sh1106<Pins> {
    type Display = Self;

    fn display(&mut self) -> &mut Self {
        self
    }

    fn flush(&mut self) -> bool {
        let Self { bus, address, pages } = self;
        for (page, number) in pages.iter_mut().zip(0..).filter(|(page, _)| !page.unsent.is_empty())
        {
            let column = FIRST_COLUMN + page.unsent.start as u8;
            let place = [PAGE | number, COLUMN_LOW | column & 0xf, COLUMN_HIGH | column >> 4];
            let columns = &page.columns[page.unsent.clone()];
            if !(send(bus, *address, COMMANDS, &place) && send(bus, *address, PIXELS, columns)) {
                return false;
            }
            page.unsent = 0..0;
        }
        true
    }

    // If the bus fails there is no other way to tell the player, and the game goes on.
    fn light(&mut self, brightness: u8) {
        let contrast = Pixels::Oled.level(brightness) as u8;
        send(&mut self.bus, self.address, COMMANDS, &[CONTRAST, contrast, DISPLAY_ON]);
    }

    fn switch_off(&mut self) {
        send(&mut self.bus, self.address, COMMANDS, &[DISPLAY_OFF]);
    }
}

impl<Pins> OriginDimensions for Sh1106<Pins> {
    fn size(&self) -> Size {
        SIZE
    }
}

impl<Pins> DrawTarget for Sh1106<Pins> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(point, colour) in pixels {
            let (x, y) = (point.x as usize, point.y as usize);
            let Some(Page { columns, unsent }) = self.pages.get_mut(y / 8) else { continue };
            let Some(column) = columns.get_mut(x) else { continue };
            let bit = 1 << (y % 8);
            if (*column & bit != 0) != colour.is_on() {
                *column ^= bit;
                let Range { start, end } = *unsent;
                *unsent = if start == end { x..x + 1 } else { start.min(x)..end.max(x + 1) };
            }
        }
        Ok(())
    }
}
