//! A Pico under Waveshare's Pico-LCD-1.3, 240 by 240.
#![no_std]
#![no_main]

use life_core::Board;
use life_firmware::{
    chip::{
        Chip, Parts,
        hal::{self, Spi, gpio::PinState, pwm::Slices},
        keys,
        lcd::Wiring,
        pins::{key, output},
    },
    panel::st7789::{Glass, command},
    run,
};

const GLASS: Glass = Glass {
    size: (240, 240),
    offset: (0, 0),
    tuning: &[
        (command::VRHS, b"\x12"),
        (command::GCTRL, b"\x35"),
        (command::VCOMS, b"\x19"),
        (command::POSITIVE_GAMMA, b"\xd0\x04\x0d\x11\x13\x2b\x3f\x54\x4c\x18\x0d\x0b\x1f\x23"),
        (command::NEGATIVE_GAMMA, b"\xd0\x04\x0c\x11\x13\x2c\x3f\x44\x51\x2f\x1f\x1f\x20\x23"),
    ],
};

#[hal::entry]
fn main() -> ! {
    let (chip, Parts { pins, spi1, pwm, dma, mut resets, .. }) = Chip::start();
    keys::listen(&chip, [key(pins.gpio15), key(pins.gpio17), key(pins.gpio19), key(pins.gpio21)]);
    let mut dimmer = Slices::new(pwm, &mut resets).pwm6;
    dimmer.channel_b.output_to(pins.gpio13);
    dimmer.enable();
    let wiring = Wiring {
        select: output(pins.gpio9, PinState::High),
        data_or_command: output(pins.gpio8, PinState::High),
        reset: Some(output(pins.gpio12, PinState::Low)),
        spi: Spi::new(spi1, (pins.gpio11.into_function(), pins.gpio10.into_function())),
        backlight: dimmer.channel_b,
    };
    let mut lcd = wiring.start(&chip, &GLASS, dma, &mut resets);
    run!(Board::PICO_WAVESHARE, &chip, &mut lcd)
}
