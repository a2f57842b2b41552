//! The simulated display that the core draws on, for the window and for pictures.

use embedded_graphics::{
    pixelcolor::{BinaryColor, Rgb565, Rgb888},
    prelude::*,
};
use embedded_graphics_simulator::SimulatorDisplay;
use life_core::{Board, Game};

/// A board's display has that board's colour type, so that its pixels are the very same.
pub enum Canvas {
    Desktop(SimulatorDisplay<Rgb888>),
    Lcd(SimulatorDisplay<Rgb565>),
    Oled(SimulatorDisplay<BinaryColor>),
}

impl Canvas {
    /// The board's screen if there is a board, and otherwise one of `size`.
    pub fn new(board: Option<Board>, size: Size) -> Self {
        match board {
            None => Self::Desktop(SimulatorDisplay::new(size)),
            Some(board) if board.is_monochrome => Self::Oled(SimulatorDisplay::new(board.screen)),
            Some(board) => Self::Lcd(SimulatorDisplay::new(board.screen)),
        }
    }

    pub fn size(&self) -> Size {
        match self {
            Self::Desktop(display) => display.size(),
            Self::Lcd(display) => display.size(),
            Self::Oled(display) => display.size(),
        }
    }

    /// Says whether anything has changed.
    pub fn draw(&mut self, game: &mut Game<'_>) -> bool {
        let Ok(has_changed) = match self {
            Self::Desktop(display) => game.draw(display),
            Self::Lcd(display) => game.draw(display),
            Self::Oled(display) => game.draw(display),
        };
        has_changed
    }

    #[inline]
    pub fn pixel(&self, point: Point) -> Rgb888 {
        match self {
            Self::Desktop(display) => display.get_pixel(point),
            Self::Lcd(display) => display.get_pixel(point).into(),
            Self::Oled(display) => display.get_pixel(point).into(),
        }
    }
}
