//! A game as it was asked for, in terms that no shell has to itself.

use life_core::{Board, Controls, Sequel, Settings, Theme};

use crate::import::pattern::{GridOptions, Pattern, PatternError};

/// Each theme by its name.
pub const THEMES: [(&str, Theme); 3] =
    [("classic", Theme::Classic), ("dark", Theme::Dark), ("age", Theme::Age)];

/// Where the first grid comes from.
pub enum Source {
    /// A pattern file's bytes, unpacked.
    File(Vec<u8>),
    /// The first soup of this seed.
    Soup(u64),
}

/// All but the first grid. The default is the plain game.
#[derive(Clone, Copy, Default)]
pub struct Description {
    pub grid: GridOptions,
    pub settings: Settings,
    pub sequel: Sequel,
    pub board: Option<Board>,
    /// Run until the grid dies or repeats, with nobody watching.
    pub runs_to_fate: bool,
    /// A board that is given this soup is to draw a new seed at each power-on.
    pub leaves_seed_to_board: bool,
}

impl Description {
    /// Reads a pattern file, given those options. A board cannot grow, so a pattern with no edges
    /// gets its largest grid.
    ///
    /// # Errors
    ///
    /// As for [`Pattern::read`].
    pub fn read_pattern<'a>(
        file: &'a [u8],
        options: &GridOptions,
    ) -> Result<Pattern<'a>, PatternError> {
        match Pattern::read(file, options)? {
            pattern if !pattern.is_unbounded() => Ok(pattern),
            _ => Pattern::read(
                file,
                &GridOptions {
                    size: options.size.or(Some(options.max_size)),
                    unbounded: false,
                    ..*options
                },
            ),
        }
    }
    /// The wishes for the grid, within what any board can show.
    pub fn grid_options(&self) -> GridOptions {
        self.board.map_or(self.grid, |board| {
            let max_size = if self.settings.grid_only { board.screen } else { board.max_grid() };
            let default_size = if board.is_matrix { board.screen } else { self.grid.default_size };
            GridOptions { max_size, default_size, ..self.grid }
        })
    }

    /// Whether the game runs before its grid is saved.
    pub fn runs_before_saving(&self) -> bool {
        self.runs_to_fate || self.settings.last_generation.is_some()
    }

    /// `controls` are those to show unless the screen is a board's.
    pub(crate) fn settings(&self, controls: Controls) -> Settings {
        let settings = self.settings.with_controls(controls);
        self.board.map_or(settings, |board| board.settings(settings))
    }
}
