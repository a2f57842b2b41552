//! No record makes a board panic, and one that opens can be saved and comes back the same.
#![no_main]

use std::time::Duration;

use life_core::{FixedGame, board::Record, words_for, world::Plan};

type Game = FixedGame<130, 70, { words_for(130, 70) }>;

/// `payload` in an envelope whose checksum is right.
fn sealed(version: u32, payload: &[u8]) -> Vec<u8> {
    let length = 12 + payload.len() as u32;
    let mut flash = [b"LIFE", &version.to_le_bytes(), &length.to_le_bytes(), payload].concat();
    flash.extend(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&flash).to_le_bytes());
    flash
}

fn open(record: &Record<'_>) -> Option<Game> {
    let mut game = Game::new();
    game.world_mut().set_up(record.size, record.plan, |cells| record.draw(cells)).ok()?;
    game.begin(record.settings.with_start(true), Duration::ZERO);
    Some(game)
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    for flash in [data, &sealed(1, data), &sealed(2, data)] {
        let Ok(Some(record)) = Record::read(flash) else { continue };
        let Some(mut game) = open(&record) else { continue };
        game.tick(Duration::MAX);

        let (mut saved, plan) = (Vec::new(), Plan { is_soup: false, ..record.plan });
        Record::write(game.world().cells(), plan, false, record.settings, |it| saved.extend(it));
        let again = Record::read(&saved).unwrap().unwrap();
        assert_eq!((again.settings, again.plan), (record.settings, plan));
        assert_eq!(open(&again).unwrap().world().cells(), game.world().cells());
    }
});
