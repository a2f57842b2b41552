//! A game as it was asked for, in terms that no shell has to itself.

use embedded_graphics::geometry::Size;
use life_core::{
    Board, Settings, Theme,
    pattern::Surface,
    world::{Cue, Sequel},
};

use crate::import::RuleSpec;

/// Each theme by its name.
pub const THEMES: [(&str, Theme); 3] =
    [("classic", Theme::Classic), ("dark", Theme::Dark), ("age", Theme::Age)];

/// All but the first grid. The default is the plain game.
#[derive(Clone, Copy, Default)]
pub struct Wishes {
    pub grid: GridWishes,
    /// Those that a board's record keeps.
    pub settings: Settings,
    pub sequel: Sequel,
    /// For a pattern whose comments leave it open.
    pub cue: Cue,
    pub explain: bool,
    /// Count what is left however much that is.
    pub census: bool,
    /// The share of a soup's cells that live, in percent, unless that is half.
    pub density: Option<f64>,
    pub generations: Option<u64>,
    pub board: Option<Board>,
    /// With no last generation, run until the grid dies or repeats.
    pub is_headless: bool,
    /// A board that is given this soup is to draw a new seed at each power-on.
    pub leaves_seed_to_board: bool,
}

impl Wishes {
    /// Whether the game runs before its grid is saved.
    pub fn runs_before_saving(&self) -> bool {
        self.is_headless || self.generations.is_some()
    }
}

/// What the player asks of the grid. Each wish overrides the file.
#[derive(Clone, Copy, Debug, Default)]
pub struct GridWishes {
    pub size: Option<SizeWish>,
    /// The rule, and any grid that goes with it.
    pub rule: Option<RuleSpec>,
    pub edges: EdgeWish,
    /// Drop live cells that fall outside the grid, which is otherwise an error.
    pub crop: bool,
}

impl GridWishes {
    pub(super) fn surface(&self) -> Option<Surface> {
        self.rule.and_then(|spec| spec.surface)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeWish {
    Cells(Size),
    /// Exactly the pattern as it is written, dead rows and columns included.
    Picture,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EdgeWish {
    /// As the rule's suffix has them, or else dead.
    #[default]
    AsNamed,
    Wrapped,
    Unbounded,
}

/// Which wishes have taken the place of what the file says.
#[derive(Clone, Copy, Default)]
pub struct Overridden {
    pub rule: bool,
    pub size: bool,
    pub edges: bool,
}
