//! The options that each pattern of a show can have: its timing, its colours and its soups.

use core::time::Duration;

use embedded_graphics::pixelcolor::Rgb888;

use super::soups::SoupKind;
use crate::zero_init::InitialValue;

/// How long one pattern is shown, and in which colours. `None` leaves a choice to the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ItemOptions {
    /// How long the first grid stays on the display before it steps, in milliseconds.
    pub hold_millis: Option<u32>,
    /// The number of steps after which the pattern ends, if it has not died or repeated by then.
    pub max_age: Option<u32>,
    /// The colours of the pattern's cells.
    pub colors: Option<CellColors>,
    /// How the pattern scrolls, if it is wider than its grid.
    pub scroll: Option<Scroll>,
    /// The kind of the pattern's soups: its own first grid, or those that follow it.
    pub soups: SoupKind,
    /// Whether a soup is replaced by its seed's next one each time that the show loops.
    pub renews_soup: bool,
}

impl ItemOptions {
    /// No option is set. This is [`Default::default`] as a constant.
    pub const DEFAULT: Self = Self {
        hold_millis: None,
        max_age: None,
        colors: None,
        scroll: None,
        soups: SoupKind::Even,
        renews_soup: false,
    };

    /// The largest `hold_millis`, which is one hour.
    pub const MAX_HOLD_MILLIS: u32 = 3_600_000;

    /// Whether a pattern that has taken `age` steps has reached its `max_age`.
    pub fn has_expired(self, age: u64) -> bool {
        self.max_age.is_some_and(|max_age| age >= max_age.into())
    }
}

impl InitialValue for ItemOptions {
    const INITIAL: &Self = &Self::DEFAULT;
}

/// Colours for the cells, which replace those of the theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct CellColors {
    /// The colour of live cells.
    pub alive: Rgb888,
    /// The colour of dead cells. With `None` they are black or white, to suit `alive` and the theme.
    pub dead: Option<Rgb888>,
    /// Whether the age theme shows a cell's age by shades of `alive`. If not, it shows no ages.
    pub has_shades: bool,
}

/// How a pattern that is wider than its grid moves across it, from right to left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Scroll {
    /// The number of columns by which the pattern is wider than its grid.
    pub columns: u16,
    /// The time from one column to the next, in milliseconds.
    pub millis_per_column: u16,
}

impl Scroll {
    /// The first screenful stays this long, so that its first letter can be read before it leaves.
    const FIRST_MILLIS: u16 = 1000;

    /// How long the pattern stays in place once it has moved by `scrolled` columns.
    pub fn delay_at(self, scrolled: u16) -> Duration {
        let millis = if scrolled == 0 { Self::FIRST_MILLIS } else { self.millis_per_column };
        Duration::from_millis(millis.into())
    }
}
