//! The grid's size, and the pattern's place in it.

use life_core::{Board, Edges, internal::Playable};
use life_simulator::setup::{EdgeOption, Options, SizeOption};

use crate::support::{
    fate, live_cells, load, load_with, options, refusal_with, session, shape, sized,
};

const WIDE: &str = "x = 25, y = 1\no23bo!";

/// The size, the edges, and whether the player is told that the grid has grown.
fn grid_of(file: &str, options: &Options) -> (u32, u32, Edges, bool) {
    let session = session(file, options);
    let (state, has_grown) = (session.world().state(), !session.setup().notices.is_empty());
    let size = state.cells.size();
    (size.width, size.height, state.edges.unwrap_or_default(), has_grown)
}

fn on(board: Board) -> Options {
    Options { board: Some(board), ..Options::default() }
}

#[test]
fn a_full_picture_lands_as_typed() {
    let picture = format!("O{0}O\n{1}.{0}O\n", ".".repeat(18), "....................\n".repeat(8));
    assert_eq!(load(&picture).state().cells.to_string(), picture);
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
    let (plain, torus) = (Options::default(), "!Rule: B3/S23:t40,30\nO");
    assert_eq!(grid_of("O", &plain), (20, 10, Edges::Dead, false));
    assert_eq!(grid_of(torus, &plain), (40, 30, Edges::Wrapped, false));
    assert_eq!(grid_of(torus, &sized(7, 8)), (7, 8, Edges::Wrapped, false));
    assert_eq!(grid_of("!Rule: B3/S23:T9\nO", &plain), (9, 9, Edges::Wrapped, false));
    assert_eq!(grid_of("!Rule: B3/S23:P0,0\nO", &plain), (20, 10, Edges::Dead, false));
    assert_eq!(grid_of("!Rule: B3/S23:P0,7\nO", &plain), (33, 7, Edges::Dead, false));

    let ruled = |rule: &str| options(|options| options.rule = Some(rule.parse().unwrap()));
    assert_eq!(grid_of(torus, &ruled("B36/S23")), (40, 30, Edges::Wrapped, false));
    assert_eq!(grid_of(torus, &ruled("B36/S23:P5,6")), (5, 6, Edges::Dead, false));
    assert_eq!(
        load_with("x=1,y=1,rule=B2-a/S12\no!", &ruled("B2/S")).state().rule.to_string(),
        "B2/S"
    );
}

#[test]
fn the_grid_grows_by_sixteen_cells_or_half_the_longer_side() {
    let plain = Options::default();
    assert_eq!(grid_of(WIDE, &plain), (57, 33, Edges::Dead, true));
    assert_eq!(grid_of("x = 100, y = 20\no!", &plain), (200, 120, Edges::Dead, true));
    assert_eq!(grid_of("x = 16384, y = 2\no!", &plain), (16384, 16384, Edges::Dead, true));
    let board = on(Board::PICO_OLED);
    assert_eq!(grid_of("x = 100, y = 20\no!", &board), (128, 45, Edges::Dead, true));
    assert!(refusal_with("129o!", &board).contains("largest that fits is 128x45"));
}

#[test]
fn live_cells_outside_a_given_grid_are_an_error_unless_cropped() {
    assert!(refusal_with(WIDE, &sized(20, 10)).contains("needs 25x1"));
    let own = refusal_with("x = 6, y = 1, rule = B3/S23:P4,3\n6o!", &Options::default());
    assert!(own.contains("larger than its own grid"));
    assert_eq!(live_cells(&load_with("..O..", &sized(1, 1))), [(0, 0)]);

    let mut cropped = sized(3, 1);
    cropped.grid.crop = true;
    assert_eq!(load_with("OO.OO\nOO.OO\nOOOOO", &cropped).state().cells.to_string(), "O.O\n");
}

#[test]
fn the_default_grid_of_a_matrix_is_all_of_it() {
    assert_eq!(grid_of("O", &on(Board::PICO_MAX7219)), (32, 8, Edges::Dead, false));
    assert_eq!(
        grid_of("!Rule: B3/S23:T7\nO", &on(Board::PICO_MAX7219)),
        (7, 7, Edges::Wrapped, false)
    );
}

