//! No file makes a reader panic, and whatever loads can be saved and comes back the same.
#![no_main]

use life_core::{Board, internal::Playable};
use life_simulator::{
    export::Format,
    play::{Host, Session},
    setup::{Options, Source},
};

/// The first byte picks one of these, and so a format.
const STARTS: [&[u8]; 6] = [b"", b"x=", b"#Life 1.05\n", b"#Life 1.06\n", b"xp2_", b"[["];

struct Unheard;

impl Host for Unheard {
    fn notice(&mut self, _: &str) {}
    fn should_continue(&mut self, _: &dyn Fn() -> String) -> bool {
        true
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, rest)) = data.split_first() else { return };
    let file = [STARTS[usize::from(choice) % STARTS.len()], rest].concat();
    // A board keeps the grid small.
    let mut options = Options { board: Some(Board::PICO_DISPLAY), ..Options::default() };
    options.grid.crop = choice >= 128;
    let mut session = match Session::new(Source::File(file), options) {
        Ok(session) => session,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    for format in [Format::Plaintext, Format::Rle, Format::Life106] {
        let mut saved = Vec::new();
        session.export(format, None, &mut Unheard).unwrap().1(&mut saved).unwrap();
        assert!(!str::from_utf8(&saved).unwrap().contains(|c: char| c.is_control() && c != '\n'));
        let again = Session::new(Source::File(saved), Options::default()).unwrap();
        let [ours, theirs] = [&session, &again].map(|it| it.world().state());
        assert_eq!((ours.rule, ours.edges, ours.cells), (theirs.rule, theirs.edges, theirs.cells));
    }
});
