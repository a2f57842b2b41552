//! A matrix's picture, in the order of its LEDs.

use core::convert::Infallible;

use embedded_graphics::prelude::*;
use life_core::Board;

/// A copy of the picture, turned and ordered as the owner's panel needs.
pub struct Picture<C: 'static> {
    pub(crate) board: Board,
    room: &'static mut [C],
}

impl<C> Picture<C> {
    /// `room` is dark, and as long as the largest panel of `board` has LEDs.
    pub(crate) fn new(board: Board, room: &'static mut [C]) -> Self {
        Self { board, room }
    }

    /// Each LED's colour, by [its number](Board::led).
    pub(crate) fn leds(&self) -> &[C] {
        &self.room[..(self.board.screen.width * self.board.screen.height) as usize]
    }
}

impl<C> OriginDimensions for Picture<C> {
    fn size(&self) -> Size {
        self.board.screen
    }
}

impl<C: PixelColor> DrawTarget for Picture<C> {
    type Color = C;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<C>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(point, colour) in pixels {
            self.board.led(point).into_iter().for_each(|led| self.room[led] = colour);
        }
        Ok(())
    }
}