#[test]
fn a_dead_border_gives_way_on_a_grid_that_cannot_grow() {
    let matrix = on(Board::PICO_WS2812);
    for (file, cell) in [
        ("x = 40, y = 2\n20bo!", (8, 7)),
        ("x = 40, y = 40\no!", (0, 0)),
        ("x = 40, y = 40\n39$39bo!", (15, 15)),
    ] {
        assert_eq!(live_cells(&load_with(file, &matrix)), [cell]);
    }
    assert_eq!(live_cells(&load_with("x = 40, y = 40\n!", &matrix)), []);
    assert!(refusal_with("o15bo!", &matrix).contains("largest that fits is 16x16"));

    let lifedata = include_str!("../../../lifedata");
    for board in [Board::PICO_WS2812, Board::PICO_MAX7219] {
        let (options, (width, height)) = (on(board), board.screen.into());
        assert_eq!(grid_of(lifedata, &options), (width, height, Edges::Dead, false));
        assert_eq!(shape(&load_with(lifedata, &options)), shape(&load(lifedata)));
    }
}

#[test]
fn an_endless_plane_is_unbounded_unless_the_options_give_it_edges() {
    let is_unbounded = |suffix: &str, options: &Options| {
        let file = format!("!Rule: B3/S23{suffix}\nO");
        load_with(file, options).plane().is_some()
    };
    let ruled = |rule: &str| options(|options| options.rule = Some(rule.parse().unwrap()));
    let plain = Options::default();
    assert!(is_unbounded(":P0,0", &plain) && is_unbounded(":p0", &plain));
    assert!(is_unbounded(":P0,0", &ruled("B36/S23")) && is_unbounded(":T9", &ruled("B3/S23:P0")));
    for suffix in ["", ":P0,7", ":P9,9", ":T0,0"] {
        assert!(!is_unbounded(suffix, &plain), "{suffix}");
    }
    for edges in
        [sized(9, 9), options(|options| options.edges = EdgeOption::Wrapped), ruled("B3/S23:P9")]
    {
        assert!(!is_unbounded(":P0,0", &edges), "{:?}", edges.grid);
    }
}

#[test]
fn the_unbounded_option_overrides_the_files_own_grid() {
    let unbounded = options(|options| options.edges = EdgeOption::Unbounded);
    for suffix in ["", ":T40,30", ":P1,1", ":P99999,9", ":K20*,10"] {
        let file = format!("#CXRLE Pos=-7,4\nx = 2, y = 1, rule = B3/S23{suffix}\n2o!");
        assert!(load_with(&file, &unbounded).plane().is_some());
        assert_eq!(grid_of(&file, &unbounded), (20, 10, Edges::Dead, false));
        assert_eq!(live_cells(&load_with(&file, &unbounded)), [(9, 5), (10, 5)]);
    }
}

#[test]
fn cells_typed_at_the_edge_play_there() {
    let dead_rows = |count| "....................\n".repeat(count);
    let mut top = load(format!(".OOO\n{}", dead_rows(9)));
    for population in [2, 0] {
        top.step();
        assert_eq!(top.state().cells.population(), population);
    }
    let mut corner = load(format!("{0}{1}.O\n{1}OO", dead_rows(8), ".".repeat(18)));
    corner.step();
    assert_eq!(live_cells(&corner), [(18, 8), (19, 8), (18, 9), (19, 9)]);
}

#[test]
fn the_grid_can_be_exactly_the_picture() {
    let exact = options(|options| options.size = Some(SizeOption::Picture));
    for (file, grid) in [
        ("....\n.O\n\n..", "....\n.O..\n....\n....\n"),
        ("   \n  *\n   ", "...\n..O\n...\n"),
        ("** **\n\n** **\n\n", "OO.OO\n.....\nOO.OO\n"),
        ("OO\n\nOO", "OO\n..\nOO\n"),
        ("3 2\nOO\n\nOO", "OO\n..\nOO\n"),
        ("1 1 1\n1 1 1", "OOO\nOOO\n"),
        ("2 3\n1 1 1\n1 1 1", "OOO\nOOO\n"),
        (",,\n1,,\n,,", "...\nO..\n...\n"),
        ("#CXRLE Pos=1,1\nx = 4, y = 2, rule = B3/S23:P9,9\nbo!", ".O..\n....\n"),
        ("x,y\n4,5\n5,7", "O.\n..\n.O\n"),
    ] {
        assert_eq!(load_with(file, &exact).state().cells.to_string(), grid, "{file}");
    }
    let later = fate("[[1,1,1],[0,0,0],[0,0,0]]", &Options { generations: Some(1), ..exact });
    assert_eq!(later["population"], 2);
}
