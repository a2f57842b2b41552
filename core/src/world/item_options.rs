//! The options that each pattern of a show can have: its timing and its colours.

use embedded_graphics::pixelcolor::Rgb888;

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
}

impl ItemOptions {
    /// No option is set. This is [`Default::default`] as a constant.
    pub const DEFAULT: Self = Self { hold_millis: None, max_age: None, colors: None };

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
}
