//! Standard plaintext and RLE, read strictly.
//!
//! `load` and `place` are all that firmware needs. The rest is for a more forgiving reader to build
//! on, as the simulator's does.

mod error;
mod extent;
mod load;
pub mod plaintext;
pub mod rle;
mod scan;
mod surface;
pub(crate) mod text;

pub use self::{
    error::{Fault, Mistake, PatternError},
    extent::{Extent, Span},
    scan::HUGE,
    surface::Surface,
};
