//! The boards that the firmware supports, and the record that they keep in flash.

pub(crate) mod boards;
pub(crate) mod game;
pub(crate) mod item;
pub(crate) mod light;
pub(crate) mod panel;
pub(crate) mod policy;
pub(crate) mod record;

pub use self::{
    boards::{Family, Pixels},
    game::BoardGame,
    item::RecordItem,
    panel::{LedWiring, PanelConfig, PanelError},
    record::{Record, RecordError},
};
