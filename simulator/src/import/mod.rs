//! Patterns as people bring them.

mod examples;
pub(crate) mod notes;
pub mod pattern;
mod unpack;

pub use self::{
    examples::{EXAMPLES, Example},
    unpack::{MOST_BYTES, unpack},
};
