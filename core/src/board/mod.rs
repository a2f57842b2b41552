//! The boards that the firmware supports, and the record that they keep in flash.

pub(crate) mod boards;
mod game;
mod item;
mod light;
mod panel;
mod policy;
mod record;

pub use self::{
    boards::{Family, Pixels},
    game::{BoardGame, RecordPlaylist},
    item::RecordItem,
    panel::{LedWiring, PanelConfig, PanelError, PanelSizes},
    policy::BoardPolicy,
    record::{Record, RecordError, RecordItems},
};
