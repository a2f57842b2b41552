//! The boards that the firmware supports, and the record that a board keeps in flash.
//!
//! You need this module only to play files that `life --board NAME --output FILE` has made. A
//! program with a pattern of its own can use a [`FixedGame`](crate::FixedGame) alone.
//!
//! - A [`Board`](crate::Board) describes a chip and its display panel.
//! - A [`PanelConfig`] says which variant of that panel its owner has, and how it is mounted.
//! - A [`Record`] is the patterns, the settings and the panel, as they are stored in flash.
//! - A [`BoardGame`] plays a record.

pub(crate) mod boards;
mod brightness;
mod color_order;
pub(crate) mod game;
pub(crate) mod panel;
pub(crate) mod policy;
pub(crate) mod record;

pub use self::{
    boards::{Family, Pixels},
    color_order::ColorOrder,
    game::BoardGame,
    panel::{LedWiring, PanelConfig, PanelError},
    record::{Record, RecordError, RecordItem},
};
