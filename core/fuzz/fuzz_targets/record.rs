//! Checks that no bytes in flash make a board panic.
#![no_main]

use std::time::Duration;

use life_core::{Board, Button, board::BoardGame, grid::Fixed, words_for};

type Game<'a> = BoardGame<'a, Fixed<320, 240, { words_for(320, 240) }>>;

/// Wraps `payload` in a valid header and checksum, so that the reader gets as far as decoding it.
fn sealed(version: u32, payload: &[u8]) -> Vec<u8> {
    let length = 12 + payload.len() as u32;
    let mut flash = [b"LIFE", &version.to_le_bytes(), &length.to_le_bytes(), payload].concat();
    flash.extend(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&flash).to_le_bytes());
    flash
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    for flash in [data, &sealed(1, data), &sealed(2, data), &sealed(3, data)] {
        for board in Board::ALL {
            let mut game = Game::OFF;
            if game.power_on(board, flash, &[], || 0, Duration::ZERO).is_ok() {
                game.press(Button::Start, Duration::ZERO);
                game.tick(Duration::MAX);
                game.press(Button::Next, Duration::MAX);
            }
        }
    }
});
