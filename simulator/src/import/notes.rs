//! A pattern's name, credits and other comments, kept after its file has gone.

use std::fmt::{Display, Write};

use crate::import::pattern::{Note, NoteKind, Pattern};

/// Comments are kept up to this many bytes, which leaves a saved copy within the input limit.
const MOST_NOTE_BYTES: usize = 1 << 20;

#[derive(Default)]
pub struct Notes {
    pub lines: Vec<Note<String>>,
    pub are_cut_short: bool,
}

impl Notes {
    pub fn of(pattern: &Pattern<'_>) -> Self {
        let (mut notes, mut room) = (Self::default(), MOST_NOTE_BYTES);
        for Note { kind, text } in pattern.notes() {
            let text = first_characters(text, room);
            notes.are_cut_short = text.len() >= room;
            room = room.saturating_sub(text.len());
            notes.lines.push(Note { kind, text });
            if notes.are_cut_short {
                break;
            }
        }
        notes
    }

    pub fn name(&self) -> Option<&str> {
        self.lines.iter().find(|note| note.kind == NoteKind::Name).map(|note| &note.text[..])
    }
}

/// `text` as a string, which ends once it has reached `bytes`.
fn first_characters(text: impl Display, bytes: usize) -> String {
    struct Limited(String, usize);
    impl Write for Limited {
        fn write_str(&mut self, text: &str) -> std::fmt::Result {
            self.0.push_str(text);
            if self.0.len() < self.1 { Ok(()) } else { Err(std::fmt::Error) }
        }
    }
    let mut limited = Limited(String::new(), bytes);
    let _ = write!(limited, "{text}");
    limited.0
}
