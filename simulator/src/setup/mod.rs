//! Turning a pattern and the player's [`Options`] into a game that is ready to play.
//!
//! [`set_up`] is the entry point. It reads the pattern, chooses the grid's size and the pattern's
//! place on it, applies any board's limits, and builds the world that steps the cells.

mod any_world;
mod defaults;
mod edge_check;
mod error;
mod first_grid;
mod game;
mod grid_limits;
mod lettering;
mod options;
mod panel;
mod placement;
mod rainbow;
mod show;
mod wiring_test;

pub use self::{
    any_world::AnyWorld,
    defaults::Defaults,
    error::{SetupError, SizeError},
    game::{Setup, Source, set_up},
    lettering::text_file,
    options::{EdgeOption, GridOptions, Options, SizeOption, THEMES, parse_size},
    panel::{COLOR_ORDERS, TURNS, configure_panel, panel_sizes, wiring_name, wirings},
    show::AnyShow,
    wiring_test::WiringTest,
};
pub(crate) use self::{rainbow::can_have_rainbow, show::build_show};
pub use crate::parse::{
    parse_colors, parse_density, parse_each, parse_hold, parse_panel, parse_speed,
};
