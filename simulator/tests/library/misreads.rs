//! Files that would play a wrong pattern if a reader dropped a line, or guessed.

use crate::support::{assert_refused, load, shape};

#[test]
fn rle_that_is_damaged() {
    assert_refused(&[
        (b"x = 20, y = 10\nOO\nOO", "2:1", "looks like a picture"),
        (b"x = 3, y = 3\nbo\n2bo\n3o!", "2:1", "a row on each line"),
        (b"x = 3, y = 3\nbo$2bo", "2:7", "before its last row"),
        (b"bo$2bo$", "1:8", "before its last row"),
        (b"x = 3, y = 3\n!A ship", "2:8", "before its cells"),
        (b"x = 3, y = 3\nbo$2bo$30!", "2:10", "count"),
        (b"bo$2bo$30!", "1:10", "count"),
        (b"x = 5, y = 1\n2 3o!", "2:2", "count"),
        (b"bo$2bo!$3o!", "1:8", "one pattern"),
        (b"x = 3, y = 3\nbo#2bo$\n3o!", "2:3", "'#'"),
        (b"x = 3, y = 3\n#o$2bo$\n3o!", "2:1", "'#'"),
        (b"x = 3, y = 3, rule = B3/S23:T20 10\nbo$2bo$3o!", "1:29", "malformed"),
        (b"x = 3, y = 3 3\nbo$2bo$3o!", "1:14", "header"),
        (b"x = 3\nbo$2bo$3o!", "1:1", "header"),
    ]);
}

#[test]
fn two_patterns_in_one_file() {
    assert_refused(&[
        (b"x = 3, y = 1\n3o!\n#N Block\nx = 2, y = 2\n2o$2o!", "4:1", "one pattern"),
        (b"3o!\n#C Another:\nx = 2, y = 1\n2o!", "3:1", "one pattern"),
        (b"3o!\nBlinker: x = 3, y = 1 3o!", "2:1", "one pattern"),
        (b"First `xq4_153`, then `xs4_33`.", "1:16", "one pattern"),
        (b"OOO\n\n!Generation 1\nO\nO\nO", "3:1", "one pattern"),
        (b"3o!\n2o!", "2:1", "one pattern"),
        (b"3o!\nBO$2BO$3O!", "2:1", "one pattern"),
        (b"3o!\n.O.\n..O\nOOO", "2:1", "one pattern"),
        (b"!Name: A\nOOO\n!Name: B\nOO\nOO", "3:1", "one pattern"),
        (b"#Life 1.06\n0 0\n#Life 1.06\n1 1", "3:2", "one pattern"),
    ]);
}

#[test]
fn rules_that_disagree_or_cannot_be_read() {
    assert_refused(&[
        (b"!Rule: B36/S23\n!Rule: B3/S23\nOOO", "2:8", "disagrees"),
        (b"!Rulestring: B36/S23\n!Rule: B3/S23\nOOO", "1:14", "disagrees"),
        (b"#r 23/3\nx = 3, y = 1, rule = B36/S23\n3o!", "2:22", "disagrees"),
        (b"!Rule: B3/S23:T9\n!Rule: B3/S23:P9\nOOO", "2:8", "disagrees"),
        (b"!Rule: B36/S23 or B2/S3\nOOO", "1:8", "unsupported"),
        (b"!Rulestring: Star Wars\nOOO", "1:14", "unsupported"),
        (b"!Rule: Brian's brain\nOOO", "1:8", "unsupported"),
        (b"!Rule: HighLife (B3/S23)\nOOO", "1:8", "unsupported"),
        (b"#C Rules: B36/S2 (HighLife)\n3o!", "1:11", "unsupported"),
        (b"!Rule: Seeds (23/36)\nOOO", "1:8", "unsupported"),
        (b"The rule is 23/36\nOOO", "1:13", "in passing"),
        (b"Try it in Day & Night:\nx = 3, y = 1\n3o!", "1:11", "in passing"),
        (b"Try it in B36 / S23:\nx = 3, y = 1\n3o!", "1:11", "in passing"),
        (b"Use rule 23/36\nOOO", "1:10", "in passing"),
        (b"Try this in HighLife:\nx = 3, y = 1\n3o!", "1:13", "in passing"),
        (b"!Rulestring: WireWorld\nOOO", "1:14", "unsupported"),
    ]);
}

#[test]
fn life_105_with_other_symbols() {
    assert_refused(&[
        (b"#Life 1.05\n#P 0 0\n##\n##", "3:1", "'#'"),
        (b"#Life 1.05\n#P 0 0\n *\n  *\n***", "3:1", "'.' for a dead cell"),
        (b"#Life 1.05\n#P 0 0\n* *", "3:2", "'.' for a dead cell"),
        (b"#Life 1.05\n#P 0 0\n*\n#Q 5 5\n*", "4:1", "#P -1 4"),
        (b"#Life 1.05\n#P 0 0\n*\n# P 5 5\n*", "4:1", "#P -1 4"),
    ]);
}

#[test]
fn pictures_with_two_readings() {
    assert_refused(&[
        (b"0,1,0;0,0,1;1,1,1", "1:6", "';'"),
        (b"0,0;1,0;0,0\n0,0;0,0;1,0\n1,0;1,0;1,0", "1:4", "';'"),
        (b"o*o\noo*\n***", "1:1", "either could be the dead one"),
        (b"!Name\nx,x\nx,X", "3:3", "either could be the dead one"),
        (b"Glider\n******\n.*.\n..*\n***", "2:1", "decorate"),
        (b"******\n!Glider\n******\n.*.\n..*\n***", "1:1", "decorate"),
        (b"########\n# Glider\n########\n.#.\n..#\n###", "1:1", "decorate"),
        (b"#-------\n# Glider\n#-------\n-#-\n--#\n###", "1:1", "decorate"),
        (b"0,1,0\n#REF!,#REF!,1\n1,1,1", "2:1", "'#'"),
        (b"NaN,NaN,NaN\n0,0,1\n1,1,1", "1:1", "'N'"),
        (b"Glider\n*****\n.*...\n..*..\n***..", "2:1", "decorate"),
        (b"10\n010\n001\n111", "1:1", "looks like a size"),
        (b"0,1,0\n0,1\n1,1,1", "2:1", "not as long"),
    ]);
}

#[test]
fn similar_files_with_one_reading_are_read() {
    for (file, cells) in [
        ("O*\n.o", "OO/.O"),
        ("Blinker\n***", "OOO"),
        ("Glider\n***\n*..\n.*.", "OOO/O../.O."),
        ("# Glider\n.#.\n..#\n###", ".O./..O/OOO"),
        ("# Blinker\n###", "OOO"),
        ("! Block\n##\n##", "OO/OO"),
        ("\n010\n000\n111\n\n", ".O./.../OOO"),
        ("0,1,0,\n0,0,1,\n1,1,1", ".O./..O/OOO"),
        ("\".O.\",\n\"..O\",\n\"OOO\",", ".O./..O/OOO"),
        ("# Block\n\n##\n##", "OO/OO"),
        ("# R\n.##\n##.\n.#.", ".OO/OO./.O."),
        ("Exercise 3 [10 points]\nOOO", "OOO"),
        ("Start it at x = 5, y = 5:\nx = 3, y = 1\n3o!\n[[ ZOOM 4 GPS 1 ]]\nSee [1, 2].", "OOO"),
        ("BMX bike\nOO\nOO", "OO/OO"),
    ] {
        assert_eq!(shape(&load(file)), cells, "{file}");
    }
}
