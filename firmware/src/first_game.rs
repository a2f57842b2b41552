//! The game at power-on: the pattern saved in flash, or else the built-in one.

use life_core::{Board, Controls, Game, Memory, Record};

use crate::chip::Chip;

/// `None` if `built_in` or `memory` is not for this board.
pub fn first_game<'a>(
    board: &Board,
    built_in: &[u8],
    chip: &Chip,
    memory: &mut Memory<'a>,
) -> Option<Game<'a>> {
    let saved = Record::read(reserved_flash(), board.max_grid());
    let record = match saved {
        Ok(Some(record)) => record,
        _ => Record::read(built_in, board.max_grid()).ok()??,
    };
    let world = record.to_world(|| chip.random_seed(), memory).ok()?;
    let mut settings = record.settings();
    settings.controls = Controls::Abxy;
    let mut game = Game::new(world, settings, chip.clock.now(), memory).ok()?;
    if let Err(error) = saved {
        game.show_notice(error.notice());
    }
    Some(game)
}

fn reserved_flash() -> &'static [u8] {
    // SAFETY: Flash is mapped at this address, `memory.x` keeps the program out of it, and only
    // the boot ROM writes it.
    unsafe { core::slice::from_raw_parts(Record::FLASH_ADDRESS as *const u8, Record::FLASH_BYTES) }
}
