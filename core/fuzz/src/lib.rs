//! What the fuzz targets check: no panic, and whatever loads can be saved and comes back the same.

use life_simulator::import::pattern::write::Written;
use std::time::Duration;

use embedded_graphics::geometry::Size;
use life_core::{FixedGame, Origin, Record, words_for};
use life_simulator::import::pattern::{GridOptions, Note, Pattern};

const LARGEST: Size = Size::new(130, 70);

type Game = FixedGame<130, 70, { words_for(130, 70) }>;

fn game_of(pattern: &Pattern<'_>) -> Game {
    let mut game = Game::new();
    pattern.fill(game.world_mut().clear(pattern.size()).unwrap());
    game.world_mut().begin(pattern.plan());
    game
}

/// Reads `prefix`, which picks a format, followed by `data`.
pub fn read_pattern(prefix: &[u8], data: &[u8]) {
    let file = [prefix, data].concat();
    let mut options = GridOptions::default();
    options.max_size = LARGEST;
    options.crop = data.len().is_multiple_of(2);
    let pattern = match Pattern::read(&file, &options) {
        Ok(pattern) => pattern,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    let notes = pattern.notes().map(|note| Note { kind: note.kind, text: note.text.to_string() });
    let notes: Vec<_> = notes.collect();
    assert!(!notes.iter().any(|note| note.text.contains(char::is_control)));
    assert!(!pattern.notices().any(|notice| notice.to_string().contains(char::is_control)));

    let game = game_of(&pattern);
    let world = game.world();
    let (mut plaintext, mut rle) = (String::new(), String::new());
    world.write_plaintext(&mut plaintext, &notes).unwrap();
    world.write_rle(&mut rle, &notes).unwrap();
    for saved in [plaintext, rle] {
        let again = Pattern::read(saved.as_bytes(), &GridOptions::default()).unwrap();
        assert_eq!((again.rule(), again.edges()), (world.rule(), world.edges()));
        assert_eq!(game_of(&again).world().grid(), world.grid());
    }
}

/// Reads `data` as it is, and as the payload of an envelope whose checksum is right.
pub fn read_record(data: &[u8]) {
    let sealed = |version: u32| {
        let length = 12 + data.len() as u32;
        let mut flash = [b"LIFE", &version.to_le_bytes(), &length.to_le_bytes(), data].concat();
        flash.extend(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&flash).to_le_bytes());
        flash
    };
    for flash in [data, &sealed(1), &sealed(2)] {
        let Ok(Some(record)) = Record::read(flash, LARGEST) else { continue };
        let (mut game, mut twin) = (Game::new(), Game::new());
        record.set_up(game.world_mut(), || 1).unwrap();
        game.world_mut().step();

        let (mut saved, settings) = (Vec::new(), record.settings());
        Record::encode(game.world(), &settings, Origin::Cells(0), |bytes| saved.extend(bytes));
        let again = Record::read(&saved, LARGEST).unwrap().unwrap();
        again.set_up(twin.world_mut(), || 1).unwrap();
        assert_eq!((again.settings(), twin.world().grid()), (settings, game.world().grid()));
        game.begin(settings, Duration::ZERO);
        game.tick(Duration::MAX);
    }
}
