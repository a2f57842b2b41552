//! How one pattern is presented.

use embedded_graphics::pixelcolor::Rgb888;

use crate::zero_init::InitialValue;

/// How one pattern is presented. What is `None` is left to the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ItemOptions {
    /// The least time for which a first grid shows.
    pub hold_millis: Option<u32>,
    /// The age at which a grid ends, unless it has ended before.
    pub max_age: Option<u32>,
    /// The colours of its cells.
    pub colors: Option<CellColors>,
}

impl ItemOptions {
    /// As in the plain game.
    pub const DEFAULT: Self = Self { hold_millis: None, max_age: None, colors: None };

    /// The longest hold, which is an hour.
    pub const MAX_HOLD_MILLIS: u32 = 3_600_000;

    /// Whether a grid of this age has had its time.
    pub fn has_expired(self, age: u64) -> bool {
        self.max_age.is_some_and(|last| age >= last.into())
    }
}

impl InitialValue for ItemOptions {
    const INITIAL: &Self = &Self::DEFAULT;
}

/// Colours for the cells, in place of the theme's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct CellColors {
    /// Of a live cell.
    pub alive: Rgb888,
    /// Of a dead one, unless that is the theme's.
    pub dead: Option<Rgb888>,
}
