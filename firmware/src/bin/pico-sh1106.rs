//! A Pico with an SH1106 module on I2C, and four push buttons.
#![no_std]
#![no_main]

use life_core::Board;
use life_firmware::{
    chip::{Chip, Parts, hal, i2c::OledBus, keys, pins::key},
    panel::oled::{Oled, SH1106},
    run,
};

#[hal::entry]
fn main() -> ! {
    let (chip, Parts { pins, i2c, resets, .. }) = Chip::start();
    keys::listen(&chip, [key(pins.gpio12), key(pins.gpio13), key(pins.gpio14), key(pins.gpio15)]);
    let bus = OledBus::new(&chip, i2c, pins.gpio4.reconfigure(), pins.gpio5.reconfigure(), resets);
    let mut oled = Oled::new(bus, SH1106);
    run!(Board::PICO_SH1106, &chip, &mut oled)
}
