//! A Pico with a panel of WS2812 LEDs, and four push buttons if wanted.
#![no_std]
#![no_main]

use life_core::Board;
use life_firmware::{
    chip::{Chip, Parts, chain::Chain, hal, keys, pins::key},
    panel::ws2812::Ws2812,
    run,
};

#[hal::entry]
fn main() -> ! {
    let (chip, Parts { pins, pio, mut resets, .. }) = Chip::start();
    keys::listen(&chip, [key(pins.gpio12), key(pins.gpio13), key(pins.gpio14), key(pins.gpio15)]);
    let mut leds =
        Ws2812::matrix(Chain::start(&chip, pio, pins.gpio2.into_function(), &mut resets));
    run!(Board::PICO_WS2812, &chip, &mut leds)
}
