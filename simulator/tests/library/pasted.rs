//! Patterns as they are copied from a forum, a chat, a mail or a program.

use life_simulator::import::NoteKind;

use crate::{
    formats::FILES,
    support::{GLIDER, assert_refused, essence, load, notes, refusal_with, shape},
};

const HIGHLIFE: &str = "x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!";

fn behind(mark: &str, file: &str) -> String {
    file.lines().map(|line| format!("{mark}{line}\n")).collect()
}

fn assert_same(pasted: &str, clean: &str) {
    for pasted in [pasted, &pasted.replace('\n', "\r\n")] {
        assert_eq!(essence(&load(pasted)), essence(&load(clean)), "{pasted}");
        assert!(notes(clean).iter().all(|note| notes(pasted).contains(note)), "{pasted}");
    }
}

#[test]
fn any_file_may_be_in_tags_in_a_fence_or_behind_a_mails_marks() {
    for (file, _) in FILES {
        for pasted in [
            format!("[code]{file}[/code]"),
            format!("Hi,\n[quote=\"Al\"]It's this: [CODE=life]\n{file}\n[/CODE][/quote]\nBob"),
            format!("```\n{file}\n```\n"),
            format!("Run `life` on it:\n\n```rle\n{file}\n```\nIt's small."),
            format!("```{file}```"),
            format!("~~~~ text\n{file}\n~~~~"),
            format!("cells = \"\"\"\n{file}\n\"\"\""),
            format!("\"\"\"\n{file}\n\"\"\""),
            behind("> ", file),
            behind("> > ", &format!("```\n{file}\n```")),
            format!("Hi,\nAl wrote:\n{}\nNice!\n", behind(">> ", file)),
        ] {
            assert_same(&pasted, file);
        }
    }
}

#[test]
fn rle_may_be_in_quotes_or_below_prose_and_keeps_its_rule() {
    for file in [HIGHLIFE, "#N Al's \"ship\"\n#r 23/36\nx = 3, y = 3\nbo$2bo$3o!"] {
        for (opener, closer) in [("`", "`"), ("\"", "\""), ("'", "'"), ("“", "”"), ("", "")] {
            for prose in ["", "Here's my ship:\n", "Hi,\n\nCode: Select all\n", "> What's new?\n"] {
                assert_same(&format!("{prose}{opener}{file}{closer}"), file);
            }
        }
        assert_same(&format!("On Monday, Al wrote:\n{}", behind(">", file)), file);
    }
    assert_same(&format!("Try this: {HIGHLIFE}"), HIGHLIFE);
    let long = format!("x = 99, y = 999\n{}!", format!("{}$\n", "bo".repeat(49)).repeat(999));
    assert_same(&format!("Try “{long}” at home."), &long);
    assert_same("Try `x = 3, y = 3, rule = B36/S23 bo$2bo$3o!` at home.", HIGHLIFE);
    assert_same("It's \"bo$2bo$3o!\", I think.", GLIDER);
    assert_same("[code]#r 23/36\nHi,\nx = 3, y = 3\nbo$2bo$3o![/code]", HIGHLIFE);
    assert_same("#r 23/36\n[code]bo$2bo$3o![/code]", HIGHLIFE);
    assert_same("See `#r 23/36\nx = 3, y = 3\nbo$2bo$3o!` here.", HIGHLIFE);
}

#[test]
fn a_title_in_words_is_the_name() {
    for title in
        ["Glider", "My glider!", "A glider, 1970", "2 boxes", "Hook", "Pattern 1", "Планер"]
    {
        for body in [GLIDER, "0,1,0\n0,0,1\n1,1,1", ".#.\n..#\n###", "bo$2bo$3o!"] {
            let file = format!("\n{title}\nby Richard Guy\n\n{body}");
            assert_eq!(essence(&load(&file)), essence(&load(GLIDER)), "{file}");
            let (name, remark) = (title.into(), "by Richard Guy".into());
            assert_eq!(
                notes(file.as_bytes()),
                [(NoteKind::Name, name), (NoteKind::Remark, remark)]
            );
        }
    }
}

#[test]
fn a_row_with_a_typo_or_a_title_like_a_row_is_an_error() {
    for line in [".Q.", ".O?", ">O.", ".ab.", "OOOOabc.", "QQQ", "ООО", "Oxo", "XO", "box!", "Boo!"]
    {
        let error = refusal_with(format!("{line}\n{GLIDER}"), &Default::default());
        assert!(error.starts_with("1:"), "{line}: {error}");
    }
}

#[test]
fn the_words_around_a_pattern_are_kept() {
    let file = "Hi Al,\n```\n.O.\n! between\n..O\nOOO\n```\nIt's small.";
    let words = Vec::from_iter(notes(file).into_iter().map(|(_, words)| words));
    assert_eq!(words, ["Hi Al,", "between", "It's small."]);
    assert_eq!(notes("[[0, 1, 0], // the head\n[1, 1, 1]]")[0].1, "the head");
}

