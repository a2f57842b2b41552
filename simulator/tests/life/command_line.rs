//! Flags, printed results and exit statuses.

use crate::support::{json_number, life, run};

const GLIDER: &str = "bo$2bo$3o!";

fn printed(flags: &str, input: &str) -> String {
    run(&mut life(flags), input).ok()
}

#[test]
fn json_has_each_outcome() {
    let start = r#"{"width":20,"height":10,"rule":"B3/S23","wrap":"#;
    for (flags, input, rest) in [
        (
            "",
            "b2o$2o$bo!",
            r#"false,"generation":44,"population":0,"outcome":"extinct","period":null,"edge_generation":21,"#,
        ),
        (
            "--generations 44",
            "b2o$2o$bo!",
            r#"false,"generation":44,"population":0,"outcome":"extinct","period":null,"edge_generation":21,"#,
        ),
        (
            "",
            "3o$bo!",
            r#"false,"generation":9,"population":12,"outcome":"periodic","period":2,"edge_generation":null,"#,
        ),
        (
            "--wrap",
            GLIDER,
            r#"true,"generation":0,"population":5,"outcome":"periodic","period":80,"edge_generation":null,"#,
        ),
        (
            "--generations 101",
            "OOO",
            r#"false,"generation":101,"population":3,"outcome":"stopped","period":null,"edge_generation":null,"#,
        ),
    ] {
        let end = r#""dx":null,"dy":null,"x":null,"y":null,"seed":null,"census":"#;
        let json = printed(&format!("- --headless --json {flags}"), input);
        assert!(json.starts_with(&format!("{start}{rest}{end}")), "{json}");
    }
}

#[test]
fn a_soup_is_as_full_as_it_is_asked_to_be() {
    let soup = |flags: &str| {
        let flags = format!("--random=7 --size 200x200 --headless --generations 0 {flags}");
        printed(&flags, "").lines().filter(|it| !it.starts_with('!')).collect::<String>()
    };
    // Within four standard deviations.
    for (percent, cells) in [("0", 0..=0), ("10", 3760..=4240), ("100%", 40_000..=40_000)] {
        assert!(cells.contains(&soup(&format!("--density {percent}")).matches('O').count()));
    }
    assert_eq!(soup("--density 50"), soup(""));
    for flags in ["--random --density 101", "--random --density nan"] {
        assert_eq!(run(&mut life(flags), "").status, Some(2), "{flags}");
    }
}

#[test]
fn headless_prints_a_pattern_that_loads_back() {
    let flags = "- --headless --size 5x3 --wrap --rule 23/36 --generations 0";
    let expected =
        "!Stopped at generation 0, population 3.\n!Rule: B36/S23:T5,3\n.....\n.OOO.\n.....\n";
    assert_eq!(printed(flags, "OOO"), expected);
    assert_eq!(printed("- --headless --generations 0", expected), expected);
}

#[test]
fn a_trillion_generations_of_a_cycle_take_no_time() {
    let far = printed("- --headless --wrap --generations 1000000000003", GLIDER);
    let near = printed("- --headless --wrap --generations 3", GLIDER);
    assert_eq!(far.replace("1000000000003", "3"), near);
}

