//! Patterns as people bring them. A file has one reading, or is refused with its line and cause.
//!
//! Bytes become [`Text`], which is cut into a pattern and what was pasted around it. Each line is
//! then either cells, for a `format` to read, or goes to the `margin`, which keeps it or refuses it.

mod comment;
mod error;
mod examples;
mod foreign;
mod format;
mod looks;
mod margin;
mod notes;
mod pasted;
mod pattern;
mod rule;
mod text;
mod unpack;

pub(crate) use self::comment::needs_label;
pub use self::{
    error::PatternError,
    examples::{EXAMPLES, Example},
    notes::{Note, NoteKind, Notes},
    pattern::Pattern,
    rule::RuleSpec,
    text::{Text, printable},
    unpack::{MOST_BYTES, unpack},
};
