//! Works out a pattern's fate on the unbounded plane: when it settles, and into what.
//!
//! An *object* is a still life, an oscillator or a spaceship. A pattern has *settled* when it
//! consists only of objects that will never interact again. Those objects are its [`Ash`], from
//! which any later generation can be computed directly, and a [`Census`] counts them by name.
//!
//! A [`Lookahead`] finds the ash. It plays the pattern, and takes each spaceship off the grid for as
//! long as nothing can reach that ship. The pattern has settled once the rest repeats and no ship is
//! on course to meet anything.
//!
//! The same search also recognises a [`Gun`], which never settles but is just as predictable.

mod apgcode;
mod ash;
mod cell_list;
mod census;
mod course;
mod escape;
mod grid_census;
mod gun;
mod gun_proof;
mod lookahead;
mod object;
mod parts;
mod ship_finder;
mod ship_index;
mod split_pattern;

pub use self::{ash::Ash, census::Census, escape::active_bounds, gun::Gun, lookahead::Lookahead};
