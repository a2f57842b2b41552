//! Turning a pattern and wishes into a game.

mod any_world;
mod game;
mod typed;
mod wishes;

pub use self::{
    any_world::AnyWorld,
    game::{Setup, SetupError, Source, set_up},
    typed::{parse_size, parse_speed},
    wishes::{THEMES, Wishes},
};
