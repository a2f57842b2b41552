//! A game as it was asked for, in terms that no shell has to itself.

use life_core::{Board, Settings, Theme, world::Sequel};

use crate::import::pattern::GridOptions;

/// Each theme by its name.
pub const THEMES: [(&str, Theme); 3] =
    [("classic", Theme::Classic), ("dark", Theme::Dark), ("age", Theme::Age)];

/// All but the first grid. The default is the plain game.
#[derive(Clone, Copy, Default)]
pub struct Wishes {
    pub grid: GridOptions,
    /// Those that a board's record keeps.
    pub settings: Settings,
    pub sequel: Sequel,
    pub explain: bool,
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
