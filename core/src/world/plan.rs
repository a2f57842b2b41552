//! The plan of a world: its rule, its edges, and where its grids come from.

use crate::grid::rule::{Edges, Rule};

/// Everything that decides a world's generations, other than its size and its first cells. Pass it
/// to [`World::set_up`](super::World::set_up).
///
/// ```
/// use embedded_graphics::prelude::Size;
/// use life_core::{FixedGame, world::{Plan, Sequel}};
///
/// // Show three cells, and when those have died or settled, go on with random soups.
/// let plan = Plan { sequel: Sequel::Soup, seed: 7, ..Plan::default() };
/// let mut game = FixedGame::<20, 10>::new();
/// game.world_mut().set_up(Size::new(20, 10), plan, |cells| cells.set_run(9, 5, 3))?;
/// assert_eq!(game.world().cells().population(), 3);
/// # Ok::<(), life_core::grid::OutOfMemory>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Plan {
    /// The rule to play by.
    pub rule: Rule,
    /// What lies beyond the grid's edges.
    pub edges: Edges,
    /// Whether the first grid is a random soup, which replaces any cells that were drawn.
    pub is_soup: bool,
    /// The seed from which all soups are generated.
    pub seed: u64,
    /// What follows a grid that has died or repeated.
    pub sequel: Sequel,
}

impl Plan {
    /// Creates a plan with no soups: the cells that are drawn play until they die.
    pub const fn new(rule: Rule, edges: Edges) -> Self {
        Self { rule, edges, is_soup: false, seed: 0, sequel: Sequel::Nothing }
    }
}

/// What a world plays after its grid has died or started to repeat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Sequel {
    /// Nothing follows. A dead grid ends the game, and a repeating grid keeps repeating.
    #[default]
    Nothing,
    /// The seed's next random soup follows.
    Soup,
    /// The first grid starts again, unless the repeating cycle already passes through it.
    FirstGrid,
    /// The next pattern of a [`Record`](crate::board::Record) follows. A game reports this by
    /// itself, so do not put it in a plan.
    NextItem,
}