#[test]
fn a_rule_that_is_only_named_in_passing_is_refused() {
    assert_refused(&[
        (b"#[code]x = 3, y = 3, rule = 23/36\nbo$2bo$3o!", "1:8", "a part of a comment"),
        (b"In B36/S23 this glides too:\nx = 3, y = 3\nbo$2bo$3o!", "1:4", "!Rule: B36/S23"),
    ]);
    assert_same("In B3/S23 this glides:\nx = 3, y = 3\nbo$2bo$3o!", GLIDER);
}

#[test]
fn no_cells_are_passed_over_and_errors_keep_their_place() {
    assert_refused(&[
        (b"[code].O.\n..?\nOOO[/code]", "2:3", "'?'"),
        (b"> .O.\n> ..?\n> OOO", "2:5", "'?'"),
        (b"My glider\n.O.\n..?", "3:3", "'?'"),
        (b"NaN,1\n0,1", "1:1", "'N'"),
        (b"inf 1 0\n0 1 1", "1:1", "'i'"),
        (b"0,?\n\"!A, b\"\n1,1", "1:3", "'?'"),
        (b"bo$`o$3o!", "1:4", "'`'"),
        (b"X > 3, Y = 3\nbo$2bo$3o!", "1:1", "header"),
        (b".O.\n>.O\nOOO", "2:1", "'>'"),
        (b".O.\nMy glider\nOOO", "2:1", "'M'"),
        (b"...\nMy glider\nOOO", "2:1", "'M'"),
        (b"OOO\nx = 3, y = 1\n3o!", "2:1", "one pattern"),
        (b"Just some words\nand 'x' more", "1:1", "no pattern"),
        (b"width = 3, height = 3\nbo$2bo$3o!", "1:1", "header"),
        (b"#Life 1.06\ncolumn,row\n0,1\n1,0", "2:1", "column and a row"),
        (b"[code]x = 2, y = 1, rule = B2-a/S12\n2o![/code]", "1:28", "unsupported"),
        (b"```\n.O.\n```\n..O\nOOO", "4:1", "one pattern"),
        (b"> x = 3, y = 3\n> bo$2b\no$3o!", "2:8", "before its last row"),
        (b"`bo$2bo$`\n`3o!`", "1:9", "before its last row"),
    ]);
}

#[test]
fn arrays_are_rows_of_ones_and_zeros() {
    for file in [
        "[[1, 1, 0],\n [0, 1, 1]]",
        "[[1,1,0],[0,1,1]]",
        r#"[["1", "1", "0"], ["0", "1", "1"]]"#,
        "[\n  [\n    1,\n    1,\n    0\n  ],\n  [\n    0,\n    1,\n    1\n  ]\n]",
        "{\"cells\": [[true, true, false], [false, true, true]]}",
        "int z[2][3] = { // Z\n    {1, 1, 0}, // top\n    {0, 1, 1},\n};",
        "import numpy as np\nx = np.array([[1, 1, 0],\n              [0, 1, 1]], dtype=np.uint8)",
        "[[1 1 0]\n [0 1 1]]",
        "{{1, 1, // row 0: the top\n 0}, {0, # the rest\n 1, 1}}",
        "[[1. 1. 0.]\n [0. 1. 1.]]",
        "[1.0, 1.0, 0.0]\n[0.0, 1.0, 1.0]",
        "[1 1 0; 0 1 1]",
        "A = [1 1 0;\n 0 1 1;\n];",
        "```json\n[[1, 1, 0], [0, 1, 1]]\n```",
    ] {
        assert_same(file, "110\n011");
    }
    assert_eq!(shape(&load("[[1, 1, 1]]")), "OOO");
    assert_eq!(shape(&load("[[0, 1, 0],\n#[0, 0, 1],\n[1, 1, 1]]")), ".O./OOO");
    assert_eq!(shape(&load("[{'x': 1, 'y': 0}, {'x': 2, 'y': 0}]")), "OO");
    assert_refused(&[
        (b"[[4, 3], [5, 4]]", "1:1", "row,col"),
        (b"[[1, 1],\n [1]]", "2:3", "not as long"),
        (b"[[NaN, 1],\n[0, 1],\n[1, 1]]", "1:3", "rows of 1 and 0"),
        (b"[[\"?\", 1],\n[0, 1],\n[1, 1]]", "1:4", "rows of 1 and 0"),
        (b"[2, 1]\n[0, 1]\n[1, 1]", "1:1", "coordinates"),
        (b"[0, 1]\n[0, 1]\n(1, 1)", "3:1", "rows of 1 and 0"),
        (b"[[0 1 ... 1 0]]", "1:7", "rows of 1 and 0"),
        (b"[[0, 1], [1, 0.5]]", "1:14", "rows of 1 and 0"),
        (b"[[0, 1],\n [1,, 1]]", "2:3", "not as long"),
        (b"[[0, 1], [1, 1]", "1:16", "rows of 1 and 0"),
        (b"[[0 1 0\n 0 0 1\n 1 1 1]]", "1:3", "its own brackets"),
        (b"[\"O..\", \".O;\", \"OOO\"]", "1:12", "';'"),
        (b"[[1, # , 1]]", "1:6", "rows of 1 and 0"),
        (b"int z[2][2] = {0, 1, 1, 1};", "1:16", "its own brackets"),
        (b"a = [[0, 1]]\nb = [[1, 1]]", "2:1", "one pattern"),
    ]);
}
