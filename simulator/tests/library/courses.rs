//! The files of programming courses: pictures under their size, and lists of coordinates.

use life_core::internal::Playable;

use crate::support::{assert_refused, load, shape};

#[test]
fn a_size_above_a_picture_is_its_grid_either_way_round() {
    let blinker = ".....\n.OOO.\n.....\n";
    for (file, grid) in [
        ("3 5\n.....\n.***.\n.....", blinker),
        ("5 3\n.....\n.***.\n.....", blinker),
        ("5x3\n\n.....\n.***\n.....", blinker),
        ("Generation 3:\n3 5\n.....\n.***.\n.....", blinker),
        ("# A blinker\n3\n5\n-----\n-XXX-\n-----", blinker),
        ("2 3\n0 1 0\n1 1 1", ".O.\nOOO\n"),
        ("2,3\n0,1,0\n1,1,1", ".O.\nOOO\n"),
        ("3 5\n     \n *** \n     \n", blinker),
        ("1 1\n1", "O\n"),
        ("10\n1\n0000000011", "........OO\n"),
    ] {
        assert_eq!(load(file).state().cells.to_string(), grid, "{file}");
    }
    assert_refused(&[
        (b"4 9\n.O.\n..O\nOOO", "1:1", "the picture is 3 by 3"),
        (b"20x10\n010\n001\n111", "1:1", "looks like a size"),
        (b"3 3\n.O.\n..?\nOOO", "3:3", "'?'"),
    ]);
}

#[test]
fn a_bare_list_is_refused_and_plays_once_its_columns_are_named() {
    for (list, by_column) in [
        ("4 5\n4 6\n4 7", "O/O/O"),
        ("(4, 5)\n(4, 6)\n(4, 7)", "O/O/O"),
        ("[[4, 5], [4, 6], [4, 7]]", "O/O/O"),
        ("! Cells\n0,-1\n0,0\n0,1", "O/O/O"),
        ("0 0\n0 1\n1 0\n1 1", "OO/OO"),
        ("[[0, 0], [0, 1], [1, 0], [1, 1]]", "OO/OO"),
    ] {
        let place = match list {
            _ if list.starts_with('!') => "2:1",
            _ if list.starts_with("[[0") => "1:3",
            _ => "1:1",
        };
        for words in ["x,y", "row,col", "Every line below it will be a live cell"] {
            assert_refused(&[(list.as_bytes(), place, words)]);
        }
        let by_row = if by_column == "O/O/O" { "OOO" } else { by_column };
        for (names, cells) in [("x,y", by_column), ("Column Row", by_column), ("row,col", by_row)] {
            assert_eq!(shape(&load(format!("{names}\n{list}"))), cells, "{names}\n{list}");
        }
    }
    assert_refused(&[
        (b"0 0\n0 1\n1 0\n1 1", "1:1", "a matrix or coordinates"),
        (b"3\n4 5\n4 6\n4 7", "1:1", "take out any size"),
        (b"x,y\n3\n4 5", "2:1", "a column and a row"),
        (b"x,y\n1,0\n#N/A,1\n0,2", "3:1", "a column and a row"),
        (b"#Life 1.06\n1 0\n#2 0", "3:1", "a column and a row"),
        (b"0,1\n1,?", "2:3", "'?'"),
    ]);
}
