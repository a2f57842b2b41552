//! The driver for a panel of WS2812 LEDs, which form one chain.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use life_core::Board;
use smart_leds_trait::{RGB8, SmartLedsWrite};
use static_cell::ConstStaticCell;

use super::matrix::{Leds, Matrix};

static LEDS: ConstStaticCell<[Rgb888; 32 * 32]> = ConstStaticCell::new([Rgb888::BLACK; _]);

/// WS2812 LEDs behind any chip's `smart-leds` driver.
pub struct Ws2812<Chain>(Chain);

impl<Chain: SmartLedsWrite<Color = RGB8>> Ws2812<Chain> {
    /// Creates the panel for a chain of LEDs.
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

    /// Dims the picture below `level` if it would otherwise draw more current than the supply has.
    fn show(&mut self, leds: &[Rgb888], level: u16, board: &Board) -> bool {
        let gain = if level == 0 { 0 } else { choose_gain(leds, level, board) };
        let order = board.color_order();
        let dimmed = |&led: &Rgb888| {
            // Every `smart-leds` driver for WS2812s sends green, then red, then blue.
            let [g, r, b] = order.arrange(led).map(|value| scale(value.into(), gain) as u8);
            RGB8 { r, g, b }
        };
        self.0.write(leds.iter().map(dimmed)).is_ok()
    }
}

/// Chooses the factor, in 256ths, by which every colour is multiplied.
fn choose_gain(leds: &[Rgb888], level: u16, board: &Board) -> u32 {
    // The highest level is bright enough indoors. A typical grid stays under the current limit at
    // that level, so the brightness does not pump.
    let wanted_gain = Board::MIN_VALUE - 1 + u32::from(level);
    let lit_values = || leds.iter().filter(|&&led| led != Rgb888::BLACK).flat_map(channels);

    // However dark the picture is, its brightest value must light an LED. The supply is known to
    // have enough current for that.
    let brightest = lit_values().max().unwrap_or(255);
    let min_gain = (256 * Board::MIN_VALUE - 128).div_ceil(brightest);

    // The current is proportional to the sum of all values.
    let max_sum = board.spare_milliamps() * 255 / Board::COLOR_MILLIAMPS;
    let sum_at = |gain| lit_values().map(|value| scale(value, gain)).sum::<u32>();
    (min_gain..=wanted_gain).rfind(|&gain| sum_at(gain) <= max_sum).unwrap_or(min_gain)
}

fn channels(led: &Rgb888) -> [u32; 3] {
    [led.r(), led.g(), led.b()].map(u32::from)
}

/// Multiplies a colour value by a gain in 256ths, and rounds to the nearest whole number.
fn scale(value: u32, gain: u32) -> u32 {
    (value * gain + 128) >> 8
}
