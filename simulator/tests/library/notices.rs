//! Files that load as they always have, but perhaps not as they were meant.

use life_simulator::import::pattern::{GridOptions, Pattern};

use crate::{
    formats::FILES,
    support::{load, shape},
};

/// Each notice, as `LINE: words`.
pub fn notices(file: impl AsRef<[u8]>) -> Vec<String> {
    let pattern = Pattern::read(file.as_ref(), &GridOptions::default()).unwrap();
    pattern.notices().map(|notice| format!("{}: {notice}", notice.line())).collect()
}

/// Each case is a file, the shape of its live cells, and how its one notice starts.
fn assert_noticed(cases: &[(&str, &str, &str)]) {
    for (file, cells, start) in cases {
        assert_eq!(shape(&load(file)), *cells, "{file}");
        let notices = notices(file);
        assert!(matches!(&notices[..], [only] if only.starts_with(start)), "{file}: {notices:?}");
    }
}

#[test]
fn two_live_symbols_and_no_dead_one() {
    assert_noticed(&[
        ("o*o\noo*\n***", "OOO/OOO/OOO", "1: both 'o' and '*'"),
        ("oOo\nooO\nOOO", "OOO/OOO/OOO", "1: both 'o' and 'O'"),
        ("!Name\nx,x\nx,X", "OO/OO", "3: both 'x' and 'X'"),
    ]);
    assert_eq!(notices("O*\n.o"), [""; 0]);
}

#[test]
fn a_row_of_hashes_beside_a_comment() {
    let banner = "##########\n# My ship\n##########\n.#.\n..#\n###";
    assert_noticed(&[
        ("# Glider\n#\n.#.\n..#\n###", "O../.O./..O/OOO", "2: this line of '#'"),
        (banner, "OOOOOOOOOO/OOOOOOOOOO/.O......../..O......./OOO.......", "1: this line of '#'"),
        ("#.\n.#\n\n##\n\n# The end", "O./.O/../OO", "4: this line of '#'"),
    ]);
}

#[test]
fn rows_of_ones_and_zeros_that_differ_in_length() {
    assert_noticed(&[
        ("10\n10\n010\n001\n111", "O../O../.O./..O/OOO", "1: this was read as a row"),
        ("0,1,0\n0,1\n1,1,1", ".O./.O./OOO", "2: this was read as a row"),
    ]);
}

#[test]
fn clean_files_get_none() {
    let more = [
        "# Glider\n.#.\n..#\n###",
        "# Blinker\n###",
        "! Block\n##\n##",
        "OO\nOO",
        "010\n\n111\n\n",
        ",1\n,,1\n1,1,1",
        "0,1,0,\n0,0,1,\n1,1,1",
        "#C It also works in B36/S23.\nx = 3, y = 1\n3o!",
    ];
    for file in FILES.iter().map(|(file, _)| *file).chain(more) {
        assert_eq!(notices(file), [""; 0], "{file}");
    }
}
