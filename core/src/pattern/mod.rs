//! Standard plaintext and RLE, read strictly.
//!
//! `load` and `place` are all that firmware needs. The rest is for a more forgiving reader to build
//! on, as the simulator's does.

mod error;
mod extent;
mod grid_spec;
mod load;
pub mod plaintext;
pub mod rle;
mod scan;
pub(crate) mod text;

pub use self::{
    error::{Mistake, PatternError, ReadError},
    extent::{Extent, Span},
    grid_spec::GridSpec,
    scan::MAX_COORDINATE,
};
