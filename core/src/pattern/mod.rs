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

pub(crate) mod error;
pub(crate) mod extent;
pub(crate) mod grid_spec;
pub(crate) mod load;
pub(crate) mod parse;
pub(crate) mod plaintext;
pub(crate) mod rle;
pub(crate) mod scan;

pub use self::error::{Mistake, PatternError};
