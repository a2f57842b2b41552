//! Turning a pattern and wishes into a game.

mod any_world;
mod error;
mod first;
mod game;
mod placement;
mod typed;
mod wishes;

pub use self::{
    any_world::AnyWorld,
    error::{Misfit, SetupError},
    game::{Setup, Source, set_up},
    typed::{parse_size, parse_speed},
    wishes::{EdgeWish, GridWishes, SizeWish, THEMES, Wishes},
};
