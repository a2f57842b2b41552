//! A grid through its generations: stepped, watched for its fate, and followed by the next.

mod bounded;
mod course;
mod cue;
mod edge;
mod plan;
mod playable;
mod show;

pub use self::{
    bounded::World,
    course::Course,
    cue::{Colours, Cue},
    plan::{Plan, Sequel},
    playable::{Next, Playable, Sight},
    show::{Items, Show},
};
