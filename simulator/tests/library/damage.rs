//! No byte string makes a reader panic.

use fastrand::Rng;
use life_core::Board;
use life_simulator::setup::{Options, Source, set_up};

use crate::{formats::FILES, support::options};

const SCRAPS: &[&[u8]] = &[
    b"\n",
    b"\r",
    b"\t",
    b" ",
    b",",
    b"!",
    b"#",
    b"$",
    b":",
    b"-",
    b"0",
    b"9",
    b"o",
    b".",
    b"z",
    b"\0",
    b"\xff\xfe",
    b"\xe2\x80",
    b"99999999999999999999",
    b"#P ",
    b"rule=",
    b":T",
    b"#CXRLE Pos=",
    b"> ",
    b"\n>",
    b"```",
    b"\"",
    b"[code]",
    b"[[1,0],",
    b"Title\n",
];

#[test]
fn damaged_files_load_or_give_a_printable_error() {
    let rng = &mut Rng::with_seed(7);
    let (mut loaded, mut refused) = (0, 0);
    for _ in 0..50_000 {
        let mut file = rng.choice(FILES).unwrap().0.as_bytes().to_vec();
        for _ in 0..rng.usize(1..5) {
            let start = rng.usize(0..=file.len());
            let end = (start + rng.usize(0..3)).min(file.len());
            let byte = [rng.u8(..)];
            let scrap = if rng.u8(..4) == 0 { &byte[..] } else { rng.choice(SCRAPS).unwrap() };
            file.splice(start..end, scrap.iter().copied());
        }
        let cropped = options(|options| options.crop = rng.bool());
        let options = Options { board: Some(Board::PICO_DISPLAY), ..cropped };
        let text = match set_up(Source::File(file.clone()), options) {
            Ok((_, setup)) => {
                loaded += 1;
                setup.metadata.notes.into_iter().map(|note| note.text).collect()
            }
            Err(error) => {
                refused += 1;
                error.to_string()
            }
        };
        assert!(!text.contains(char::is_control), "{}", file.escape_ascii());
    }
    assert!(loaded > 2000 && refused > 5000, "{loaded} loaded and {refused} refused");
}
