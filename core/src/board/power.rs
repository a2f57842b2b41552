//! A board's game, which plays its record straight from flash.

use core::time::Duration;

use super::{
    boards::{Board, Pixels},
    policy::Policy,
    record::{Record, RecordError, Stored},
};
use crate::{
    game::{Game, shown::Shown},
    grid::{Storage, fits},
    world::{Cue, Items, Plan, Show, World},
};

/// The game of a board, in storage that has [room](Board::most_words) for its picture.
pub type BoardGame<'a, S> = Game<Show<World<S>, Reel<'a>>, Shown<S>>;

/// The items of a record that a board has found playable.
pub struct Reel<'a> {
    stored: Stored<'a>,
    pixels: Pixels,
    fresh_seed: u64,
}

impl<S: Storage> Items<World<S>> for Reel<'_> {
    fn count(&self) -> usize {
        self.stored.count
    }

    fn deal(&self, index: usize, world: &mut World<S>) -> Cue {
        let Some((item, cells)) = self.stored.iter().nth(index) else { return Cue::NONE };
        let seed = if item.draws_seed { self.fresh_seed } else { item.plan.seed };
        let plan = Plan { seed, sequel: self.pixels.sequel(item.plan.sequel), ..item.plan };
        // The grid fits the screen, which the storage has room for.
        let _ = world.set_up(item.size, plan, |first| item.draw(cells, first));
        self.pixels.cue(item.cue)
    }
}

impl<'a, S: Storage> BoardGame<'a, S> {
    /// With no record yet. It is all zero bytes, as a new [`FixedGame`](crate::FixedGame) is.
    pub const OFF: Self = {
        let reel = Reel { stored: Stored::NONE, pixels: Pixels::Lcd, fresh_seed: 0 };
        Self::of(Show::new(World::EMPTY, reel), Shown::EMPTY)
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
        let draws_seed = stored.iter().any(|(item, _)| item.draws_seed);
        let fresh_seed = if draws_seed { fresh_seed() } else { 0 };
        self.world_mut().begin(Reel { stored, pixels: board.pixels, fresh_seed });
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
) -> Result<Option<(Stored<'a>, Board, Policy)>, RecordError> {
    let Some(Record { settings, fitting, items }) = Record::read(flash)? else { return Ok(None) };
    let board = board.fitted(fitting).map_err(|_| RecordError::OtherBoard)?;
    let policy = board.policy(settings);
    let has_room = items.iter().all(|(item, _)| fits(item.size, policy.largest_grid));
    if has_room { Ok(Some((items, board, policy))) } else { Err(RecordError::TooLarge) }
}
