//! The same files with other line ends, encodings and blanks give the same grids.

use crate::{
    formats::FILES,
    support::{essence, load, refusal_with},
};

fn layouts(file: &str) -> Vec<String> {
    let lines = |each: fn(&str) -> String| file.lines().map(each).collect::<String>();
    vec![
        file.trim_end().into(),
        format!("\n \n{file}\n\t\n\n"),
        format!("{file}\n\u{1a}"),
        lines(|line| format!("{line} \t \n")),
        lines(|line| format!("    {line}\n")),
        lines(|line| format!("\t{line}\n")),
        lines(|line| format!("\u{a0}{line}\n")),
    ]
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let marked = format!("\u{feff}{text}");
    vec![
        text.into(),
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        [b"# Caf\xe9 \xff\n", text.as_bytes()].concat(),
    ]
}

#[test]
fn every_file_survives_every_way_of_saving_it() {
    for (file, _) in FILES {
        let expected = essence(&load(file));
        for layout in layouts(file) {
            for line_end in ["\n", "\r\n", "\r", "\r\r\n"] {
                for bytes in encodings(&layout.replace('\n', line_end)) {
                    assert_eq!(essence(&load(&bytes)), expected, "{}", bytes.escape_ascii());
                }
            }
        }
    }
}

#[test]
fn an_error_has_the_same_place_however_the_file_was_saved() {
    for line_end in ["\n", "\r\n", "\r"] {
        for bytes in &encodings(&"█.█\n██?\n".replace('\n', line_end))[..4] {
            assert!(refusal_with(bytes, &Default::default()).starts_with("2:3: unexpected '?'"));
        }
    }
}
