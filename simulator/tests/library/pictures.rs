//! Pictures from personal and course projects: each is read rightly, or refused with good advice.

use life_core::internal::Playable;
use life_simulator::setup::Options;

use crate::support::{GLIDER, assert_refused, live_cells, load, refusal_with, session, shape};

const GLIDER_SHAPE: &str = ".O./..O/OOO";

#[test]
fn these_are_all_the_glider() {
    for file in [
        ".+.\n..+\n+++",
        " +\n  +\n+++",
        "·O·\n··O\nOOO",
        "_0_\n__0\n000",
        ".0.\n..0\n000",
        "0X0\n00X\nXXX",
        "020\n002\n222",
        "\t. O .\n\t. . O\n\tO O O",
        ".O.,\n..O,\nOOO,",
        "0E+00;1E+00;0E+00\n0;0;1\n1;1;1",
        "- A -\n- - A\nA A A",
        "\".O.\",\n\"..O\",\n\"OOO\"",
        "[\".O.\",\"..O\",\"OOO\"]",
        "rows = [\n  '.#.',\n  '..#',\n  '###',\n]",
        "# Box\n# Moon\n.#.\n..#\n###",
        "#\n# glider\n#\n.O.\n..O\nOOO",
        "##########\n# Glider #\n##########\n010\n001\n111",
        "0.0,1.0,0.0\n0.0,0.0,1.0\n1.0,1.0,1.0",
        "False True False\nFalse False True\nTrue True True",
        r#"[{"x":1,"y":0},{"x":2,"y":1},{"x":0,"y":2},{"x":1,"y":2},{"y":2,"x":2}]"#,
        "basic.showLeds(`\n    . # . . .\n    . . # . .\n    # # # . .\n    `)",
    ] {
        assert_eq!(shape(&load(file)), GLIDER_SHAPE, "{file}");
    }
    let long_list = format!("[{}]", "'.O.',\n".repeat(10_000));
    assert_eq!(live_cells(&load(long_list)).len(), 10_000);
    // Only digits could be coordinates.
    for file in [r#"[".O", "O.", "OO"]"#, "[[false, true], [true, false], [true, true]]"] {
        assert_eq!(shape(&load(file)), ".O/O./OO", "{file}");
    }
    assert_eq!(shape(&load("Xq4_153")), shape(&load("xq4_153")));
}

#[test]
fn any_symbol_is_alive_beside_a_usual_dead_one() {
    for alive in ('#'..='~').filter(|c| !".-_,;>'`~".contains(*c)) {
        for dead in [".", "-", "_"] {
            let file = GLIDER.replace('.', dead).replace('O', &alive.to_string());
            assert_eq!(shape(&load(&file)), GLIDER_SHAPE, "{file}");
        }
    }
}

#[test]
fn a_table_may_hold_decimals_or_booleans() {
    let (zero, one) = ("0.000000000000000000e+00", "1.000000000000000000e+00");
    let from_numpy = format!("{zero} {one}\n{one} {one}\n");
    for file in ["0.0,1.0\n1.0,1.0", "FALSE,TRUE\nTRUE,TRUE", &from_numpy] {
        assert_eq!(shape(&load(file)), ".O/OO", "{file}");
    }
    assert_eq!(shape(&load("\t1\n\t1\n1")), ".O/.O/O.");
    assert_refused(&[(b"0.0,1.0\n1.0,0.5", "2:6", "'.'")]);
}

#[test]
fn a_line_that_is_only_a_size_is_the_grid() {
    let rows = "01000\n00100\n11100\n00000\n00000";
    for size in ["rows:5, cols:5", "Size 5x5", "5", "width = 5\nheight = 5", "5 rows, 5 columns"] {
        let grid = load(format!("{size}\n{rows}")).state().cells.to_string();
        assert_eq!(grid, ".O...\n..O..\nOOO..\n.....\n.....\n", "{size}");
    }
    assert_eq!(load(format!("3\n{GLIDER}")).state().cells.to_string(), ".O.\n..O\nOOO\n");
    assert_eq!(load("2\n..\n..").state().cells.to_string(), "..\n..\n");
}

#[test]
fn two_columns_with_commas_are_a_matrix_and_say_so() {
    let session = session("1,1\n0,1\n1,0\n", &Options::default());
    assert_eq!(shape(session.world()), "OO/.O/O.");
    assert!(session.setup().notices[0].contains("x,y"));
}

