//! No byte string makes a reader panic.

use embedded_graphics::geometry::Size;
use fastrand::Rng;
use life_simulator::import::pattern::Pattern;

use crate::{
    formats::FILES,
    support::{load_with, options},
};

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
    let largest = Size::new(100, 100);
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
        let options = options(|options| (options.max_size, options.crop) = (largest, rng.bool()));
        let text = match Pattern::read(&file, &options) {
            Ok(pattern) => {
                loaded += 1;
                load_with(&file, &options);
                let notes = pattern.notes().map(|note| note.text.to_string());
                notes.chain(pattern.notices().map(|notice| notice.to_string())).collect()
            }
            Err(error) => {
                refused += 1;
                error.to_string()
            }
        };
        assert!(!text.contains(char::is_control), "{}", file.escape_ascii());
    }
    assert!(loaded > 5000 && refused > 5000, "{loaded} loaded and {refused} refused");
}
