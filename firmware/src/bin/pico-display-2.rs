//! A Pico under Pimoroni's Pico Display Pack 2.0" or 2.8", 320 by 240.
#![no_std]
#![no_main]

use life_core::Board;
use life_firmware::{
    chip::{Chip, display_pack, hal},
    panel::st7789::{Glass, command},
    run,
};

const GLASS: Glass = Glass {
    size: (240, 320),
    offset: (0, 0),
    tuning: &[
        (command::RAMCTRL, b"\x00\xc0"),
        (command::VRHS, b"\x12"),
        (command::GCTRL, b"\x35"),
        (command::VCOMS, b"\x1f"),
        (command::POSITIVE_GAMMA, b"\xd0\x08\x11\x08\x0c\x15\x39\x33\x50\x36\x13\x14\x29\x2d"),
        (command::NEGATIVE_GAMMA, b"\xd0\x08\x10\x08\x06\x06\x39\x44\x51\x0b\x16\x14\x2f\x31"),
    ],
};

#[hal::entry]
fn main() -> ! {
    let (chip, parts) = Chip::start();
    let mut lcd = display_pack::start(&chip, parts, &GLASS);
    run!(Board::PICO_DISPLAY_2, &chip, &mut lcd)
}
