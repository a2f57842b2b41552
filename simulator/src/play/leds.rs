//! Magnifying a board's screen for a window or a picture, with a matrix's pixels as round LEDs.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use life_core::Board;

/// The colour of an LED that is off. It is a little lighter than the black panel around it.
const UNLIT: Rgb888 = Rgb888::new(0x14, 0x14, 0x16);
/// An LED with fewer pixels a side than this cannot look round.
const MIN_ROUND_SCALE: u32 = 4;

/// The way in which each pixel of a screen becomes a square of `scale` pixels a side.
#[derive(Clone, Copy)]
pub struct Magnifier {
    pub scale: u32,
    is_round: bool,
}

impl Magnifier {
    pub fn new(board: Option<&Board>, scale: u32) -> Self {
        let is_matrix = board.is_some_and(|board| board.pixels.is_matrix());
        Self { scale, is_round: is_matrix && scale >= MIN_ROUND_SCALE }
    }

    /// Fills the part of row `y` of the magnified picture that shows one pixel of the screen. What
    /// lies outside a round LED gets `black`.
    #[inline]
    pub fn fill_run<T: Copy>(self, run: &mut [T], y: u32, color: T, black: T) {
        if !self.is_round {
            return run.fill(color);
        }
        // Distances count half pixels, which keeps them whole.
        let squared_distance = |at: u32| (2 * at + 1).abs_diff(self.scale).pow(2);
        let diameter = self.scale - self.scale / 8;
        let row_distance = squared_distance(y % self.scale);
        for (pixel, x) in run.iter_mut().zip(0..) {
            let is_inside = squared_distance(x) + row_distance <= diameter.pow(2);
            *pixel = if is_inside { color } else { black };
        }
    }

    /// The colour in which a pixel of the screen is shown.
    pub fn shown_color(self, color: Rgb888) -> Rgb888 {
        if self.is_round && color == Rgb888::BLACK { UNLIT } else { color }
    }
}
