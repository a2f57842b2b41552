//! All that a board decides about a game, for the firmware and the simulator alike.

use embedded_graphics::{prelude::*, primitives::Rectangle};

use super::boards::{Board, Pixels};
use crate::{
    game::{
        screen::layout::Layout,
        settings::{Controls, Settings},
    },
    world::{ItemOptions, Sequel},
};

/// A matrix starts by itself, so a name needs time to be read.
const MATRIX_HOLD_MILLIS: u32 = 2000;

/// What a board makes of a game.
#[derive(Clone, Copy, Debug)]
pub struct BoardPolicy {
    /// It has its keys. A screen too small for buttons starts by itself.
    pub settings: Settings,
    /// A cell for each pixel that the status line and the buttons leave.
    pub largest_grid: Size,
}

impl Pixels {
    /// A matrix loops, unless the game has a sequel of its own.
    pub fn sequel(self, own: Sequel) -> Sequel {
        if self.is_matrix() && own == Sequel::Nothing { Sequel::FirstGrid } else { own }
    }

    /// A matrix holds a first grid, and a monochrome panel has no use for colours.
    pub fn item_options(self, own: ItemOptions) -> ItemOptions {
        ItemOptions {
            hold_millis: own.hold_millis.or(self.is_matrix().then_some(MATRIX_HOLD_MILLIS)),
            colors: own.colors.filter(|_| !self.is_monochrome()),
            ..own
        }
    }
}

impl Board {
    /// What this board makes of a game with these settings.
    pub fn policy(&self, settings: Settings) -> BoardPolicy {
        let layout =
            Layout::new(Rectangle::new(Point::zero(), self.screen), 1, !settings.grid_only());
        BoardPolicy {
            settings: settings
                .with_start(settings.start() || layout.is_small())
                .with_controls(Controls::Abxy)
                .with_led_matrix(self.pixels.is_matrix()),
            largest_grid: layout.content_area().size,
        }
    }
}
