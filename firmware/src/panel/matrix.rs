//! The part of a driver that all LED matrices share. It keeps a copy of the picture, and sends all
//! of that whenever the picture or the brightness changes.

use core::convert::Infallible;

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use life_core::Board;

use super::Panel;

/// The part of a driver that is particular to one kind of matrix: sending a picture to its LEDs.
pub trait Leds {
    /// The colour type of one LED.
    type Colour: PixelColor + From<Rgb888> + 'static;

    /// Whether the LEDs store the picture themselves. If they do, a glitch lasts until the picture
    /// is sent again, so it is resent regularly.
    const CAN_FORGET: bool;

    /// Sends one colour to each LED, in the order of [`Board::led_index`], at a brightness
    /// [level](Board::level) where 0 is dark. Returns whether that worked.
    fn show(&mut self, colors: &[Self::Colour], level: u16, board: &Board) -> bool;
}

/// A [`Panel`] for any [`Leds`]. It rotates and reorders the picture to suit the panel's wiring.
pub struct Matrix<L: Leds> {
    leds: L,
    board: Board,
    picture: &'static mut [L::Colour],
    level: u16,
}

impl<L: Leds> Matrix<L> {
    /// Creates the panel. `picture` is the buffer for its copy, which must be all dark, and have an
    /// element for each LED of the largest panel that `board` can drive.
    pub fn of(leds: L, board: Board, picture: &'static mut [L::Colour]) -> Self {
        Self { leds, board, picture, level: 0 }
    }
}

impl<L: Leds> Panel for Matrix<L> {
    type Display = Self;

    const HAS_COPY: bool = L::CAN_FORGET;

    fn fit(&mut self, board: &Board) {
        self.board = *board;
        // Work the default wiring out once here, and not again for every pixel.
        self.board.panel_config.wiring = Some(board.wiring());
    }

    fn display(&mut self) -> &mut Self {
        self
    }

    fn flush(&mut self) -> bool {
        let Size { width, height } = self.board.screen;
        self.leds.show(&self.picture[..(width * height) as usize], self.level, &self.board)
    }

    fn light(&mut self, brightness: u8) {
        self.level = self.board.level(brightness);
        self.flush();
    }

    fn switch_off(&mut self) {
        self.light(0);
    }
}

impl<L: Leds> OriginDimensions for Matrix<L> {
    fn size(&self) -> Size {
        self.board.screen
    }
}

impl<L: Leds> DrawTarget for Matrix<L> {
    type Color = L::Colour;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<L::Colour>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(point, color) in pixels {
            if let Some(index) = self.board.led_index(point) {
                self.picture[index] = color;
            }
        }
        Ok(())
    }
}
