//! Turning a pattern and wishes into a game.

mod any_world;
mod edge_check;
mod error;
mod first_grid;
mod game;
mod grid_limits;
mod lettering;
mod options;
mod panel;
mod placement;
mod show;

pub(crate) use self::show::build_show;
pub use self::{
    any_world::AnyWorld,
    error::{SetupError, SizeError},
    game::{Setup, Source, set_up},
    grid_limits::is_tiny,
    lettering::text_file,
    options::{EdgeOption, GridOptions, Options, SizeOption, THEMES, parse_size},
    panel::{TURNS, WiringTest, configure_panel, panel_sizes, wiring_name, wirings},
    show::AnyShow,
};
pub use crate::parse::{
    parse_colors, parse_density, parse_each, parse_hold, parse_panel, parse_speed,
};
