//! A game as it was asked for, in terms that no shell has to itself.

use embedded_graphics::geometry::Size;
use life_core::{
    Board, Settings, Theme,
    grid::MAX_SIZE,
    internal::{GridSpec, ItemOptions},
    world::Sequel,
};

use super::grid_limits::is_tiny;
use crate::{import::RuleSpec, parse::parse_panel};

/// Each theme by its name.
pub const THEMES: [(&str, Theme); 3] =
    [("classic", Theme::Classic), ("dark", Theme::Dark), ("age", Theme::Age)];

/// All but the first grid. The default is the plain game.
#[derive(Clone, Copy, Default)]
pub struct Options {
    pub grid: GridOptions,
    /// Those that a board's record keeps.
    pub settings: Settings,
    pub sequel: Sequel,
    /// For a pattern whose comments leave it open.
    pub item_options: ItemOptions,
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
    pub board_picks_seed: bool,
}

impl Options {
    /// Whether the game runs before its grid is saved.
    pub fn runs_before_saving(&self) -> bool {
        self.is_headless || self.generations.is_some()
    }

    /// If the board is so small that it plays soups when no pattern is named, the options for those.
    pub fn with_default_soups(self) -> Option<Self> {
        self.board.filter(is_tiny)?;
        // A run that waits for the pattern's end would never reach one.
        let waits_for_end = self.is_headless && self.generations.is_none();
        let is_endless = self.sequel == Sequel::Nothing && !waits_for_end;
        Some(Self {
            sequel: if is_endless { Sequel::Soup } else { self.sequel },
            board_picks_seed: self.density.is_none() && !self.runs_before_saving(),
            ..self
        })
    }
}

/// What the player asks of the grid. Each wish overrides the file.
#[derive(Clone, Copy, Debug, Default)]
pub struct GridOptions {
    pub size: Option<SizeOption>,
    /// The rule, and any grid that goes with it.
    pub rule: Option<RuleSpec>,
    pub edges: EdgeOption,
    /// Drop live cells that fall outside the grid, which is otherwise an error.
    pub crop: bool,
}

impl GridOptions {
    /// Whether the player has left everything about the grid to the file.
    pub(super) fn is_default(&self) -> bool {
        matches!(self, Self { size: None, rule: None, edges: EdgeOption::AsNamed, crop: false })
    }

    /// The grid that follows the rule, as in `B3/S23:T40,20`.
    pub(super) fn rule_grid(&self) -> Option<GridSpec> {
        self.rule.and_then(|spec| spec.grid)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeOption {
    Cells(Size),
    /// Exactly the pattern as it is written, dead rows and columns included.
    Picture,
}

/// Reads `40x20` or `picture`.
pub fn parse_size(text: &str) -> Result<SizeOption, String> {
    if text.eq_ignore_ascii_case("picture") {
        return Ok(SizeOption::Picture);
    }
    let Size { width: max_width, height: max_height } = MAX_SIZE;
    parse_panel(text).ok().map(SizeOption::Cells).ok_or(format!(
        "write it like 40x20, from 1x1 to the size limit of {max_width}x{max_height}, or 'picture'"
    ))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EdgeOption {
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
