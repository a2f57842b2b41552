//! A pattern's own coordinates and generation, in results and in saved files.

use life_core::{internal::ItemOptions, world::Sequel};
use life_simulator::{
    export::Format,
    setup::{EdgeOption, Options},
};

use crate::support::{GLIDER, essence, fate, load, options, saved, session};

const PLACED: &str = "#CXRLE Pos=-7,4 Gen=12\nx = 3, y = 3\nbo$2bo$3o!";

fn with_no_edges(generations: u64) -> Options {
    Options { generations: Some(generations), ..options(|it| it.edges = EdgeOption::Unbounded) }
}

#[test]
fn a_glider_moves_a_cell_down_and_right_in_four_generations() {
    let far = "#Life 1.06\n9000000001 0\n9000000002 1\n9000000000 2\n9000000001 2\n9000000002 2";
    for (file, [x, y]) in [
        (GLIDER, [0, 0]),
        ("....\n..O.\n...O\n.OOO", [1, 1]),
        (PLACED, [-7, 4]),
        (far, [9_000_000_000_i64, 0]),
    ] {
        for cells in [0, 1, 100, 1_000_000] {
            let result = fate(file, &with_no_edges(4 * cells as u64));
            let cells = cells.min(25_000);
            assert_eq!([&result["x"], &result["y"]], [x + cells, y + cells], "{file}");
        }
    }
    assert!(fate(PLACED, &Options::default())["x"].is_null());
}

#[test]
fn with_no_edges_each_format_has_true_coordinates() {
    let later = |format| saved(&mut session(PLACED, &with_no_edges(8)), format);
    assert!(later(Format::Rle).starts_with("#CXRLE Pos=-5,6 Gen=20\nx = 3, y = 3,"));
    assert!(later(Format::Life106).ends_with("\n-4 6\n-3 7\n-5 8\n-4 8\n-3 8\n"));
    for format in [Format::Rle, Format::Life106, Format::Plaintext] {
        let again = saved(&mut session(later(format), &with_no_edges(4)), Format::Rle);
        assert!(again.starts_with("#CXRLE Pos=-4,7 Gen=24\n"), "{again}");
    }
    assert!(
        saved(&mut session(GLIDER, &with_no_edges(4)), Format::Rle).starts_with("#CXRLE Pos=1,1\n")
    );
}

#[test]
fn on_a_grid_they_are_gollys_and_the_files_own_are_noted() {
    for format in [Format::Rle, Format::Life106, Format::Plaintext] {
        let copy = saved(&mut session(PLACED, &Options::default()), format);
        assert!(copy.contains("CXRLE Pos=-10,-5 Gen=12\n") && copy.contains("Pos=-7,4"), "{copy}");
        assert_eq!(essence(&load(&copy)), essence(&load(PLACED)));
        assert_eq!(saved(&mut session(&copy, &Options::default()), format), copy);
    }
}

#[test]
fn a_list_that_is_centred_keeps_its_place_in_a_comment() {
    let list = &mut session("#Life 1.06\n101 200\n100 200\n102 200", &Options::default());
    assert!(saved(list, Format::Life106).contains("Pos=100,200"));
    assert!(list.loss_on_saving(Format::Csv).is_some());
}

#[test]
fn a_plane_whose_cells_have_died_is_saved_at_the_origin() {
    let dead = saved(&mut session("#CXRLE Pos=100,100\no!", &with_no_edges(1)), Format::Rle);
    assert!(dead.starts_with("#CXRLE Pos=0,0\n"), "{dead}");
}

#[test]
fn a_loop_counts_from_the_files_generation_again_and_a_soup_has_none() {
    let item_options = ItemOptions { max_age: Some(5), ..ItemOptions::DEFAULT };
    let after = |sequel| {
        saved(
            &mut session(PLACED, &Options { sequel, item_options, ..with_no_edges(10) }),
            Format::Rle,
        )
    };
    assert!(after(Sequel::FirstGrid).starts_with("#CXRLE Pos=-6,5 Gen=16\n"));
    assert!(!after(Sequel::Soup).contains("Gen="));
}
