//! The simulated display that the core draws on, for the window and for pictures.

use embedded_graphics::{
    pixelcolor::{BinaryColor, Rgb565, Rgb888},
    prelude::*,
};
use embedded_graphics_simulator::SimulatorDisplay;
use life_core::{Board, board::Pixels, game::Game};

use super::{screen::Desktop, timeline::Timeline};

/// A board's display has that board's colour type, so that its pixels are the very same.
pub enum Canvas {
    FullColour(SimulatorDisplay<Rgb888>),
    Rgb565(SimulatorDisplay<Rgb565>),
    Monochrome(SimulatorDisplay<BinaryColor>),
}

impl Canvas {
    /// The board's screen if there is a board, and otherwise one of `size`.
    pub fn new(board: Option<Board>, size: Size) -> Self {
        let size = board.map_or(size, |board| board.screen);
        match board.map(|board| board.pixels) {
            None | Some(Pixels::ColourLeds | Pixels::ScannedLeds) => {
                Self::FullColour(SimulatorDisplay::new(size))
            }
            Some(Pixels::Oled | Pixels::Leds | Pixels::PinLeds) => {
                Self::Monochrome(SimulatorDisplay::new(size))
            }
            Some(Pixels::Lcd) => Self::Rgb565(SimulatorDisplay::new(size)),
        }
    }

    pub fn size(&self) -> Size {
        match self {
            Self::FullColour(display) => display.size(),
            Self::Rgb565(display) => display.size(),
            Self::Monochrome(display) => display.size(),
        }
    }

    /// Says whether anything has changed.
    pub(crate) fn draw(&mut self, game: &mut Game<Timeline, Desktop>) -> bool {
        let Ok(has_changed) = match self {
            Self::FullColour(display) => game.draw(display),
            Self::Rgb565(display) => game.draw(display),
            Self::Monochrome(display) => game.draw(display),
        };
        has_changed
    }

    #[inline]
    pub fn pixel(&self, point: Point) -> Rgb888 {
        match self {
            Self::FullColour(display) => display.get_pixel(point),
            Self::Rgb565(display) => display.get_pixel(point).into(),
            Self::Monochrome(display) => display.get_pixel(point).into(),
        }
    }
}
