//! The driver for an SSD1306 or SH1106 OLED on I2C, of 128 by 64 or 128 by 32 pixels.
//!
//! The display is configured again every second or so, in case it has lost power. The usual crates
//! for these controllers blank it while they do that, which would flicker.

use core::{convert::Infallible, mem::take, ops::Range};

use embedded_graphics::{pixelcolor::BinaryColor, prelude::*, primitives::Rectangle};
use embedded_hal::i2c::I2c;
use life_core::Board;

use super::Panel;

const WIDTH: usize = 128;
const MAX_PAGES: usize = 8;

/// A module answers at this I2C address or at the next one, depending on its SA0 pin.
const ADDRESS: u8 = 0x3c;

// The first byte of a transfer says whether the others are commands or pixels.
const COMMANDS: u8 = 0x00;
const PIXELS: u8 = 0x40;

// Commands. Those for the column and the page take their value in their own low bits.
const COLUMN_LOW: u8 = 0x00;
const COLUMN_HIGH: u8 = 0x10;
const CONTRAST: u8 = 0x81;
const DISPLAY_OFF: u8 = 0xae;
const DISPLAY_ON: u8 = 0xaf;
const PAGE: u8 = 0xb0;

/// The configuration that both controllers take, with the values that Adafruit's drivers send.
const SET_UP: &[u8] = &[
    0xe3, 0xe3, 0xe3, 0xe3, 0xe3,
    0xe3, // No-ops, which complete any command that was cut short.
    0xd5, 0x80, // The clock divider.
    0xd3, 0x00, 0x40, // No vertical offset, and start at the first row.
    0xa1, 0xc8, // Scan the columns and the rows so that the picture is upright.
    0xdb, 0x40, // The voltage of a row that is not selected.
    0xa4, 0xa6, // Show the memory, not inverted.
];

// The number of rows, and how they are wired: 64 rows to alternate sides, and 32 rows in order.
const FOR_64_ROWS: &[u8] = &[0xa8, 0x3f, 0xda, 0x12];
const FOR_32_ROWS: &[u8] = &[0xa8, 0x1f, 0xda, 0x02];

/// The differences between the two controllers. Use [`SSD1306`] or [`SH1106`].
pub struct Controller {
    /// The first column of the controller's memory that is visible.
    first_column: u8,
    set_up: &'static [u8],
    /// More of the configuration, which may be sent only while the display is off.
    set_up_while_off: &'static [u8],
}

/// The SSD1306. It is set to no scrolling, page addressing, its charge pump on, and a short
/// precharge, which lets it dim further.
pub const SSD1306: Controller = Controller {
    first_column: 0,
    set_up: &[0x2e, 0x20, 0x02, 0x8d, 0x14, 0xd9, 0x21],
    set_up_while_off: &[],
};

/// The SH1106. It is set to its charge pump on at 9 V, and the usual precharge.
///
/// The pump can be switched only while the display is off. After a loss of power it is on anyway.
pub const SH1106: Controller = Controller {
    first_column: 2,
    set_up: &[0x33, 0xd9, 0x1f],
    set_up_while_off: &[DISPLAY_OFF, 0xad, 0x8b],
};

/// Eight rows of pixels, as the controller stores them: a byte for each column, lowest bit on top.
struct Page {
    columns: [u8; WIDTH],
    /// The columns that have changed since they were last sent.
    unsent: Range<usize>,
}

/// An OLED display on an I2C bus, with a copy of its picture.
pub struct Oled<Bus> {
    bus: Bus,
    controller: Controller,
    board: Board,
    /// The display's I2C address. It is `None` after a failed write, until the next `restore`.
    address: Option<u8>,
    pages: [Page; MAX_PAGES],
    /// The brightness, where 0 switches the display off.
    contrast: u8,
    is_contrast_unsent: bool,
}

impl<Bus: I2c> Oled<Bus> {
    /// Creates the driver. It sends nothing yet, so the display may power up later than the chip.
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
        let pages = self.board.screen.height as usize / 8;
        let rows = if pages == MAX_PAGES { FOR_64_ROWS } else { FOR_32_ROWS };
        let while_off = if self.contrast == 0 { self.controller.set_up_while_off } else { &[] };
        let set_up = [SET_UP, rows, self.controller.set_up, while_off];
        let accepts_set_up = |&address: &u8| {
            let mut parts = set_up.iter().filter(|commands| !commands.is_empty());
            parts.all(|commands| write(&mut self.bus, address, COMMANDS, commands))
        };
        let likely_address = self.address.unwrap_or(ADDRESS);
        self.address = [likely_address, likely_address ^ 1].into_iter().find(accepts_set_up);

        for page in &mut self.pages[..pages] {
            page.unsent = 0..WIDTH;
        }
        self.is_contrast_unsent = true;
    }

    fn flush(&mut self) -> bool {
        // After one write has failed, the rest are skipped.
        let mut send = |kind, bytes: &[u8]| {
            self.address = self.address.filter(|&to| write(&mut self.bus, to, kind, bytes));
        };
        for (page, number) in self.pages.iter_mut().zip(0..) {
            if page.unsent.is_empty() {
                continue;
            }
            let column = self.controller.first_column + page.unsent.start as u8;
            let (low, high) = (column & 0xf, column >> 4);
            send(COMMANDS, &[PAGE | number, COLUMN_LOW | low, COLUMN_HIGH | high]);
            send(PIXELS, &page.columns[take(&mut page.unsent)]);
        }
        // The display is switched on after the picture is sent, so that its random memory never shows.
        if take(&mut self.is_contrast_unsent) {
            let power = if self.contrast == 0 { DISPLAY_OFF } else { DISPLAY_ON };
            send(COMMANDS, &[CONTRAST, self.contrast, power]);
        }
        // A failure needs no redraw: the copy is intact, and the next `restore` sends it again.
        true
    }

    fn light(&mut self, brightness: u8) {
        self.contrast = self.board.level(brightness) as u8;
        self.is_contrast_unsent = true;
        self.flush();
    }

    fn switch_off(&mut self) {
        self.light(0);
        // Nothing restores a panel that is off, so a failed write gets one more try now.
        if self.address.is_none() {
            self.restore();
            self.flush();
        }
    }
}

/// Sends commands or pixels, as `kind` says. Returns whether every byte was acknowledged.
fn write(bus: &mut impl I2c, address: u8, kind: u8, bytes: &[u8]) -> bool {
    let mut whole = [kind; 1 + WIDTH];
    whole[1..][..bytes.len()].copy_from_slice(bytes);
    bus.write(address, &whole[..=bytes.len()]).is_ok()
}

impl<Bus> Oled<Bus> {
    /// Changes one pixel of the copy, and marks its column as unsent.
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

    // Every cell is drawn through this method, and two loops are faster than the default's iterator.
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
