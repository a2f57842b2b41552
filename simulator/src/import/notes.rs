//! What a file says beside its cells, kept so that saving loses none of it.

use super::text::{head, printable};

/// Comments are kept up to this many bytes, which leaves a saved copy within the input limit.
const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteKind {
    Name,
    Author,
    Remark,
}

/// A line of a file's comments, without its marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub kind: NoteKind,
    pub text: String,
}

#[derive(Clone, Default)]
pub struct Notes {
    /// They are all [printable].
    pub lines: Vec<Note>,
    /// The top left corner that `#CXRLE` gives, in Golly's coordinates.
    pub position: Option<[i64; 2]>,
    /// The generation that it gives.
    pub generation: Option<u128>,
    /// Whether the file has a rule or a grid of its own.
    pub names_rule: bool,
    /// Whether its cells were drawn from `!Text:` lines.
    pub had_text: bool,
    pub are_cut_short: bool,
    /// Whether a character has become `�`, or the marks on cells have gone.
    pub are_damaged: bool,
    bytes: usize,
}

impl Notes {
    pub fn add(&mut self, kind: NoteKind, words: &str) {
        if words.is_empty() || self.are_cut_short {
            return;
        }
        let kept = head(words, MOST_BYTES - self.bytes);
        (self.bytes, self.are_cut_short) = (self.bytes + kept.len(), kept.len() < words.len());
        let text = printable(kept);
        self.are_damaged |= text != kept.replace('\t', " ");
        self.lines.extend((!kept.is_empty()).then_some(Note { kind, text }));
    }

    pub fn first(&self, kind: NoteKind) -> Option<&str> {
        self.lines.iter().find(|note| note.kind == kind).map(|note| &*note.text)
    }
}
