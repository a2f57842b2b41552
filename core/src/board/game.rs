//! A board's game, which plays its record straight from flash.

use core::time::Duration;

use super::{
    boards::{Board, Pixels},
    policy::BoardPolicy,
    record::{Record, RecordError, RecordItems},
};
use crate::{
    game::{Game, screen::grid_renderer::GridRenderer},
    grid::{Storage, fits},
    world::{ItemOptions, Plan, Playlist, Show, World},
};

/// The game of a board, in storage that has [room](Board::max_words) for its picture.
pub type BoardGame<'a, S> = Game<Show<World<S>, RecordPlaylist<'a>>, GridRenderer<S>>;

/// The items of a record that a board has found playable.
pub struct RecordPlaylist<'a> {
    stored: RecordItems<'a>,
    pixels: Pixels,
    fresh_seed: u64,
}

impl<S: Storage> Playlist<World<S>> for RecordPlaylist<'_> {
    fn count(&self) -> usize {
        self.stored.count
    }

    fn load_item(&self, index: usize, world: &mut World<S>) -> ItemOptions {
        let Some((item, cells)) = self.stored.iter().nth(index) else {
            return ItemOptions::DEFAULT;
        };
        let seed = if item.has_fresh_seed { self.fresh_seed } else { item.plan.seed };
        let plan = Plan { seed, sequel: self.pixels.sequel(item.plan.sequel), ..item.plan };
        // The grid fits the screen, which the storage has room for.
        let _ = world.set_up(item.size, plan, |first| item.draw(cells, first));
        self.pixels.item_options(item.item_options)
    }
}

impl<'a, S: Storage> BoardGame<'a, S> {
    /// With no record yet. It is all zero bytes, as a new [`FixedGame`](crate::FixedGame) is.
    pub const OFF: Self = {
        let reel = RecordPlaylist { stored: RecordItems::NONE, pixels: Pixels::Lcd, fresh_seed: 0 };
        Self::from_parts(Show::new(World::EMPTY, reel), GridRenderer::EMPTY)
    };

    /// Begins the record at the start of `flash`, and returns `board` with the panel that it names.
    /// If there is none, `built_in` plays; if it is unplayable, with a notice.
    ///
    /// # Errors
    ///
    /// If `built_in` is needed and is unplayable too.
    pub fn power_on(
        &mut self,
        board: &Board,
        flash: &'a [u8],
        built_in: &'a [u8],
        fresh_seed: impl FnOnce() -> u64,
        now: Duration,
    ) -> Result<Board, RecordError> {
        let saved = read(board, flash);
        let (stored, board, policy) = match saved {
            Ok(Some(playable)) => playable,
            _ => read(board, built_in)?.ok_or(RecordError::Damaged)?,
        };
        let has_fresh_seed = stored.iter().any(|(item, _)| item.has_fresh_seed);
        let fresh_seed = if has_fresh_seed { fresh_seed() } else { 0 };
        self.world_mut().set_playlist(RecordPlaylist { stored, pixels: board.pixels, fresh_seed });
        self.begin(policy.settings, now);
        if let Err(error) = saved {
            self.show_notice(error.notice());
        }
        Ok(board)
    }
}

fn read<'a>(
    board: &Board,
    flash: &'a [u8],
) -> Result<Option<(RecordItems<'a>, Board, BoardPolicy)>, RecordError> {
    let Some(Record { settings, panel_config, items }) = Record::read(flash)? else {
        return Ok(None);
    };
    let board = board.with_panel(panel_config).map_err(|_| RecordError::OtherBoard)?;
    let policy = board.policy(settings);
    let has_room = items.iter().all(|(item, _)| fits(item.size, policy.largest_grid));
    if has_room { Ok(Some((items, board, policy))) } else { Err(RecordError::TooLarge) }
}
