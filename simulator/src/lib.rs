//! Setting up, running and exporting a game, for the `life` command and for the web page.
//!
//! A shell turns its flags or its form into a [`Description`], and gets a [`Session`]. This library
//! knows no file, terminal or window. It serves those two shells only, and may change with them.
#![forbid(unsafe_code)]

mod export;
pub mod import;
pub mod kernel;
mod play;
mod setup;

pub use export::{Contents, Format, uf2, uf2_with_record};
pub use import::examples::{EXAMPLES, Example};
pub use import::unpack::{MOST_BYTES, unpack};
pub use play::Keystroke;
pub use play::canvas::Canvas;
pub use play::report::Report;
pub use play::run::Host;
pub use play::session::{LoadError, Session};
pub use setup::description::{Description, Source, THEMES};
pub use setup::size::parse_size;
