//! Pimoroni's Interstate 75 or Interstate 75 W, with a HUB75 matrix.
#![no_std]
#![no_main]

use life_core::{Board, Key};
use life_firmware::{
    chip::{
        Chip, Parts,
        hal::{
            self,
            gpio::{FunctionPio0, PinState::High},
        },
        hub75::Hub75,
        keys,
        pins::{key, output},
    },
    run,
};

#[hal::entry]
fn main() -> ! {
    let (chip, Parts { pins, pio, dma, dma1, mut resets, .. }) = Chip::start();
    let mut matrix = Hub75::start(&chip, pio, (dma, dma1), &mut resets);
    macro_rules! give_to_pio {
        ($($pin:ident)*) => {$(pins.$pin.into_function::<FunctionPio0>();)*};
    }
    // The blanking pin goes first, so that the panel is dark while the others change.
    give_to_pio!(gpio13 gpio0 gpio1 gpio2 gpio3 gpio4 gpio5 gpio6 gpio7 gpio8 gpio9 gpio10 gpio11 gpio12);

    // The RGB LED lights when its pins are low, so drive them high.
    output(pins.gpio16, High);
    output(pins.gpio17, High);
    output(pins.gpio18, High);

    // The second key is labelled B on the Interstate 75 W. The RP2350's board also has BOOT on
    // GP22. The original has its BOOT on GP23, which is left alone because it powers a W's radio.
    keys::listen_to(
        &chip,
        [
            (Key::A, key(pins.gpio14)),
            (Key::B, key(pins.gpio15)),
            #[cfg(chip = "rp2350")]
            (Key::B, key(pins.gpio22)),
        ],
    );
    run!(Board::PICO_HUB75, &chip, &mut matrix)
}
