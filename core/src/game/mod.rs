//! The game: its state machine and its screen. [`FixedGame`](crate::FixedGame) is the usual one.

pub(crate) mod keys;
pub(crate) mod play;
pub(crate) mod screen;
pub(crate) mod settings;
pub(crate) mod speed;
pub(crate) mod text;
pub(crate) mod whole;

pub use self::whole::Game;
