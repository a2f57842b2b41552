//! A Pico under Pimoroni's Pico Display Pack, 240 by 135.
#![no_std]
#![no_main]

use life_core::Board;
use life_firmware::{
    chip::{Chip, display_pack, hal},
    panel::st7789::{Glass, command},
    run,
};

const GLASS: Glass = Glass {
    size: (135, 240),
    offset: (52, 40),
    tuning: &[
        (command::RAMCTRL, b"\x00\xc0"),
        (command::VRHS, b"\x00"),
        (command::GCTRL, b"\x75"),
        (command::VCOMS, b"\x3d"),
        (command::UNNAMED_D6, b"\xa1"),
        (command::POSITIVE_GAMMA, b"\x70\x04\x08\x09\x09\x05\x2a\x33\x41\x07\x13\x13\x29\x2f"),
        (command::NEGATIVE_GAMMA, b"\x70\x03\x09\x0a\x09\x06\x2b\x34\x41\x07\x12\x14\x28\x2e"),
    ],
};

#[hal::entry]
fn main() -> ! {
    let (chip, parts) = Chip::start();
    let mut lcd = display_pack::start(&chip, parts, &GLASS);
    run!(Board::PICO_DISPLAY, &chip, &mut lcd)
}
