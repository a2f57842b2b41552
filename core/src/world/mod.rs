//! A grid through its generations: stepped, watched for its fate, and followed by the next.

pub(crate) mod bounded;
pub(crate) mod edge;
pub(crate) mod item_options;
pub(crate) mod plan;
pub(crate) mod playable;
pub(crate) mod progress;
pub(crate) mod show;

pub use self::{
    bounded::World,
    plan::{Plan, Sequel},
};
pub(crate) use self::{
    item_options::{CellColors, ItemOptions},
    playable::{NextStep, Playable, WorldState},
    show::{Playlist, Show},
};
