//! A panel of WS2812 LEDs, in one chain.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use life_core::Board;
use smart_leds_trait::{RGB8, SmartLedsWrite};
use static_cell::ConstStaticCell;

use super::{Panel, picture::Picture};

static LEDS: ConstStaticCell<[Rgb888; 32 * 32]> = ConstStaticCell::new([Rgb888::BLACK; _]);

/// The panel, and a copy of its picture.
pub struct Ws2812<Chain> {
    chain: Chain,
    picture: Picture<Rgb888>,
    /// The 256ths of their values that colours are sent at, before the limit. Zero is off. The most
    /// is bright indoors, and a usual crowd of cells stays under the limit, so the light is steady.
    gain: u32,
}

impl<Chain: SmartLedsWrite<Color = RGB8>> Ws2812<Chain> {
    /// On any chip's driver for them.
    ///
    /// # Panics
    ///
    /// If called twice.
    pub fn new(chain: Chain) -> Self {
        Self { chain, picture: Picture::new(Board::PICO_WS2812, LEDS.take()), gain: 0 }
    }

    /// Sends the picture, dimmed further if it would draw too much current.
    fn send(&mut self) -> bool {
        let (leds, board) = (self.picture.leds(), &self.picture.board);
        let lit = || leds.iter().filter(|&&led| led != Rgb888::BLACK);
        let values = |led: &Rgb888| [led.r(), led.g(), led.b()].map(u32::from);
        let scale = |value: u32, gain: u32| (value * gain + 128) >> 8;
        let light = |gain| lit().flat_map(values).map(|value| scale(value, gain)).sum::<u32>();
        let most_light = board.spare_milliamps() * 255 / Board::COLOUR_MILLIAMPS;
        // The brightest colour is lit however dark it is, and the supply has enough for that.
        let brightest = lit().flat_map(values).max().unwrap_or(255);
        let least = (256 * Board::LEAST_VALUE - 128).div_ceil(brightest);
        let fitting = (least..=self.gain).rfind(|&gain| light(gain) <= most_light);
        let gain = fitting.unwrap_or(if self.gain > 0 { least } else { 0 });

        let dimmed = |led| RGB8::from(values(led).map(|value| scale(value, gain) as u8));
        self.chain.write(leds.iter().map(dimmed)).is_ok()
    }
}

impl<Chain: SmartLedsWrite<Color = RGB8>> Panel for Ws2812<Chain> {
    type Display = Picture<Rgb888>;

    const HAS_COPY: bool = true;

    fn fit(&mut self, board: &Board) {
        self.picture.board = *board;
    }

    fn display(&mut self) -> &mut Self::Display {
        &mut self.picture
    }

    fn flush(&mut self) -> bool {
        self.send()
    }

    fn light(&mut self, brightness: u8) {
        self.gain = Board::LEAST_VALUE - 1 + u32::from(self.picture.board.level(brightness));
        self.send();
    }

    fn switch_off(&mut self) {
        self.gain = 0;
        self.send();
    }
}
