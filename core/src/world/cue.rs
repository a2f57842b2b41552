//! How one pattern is presented.

use embedded_graphics::pixelcolor::Rgb888;

use crate::lazy::Fresh;

/// How one pattern is presented. What is `None` is left to the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Cue {
    /// The least time for which a first grid shows.
    pub hold_millis: Option<u32>,
    /// The age at which a grid ends, unless it has ended before.
    pub last_age: Option<u32>,
    /// The colours of its cells.
    pub colours: Option<Colours>,
}

impl Cue {
    /// As in the plain game.
    pub const NONE: Self = Self { hold_millis: None, last_age: None, colours: None };

    /// The longest hold, which is an hour.
    pub const MOST_MILLIS: u32 = 3_600_000;

    /// Whether a grid of this age has had its time.
    pub fn is_up(self, age: u64) -> bool {
        self.last_age.is_some_and(|last| age >= last.into())
    }
}

impl Fresh for Cue {
    const FRESH: &Self = &Self::NONE;
}

/// Colours for the cells, in place of the theme's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Colours {
    /// Of a live cell.
    pub alive: Rgb888,
    /// Of a dead one, unless that is the theme's.
    pub dead: Option<Rgb888>,
}
