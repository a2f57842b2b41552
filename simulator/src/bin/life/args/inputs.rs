//! The patterns to play, in the order that they were named.

use std::{env, path::PathBuf};

use clap::ArgMatches;
use life_simulator::setup::{WiringTest, text_file};

use super::Args;
use crate::input::Input;

impl Args {
    pub(super) fn named_inputs(&self, matches: &ArgMatches) -> Vec<Input> {
        let file = |path: &PathBuf| match path.as_os_str() == "-" {
            true => Input::Stdin,
            false => Input::File(path.clone()),
        };
        let place = |name| matches.indices_of(name).into_iter().flatten();
        let text = |words: &String| Input::Made("--text", text_file(words));
        let mut placed = Vec::from_iter(
            (place("files").zip(self.files.iter().map(file)))
                .chain(place("example").zip(self.example.iter().copied().map(Input::Example)))
                .chain(place("text").zip(self.text.iter().map(text))),
        );
        placed.sort_by_key(|&(place, _)| place);
        placed.into_iter().map(|(_, input)| input).collect()
    }

    pub fn inputs(&self) -> Vec<Input> {
        match (self.wiring_test(), self.random) {
            (Some(wiring_test), _) => vec![Input::Made("--find-wiring", wiring_test.file())],
            (_, Some(seed)) => vec![Input::soup(seed)],
            _ if self.named.is_empty() => vec![Input::File(lifedata())],
            _ => self.named.clone(),
        }
    }

    pub fn wiring_test(&self) -> Option<WiringTest> {
        WiringTest::new(self.board.as_ref().filter(|_| self.panel.find_wiring)?)
    }
}

/// The one in the current folder, or else the one beside the program, which Finder does not start in.
fn lifedata() -> PathBuf {
    let here = PathBuf::from("lifedata");
    let beside = env::current_exe().map(|program| program.with_file_name(&here));
    beside.ok().filter(|beside| here.symlink_metadata().is_err() && beside.exists()).unwrap_or(here)
}
