//! The core's tests, as one program. They use only its public interface.

mod damage;
mod fates;
mod formats;
mod placement;
mod reference;
mod refusals;
mod round_trip;
mod rules;
mod spellings;
mod step;
mod support;
