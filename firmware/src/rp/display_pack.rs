//! The wiring that Pimoroni's Pico Display Packs share.

use super::{
    Chip, Parts,
    hal::{Spi, gpio::PinState::High, pwm::Slices},
    keys,
    lcd::Wiring,
    pins::{key, output},
};
use crate::panel::{Panel, st7789::Glass};

/// Starts listening to a Display Pack's keys, and returns its display.
pub fn start(chip: &Chip, parts: Parts, glass: &Glass) -> impl Panel + use<> {
    let Parts { pins, spi0, pwm, dma, mut resets, .. } = parts;
    keys::listen(chip, [key(pins.gpio12), key(pins.gpio13), key(pins.gpio14), key(pins.gpio15)]);

    // The RGB LED lights when its pins are low, so drive them high. The 2.8" pack has it on GP26
    // to GP28, and the others on GP6 to GP8.
    output(pins.gpio6, High);
    output(pins.gpio7, High);
    output(pins.gpio8, High);
    output(pins.gpio26, High);
    output(pins.gpio27, High);
    output(pins.gpio28, High);

    let mut dimmer = Slices::new(pwm, &mut resets).pwm2;
    dimmer.channel_a.output_to(pins.gpio20);
    dimmer.enable();
    let wiring = Wiring {
        select: output(pins.gpio17, High),
        data_or_command: output(pins.gpio16, High),
        reset: None,
        spi: Spi::new(spi0, (pins.gpio19.into_function(), pins.gpio18.into_function())),
        backlight: dimmer.channel_a,
    };
    wiring.start(chip, glass, dma, &mut resets)
}
