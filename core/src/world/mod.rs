//! A grid through its generations: stepped, watched for its fate, and followed by the next.

mod bounded;
mod edge;
mod item_options;
mod plan;
mod playable;
mod progress;
mod show;

pub use self::{
    bounded::World,
    item_options::{CellColors, ItemOptions},
    plan::{Plan, Sequel},
    playable::{NextStep, Playable, WorldState},
    progress::Progress,
    show::{Playlist, Show},
};
