//! Files that are refused, each with its place and its cause.

use crate::support::assert_refused;

#[test]
fn malformed_files() {
    assert_refused(&[
        (b"", "1:1", "no pattern"),
        (b"! words\n# and more\n\n", "1:1", "no pattern"),
        (b"#Life 1.06\n", "1:1", "no pattern"),
        (b".O.\n..?\nOOO", "2:3", "'?'; this picture has '.' for a dead cell and 'O'"),
        (b"#.#\n#?#\n###", "2:2", "'?'"),
        (b".O\x1b[2J", "1:3", r"'\u{1b}'"),
        (b"x = 3, y = 1\n2o?!", "2:3", "'?'; RLE has"),
        (b"x = three, y = 1\n3o!", "1:1", "header"),
        (b"x = -3, y = 1\n3o!", "1:1", "header"),
        (b"x = 3, y = 1, colour = red\n3o!", "1:15", "header"),
        (b"x = 3, y = 3\n", "2:1", "ends before its cells"),
        (b"x = 3, y = 3\nbo$2", "2:5", "count"),
        (b"x = 3, y = 3\n0o!", "2:2", "count"),
        (b"#Life 1.05\n#P 1\n*", "2:1", "#P -1 4"),
        (b"#Life 1.05\n*?", "2:2", "'?'"),
        (b"#Life 1.06\n1 2\n3", "3:1", "column and a row"),
        (b"#Life 1.06\n1 2 3", "2:1", "column and a row"),
        (b"xs4_3", "1:6", "cut short"),
        (b"xp2_7y", "1:7", "cut short"),
        (b"xp2_7?", "1:6", "'?'"),
        (b"xs4_33\nxp2_7", "2:1", "one pattern"),
    ]);
}

#[test]
fn ambiguous_pictures() {
    assert_refused(&[
        (b"XOX\nOXO", "1:2", "unexpected 'O'"),
        (b".O.\n..0\nOOO", "2:3", "unexpected '0'; this picture has '.' for a dead cell and 'O'"),
        (b"-----\n.O.", "2:1", "unexpected '.'"),
        (b".O.\n ..O", "2:1", "indented"),
        (b".O. O", "1:4", "spaced"),
        (b"\tO\nOOO", "1:1", "tab"),
        (b"#.#\n#ab#.\n###", "2:1", "a row or a comment"),
        (b"#N/A,1,0\n0,0,1", "1:1", "'#'"),
        (b"0;0;1\n#DIV/0!;1;0", "2:1", "unexpected '#'"),
        (b".#.\n..#\n### glider", "3:1", "a row or a comment"),
        (b"# # # <- blinker\n. . .", "1:1", "a row or a comment"),
        (b"# Hook\n###\n..?", "2:1", "decorate"),
        (b"# Glider\n#\n.#.", "2:1", "decorate"),
        (b".O.\n..O\nOOO ! glider", "3:4", "a line of its own"),
        (b"x = 3, y = 3\n.o.\n..o\nooo", "2:1", "looks like a picture"),
        (b"#N Glider x = 3, y = 3 bo$2bo$3o!", "1:11", "a part of a comment"),
        (b"#N Glider x = 3, y = 3 bo$\n2bo$3o!", "1:11", "a part of a comment"),
        (b"0,1,0\n1,00,1", "2:3", "one field"),
    ]);
}

#[test]
fn other_rules_and_surfaces() {
    assert_refused(&[
        (b"x = 2, y = 1, rule = B2-a/S12\n2o!", "1:22", "'B2-a/S12' is unsupported"),
        (b"x = 2, y = 1, rule = WireWorld\nBC!", "1:22", "'WireWorld'"),
        (b"!Rule: B0/S8\nO", "1:8", "B0"),
        (b"x = 2, y = 1, rule = LifeHistory\nAF!", "2:2", "state F"),
        (b"x = 2, y = 1, rule = LifeSuper\nAF!", "2:2", "state F"),
        (b"x = 2, y = 1\nAB!", "2:2", "neither dead nor alive"),
        (b"x=1,y=1,rule=B3/S23:K20*,10\no!", "1:21", "Klein bottle"),
        (b"x=1,y=1,rule=B3/S23:C20,10\no!", "1:21", "cross-surface"),
        (b"x=1,y=1,rule=B3/S23:S20\no!", "1:21", "sphere"),
        (b"x=1,y=1,rule=B3/S23:T20+3,10\no!", "1:21", "shifted torus"),
        (b"x=1,y=1,rule=B3/S23:T0,10\no!", "1:21", "tube"),
        (b"x=1,y=1,rule=B3/S23:P20,ten\no!", "1:21", "malformed"),
    ]);
}

#[test]
fn other_kinds_of_file() {
    assert_refused(&[
        (b"[M2] (golly 3.3)\n#R B3/S23", "1:1", "macrocell"),
        (b"#MCell 4.20\n#GAME Life", "1:1", "MCell"),
        (b"\x89PNG\r\n\x1a\n", "1:1", "PNG image"),
        (b"\xff\xd8\xff\xe0", "1:1", "JPEG image"),
        (b"PK\x03\x04", "1:1", "word processor"),
        (b"{\\rtf1 .O.}", "1:1", "rich text"),
        (b"\n<!doctype html>", "1:1", "web page"),
        (b"P1\n3 1\n1 1 1", "1:1", "image"),
        (b".\0O\0.\0", "1:1", "UTF-8"),
        (b"\x7fELF\x02\x01\x01\0", "1:1", "binary"),
    ]);
}

#[test]
fn patterns_past_the_limit() {
    let limit = "size limit is 16384x16384";
    assert_refused(&[
        (b"x = 1, y = 1\n4000000000o!", "1:1", limit),
        (&b"O".repeat(16385), "1:1", limit),
        (&b"O".repeat(2_000_000), "1:1", limit),
        (&b"#\n".repeat(2_200_000), "1:1", limit),
        (b"o99999999999999999999999$99999999999999999999999o!", "1:1", limit),
        (b"x = 1, y = 1, rule = B3/S23:P16385,1\no!", "1:1", limit),
        (b"#Life 1.06\n-9223372036854775808 0\n9223372036854775807 0", "1:1", limit),
    ]);
}
