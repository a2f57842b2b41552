//! What the player asks for, in terms that the command's flags and the page's form share.

use embedded_graphics::geometry::Size;
use life_core::{
    Board, Settings, Theme,
    grid::MAX_SIZE,
    internal::{GridSpec, ItemOptions, SoupKind},
    world::Sequel,
};

use crate::{import::RuleSpec, parse::parse_panel};

/// Every theme, with the name that users give it.
pub const THEMES: [(&str, Theme); 4] = [
    ("classic", Theme::Classic),
    ("dark", Theme::Dark),
    ("age", Theme::Age),
    ("rainbow", Theme::Rainbow),
];

/// Everything that the player chooses apart from the pattern. The default is the plain game.
#[derive(Clone, Copy, Default)]
pub struct Options {
    pub grid: GridOptions,
    /// The speed, the theme and the other settings that a board's record also keeps.
    pub settings: Settings,
    /// What follows when the grid has died or repeated.
    pub sequel: Sequel,
    /// The hold, the length and the colors for patterns that have no directive for them.
    pub item_options: ItemOptions,
    /// Whether to show each cell's number of live neighbors.
    pub explain: bool,
    /// Whether to count the objects that are left, even where that takes long.
    pub census: bool,
    /// The percentage of a soup's cells that are alive. The default is 50.
    pub density: Option<f64>,
    /// The generation at which the game ends.
    pub generations: Option<u64>,
    /// The board whose screen and limits the game has.
    pub board: Option<Board>,
    /// How many pixels of a saved picture stand for each pixel of the board, across and down.
    pub scale: Option<u32>,
    /// Whether the game runs as fast as it can, with nothing drawn.
    pub is_headless: bool,
    /// Whether a board that is given a soup chooses a new seed at each power-on.
    pub board_picks_seed: bool,
}

impl Options {
    /// Whether the game runs before its grid is saved.
    pub fn runs_before_saving(&self) -> bool {
        self.is_headless || self.generations.is_some()
    }

    /// Whether the game runs until its pattern dies or repeats, so that nothing may follow that.
    pub fn waits_for_end(&self) -> bool {
        self.is_headless && self.generations.is_none()
    }

    /// The kind of soups that the game has. Only a tiny board picks them, and not with a density.
    pub(super) fn soup_kind(&self) -> SoupKind {
        match self.density {
            None if self.starts_with_soup() => SoupKind::Picked,
            None | Some(50.0) => SoupKind::Even,
            Some(percent) => SoupKind::Density((percent / 100.0 * 2_f64.powi(32)).ceil() as u32),
        }
    }
}

/// What the player asks of the grid. Each choice overrides the file.
#[derive(Clone, Copy, Debug, Default)]
pub struct GridOptions {
    pub size: Option<SizeOption>,
    /// The rule, and any grid that goes with it.
    pub rule: Option<RuleSpec>,
    pub edges: EdgeOption,
    /// Whether to drop live cells that fall outside the grid, which is otherwise an error.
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

/// The size that the player gives the grid.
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

/// The edges that the player gives the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EdgeOption {
    /// The edges that the rule's suffix names, or else dead ones.
    #[default]
    AsNamed,
    Wrapped,
    Unbounded,
}

/// Which of the file's own choices the player's options have replaced.
#[derive(Clone, Copy, Default)]
pub struct Overridden {
    pub rule: bool,
    pub size: bool,
    pub edges: bool,
}
