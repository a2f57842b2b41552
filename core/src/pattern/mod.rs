//! Standard plaintext and RLE, read strictly.
//!
//! `load` and `place` are all that firmware needs. The rest is for a more forgiving reader to build
//! on, as the simulator's does.

pub(crate) mod error;
pub(crate) mod extent;
pub(crate) mod grid_spec;
pub(crate) mod load;
pub(crate) mod parse;
pub(crate) mod plaintext;
pub(crate) mod rle;
pub(crate) mod scan;

pub use self::error::{Mistake, PatternError};
