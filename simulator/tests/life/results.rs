//! Results to check homework with: every generation, a soup's seed, and grids too large to read.

use serde_json::{Value, json};

use crate::support::{life, run};

fn objects(flags: &str, input: &str) -> Vec<Value> {
    let printed = run(&mut life(&format!("{flags} --json")), input).ok();
    printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn column(objects: &[Value], key: &str) -> Value {
    objects.iter().map(|object| object[key].clone()).collect()
}

#[test]
fn every_prints_generation_0_and_each_multiple() {
    let printed = run(&mut life("- --size 3x3 --every 3 --generations 4"), "OOO").ok();
    let expected = "!Generation 0, population 3.\n!Rule: B3/S23:P3,3\n...\nOOO\n...\n\n\
                    !Generation 3, population 3.\n!Rule: B3/S23:P3,3\n.O.\n.O.\n.O.\n\n\
                    !Stopped at generation 4, population 3.\n";
    assert_eq!(printed, expected);
}

#[test]
fn births_and_deaths_are_since_the_generation_before() {
    // A blinker's two ends die, and two are born. Of three on a diagonal, only the middle lives on.
    for edges in ["", "--unbounded", "--size 200x200"] {
        let blinker = objects(&format!("- --every 1000000 --generations 2000000 {edges}"), "OOO");
        assert_eq!(column(&blinker, "generation"), json!([0, 1_000_000, 2_000_000]));
        assert_eq!(column(&blinker, "births"), json!([0, 2, 2]));
        assert_eq!(column(&blinker, "deaths"), json!([0, 2, 2]));
        let diagonal = objects(&format!("- --every 1 {edges}"), "O\n.O\n..O");
        assert_eq!(column(&diagonal, "deaths"), json!([0, 2, 1]));
        assert_eq!(column(&diagonal, "outcome"), json!(["stopped", "stopped", "extinct"]));
    }
}

#[test]
fn every_ends_when_the_grid_repeats() {
    let ran = run(&mut life("- --every 1 --json"), "3o$bo!");
    assert_eq!(
        ran.err,
        "life: Period 2 from generation 9, population 12.\nlife: Left: 4 blinkers.\n"
    );
    assert_eq!(ran.ok().lines().count(), 11);
}

#[test]
fn a_soups_seed_is_a_string() {
    let soup = objects("--random=18446744073709551615 --headless", "");
    assert_eq!(column(&soup, "seed"), json!(["18446744073709551615"]));
}

#[test]
fn a_box_of_over_a_million_cells_is_printed_as_rle() {
    let printed = run(&mut life("--example acorn --headless --generations 5206"), "").ok();
    assert!(
        printed.len() < 5000 && printed.starts_with("#C Stopped at generation 5206"),
        "{printed}"
    );
    assert_eq!(
        column(&objects("- --headless --generations 0", &printed), "population"),
        json!([633])
    );
}

#[test]
#[cfg(target_os = "linux")]
fn on_a_terminal_the_result_comes_last_and_a_large_grid_is_left_out() {
    use std::{fs::File, io::Read};

    let shown = |flags: &str| {
        let terminal = nix::pty::openpty(None, None).unwrap();
        assert!(life(flags).stdout(terminal.slave).status().unwrap().success());
        let mut text = Vec::new();
        // Linux ends it with an error.
        let _ = File::from(terminal.master).read_to_end(&mut text);
        String::from_utf8(text).unwrap().replace('\r', "")
    };
    let result = "Period 2 from generation 0, population 3.\nLeft: 1 blinker.\n";
    let small = shown("--example blinker --headless --size 3x3");
    assert_eq!(small, format!("!Rule: B3/S23:P3,3\n...\nOOO\n...\n{result}"));
    let large = shown("--example blinker --headless --size 300x3");
    assert!(large.lines().count() == 3 && large.contains("--output") && large.ends_with(result));
    let every = shown("--example blinker --every 1 --generations 0 --size 3x1");
    assert!(every.starts_with("Generation 0, population 3.\n!Rule: B3/S23:P3,1\nOOO\n"), "{every}");
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let [one, two, five] = ["1", "2", "5"].map(|threads| {
        let mut command = life("--random=3 --size 3000x3000 --wrap --headless --generations 150");
        run(command.env("RAYON_NUM_THREADS", threads), "").ok()
    });
    assert!(one == two && two == five);
}

#[test]
fn explain_lists_each_cells_live_neighbors() {
    let printed = run(&mut life("- --size 5x3 --every 1 --generations 0 --explain"), "OOO").ok();
    let counts = "! 1  2  3  2  1\n! 1 [1][2][1] 1\n! 1  2  3  2  1\n";
    assert!(printed.contains(counts), "{printed}");
    let reloaded = run(&mut life("- --every 1 --generations 0 --explain"), &printed).ok();
    assert_eq!(reloaded, printed);

    let counts = |flags| {
        column(
            &objects(&format!("- --every 1 --generations 0 --explain {flags}"), "OOO"),
            "neighbours",
        )
    };
    assert_eq!(counts("--unbounded"), json!([[[1, 2, 3, 2, 1], [1, 1, 2, 1, 1], [1, 2, 3, 2, 1]]]));
    assert_eq!(counts("--size 4x3 --wrap"), json!([[[2, 2, 3, 2], [2, 1, 2, 1], [2, 2, 3, 2]]]));
}

#[test]
fn every_lists_a_gun_until_it_outgrows_the_largest_grid() {
    // The Gosper gun has 36 cells, and adds a glider of 5 in each period of 30. Its gliders move a
    // cell in four generations, so they pass 16384 cells at about generation 65,536.
    let listed = objects("--example gosper-gun --every 30000", "");
    assert_eq!(column(&listed, "population"), json!([36, 5036, 10036, 15036]));
}

#[test]
fn every_refuses_a_generation_with_too_many_cells_to_print() {
    // The population is that of Golly's HashLife.
    let ran = run(&mut life("--example gosper-gun --every 1073741824"), "");
    assert_eq!(ran.status, Some(1));
    assert!(ran.err.starts_with("life: generation 1073741824 has 178957021 live cells"), "{ran:?}");
}
