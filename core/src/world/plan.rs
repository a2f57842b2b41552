//! All that decides a world's generations, but for its first cells.

use crate::grid::rule::{Edges, Rule};

/// All that decides a world's generations, but for its first cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Plan {
    /// The rule to play by.
    pub rule: Rule,
    /// What lies beyond the grid.
    pub edges: Edges,
    /// Whether the first grid is a soup, in place of any cells that were drawn.
    pub is_soup: bool,
    /// The seed of the soups.
    pub seed: u64,
    /// What follows a grid that has died or repeated.
    pub sequel: Sequel,
}

impl Plan {
    /// The cells that were drawn, until they die.
    pub const fn new(rule: Rule, edges: Edges) -> Self {
        Self { rule, edges, is_soup: false, seed: 0, sequel: Sequel::Nothing }
    }
}

/// What follows a grid that has died or repeated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Sequel {
    /// A dead grid ends the game, and one that repeats goes on.
    #[default]
    Nothing,
    /// The next soup.
    Soup,
    /// The first grid again, unless the cycle holds it anyway.
    FirstGrid,
    /// The next item of a [`Show`](super::Show), which alone has this sequel.
    NextItem,
}
