//! A board's game, which plays the patterns of a record straight from flash.

use core::time::Duration;

use super::{
    boards::{Board, Pixels},
    policy::BoardPolicy,
    record::{Record, RecordError, RecordItem, RecordItems},
};
use crate::{
    Theme,
    game::{Game, screen::grid_renderer::GridRenderer},
    grid::{Storage, fits},
    world::{ItemOptions, Plan, Playlist, Show, World, rainbow::NoHues, show::ShowPosition},
};

/// A [`Game`] that plays the patterns of a [`Record`], one after another.
///
/// The storage `S` needs [`Board::max_words`] words. Start with the constant
/// [`OFF`](Game::OFF), call [`power_on`](Game::power_on), and then run it like any other game.
///
/// The storage `H` is for the [rainbow](Theme::Rainbow) theme, and needs
/// [`Board::max_hue_words`] words. Without it, a record in that theme plays in the dark one.
///
/// ```
/// use core::time::Duration;
/// use life_core::{Board, Mode, board::BoardGame, grid::Fixed};
///
/// # let built_in = b"LIFE\x02\0\0\0\x25\0\0\0\x02\0\x01\0\x08\0\x0c\0\xe8\x03\0\0\x18\0\0\x46\
/// #     \0\0\0\0\0\0\0\0\x01\xa9\x08\xdb\x56";
/// # let (flash, random_seed) = (&[0xff; 64], || 4);
/// const BOARD: Board = Board::PICO_WS2812;
/// let mut game = BoardGame::<Fixed<1, 1, { BOARD.max_words() }>>::OFF;
///
/// // The flash is still erased, so the record that is built into the program plays.
/// game.power_on(&BOARD, flash, built_in, random_seed, Duration::ZERO)?;
/// assert_eq!(game.mode(), Mode::Running);
/// # Ok::<(), life_core::board::RecordError>(())
/// ```
pub type BoardGame<'a, S, H = NoHues> =
    Game<Show<World<S>, RecordPlaylist<'a>, H>, GridRenderer<S>>;

/// The patterns of a record, as the playlist of a board that has room for all of them.
#[derive(Clone, Debug)]
pub struct RecordPlaylist<'a> {
    items: RecordItems<'a>,
    pixels: Pixels,
    /// The seed that was drawn at power-on, for the soups that ask for one.
    fresh_seed: u64,
}

impl<S: Storage> Playlist<World<S>> for RecordPlaylist<'_> {
    fn count(&self) -> usize {
        self.items.count
    }

    fn load_item(&self, position: ShowPosition, world: &mut World<S>) -> ItemOptions {
        let Some((item, stored_cells)) = self.items.iter().nth(position.index) else {
            return ItemOptions::DEFAULT;
        };
        // Each soup of a show gets a seed of its own.
        let fresh_seed = self.fresh_seed.wrapping_add(position.index as u64);
        let plan = Plan {
            seed: if item.has_fresh_seed { fresh_seed } else { item.plan.seed },
            sequel: self.pixels.sequel(item.plan.sequel),
            ..item.plan
        };
        let item = RecordItem { plan, ..item };
        // The grid fits the screen, and storage of `Board::max_words` has room for any such grid.
        let _ = world.set_up(item.size, item.plan_at(position), |cells| {
            item.draw_at(position, |x, y| item.stored_cell(stored_cells, x, y), cells);
        });
        self.pixels.item_options(item.options_at(position))
    }
}

impl<'a, S: Storage, H: Storage> BoardGame<'a, S, H> {
    /// A [`BoardGame`] that has no record yet. It is all zero bytes, so in a `static` it takes no
    /// flash.
    pub const OFF: Self = {
        let playlist =
            RecordPlaylist { items: RecordItems::EMPTY, pixels: Pixels::Lcd, fresh_seed: 0 };
        Self::from_parts(Show::new(World::EMPTY, playlist), GridRenderer::EMPTY)
    };

    /// Begins a [`BoardGame`] with the record at the start of `flash`, and returns `board` with
    /// the panel that the record names.
    ///
    /// If `flash` is erased, the record in `built_in` plays. If `flash` holds a record that cannot
    /// be played, `built_in` plays with a [notice](Self::show_notice) of the cause. `fresh_seed`
    /// is called only if the record asks for a new soup at each power-on.
    ///
    /// # Errors
    ///
    /// If `built_in` is needed, and cannot be played either.
    pub fn power_on(
        &mut self,
        board: &Board,
        flash: &'a [u8],
        built_in: &'a [u8],
        fresh_seed: impl FnOnce() -> u64,
        now: Duration,
    ) -> Result<Board, RecordError> {
        let saved = read_for_board(board, flash);
        let CheckedRecord { items, board, policy } = match saved {
            Ok(Some(record)) => record,
            Ok(None) | Err(_) => read_for_board(board, built_in)?.ok_or(RecordError::Damaged)?,
        };
        let needs_seed = items.iter().any(|(item, _)| item.has_fresh_seed);
        let fresh_seed = if needs_seed { fresh_seed() } else { 0 };

        self.world_mut().set_playlist(RecordPlaylist { items, pixels: board.pixels, fresh_seed });
        let is_rainbow = policy.settings.theme() == Theme::Rainbow;
        self.world_mut().set_rainbow(is_rainbow && !board.pixels.is_monochrome());
        self.begin(policy.settings, now);
        if let Err(error) = saved {
            self.show_notice(error.notice());
        }
        Ok(board)
    }
}

/// A record that a board is known to be able to play.
#[derive(Clone, Copy)]
struct CheckedRecord<'a> {
    items: RecordItems<'a>,
    /// The board, with the record's panel.
    board: Board,
    policy: BoardPolicy,
}

/// Reads the record in `flash`, if there is one, and checks that `board` can play it.
fn read_for_board<'a>(
    board: &Board,
    flash: &'a [u8],
) -> Result<Option<CheckedRecord<'a>>, RecordError> {
    let Some(Record { settings, panel_config, items }) = Record::read(flash)? else {
        return Ok(None);
    };
    let board = board.with_panel(panel_config).map_err(|_| RecordError::OtherBoard)?;
    let policy = board.policy(settings);
    if !items.iter().all(|(item, _)| fits(item.size, policy.largest_grid)) {
        return Err(RecordError::TooLarge);
    }
    Ok(Some(CheckedRecord { items, board, policy }))
}
