//! Reading pattern files as people really write, save and paste them.
//!
//! A file's cells and directives decide the game, and its prose never does. A file with more than
//! one reading is refused. The stages are, in order:
//!
//! 1. `unpack` and `text` turn bytes into characters, and `foreign` refuses other kinds of file.
//! 2. `pasted` finds the pattern among any prose, tags and quotes that were copied with it.
//! 3. `format` has the ordered list of formats. The first that matches reads the cells.
//! 4. `metadata` collects every other line, including those that `surroundings` finds around the
//!    pattern, and `directive` tells which of them mean something.
//!
//! Every stage works on slices of the one decoded text, and a slice also stands for its place in
//! that text. So an error must never point into a copy, whose line and column cannot be counted.

mod directive;
mod error;
mod foreign;
mod format;
mod line;
mod metadata;
mod pasted;
mod pattern;
mod rule;
mod surroundings;
mod text;
mod unpack;

use self::error::{Result, refuse_if_found};
pub(crate) use self::{directive::needs_escaping, format::PatternCells};
pub use self::{
    directive::with_live_color,
    error::ImportError,
    metadata::{Metadata, Note, NoteKind},
    pattern::{Pattern, read_metadata},
    rule::RuleSpec,
    text::{Text, printable},
    unpack::{MAX_FILE_BYTES, unpack},
};
