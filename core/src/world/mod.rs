//! A grid through its generations: stepped, watched for its fate, and followed by the next.

mod bounded;
mod course;
mod edge;
mod plan;
mod playable;

pub use self::{
    bounded::World,
    course::Course,
    plan::{Plan, Sequel},
    playable::{Next, Playable, Sight},
};
