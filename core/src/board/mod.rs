//! The boards that the firmware supports, and the record that they keep in flash.

pub(crate) mod boards;
mod record;

pub use self::{
    boards::{Pixels, Policy},
    record::{Record, RecordError},
};
