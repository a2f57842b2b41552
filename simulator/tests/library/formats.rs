//! Files with a known right result. `spellings` saves each of them again in other ways.

use life_core::{Edges, internal::Playable};
use life_simulator::import::NoteKind;

use crate::support::{GLIDER, essence, live_cells, load, notes, shape};

const GLIDER_SHAPE: &str = ".O./..O/OOO";

/// Each file, with the shape of its live cells.
pub const FILES: &[(&str, &str)] = &[
    (GLIDER, GLIDER_SHAPE),
    ("!Name: Glider\n!\n.O\n..O\nOOO\n! The end", GLIDER_SHAPE),
    ("# Glider\n# 1970\n.O\n..O\nOOO", GLIDER_SHAPE),
    ("OO\n\nO\n! not a row\nOO", "OO/../O./OO"),
    ("# A title\n#.#\n###\n#..", "O.O/OOO/O.."),
    ("O O\n O", "O.O/.O."),
    ("O…O", "O...O"),
    ("x = 2, y = 4\n2o3$2o!", "OO/../../OO"),
    ("x = 2, y = 4\no2$o$bo!", "O./../O./.O"),
    ("x=3,y=3,rule=B3/S23\n3o$3b$3b!", "OOO"),
    ("2o$2o!", "OO/OO"),
    ("bo$bbo$ooo", GLIDER_SHAPE),
    ("obo!", "O.O"),
    ("2obo", "OO.O"),
    ("x = 3, y = 1, rule = B3/S23 3o!", "OOO"),
    ("x = 3, y = 1 3o!", "OOO"),
    ("X = 3, Y = 1\n3o!", "OOO"),
    ("x = 3, y = 1, rule = B3 / S23\n3o!", "OOO"),
    ("x = 0, y = 0\n3o!", "OOO"),
    ("x = 12, y = 1\n1\n2o!", "OOOOOOOOOOOO"),
    (
        "#N Glider\n#\n#####\n#R -1 -1\nx = 3, y = 3\nbo$\n#C amid\n2bo$3o!\nbob wrote this!",
        GLIDER_SHAPE,
    ),
    ("x = 3, y = 3\n.A$2.A$3A!", GLIDER_SHAPE),
    ("x = 3, y = 3\nbx$2by$3o!", GLIDER_SHAPE),
    ("X = 3, Y = 3\nBO$2BO$3O!", GLIDER_SHAPE),
    ("x = 6, y = 1, rule = LifeHistory\nAB.CDE!", "O..O.O"),
    ("#Life 1.05\n#D A glider\n#N\n#P -1 -1\n.*\n..*\n***", GLIDER_SHAPE),
    ("#Life 1.05\n#P 3 1\n*\n#P -1 -1\n**\n.\n*", "OO.../...../O...O"),
    ("#P 2 0\n*\n#P 0 0\n*", "O.O"),
    ("#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n1 1", GLIDER_SHAPE),
    ("#Life 1.05\n#P0 0\n*\n#P10 0\n*\n#P-1 1\n*", ".O.........O/O..........."),
    ("# Life 1.06\n0 0\n0 1\n1 1", "O./OO"),
    ("#Life 1.05\n#P 0 0\n***\n\n***", "OOO/OOO"),
    ("x = 3, y = 3\n!A ship\nbo$2bo$3o!", GLIDER_SHAPE),
    ("x = 3\ny = 3\nrule = Life\nbo$2bo$3o", GLIDER_SHAPE),
    ("bo\n2bo\n3o!", "O..OOOO"),
    ("x = 3, y = 3, rule = LifeSuper\n.A$2.A$3A!", GLIDER_SHAPE),
    ("x = 9, y = 1, rule = LifeSuper\nGHMNWX.2pA!", "O.O.O..OO"),
    ("https://catagolue.hatsya.com/object/xq4_153/b3s23", "OOO/..O/.O."),
    ("x,y\n4,5\n5,5\n6,5", "OOO"),
    ("row,col\n5,4\n5,5\n5,6", "OOO"),
    ("1\n1\n1", "O/O/O"),
    ("1 1\n1 1", "OO/OO"),
    ("x = 6, y = 1, rule = B3/S23History\nAB.CDE!", "O..O.O"),
    ("#■■■\n.O.\n..O\nOOO", GLIDER_SHAPE),
    ("xq4_153/b3s23", "OOO/..O/.O."),
    ("3o!\n#C It turns.\n#C A generation later:\nx = 1, y = 3\no$o$\no!", "OOO"),
    ("xs4_33", "OO/OO"),
    ("xp2_7", "O/O/O"),
    ("xq4_153", "OOO/..O/.O."),
    ("xp2_1w1x1y01", "O..O...O....O"),
    ("xp2_gz01", "O./.O"),
];

#[test]
fn each_file_has_its_cells() {
    for (file, expected) in FILES {
        let world = load(file);
        assert_eq!(shape(&world), *expected, "{file}");
        assert_eq!(
            (world.state().rule.to_string(), world.state().edges),
            ("B3/S23".into(), Some(Edges::Dead))
        );
    }
}

#[test]
fn any_live_symbol_goes_with_any_dead_one() {
    let expected = essence(&load(GLIDER));
    let alive = ["O", "*", "o", "X", "x", "#", "@", "█", "■", "●"];
    let dead = [".", "-", "_", " ", "□", "○", "░"];
    let pairs = alive.iter().flat_map(|&alive| dead.map(|dead| (alive, dead)));
    for (alive, dead) in pairs.chain([("1", "0")]) {
        let with = |between: &str| {
            let cell = |c| if c == 'O' { alive } else { dead };
            let row = |row: &str| row.chars().map(cell).collect::<Vec<_>>().join(between);
            GLIDER.lines().map(row).collect::<Vec<_>>().join("\n")
        };
        for between in ["", " ", ",", ";", "\t", ", "] {
            if (dead, between) != (" ", " ") {
                assert_eq!(essence(&load(with(between))), expected, "{}", with(between));
            }
        }
    }
}