#[test]
fn the_default_is_lifedata_on_20_by_10() {
    let lifedata =
        std::fs::read_to_string(crate::support::project_root().join("lifedata")).unwrap();
    let rows = |text: &str| {
        text.lines().filter(|line| !line.starts_with('!')).collect::<Vec<_>>().join("/")
    };
    assert_eq!(rows(&printed("--headless --generations 0", "")), rows(&lifedata));
    assert_eq!(rows(&lifedata).len(), 21 * 10 - 1);
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so_and_runs_at_most_10000_generations() {
    let ran = run(&mut life("- --wrap --size 101x67 --json"), GLIDER);
    assert!(ran.err.starts_with("life: no display") && ran.err.lines().count() == 1, "{ran:?}");
    assert_eq!(json_number(&ran.ok(), "generation"), 10_000);
    assert!(printed("-", GLIDER).starts_with("!Still from generation 15, population 4.\n"));
}

#[test]
fn a_grown_grid_is_announced() {
    let ran = run(&mut life("- --headless"), "x = 25, y = 1\no23bo!");
    assert!(ran.err.contains("57x33") && ran.err.contains("edges are dead"), "{ran:?}");
}

#[test]
fn a_chosen_seed_is_printed_and_gives_the_soup_again() {
    let first = run(&mut life("--random --headless --generations 0"), "");
    let flag = first.err.split(' ').find(|word| word.starts_with("--random=")).unwrap();
    assert_eq!(printed(&format!("{flag} --headless --generations 0"), ""), first.out);
    assert_ne!(printed("--random --headless --generations 0", ""), first.out);
}

#[test]
fn endless_counts_generations_across_soups() {
    let json = printed("- --endless --headless --generations 5000 --json", "O");
    assert!(json_number(&json, "generation") == 5000 && json.contains("stopped"));
}

#[test]
fn bad_usage_has_status_2_and_a_remedy() {
    for (flags, words) in [
        ("--size 20", "40x20"),
        ("--size 0x5", "1x1"),
        ("--size 16385x5", "16384x16384"),
        ("--speed 0", "max"),
        ("--speed -1", "max"),
        ("--board pico-ws2812 --milliamps -1", "1..=65535"),
        ("--rule B2-a/S12", "isotropic"),
        ("--theme pink", "classic"),
        ("--board uno", "pico-oled"),
        ("--output a.txt", ".cells"),
        ("--output a.uf2", "--board"),
        ("--endless --headless", "--generations"),
        ("--loop --headless", "--generations"),
        ("--loop --endless", "cannot be used with"),
        ("--brightness 0", "1..=100"),
        ("--unbounded --board pico-oled", "cannot be used with"),
        ("--unbounded --wrap", "cannot be used with"),
        ("--random 5", "--random=5"),
        ("--every 0", "zero"),
        ("--every 2 --output a.gif", ".csv"),
        ("--every 2 --loop", "--generations"),
        ("--random --size picture", "--size like 40x20"),
        ("--terminal --headless", "cannot be used with"),
        ("--completions bash --wrap", "cannot be used with"),
    ] {
        let ran = run(&mut life(flags), "");
        assert!(ran.status == Some(2) && ran.err.contains(words) && ran.out.is_empty(), "{ran:?}");
    }
}

#[test]
fn a_flag_for_the_look_or_the_timing_is_accepted_where_nothing_is_drawn() {
    let plain = printed("- --headless --json", GLIDER);
    for flags in [
        "--theme dark",
        "--speed 5",
        "--colours red --hold 2",
        "--explain --grid-only --brightness 5 --start",
        "--density 30",
    ] {
        assert_eq!(printed(&format!("- --headless --json {flags}"), GLIDER), plain, "{flags}");
    }
    let on_oled = |flags| printed(&format!("- --headless --board pico-oled {flags}"), GLIDER);
    assert_eq!(on_oled("--theme dark --colours red --explain"), on_oled(""));
}

#[test]
fn version_and_completions() {
    assert_eq!(printed("--version", ""), format!("life {}\n", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(printed(&format!("--completions {shell}"), "").contains("headless"));
    }
}

#[test]
fn a_usage_error_cannot_steer_the_terminal() {
    let steering = "b\x1b]0;title\x07";
    for flags in ["--colours", "--size", "--theme", "--output", "--rule"] {
        let ran = run(life(flags).arg(steering).env("CLICOLOR_FORCE", "1"), "");
        assert!(ran.status == Some(2) && ran.err.contains("b\u{fffd}]0;title\u{fffd}"), "{ran:?}");
        assert!(!ran.err.contains("\x1b]") && !ran.err.contains('\x07'), "{ran:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn help_that_cannot_be_written_has_status_1() {
    for flag in ["--help", "--version", "--completions bash"] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        assert_eq!(life(flag).stdout(full).output().unwrap().status.code(), Some(1), "{flag}");
    }
}

#[test]
fn a_loop_counts_its_generations_across_its_turns() {
    let population = |generations| {
        let json =
            printed(&format!("- --loop --headless --json --generations {generations}"), "OO");
        json_number(&json, "population")
    };
    assert_eq!([1, 2, 101, 102].map(population), [0, 2, 0, 2]);
}
