//! Being told of the edge, and `--unbounded`.

use crate::support::{json_number, life, run};

const GLIDER: &str = "bo$2bo$3o!";

fn printed(flags: &str, input: &str) -> String {
    run(&mut life(&format!("- --headless {flags}")), input).ok()
}

#[test]
fn a_further_line_tells_of_the_edge_once_it_has_mattered() {
    let expected = "!Still from generation 15, population 4.\n\
                    !The pattern first reached past the edge at generation 13. With --unbounded, \
                    the grid has no edges.\n\
                    !Left: 1 block.\n!Rule:";
    assert!(printed("", GLIDER).starts_with(expected));
    assert!(!printed("--generations 12", GLIDER).contains("edge"));
    assert_eq!(json_number(&printed("--generations 13 --json", GLIDER), "edge_generation"), 13);
    // One side of 0 is still a grid.
    assert!(printed("--rule B3/S23:P0,10", GLIDER).contains("past the edge at generation 13"));
}

#[test]
fn a_spaceship_has_its_period_and_its_velocity() {
    let lightweight = "bo2bo$o$o3bo$4o!";
    let json = concat!(
        r#"{"width":5,"height":4,"rule":"B3/S23","wrap":false,"generation":0,"population":9,"#,
        r#""outcome":"spaceship","period":4,"edge_generation":null,"dx":-2,"dy":0,"x":0,"y":0,"#,
        r#""seed":null,"census":{"xq4_6frc":1}}"#
    );
    assert_eq!(printed("--unbounded --json", lightweight).trim(), json);
    assert_eq!(printed("--rule B3/S23:P0,0 --json", lightweight).trim(), json);
    let file = "!Spaceship of period 4 from generation 0, c/4 diagonal, population 5.\n\
                !Left: 1 glider.\n!Rule: B3/S23:P0,0\n.O.\n..O\nOOO\n";
    assert_eq!(printed("--unbounded", GLIDER), file);
    assert_eq!(printed("", file), file);
    assert!(printed("--generations 1000000000000", file).ends_with("\n.O.\n..O\nOOO\n"));
}

#[test]
fn a_dead_plane_has_no_size_and_loads_back() {
    let json = printed("--unbounded --json", "6bo$2o$bo3b3o!");
    assert_eq!(["generation", "width", "height"].map(|key| json_number(&json, key)), [130, 0, 0]);
    assert!(printed("", &printed("--unbounded", "O")).starts_with("!Extinct at generation 0."));
}

#[test]
fn at_the_limit_the_run_stops_and_says_why_unless_its_future_is_known() {
    // A glider leaves an R-pentomino, which is far from settling.
    let flags = "- --headless --unbounded --json --generations 1000";
    let ran = run(&mut life(flags), "b2o16369bo$2o16371bo$bo16369b3o!");
    assert!(ran.err.contains("would span more than 16384x16384"), "{ran:?}");
    let json = ran.ok();
    assert!(json.contains("stopped") && json_number(&json, "width") == 16384, "{json}");

    // A glider leaves a block, by one cell in four generations.
    let json = run(&mut life(flags), "2o16370bo$2o16371bo$16371b3o!").ok();
    assert_eq!(["width", "population"].map(|key| json_number(&json, key)), [16374 + 250, 9]);
}

#[test]
fn a_pattern_that_settles_says_when_and_into_what() {
    let words = "!Settled at generation 1103, population 116.\n\
                 !Left: 8 blocks, 6 gliders, 4 blinkers, 4 beehives, 1 boat, 1 ship, 1 loaf.\n";
    let file = printed("--unbounded", "b2o$2o$bo!");
    assert!(file.starts_with(words), "{}", &file[..200]);
    assert!(printed("", &file).starts_with("!Settled at generation 0, population 116."));
    let json = printed("--unbounded --json --generations 1000000000", "b2o$2o$bo!");
    assert!(json.contains("stopped") && json_number(&json, "population") == 116, "{json}");
}

#[test]
fn a_large_census_is_taken_only_if_it_is_asked_for() {
    let blocks = format!("{0}${0}2$", "2o2b".repeat(100)).repeat(60) + "!";
    assert!(printed("--json", &blocks).contains(r#""census":null"#));
    assert!(printed("--json --census", &blocks).contains(r#""census":{"xs4_33":6000}"#));
}

#[test]
fn on_a_board_no_edges_means_the_largest_grid() {
    for (flags, size) in
        [("", [128, 45]), ("--rule B3/S23:P0,0 --size 9x9", [9, 9]), ("--grid-only", [128, 64])]
    {
        let json = printed(&format!("--json --board pico-oled {flags}"), "!Rule: B3/S23:P0,0\nOOO");
        assert_eq!(["width", "height"].map(|key| json_number(&json, key)), size);
    }
}

#[test]
fn the_suffix_in_the_rule_flag_is_the_same_as_unbounded_even_with_a_size() {
    let [by_flag, by_suffix] = ["--unbounded", "--rule B3/S23:P0,0"].map(|flags| {
        run(&mut life(&format!("--random=1 --headless --generations 99 --size 9x9 {flags}")), "")
            .ok()
    });
    assert!(by_flag == by_suffix && by_flag.contains(":P0,0"));
}
