//! The boards that the firmware supports, and the record that they keep in flash.

pub(crate) mod boards;
mod fitting;
mod item;
mod light;
mod policy;
mod power;
mod record;

pub use self::{
    boards::{Family, Pixels},
    fitting::{Fitting, Sizes, Unfit, Wiring},
    item::Item,
    policy::Policy,
    power::{BoardGame, Reel},
    record::{Record, RecordError, Stored},
};
