//! Files that are missing, malformed, packed or too large.

use std::{fs, io::Write, path::Path, process::Command};

use flate2::{Compression, write::GzEncoder};
use tempfile::TempDir;

use crate::support::{json_number, life, run};

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn error_for(flags: &str, input: &[u8]) -> String {
    let ran = run(&mut life(flags), input);
    assert!(ran.status == Some(1) && ran.out.is_empty() && ran.err.lines().count() == 1, "{ran:?}");
    ran.err
}

#[test]
fn an_error_names_the_file_the_line_and_the_column() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("bad"), ".O.\n..?\nOOO").unwrap();
    let ran = run(life("bad").current_dir(folder.path()), "");
    assert!(ran.status == Some(1) && ran.err.starts_with("bad:2:3: unexpected '?'"), "{ran:?}");
}

#[test]
fn a_file_that_cannot_be_read() {
    assert!(error_for("no\u{1b}such", b"").starts_with("no\u{fffd}such: there is no such file"));
    assert!(error_for("docs", b"").starts_with("docs: cannot read it"));
}

#[test]
fn a_pattern_too_large_for_its_grid_or_board() {
    assert!(error_for("- --size 20x10", b"x = 25, y = 1\no23bo!").contains("25x1"));
    assert!(error_for("- --board pico-oled", b"129o!").contains("128x45"));
    assert!(error_for("--random=1 --size 321x9 --board pico-display-2", b"").contains("320x200"));
}

#[test]
fn the_advice_names_flags_that_work() {
    let acorn = "x = 7, y = 3, rule = B3/S23:P2560,2560\nbo$3bo$2o2b3o!";
    for (flags, file, advice, mended) in [
        ("--board pico-display", acorn, "; use --size 240x105\n", "--size 240x105"),
        ("--size 20x10", "o23bo!", "; use --size 25x1, or --crop", "--size 25x1"),
        ("--board pico-oled", "129o!", "--size 128x45 with --crop", "--size 128x45 --crop"),
    ] {
        let error = error_for(&format!("- {flags}"), file.as_bytes());
        assert!(error.starts_with("<stdin>:1:1: ") && error.contains(advice), "{error}");
        run(&mut life(&format!("- --headless --generations 0 {flags} {mended}")), file).ok();
    }
}

#[test]
fn a_clash_of_flags_is_not_blamed_on_the_file() {
    for flags in ["--size 321x3", "--rule B3/S23:P321,3"] {
        let error = error_for(&format!("- --board pico-oled {flags}"), b"O");
        assert!(error.starts_with("life: a grid of 321x3") && error.contains("128x45"), "{error}");
    }
}

#[test]
fn gzip_is_told_by_its_content() {
    let expected = run(&mut life("- --headless"), "3o$bo!").ok();
    assert_eq!(
        run(&mut life("- --headless"), [gzip(b"3o$"), gzip(b"bo!")].concat()).ok(),
        expected
    );
    for zeros in [1, 512, 100_000] {
        let padded = [gzip(b"3o$bo!"), vec![0; zeros]].concat();
        assert_eq!(run(&mut life("- --headless"), &padded).ok(), expected);
        assert!(error_for("-", &[&padded[..], b"o!"].concat()).contains("gzip data is damaged"));
    }
    assert!(error_for("-", &gzip(b"3o$bo!")[..20]).contains("gzip data is damaged"));
}

#[test]
fn input_past_300_mb_is_refused() {
    assert!(error_for("-", &gzip(&[b'\n'; 1_000_000]).repeat(301)).contains("300 MB"));
}

#[test]
fn lifedata_is_the_current_folders_or_else_the_one_beside_the_program() {
    let [download, home] = [(); 2].map(|()| TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
    let program = download.path().join(Path::new(env!("CARGO_BIN_EXE_life")).file_name().unwrap());
    // A copy could still be open for writing in another test's child, and then would not start.
    fs::hard_link(env!("CARGO_BIN_EXE_life"), &program).unwrap();
    let flags = ["--headless", "--json", "--generations=0"];
    let play = || run(Command::new(&program).args(flags).current_dir(home.path()), "");
    assert!(play().err.starts_with("lifedata: there is no such file"));
    for (folder, text) in [(&download, "OOO"), (&home, "OOOO")] {
        fs::write(folder.path().join("lifedata"), text).unwrap();
        assert_eq!(json_number(&play().ok(), "population"), text.len() as u64);
    }
}

#[test]
fn a_missing_file_gets_a_suggestion() {
    assert!(error_for("glider", b"").contains("use --example glider"));
    assert!(error_for("Pulsar.rle", b"").contains("use --example pulsar"));
    let folder = tempfile::TempDir::new().unwrap();
    std::fs::write(folder.path().join("lifedata.txt"), "OOO").unwrap();
    let ran = run(life("--headless").current_dir(folder.path()), "");
    assert!(ran.status == Some(1) && ran.err.contains("saved it as lifedata.txt"), "{ran:?}");
}
