//! The patterns to play, in the order that they were named.

use std::{env, path::PathBuf};

use clap::ArgMatches;
use life_simulator::setup::{WiringTest, text_file};

use super::Args;
use crate::input::{Input, with_txt_added};

impl Args {
    /// The files, examples and texts, in their order on the command line.
    pub(super) fn named_inputs(&self, matches: &ArgMatches) -> Vec<Input> {
        let file = |path: &PathBuf| match path.as_os_str() == "-" {
            true => Input::Stdin,
            false => Input::File(path.clone()),
        };
        let indices = |name| matches.indices_of(name).into_iter().flatten();
        let text = |words: &String| Input::Generated("--text", text_file(words));
        let mut indexed = Vec::from_iter(
            (indices("files").zip(self.files.iter().map(file)))
                .chain(indices("example").zip(self.example.iter().copied().map(Input::Example)))
                .chain(indices("text").zip(self.text.iter().map(text))),
        );
        indexed.sort_by_key(|&(index, _)| index);
        indexed.into_iter().map(|(_, input)| input).collect()
    }

    /// What to play: the named patterns, or else a wiring test, a soup or `lifedata`.
    pub fn inputs(&self) -> Vec<Input> {
        match (self.wiring_test(), self.random) {
            (Some(wiring_test), _) => vec![Input::Generated("--find-wiring", wiring_test.file())],
            (_, Some(seed)) => vec![Input::soup(seed)],
            _ if self.named.is_empty() => vec![Input::File(lifedata())],
            _ => self.named.clone(),
        }
    }

    pub fn wiring_test(&self) -> Option<WiringTest> {
        WiringTest::new(self.board.as_ref().filter(|_| self.panel.find_wiring)?)
    }
}

/// The `lifedata` in the current folder, or else the one beside the program.
///
/// A Mac's Finder does not start a program in its own folder.
fn lifedata() -> PathBuf {
    let here = PathBuf::from("lifedata");
    let beside = env::current_exe().map(|program| program.with_file_name(&here));
    // Someone who has saved `lifedata.txt` here is better told so than shown another pattern.
    let is_meant_here = here.symlink_metadata().is_ok() || with_txt_added(&here).exists();
    beside.ok().filter(|beside| !is_meant_here && beside.exists()).unwrap_or(here)
}
