//! No record makes a board panic, and one that opens can be saved and comes back the same.
#![no_main]

use std::time::Duration;

use life_core::{
    Board, Button,
    board::{BoardGame, Item, Record},
    grid::Fixed,
    words_for,
    world::{Plan, Playable},
};

type Game<'a> = BoardGame<'a, Fixed<320, 240, { words_for(320, 240) }>>;

/// `payload` in an envelope whose checksum is right.
fn sealed(version: u32, payload: &[u8]) -> Vec<u8> {
    let length = 12 + payload.len() as u32;
    let mut flash = [b"LIFE", &version.to_le_bytes(), &length.to_le_bytes(), payload].concat();
    flash.extend(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&flash).to_le_bytes());
    flash
}

fn open<'a>(board: &Board, flash: &'a [u8]) -> Option<Game<'a>> {
    let mut game = Game::OFF;
    game.power_on(board, flash, &[], || 0, Duration::ZERO).ok().map(|_| game)
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    for flash in [data, &sealed(1, data), &sealed(2, data), &sealed(3, data)] {
        let Ok(Some(record)) = Record::read(flash) else { continue };
        for board in Board::ALL {
            let Some(mut game) = open(board, flash) else { continue };
            game.press(Button::Start, Duration::ZERO);
            game.tick(Duration::MAX);
            game.press(Button::Next, Duration::MAX);

            let (item, _) = record.items.iter().nth(game.world().index()).unwrap();
            let item =
                Item { plan: Plan { is_soup: false, ..item.plan }, draws_seed: false, ..item };
            let (mut saved, cells) = (Vec::new(), game.world().sight().cells);
            Record::write(&[(item, cells)], record.settings, record.fitting, |it| saved.extend(it));
            let again = Record::read(&saved).unwrap().unwrap();
            assert_eq!((again.settings, again.fitting), (record.settings, record.fitting));
            assert_eq!(again.items.iter().next().unwrap().0, item);
            assert_eq!(open(board, &saved).unwrap().world().sight().cells, cells);
        }
    }
});
