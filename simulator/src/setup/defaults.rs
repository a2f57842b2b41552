//! What a game is like where the player has chosen nothing. An LED matrix is a toy that is left on,
//! so its defaults are livelier than the window's.

use life_core::{Board, Speed, Theme, internal::ItemOptions, world::Sequel};

use super::{
    grid_limits::is_tiny,
    options::{EdgeOption, Options},
};

/// In a show on a matrix, a pattern with no timing of its own is on for about this long.
const ITEM_MILLIS: u32 = 10_000;
/// A text can be read for at least this much of that time, and then crumbles.
const READING_MILLIS: u32 = 7000;

/// A tiny board's soups last only a few seconds, so it does not pause long before each.
const TINY_SOUP_HOLD_MILLIS: u32 = 700;

/// The speed and the theme for a player who has not chosen them.
#[derive(Clone, Copy)]
pub struct Defaults {
    pub speed: Speed,
    pub theme: Theme,
}

impl Defaults {
    /// The defaults on `board`. If the player has named no pattern, a matrix shows its colours.
    pub fn new(board: Option<&Board>, has_named_pattern: bool) -> Self {
        let Some(matrix) = board.filter(|board| board.pixels.is_matrix()) else {
            return Self { speed: Speed::default(), theme: Theme::default() };
        };
        let is_rainbow = !has_named_pattern && !matrix.pixels.is_monochrome();
        Self {
            // On 5x5 every step changes the whole picture, so the eye needs longer for each.
            speed: Speed::per_second(if is_tiny(matrix) { 3 } else { 8 }),
            theme: if is_rainbow { Theme::Rainbow } else { Theme::default() },
        }
    }
}

impl Options {
    /// Whether the board is too small for `lifedata`, and so starts with a soup if no pattern is
    /// named.
    pub fn starts_with_soup(&self) -> bool {
        self.board.as_ref().is_some_and(is_tiny)
    }

    /// Adapts the options of a player who has named no pattern. A matrix then goes on with soups
    /// for ever, on wrapped edges. That is also what a board plays when it has no record.
    pub fn for_default_pattern(mut self) -> Self {
        let is_matrix = self.board.is_some_and(|board| board.pixels.is_matrix());
        if is_matrix && self.sequel == Sequel::Nothing && !self.waits_for_end() {
            self.sequel = Sequel::Soup;
            if self.starts_with_soup() {
                self.item_options.hold_millis.get_or_insert(TINY_SOUP_HOLD_MILLIS);
            }
            if self.grid.edges == EdgeOption::AsNamed && self.grid.rule_grid().is_none() {
                self.grid.edges = EdgeOption::Wrapped;
            }
        }
        self.board_picks_seed = self.starts_with_soup() && !self.runs_before_saving();
        self
    }
}

/// The kinds of item that get different timings in a show.
#[derive(Clone, Copy)]
pub(super) enum ItemKind {
    Pattern,
    Text,
    Soup,
}

/// Gives an item of a show on a matrix its share of the time, so that none outstays the others.
///
/// `hold_millis` is the hold that the item would have without this. It is changed only if
/// `options` have none.
pub(super) fn share_time(
    options: &mut ItemOptions,
    kind: ItemKind,
    hold_millis: u32,
    speed: Speed,
) {
    let play_millis = match kind {
        ItemKind::Pattern => ITEM_MILLIS.saturating_sub(hold_millis).max(ITEM_MILLIS / 2),
        ItemKind::Text => {
            let scroll_millis = options.scroll.map_or(0, |scroll| {
                u32::from(scroll.columns) * u32::from(scroll.millis_per_column)
            });
            let reading_left = READING_MILLIS.saturating_sub(scroll_millis);
            options.hold_millis.get_or_insert(reading_left.max(hold_millis));
            ITEM_MILLIS - READING_MILLIS
        }
        ItemKind::Soup => {
            // There is nothing to read in a soup.
            options.hold_millis.get_or_insert(0);
            ITEM_MILLIS
        }
    };
    let generations = u64::from(play_millis) * u64::from(speed.thousandths()) / 1_000_000;
    let generations = u32::try_from(generations).unwrap_or(u32::MAX).max(1);
    options.max_age = Some(options.max_age.map_or(generations, |last| last.min(generations)));
}
