//! A Pico with a strip of MAX7219 modules, and four push buttons if wanted.
#![no_std]
#![no_main]

use embedded_hal::spi::MODE_0;
use life_core::Board;
use life_firmware::{
    chip::{
        Chip, FREQUENCY, Parts,
        hal::{self, Spi, fugit::RateExtU32, gpio::PinState},
        keys,
        pins::{key, output},
    },
    panel::max7219::{HERTZ, Max7219},
    run,
};

#[hal::entry]
fn main() -> ! {
    let (chip, Parts { pins, spi0, mut resets, .. }) = Chip::start();
    keys::listen(&chip, [key(pins.gpio12), key(pins.gpio13), key(pins.gpio14), key(pins.gpio15)]);
    let select = output(pins.gpio17, PinState::High);
    let (data, clock) = (pins.gpio19.into_function(), pins.gpio18.into_function());
    let bus =
        Spi::<_, _, _>::new(spi0, (data, clock)).init(&mut resets, FREQUENCY, HERTZ.Hz(), MODE_0);
    let mut strip = Max7219::matrix(bus, select);
    run!(Board::PICO_MAX7219, &chip, &mut strip)
}
