//! An SSD1306 or an SH1106 display of 128 by 64 or 32 pixels on I2C.
//!
//! Their drivers blank the display to set it up, so they cannot do that again unseen.

use core::{convert::Infallible, mem::take, ops::Range};

use embedded_graphics::{pixelcolor::BinaryColor, prelude::*, primitives::Rectangle};
use embedded_hal::i2c::I2c;
use life_core::Board;

use super::Panel;

const WIDTH: usize = 128;
const MAX_PAGES: usize = 8;

/// A module answers at this or the next, as its SA0 pin is strapped.
const ADDRESS: u8 = 0x3c;

/// The first byte of a transfer says what the rest are.
const COMMANDS: u8 = 0x00;
const PIXELS: u8 = 0x40;

const COLUMN_LOW: u8 = 0x00;
const COLUMN_HIGH: u8 = 0x10;
const CONTRAST: u8 = 0x81;
const DISPLAY_OFF: u8 = 0xae;
const PAGE: u8 = 0xb0;

/// What both take, with the values that Adafruit's drivers send.
const SET_UP: &[u8] = &[
    0xe3, 0xe3, 0xe3, 0xe3, 0xe3, 0xe3, // Nothing, for a command that was cut short to take.
    0xd5, 0x80, // The clock.
    0xd3, 0x00, 0x40, // From the first row.
    0xa1, 0xc8, // Upright.
    0xdb, 0x40, // The voltage of a resting row.
    0xa4, 0xa6, // Show the memory, not inverted.
];

/// The number of rows, and how they are wired: 64 to alternate sides, and 32 in order.
const FOR_64_ROWS: &[u8] = &[0xa8, 0x3f, 0xda, 0x12];
const FOR_32_ROWS: &[u8] = &[0xa8, 0x1f, 0xda, 0x02];

/// What sets one controller apart from the other.
pub struct Controller {
    /// Where the glass starts among its columns.
    first_column: u8,
    set_up: &'static [u8],
}

/// With no scrolling, addressed by pages, its charge pump on, and a short precharge that lets it dim.
pub const SSD1306: Controller =
    Controller { first_column: 0, set_up: &[0x2e, 0x20, 0x02, 0x8d, 0x14, 0xd9, 0x21] };

/// With its charge pump on at 9 V, and its precharge.
pub const SH1106: Controller =
    Controller { first_column: 2, set_up: &[0xad, 0x8b, 0x33, 0xd9, 0x1f] };

/// Eight rows: a byte for each column, with its lowest bit at the top.
struct Page {
    columns: [u8; WIDTH],
    unsent: Range<usize>,
}

/// The display, and a copy of its picture.
pub struct Oled<Bus> {
    bus: Bus,
    controller: Controller,
    board: Board,
    /// `None` from a failed write until the display has been set up again.
    address: Option<u8>,
    pages: [Page; MAX_PAGES],
    /// Zero is off.
    contrast: u8,
    is_contrast_unsent: bool,
}

impl<Bus: I2c> Oled<Bus> {
    /// The display need not answer yet, and may take longer than the chip to power up.
    pub fn new(bus: Bus, controller: Controller) -> Self {
        let pages = core::array::from_fn(|_| Page { columns: [0; WIDTH], unsent: 0..0 });
        let board = Board::PICO_OLED;
        Self {
            bus,
            controller,
            board,
            address: None,
            pages,
            contrast: 0,
            is_contrast_unsent: false,
        }
    }
}

impl<Bus: I2c> Panel for Oled<Bus> {
    type Display = Self;

    const HAS_COPY: bool = true;

    fn fit(&mut self, board: &Board) {
        self.board = *board;
    }

    fn display(&mut self) -> &mut Self {
        self
    }

    fn restore(&mut self) {
        let first = self.address.unwrap_or(ADDRESS);
        let pages = self.board.screen.height as usize / 8;
        let parts = [
            SET_UP,
            if pages == MAX_PAGES { FOR_64_ROWS } else { FOR_32_ROWS },
            self.controller.set_up,
        ];
        let answers =
            |&address: &u8| parts.iter().all(|it| write(&mut self.bus, address, COMMANDS, it));
        self.address = [first, first ^ 1].into_iter().find(answers);
        self.pages[..pages].iter_mut().for_each(|page| page.unsent = 0..WIDTH);
        self.is_contrast_unsent = true;
    }

    fn flush(&mut self) -> bool {
        let Self { bus, address, .. } = self;
        let mut send =
            |kind, bytes: &[u8]| *address = address.filter(|&to| write(bus, to, kind, bytes));
        for (page, number) in self.pages.iter_mut().zip(0..).filter(|it| !it.0.unsent.is_empty()) {
            let column = self.controller.first_column + page.unsent.start as u8;
            send(COMMANDS, &[PAGE | number, COLUMN_LOW | column & 0xf, COLUMN_HIGH | column >> 4]);
            send(PIXELS, &page.columns[take(&mut page.unsent)]);
        }
        // After the picture, so that the noise in a new display's memory never shows.
        if take(&mut self.is_contrast_unsent) {
            send(COMMANDS, &[CONTRAST, self.contrast, DISPLAY_OFF | self.contrast.min(1)]);
        }
        // The copy is whole, and the next `restore` mends whatever has failed.
        true
    }

    fn light(&mut self, brightness: u8) {
        (self.contrast, self.is_contrast_unsent) = (self.board.level(brightness) as u8, true);
        self.flush();
    }

    fn switch_off(&mut self) {
        self.light(0);
        if self.address.is_none() {
            self.restore();
            self.flush();
        }
    }
}

/// Says whether every byte was acknowledged.
fn write(bus: &mut impl I2c, address: u8, kind: u8, bytes: &[u8]) -> bool {
    let mut whole = [kind; 1 + WIDTH];
    whole[1..][..bytes.len()].copy_from_slice(bytes);
    bus.write(address, &whole[..=bytes.len()]).is_ok()
}

impl<Bus> Oled<Bus> {
    #[inline(always)]
    fn set(&mut self, point: Point, color: BinaryColor) {
        let Some(point) = self.board.to_panel(point) else { return };
        let (x, y) = (point.x as usize, point.y as usize);
        let Page { columns, unsent } = &mut self.pages[y / 8];
        let (column, bit) = (&mut columns[x], 1 << (y % 8));
        if (*column & bit != 0) != color.is_on() {
            *column ^= bit;
            let Range { start, end } = *unsent;
            *unsent = if start == end { x..x + 1 } else { start.min(x)..end.max(x + 1) };
        }
    }
}

impl<Bus> OriginDimensions for Oled<Bus> {
    fn size(&self) -> Size {
        self.board.screen
    }
}

impl<Bus> DrawTarget for Oled<Bus> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        pixels.into_iter().for_each(|Pixel(point, color)| self.set(point, color));
        Ok(())
    }

    // Two plain loops are quicker than the points of a rectangle, and all cells come this way.
    fn fill_contiguous<I>(&mut self, area: &Rectangle, colors: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = BinaryColor>,
    {
        let mut colors = colors.into_iter();
        for y in area.rows() {
            for (x, color) in area.columns().zip(&mut colors) {
                self.set(Point::new(x, y), color);
            }
        }
        Ok(())
    }
}