#[test]
fn a_reading_that_may_surprise_gets_a_notice() {
    let notices = |file| session(file, &Options::default()).setup().notices.concat();
    assert!(notices("00\n00").contains("capital O"));
    assert!(notices("!Text: a glider\nOOO").contains("no cells"));
    assert_eq!(notices("OO\n\n.O.O") + &notices("!Text: Al") + &notices("0,0\n0,0"), "");
}

#[test]
fn following_a_refusals_advice_gives_the_pattern() {
    let frames = |heading| format!("!{heading} 0\nOOO\n\n!{heading} 1\nO\nO\nO");
    // Each case is a file, the line to blame, the advice, the file mended by it, and its cells.
    for (file, line, advice, mended, cells) in [
        (
            "x,y,alive\n0,0,1\n0,1,1\n1,0,1\n1,1,1",
            1,
            "two columns below the line x,y",
            "x,y\n0,0\n0,1\n1,0\n1,1",
            "OO/OO",
        ),
        ("x y alive\n4 5 1\n4 6 1", 1, "two columns below the line x,y", "x,y\n4 5\n4 6", "O/O"),
        ("left,mid,right\n1,1,1", 1, "start the line with '!'", "!left,mid,right\n1,1,1", "OOO"),
        ("Blinker 3x1\nOOO", 1, "start a title with '!Name:'", "!Name: Blinker 3x1\nOOO", "OOO"),
        ("0,1,0\n\n0,0,1\n\n1,1,1", 2, "remove it", "0,1,0\n0,0,1\n1,1,1", GLIDER_SHAPE),
        ("010\n010\n010\n\n000\n111\n000", 4, "one pattern", "010\n010\n010", "O/O/O"),
        (&frames("Gen"), 4, "one pattern", "!Gen 0\nOOO", "OOO"),
        ("! Tick 0\nOOO\n! Tick 1\nO\nO\nO", 3, "one pattern", "OOO", "OOO"),
        (&frames("Step"), 4, "one pattern", "!Step 0\nOOO", "OOO"),
        ("OOO\n\n# Blinker\nO\nO\nO", 3, "one pattern", "OOO", "OOO"),
        ("...\n.O.\nx = 3, y = 1\n3o!", 3, "one pattern", "x = 3, y = 1\n3o!", "OOO"),
        ("...\n.O.\nbo$2bo$3o!", 3, "one pattern", "bo$2bo$3o!", GLIDER_SHAPE),
        (" 0\n 0\n 0", 1, "live cells as a capital O", " O\n O\n O", "O/O/O"),
        (
            "ooooo\nooxoo\noooxo\noxxxo",
            2,
            "the dead one with a full stop",
            ".....\n..x..\n...x.\n.xxx.",
            GLIDER_SHAPE,
        ),
        (
            "#####\n##*##\n###*#\n#***#",
            2,
            "the dead one with a full stop",
            ".....\n..*..\n...*.\n.***.",
            GLIDER_SHAPE,
        ),
        ("3 3 10\n010\n001\n111", 1, "leave only 3 3 above it", "3 3\n010\n001\n111", GLIDER_SHAPE),
        (
            r#"{"cells": [[4, 5], [5, 5]]}"#,
            1,
            "keep only the pairs, and put the line x,y",
            "x,y\n[[4, 5], [5, 5]]",
            "OO",
        ),
        (r#"[{"x": 1, "y": 0, "on": 0}]"#, 1, "only x and y", r#"[{"x": 1, "y": 0}]"#, "O"),
    ] {
        let error = refusal_with(file, &Options::default());
        assert!(
            error.starts_with(&format!("{line}:")) && error.contains(advice),
            "{file}\n{error}"
        );
        assert_eq!(shape(&load(mended)), cells, "{mended}");
    }
}

#[test]
fn a_refusal_of_two_symbols_quotes_both_and_no_other() {
    for [a, b] in [['o', 'x'], ['#', '*'], ['O', '*'], ['.', '-'], ['A', 'Z']] {
        let error = refusal_with(format!("{a}{a}{a}\n{a}{b}{a}"), &Options::default());
        let mut quoted = Vec::from_iter(error.split('\'').skip(1).step_by(2));
        quoted.retain(|symbol| *symbol != b.to_string());
        assert!(quoted == [a.to_string()] && error.contains(&format!("'{b}'")), "{error}");
    }
}
