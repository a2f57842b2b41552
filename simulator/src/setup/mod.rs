//! Turning a pattern and wishes into a game.

mod any_world;
mod edge_check;
mod error;
mod first_grid;
mod game;
mod grid_limits;
mod item_options;
mod lettering;
mod options;
mod panel;
mod parse;
mod placement;
mod show;

pub(crate) use self::show::build_show;
pub use self::{
    any_world::AnyWorld,
    error::{SetupError, SizeError},
    game::{Setup, Source, set_up},
    grid_limits::is_tiny,
    item_options::{parse_colors, parse_each, parse_hold},
    lettering::text_file,
    options::{EdgeOption, GridOptions, Options, SizeOption, THEMES},
    panel::{TURNS, WiringTest, configure_panel, panel_sizes, wiring_name, wirings},
    parse::{parse_density, parse_panel, parse_size, parse_speed},
    show::AnyShow,
};
