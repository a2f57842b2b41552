//! A panel of WS2812 LEDs, in one chain.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use life_core::Board;
use smart_leds_trait::{RGB8, SmartLedsWrite};
use static_cell::ConstStaticCell;

use super::matrix::{Leds, Matrix};

static LEDS: ConstStaticCell<[Rgb888; 32 * 32]> = ConstStaticCell::new([Rgb888::BLACK; _]);

/// Any chip's driver for the chain.
pub struct Ws2812<Chain>(Chain);

impl<Chain: SmartLedsWrite<Color = RGB8>> Ws2812<Chain> {
    /// The panel on that chain.
    ///
    /// # Panics
    ///
    /// If called twice.
    pub fn matrix(chain: Chain) -> Matrix<Self> {
        Matrix::of(Self(chain), Board::PICO_WS2812, LEDS.take())
    }
}

impl<Chain: SmartLedsWrite<Color = RGB8>> Leds for Ws2812<Chain> {
    type Colour = Rgb888;

    const CAN_FORGET: bool = true;

    /// The picture is dimmed further if it would draw too much current.
    fn show(&mut self, leds: &[Rgb888], level: u16, board: &Board) -> bool {
        // In 256ths of the colours' values. The most is bright indoors, and a usual crowd of cells
        // stays under the limit, so the light is steady.
        let wanted = Board::MIN_VALUE - 1 + u32::from(level);
        let lit = || leds.iter().filter(|&&led| led != Rgb888::BLACK);
        let values = |led: &Rgb888| [led.r(), led.g(), led.b()].map(u32::from);
        let scale = |value: u32, gain: u32| (value * gain + 128) >> 8;
        let light = |gain| lit().flat_map(values).map(|value| scale(value, gain)).sum::<u32>();
        let max_light = board.spare_milliamps() * 255 / Board::COLOR_MILLIAMPS;
        // The brightest colour is lit however dark it is, and the supply has enough for that.
        let brightest = lit().flat_map(values).max().unwrap_or(255);
        let min_gain = (256 * Board::MIN_VALUE - 128).div_ceil(brightest);
        let affordable = || (min_gain..=wanted).rfind(|&gain| light(gain) <= max_light);
        let gain = if level == 0 { 0 } else { affordable().unwrap_or(min_gain) };
        let dimmed = |led| RGB8::from(values(led).map(|value| scale(value, gain) as u8));
        self.0.write(leds.iter().map(dimmed)).is_ok()
    }
}