#[test]
fn a_spreadsheet_may_add_quotes_empty_fields_and_empty_rows() {
    for file in [
        "\"0\",\"1\",\"0\"\n\"0\",\"0\",\"1\"\n\"1\",\"1\",\"1\"",
        ",1,\n,,1\n1,1,1",
        ",,,,\n,0,1,0,\n,0,0,1,\n,1,1,1,\n,,,,",
        "sep=;\n\"!Glider; small\";;\n0;1;0\n0;0;1\n1;1;1",
        "\t1\n\t\t1\n1\t1\t1",
    ] {
        assert_eq!(essence(&load(file)), essence(&load(GLIDER)), "{file}");
    }
}

#[test]
fn tabs_part_fields_even_if_none_stands_between_two_cells() {
    assert_eq!(shape(&load("1\t\t\n\t1\t\n\t\t1\n")), "O../.O./..O");
}

#[test]
fn each_format_can_name_its_rule() {
    for file in [
        "!Rule: B36/S23\nOOO",
        "! rule = 23/36\nOOO",
        "#r 23/36\nx = 3, y = 1\n3o!",
        "#r 23/36\nx = 3, y = 1, rule = B36/S23\n3o!",
        "rule = B36/S23\n.o.\n..o\nooo",
        "Rule: B36/S23\nOOO",
        "!Rulestring: B36/S23\nOOO",
        "!Rule string: b36s23\nOOO",
        "!Rules: B36/S23.\nOOO",
        "!B36/S23\nOOO",
        "!B36/S23 (HighLife)\nOOO",
        "!Rules: HighLife (B36/S23)\nOOO",
        "\"\"\"Rule b36s23\nOOO\n\"\"\"",
        "{'rulestring': '23/36', 'cells': [[1, 1, 1]]}",
        "#r 23,36\n3o!",
        r#"{rule: "HighLife", cells: [[1, 1, 1]]}"#,
        "const rule = \"23/36\";\nconst cells = [[1, 1, 1]];",
        "#C Rule: B36/S23\nx = 3, y = 1\n3o!",
        "!Rule: B36/S23\nIn B2/S this explodes:\n```\nOOO\n```",
        r#"{"rule":"B36/S23","cells":[[0,1,0],[0,0,1],[1,1,1]]}"#,
        r#"{"cells": [[1, 1, 1]], "rule": "HighLife"}"#,
        "x = 3, y = 1\n#r 23/36\n3o!",
        "!Rule of thumb\n!Rule B36/S23\nOOO",
        "xp2_7/b36s23",
        "x = 3, y = 1, rule = B36/S23History\n3A!",
        "!Rules: B36/S23\nOOO",
        "#Life 1.05\n#R 23/36\n#P 0 0\n***",
        "!Rule: B36/S23,,\n1,1,1",
    ] {
        assert_eq!(load(file).state().rule.to_string(), "B36/S23", "{file}");
    }
}

#[test]
fn a_picture_of_dead_cells_is_an_extinct_grid() {
    assert_eq!(live_cells(&load("...\n...")), []);
    assert_eq!(live_cells(&load("x = 0, y = 0\n!")), []);
}

#[test]
fn a_megabyte_of_the_shortest_comments_is_within_the_limit_on_lines() {
    for (comment, glider) in [("!a\n", GLIDER), ("#C\n", "x = 3, y = 3\nbo$2bo$3o!")] {
        assert_eq!(shape(&load(comment.repeat(1_100_000) + glider)), GLIDER_SHAPE);
    }
}

#[test]
fn prose_that_mentions_a_rule_is_a_comment() {
    for words in [
        "It also works in B36/S23.",
        "Rules of thumb",
        "Rule 110",
        "12/25",
        "Rules: standard",
        "Rules: B3/S23 (Conway)",
        "Rule B3/S23 is used here",
        "B52 bomber",
    ] {
        for file in [format!("!{words}\nOOO"), format!("#C {words}\n3o!")] {
            assert_eq!(load(&file).state().rule.to_string(), "B3/S23", "{file}");
        }
    }
}

#[test]
fn names_and_credits_are_kept_as_harmless_text() {
    let expected = [
        (NoteKind::Name, "A \u{fffd}[2J b\u{fffd}".into()),
        (NoteKind::Author, "Fran\u{e7}ois".into()),
        (NoteKind::Remark, "Found in 1970,".into()),
    ];
    assert_eq!(
        notes(b"#N A \x1b[2J\tb\x9b\n#O Fran\xc3\xa7ois\nx=1,y=1\no! Found in 1970,"),
        expected
    );
    assert_eq!(
        notes(b"!Name: A \x1b[2J\tb\x07\n!Author: Fran\xc3\xa7ois\n!Found in 1970,\nO"),
        expected
    );
}

#[test]
fn a_note_or_another_label_keeps_a_rule_as_words() {
    for words in ["Note: Rulestring: B36/S23", "Note: B36/S23", "note: B3/S23/3", "Source: B36/S23"]
    {
        let file = format!("!{words}\nOOO");
        assert_eq!(load(&file).state().rule.to_string(), "B3/S23", "{words}");
        assert!(words.ends_with(&notes(&file)[0].1), "{words}");
    }
}
