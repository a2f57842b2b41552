//! The built-in patterns. Their figures are those of Stephen Silver's Life Lexicon.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{life, project_root, run};

const OSCILLATORS: [(&str, u64); 9] = [
    ("blinker", 2),
    ("toad", 2),
    ("beacon", 2),
    ("pulsar", 3),
    ("figure-eight", 8),
    ("galaxy", 8),
    ("tumbler", 14),
    ("pentadecathlon", 15),
    ("queen-bee", 30),
];

/// Each with its period, and how far it moves in that: rightwards and downwards.
const SPACESHIPS: [(&str, u64, i64, i64); 6] = [
    ("glider", 4, 1, 1),
    ("lwss", 4, -2, 0),
    ("weekender", 7, 0, -2),
    ("loafer", 7, -1, 0),
    ("copperhead", 10, 0, -1),
    ("sir-robin", 6, -1, -2),
];

/// Each with a generation, and its population then. A gun of 36 cells adds a glider each period.
const POPULATIONS: [(&str, u64, u64); 5] = [
    ("diehard", 130, 0),
    ("r-pentomino", 1103, 116),
    ("acorn", 5206, 633),
    ("gosper-gun", 10 * 30, 36 + 10 * 5),
    ("simkin-gun", 10 * 120, 36 + 10 * 5),
];

fn names() -> impl Iterator<Item = &'static str> {
    let moving = SPACESHIPS.map(|row| row.0).into_iter().chain(POPULATIONS.map(|row| row.0));
    OSCILLATORS.map(|row| row.0).into_iter().chain(moving)
}

/// Runs an example, which must give no notice, and compares the keys that `expected` has.
fn assert_result(flags: &str, expected: &Value) {
    let ran = run(&mut life(&format!("--headless --json --example {flags}")), "");
    assert_eq!(ran.err, "", "{flags}");
    let result: Value = serde_json::from_str(&ran.ok()).unwrap();
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(result.get(key), Some(value), "{key} of {flags}");
    }
}

#[test]
fn each_oscillator_has_its_period_and_never_meets_an_edge() {
    for (name, period) in OSCILLATORS {
        assert_result(name, &json!({"generation": 0, "period": period, "edge_generation": null}));
    }
}

#[test]
fn each_spaceship_has_its_speed() {
    for (name, period, dx, dy) in SPACESHIPS {
        assert_result(name, &json!({"generation": 0, "period": period, "dx": dx, "dy": dy}));
    }
}

#[test]
fn each_seed_and_gun_has_its_population() {
    for (name, generation, population) in POPULATIONS {
        let expected = json!({"generation": generation, "population": population});
        assert_result(&format!("{name} --generations {generation}"), &expected);
    }
}

#[test]
fn each_file_is_listed_with_its_own_remark_and_keeps_its_credit() {
    let help = run(&mut life("--help"), "").ok();
    let completions = run(&mut life("--completions fish"), "").ok();
    let wrong = run(&mut life("--example nonesuch"), "");
    assert_eq!(wrong.status, Some(2));
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("saved.cells");
    for name in names() {
        assert!(completions.contains(name) && wrong.err.contains(name), "{name}");
        let line = help.lines().find_map(|line| line.strip_prefix(&format!("  {name} "))).unwrap();
        run(life(&format!("--example {name} --output")).arg(&path), "").ok();
        let saved = fs::read_to_string(&path).unwrap();
        let remark = format!("\n!{}\n", line.trim());
        assert!(line.ends_with('.') && saved.contains(&remark) && saved.contains("\n!Author: "));
    }
    let files = fs::read_dir(project_root().join("simulator/patterns")).unwrap();
    // The heart is ours, and needs no credit.
    assert_eq!(files.count(), names().chain(["heart"]).count());
    assert!(run(&mut life("nonesuch"), "").err.contains("--example"));
}

#[test]
fn the_heart_fits_every_matrix() {
    for (board, population) in [("microbit", 16), ("pico-max7219", 27), ("pico-hub75", 70)] {
        let flags = format!("heart --board {board} --generations 0");
        assert_result(&flags, &json!({"population": population}));
    }
}

#[test]
fn a_small_board_gives_an_example_its_largest_grid() {
    assert_result("pulsar --board pico-ws2812", &json!({"width": 16, "height": 16, "period": 3}));
    for too_large in ["pulsar --board pico-max7219", "pulsar --board pico-ws2812 --size 17x17"] {
        assert_eq!(run(&mut life(&format!("--example {too_large}")), "").status, Some(1));
    }
}
