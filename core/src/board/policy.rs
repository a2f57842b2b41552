//! How a board changes the game that it is given.
//!
//! The firmware and the simulator both apply these rules, so `life --board NAME` shows exactly
//! what the board will.

use embedded_graphics::{prelude::*, primitives::Rectangle};

use super::boards::{Board, Pixels};
use crate::{
    Controls, Settings,
    game::screen::layout::Layout,
    world::{ItemOptions, Sequel},
};

/// How long a matrix shows a first grid. It starts by itself, and a word needs time to be read.
const MATRIX_HOLD_MILLIS: u32 = 2000;

/// The settings with which a board plays, and the largest grid that it can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardPolicy {
    /// The settings that were asked for, adapted to the board's keys and screen.
    pub settings: Settings,
    /// One cell for each pixel that the status line and the buttons leave free.
    pub largest_grid: Size,
}

impl Pixels {
    /// The sequel that is played on such a panel. A matrix loops where the game would have ended.
    #[doc(hidden)]
    pub fn sequel(self, requested: Sequel) -> Sequel {
        if self.is_matrix() && requested == Sequel::Nothing { Sequel::FirstGrid } else { requested }
    }

    /// The options with which a pattern is shown on such a panel. A matrix holds each first grid
    /// by default, and a monochrome panel drops the pattern's colours.
    #[doc(hidden)]
    pub fn item_options(self, requested: ItemOptions) -> ItemOptions {
        let default_hold = self.is_matrix().then_some(MATRIX_HOLD_MILLIS);
        ItemOptions {
            hold_millis: requested.hold_millis.or(default_hold),
            colors: requested.colors.filter(|_| !self.is_monochrome()),
            ..requested
        }
    }
}

impl Board {
    /// Adapts a game's settings to this board. The result has two fields:
    ///
    /// - `settings` names the board's keys, and starts the game at once if the screen is too
    ///   small for buttons;
    /// - `largest_grid` is the size of a grid with one pixel for each cell.
    pub fn policy(&self, settings: Settings) -> BoardPolicy {
        let display = Rectangle::new(Point::zero(), self.screen);
        let layout = Layout::new(display, 1, !settings.grid_only());
        BoardPolicy {
            settings: settings
                .with_start(settings.start() || layout.is_small())
                .with_controls(Controls::Abxy)
                .with_led_matrix(self.pixels.is_matrix()),
            largest_grid: layout.content_area().size,
        }
    }
}
