//! The patterns to play, in the order that they were named.

use std::{env, num::ParseIntError, path::PathBuf};

use clap::ArgMatches;
use life_simulator::setup::{WiringTest, text_file};

use super::Args;
use crate::input::{Input, with_txt_added};

/// The value that `--random` has when no seed is given.
pub(super) const ANY_SEED: &str = "any";

/// The seed that the user has given one `--random`, if any.
#[derive(Clone, Copy)]
pub(super) struct Seed(pub Option<u64>);

pub(super) fn parse_seed(text: &str) -> Result<Seed, ParseIntError> {
    (text != ANY_SEED).then(|| text.parse()).transpose().map(Seed)
}

impl Args {
    /// The files, examples, texts and soups, in their order on the command line.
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
                .chain(indices("text").zip(self.text.iter().map(text)))
                .chain(indices("random").zip(self.random.iter().map(|seed| Input::soup(seed.0)))),
        );
        indexed.sort_by_key(|&(index, _)| index);
        indexed.into_iter().map(|(_, input)| input).collect()
    }

    /// What to play: the named patterns, or else a wiring test, a soup or `lifedata`.
    pub fn inputs(&self) -> Vec<Input> {
        match self.wiring_test() {
            Some(wiring_test) => vec![Input::Generated("--find-wiring", wiring_test.file())],
            None if !self.named.is_empty() => self.named.clone(),
            None if self.options().starts_with_soup() => vec![Input::soup(None)],
            None => vec![Input::File(lifedata())],
        }
    }

    /// Whether a file's name is probably meant as a seed, as in `--random 5`.
    pub(super) fn has_stray_seed(&self) -> bool {
        let is_seed =
            |path: &PathBuf| path.to_string_lossy().parse::<u64>().is_ok() && !path.exists();
        self.random.iter().any(|seed| seed.0.is_none()) && self.files.iter().any(is_seed)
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
