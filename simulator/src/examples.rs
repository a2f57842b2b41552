//! The famous patterns that are built in. Each is an ordinary file in `patterns/`.

/// A built-in pattern.
#[derive(Clone, Copy, Debug)]
pub struct Example {
    file_name: &'static str,
    /// The contents of its file.
    pub text: &'static str,
}

macro_rules! examples {
    ($($file_name:literal,)*) => {
        &[$(Example {
            file_name: $file_name,
            text: include_str!(concat!("../patterns/", $file_name)),
        }),*]
    };
}

/// Oscillators, spaceships, long-lived seeds, guns and a heart, in that order.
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
    "heart.cells",
];

impl Example {
    /// Its file's name, without the extension.
    pub fn name(&self) -> &'static str {
        self.file_name.split_once('.').map_or(self.file_name, |(name, _)| name)
    }

    /// The first comment of its file. Every start lists these, so they bypass the slower importer.
    pub fn summary(&self) -> &'static str {
        let remark = |line: &'static str| line.strip_prefix("#C ").or(line.strip_prefix('!'));
        let is_labelled = |text: &str| text.starts_with("Name:") || text.starts_with("Author:");
        self.text.lines().filter_map(remark).find(|text| !is_labelled(text)).unwrap_or_default()
    }
}
