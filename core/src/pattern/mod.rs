//! Reading patterns from text, in the two standard formats of the Life community.
//!
//! [`Grid::load`](crate::grid::Grid::load), [`Grid::place`](crate::grid::Grid::place) and
//! [`Game::load`](crate::game::Game::load) take either format, and tell them apart by themselves.
//!
//! **Plaintext** has a row on each line, with `.` for a dead cell and `O` or `*` for a live one. A
//! line that starts with `!` is a comment.
//!
//! ```text
//! !Name: Glider
//! .O.
//! ..O
//! OOO
//! ```
//!
//! **RLE** has runs of `b` (dead) and `o` (alive), with `$` after each row and `!` at the end. Its
//! header is optional, and a line that starts with `#` is a comment.
//!
//! ```text
//! x = 3, y = 3, rule = B3/S23
//! bo$2bo$3o!
//! ```
//!
//! A pattern names its rule in the RLE header, or in a comment that is nothing but a rule, such as
//! `!Rule: B36/S23`. Write the rule in B/S notation, and not by its name. To wrap the edges as well,
//! end it with `:T` and a size, as in `B3/S23:T20,10`. Any other comment changes nothing.

mod directive;
pub(crate) mod error;
pub(crate) mod extent;
pub(crate) mod grid_spec;
pub(crate) mod load;
pub(crate) mod parse;
pub(crate) mod plaintext;
pub(crate) mod rle;
pub(crate) mod scan;

pub use self::error::{Mistake, PatternError};
