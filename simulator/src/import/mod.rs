//! Patterns as people bring them.

pub(crate) mod examples;
pub(crate) mod notes;
pub mod pattern;
pub(crate) mod unpack;
