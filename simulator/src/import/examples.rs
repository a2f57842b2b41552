//! The famous patterns that are built in. Each is an ordinary file in `patterns/`.

use super::{notes::NoteKind, pattern::Pattern, text::Text};

/// A built-in pattern.
#[derive(Clone, Copy, Debug)]
pub struct Example {
    file_name: &'static str,
    /// The whole of its file.
    pub text: &'static str,
}

macro_rules! examples {
    ($($file_name:literal,)*) => {
        &[$(Example {
            file_name: $file_name,
            text: include_str!(concat!("../../patterns/", $file_name)),
        }),*]
    };
}

/// Oscillators, spaceships, long-lived seeds and guns, in that order.
pub const EXAMPLES: &[Example] = examples![
    "blinker.cells",
    "toad.cells",
    "beacon.cells",
    "pulsar.cells",
    "figure-eight.cells",
    "galaxy.cells",
    "tumbler.cells",
    "pentadecathlon.cells",
    "queen-bee.cells",
    "glider.cells",
    "lwss.cells",
    "weekender.cells",
    "loafer.cells",
    "copperhead.cells",
    "sir-robin.rle",
    "diehard.cells",
    "r-pentomino.cells",
    "acorn.rle",
    "gosper-gun.rle",
    "simkin-gun.rle",
];

impl Example {
    /// Its file's name, without the extension.
    pub fn name(&self) -> &'static str {
        self.file_name.split_once('.').map_or(self.file_name, |(name, _)| name)
    }

    /// What to watch for: its file's first remark.
    pub fn summary(&self) -> String {
        let notes = Pattern::read(&mut Text::decode(self.text.as_bytes()), None).map(|it| it.notes);
        notes.unwrap_or_default().first(NoteKind::Remark).unwrap_or_default().into()
    }
}
