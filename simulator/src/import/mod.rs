//! Patterns as people bring them.

pub(crate) mod examples;
pub(crate) mod notes;
pub(crate) mod unpack;
