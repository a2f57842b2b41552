//! What becomes of a pattern with no edges: when it settles, and into what.
//!
//! A [`Lookahead`] plays ahead, and takes each spaceship off its grid while that is out of reach. Once
//! the rest repeats and no ship can meet anything, all later generations are known, as [`Ash`].

mod apgcode;
mod ash;
mod census;
mod grid_census;
mod lookahead;
mod object;
mod parts;
mod split_pattern;

pub use self::{ash::Ash, census::Census, lookahead::Lookahead};
