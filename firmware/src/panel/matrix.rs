//! Any matrix of LEDs: a copy of its picture, which is sent whole for each change of it or of the light.

use core::convert::Infallible;

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use life_core::Board;

use super::Panel;

/// What sets one kind of matrix apart from another.
pub trait Leds {
    /// That of one LED.
    type Colour: PixelColor + From<Rgb888> + 'static;

    /// Whether they hold the picture themselves, so that a glitch lasts until it is sent again.
    const CAN_FORGET: bool;

    /// Shows `colors`, each on the LED of [its number](Board::led_index), and says whether that worked.
    /// A [`level`](Board::level) of zero is dark.
    fn show(&mut self, colors: &[Self::Colour], level: u16, board: &Board) -> bool;
}

/// A matrix, with its picture turned and ordered as the owner's panel needs.
pub struct Matrix<L: Leds> {
    leds: L,
    board: Board,
    picture: &'static mut [L::Colour],
    level: u16,
}

impl<L: Leds> Matrix<L> {
    /// `picture` is dark, and as long as the largest panel of `board` has LEDs.
    pub fn of(leds: L, board: Board, picture: &'static mut [L::Colour]) -> Self {
        Self { leds, board, picture, level: 0 }
    }
}

impl<L: Leds> Panel for Matrix<L> {
    type Display = Self;

    const HAS_COPY: bool = L::CAN_FORGET;

    fn fit(&mut self, board: &Board) {
        self.board = *board;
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
            self.board.led_index(point).into_iter().for_each(|led| self.picture[led] = color);
        }
        Ok(())
    }
}
