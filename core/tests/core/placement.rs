//! The grid's size, and the pattern's place in it.

use embedded_graphics::geometry::Size;
use life_core::{Edges, GridOptions, Pattern};

use crate::support::{live_cells, load, load_with, options, refusal_with, sized};

const WIDE: &str = "x = 25, y = 1\no23bo!";

fn grid_of(file: &str, options: &GridOptions) -> (u32, u32, Edges, bool) {
    let pattern = Pattern::read(file.as_bytes(), options).unwrap();
    (pattern.size().width, pattern.size().height, pattern.edges(), pattern.has_grown())
}

#[test]
fn a_full_picture_lands_as_typed() {
    let picture = format!("O{0}O\n{1}.{0}O\n", ".".repeat(18), "....................\n".repeat(8));
    assert_eq!(load(&picture).grid().to_string(), picture);
}

#[test]
fn the_box_is_centred_as_golly_does_it() {
    assert_eq!(live_cells(&load("O")), [(10, 5)]);
    assert_eq!(live_cells(&load("O.\n..")), [(9, 4)]);
    assert_eq!(live_cells(&load("x = 7, y = 5\no!")), [(7, 3)]);
    assert_eq!(live_cells(&load_with("O.\n..", &sized(5, 3))), [(1, 0)]);
}

#[test]
fn coordinates_count_only_on_the_files_own_grid() {
    assert_eq!(live_cells(&load("#CXRLE Pos=-7,4 Gen=12\nx=1,y=1\no!")), [(10, 5)]);
    assert_eq!(live_cells(&load("#CXRLE Pos=-7,4\nx=1,y=1,rule=B3/S23:P21,10\no!")), [(3, 9)]);
    assert_eq!(live_cells(&load("#Life 1.06\n1000 -1000")), [(10, 5)]);
}

#[test]
fn the_option_wins_and_then_the_file_and_then_the_default() {
    let (plain, torus) = (GridOptions::default(), "!Rule: B3/S23:t40,30\nO");
    assert_eq!(grid_of("O", &plain), (20, 10, Edges::Dead, false));
    assert_eq!(grid_of(torus, &plain), (40, 30, Edges::Wrapped, false));
    assert_eq!(grid_of(torus, &sized(7, 8)), (7, 8, Edges::Wrapped, false));
    assert_eq!(grid_of("!Rule: B3/S23:T9\nO", &plain), (9, 9, Edges::Wrapped, false));
    assert_eq!(grid_of("!Rule: B3/S23:P0,0\nO", &plain), (20, 10, Edges::Dead, false));
    assert_eq!(grid_of("!Rule: B3/S23:P0,7\nO", &plain), (33, 7, Edges::Dead, false));

    let ruled = |rule: &str| options(|options| options.rule = Some(rule.parse().unwrap()));
    assert_eq!(grid_of(torus, &ruled("B36/S23")), (40, 30, Edges::Wrapped, false));
    assert_eq!(grid_of(torus, &ruled("B36/S23:P5,6")), (5, 6, Edges::Dead, false));
    assert_eq!(load_with("x=1,y=1,rule=B2-a/S12\no!", &ruled("B2/S")).rule().to_string(), "B2/S");
}

#[test]
fn the_grid_grows_by_sixteen_cells_or_half_the_longer_side() {
    let plain = GridOptions::default();
    assert_eq!(grid_of(WIDE, &plain), (57, 33, Edges::Dead, true));
    assert_eq!(grid_of("x = 100, y = 20\no!", &plain), (200, 120, Edges::Dead, true));
    assert_eq!(grid_of("x = 16384, y = 2\no!", &plain), (16384, 16384, Edges::Dead, true));
    let board = options(|options| options.max_size = Size::new(128, 45));
    assert_eq!(grid_of("x = 100, y = 20\no!", &board), (128, 45, Edges::Dead, true));
    assert!(refusal_with("129o!", &board).contains("largest that fits is 128x45"));
}

#[test]
fn live_cells_outside_a_given_grid_are_an_error_unless_cropped() {
    assert!(refusal_with(WIDE, &sized(20, 10)).contains("needs 25x1"));
    let own = refusal_with("x = 6, y = 1, rule = B3/S23:P4,3\n6o!", &GridOptions::default());
    assert!(own.contains("larger than its own grid"));
    assert_eq!(live_cells(&load_with("..O..", &sized(1, 1))), [(0, 0)]);

    let mut cropped = sized(3, 1);
    cropped.crop = true;
    assert_eq!(load_with("OO.OO\nOO.OO\nOOOOO", &cropped).grid().to_string(), "O.O\n");
}
