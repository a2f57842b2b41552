//! Turning a pattern and wishes into a game.

mod any_world;
mod cue;
mod error;
mod first;
mod game;
mod lettering;
mod panel;
mod placement;
mod room;
mod show;
mod typed;
mod unspoiled;
mod wishes;

pub(crate) use self::show::show_of;
pub use self::{
    any_world::AnyWorld,
    cue::{parse_colours, parse_each, parse_hold},
    error::{Misfit, SetupError},
    game::{Setup, Source, set_up},
    lettering::text_file,
    panel::{Probe, TURNS, fit, panel_sizes, wiring_name, wirings},
    room::is_tiny,
    show::AnyShow,
    typed::{parse_density, parse_panel, parse_size, parse_speed},
    wishes::{EdgeWish, GridWishes, SizeWish, THEMES, Wishes},
};
