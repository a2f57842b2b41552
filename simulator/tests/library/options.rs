//! Rules and speeds as people type them, and what a board makes of a game.

use std::time::Duration;

use life_core::{Board, Settings, board::BoardGame, grid::Fixed, internal::Playable, words_for};
use life_simulator::{
    export::Format,
    play::Host,
    setup::{Options, parse_speed},
};

use crate::support::{Unheard, load, session};

#[test]
fn rules_are_read_in_all_their_spellings() {
    let conway =
        ["B3/S23", "b3/s23", "23/3", "b3/S23", "s23/b3", "Life", "b3s23", "B3/23", "B3 / S32"];
    let others = [("3/23", "B23/S3"), ("B2/S", "B2/S"), ("/2", "B2/S"), ("B234", "B234/S")];
    for (spelling, rule) in conway.map(|text| (text, "B3/S23")).into_iter().chain(others) {
        assert_eq!(
            load(format!("!Rule: {spelling}\nO")).state().rule.to_string(),
            rule,
            "{spelling}"
        );
    }
}

#[test]
fn other_families_are_refused_by_name() {
    for (spelling, name) in [
        ("B03/S23", "B0"),
        ("23/03", "B0"),
        ("B39/S23", "8 neighbours"),
        ("B2-a/S12", "isotropic"),
        ("B3_S23-a4ei6", "isotropic"),
        ("345/2/4", "Generations"),
        ("B2/S/3", "Generations"),
        ("B2/S34H", "hexagonal"),
        ("B13/S012V", "von Neumann"),
        ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
        ("W110", "Wolfram"),
        ("WireWorld", "notation"),
        ("23", "notation"),
        ("B3/B3", "notation"),
        ("", "notation"),
    ] {
        let error = spelling.parse::<life_simulator::import::RuleSpec>().unwrap_err();
        assert!(error.contains(name), "{spelling}: {error}");
    }
}

#[test]
fn speeds_are_numbers_fractions_or_max() {
    for (text, printed, millis) in
        [("1", "1", 1000), ("0.25", "0.25", 4000), ("1/20", "0.05", 20_000), ("MAX", "max", 0)]
    {
        let speed = parse_speed(text).unwrap();
        let settings = Settings::new().with_speed(speed).with_start(true);
        let game = session("O", &Options { settings, ..Options::default() }).game;
        assert_eq!(
            (speed.to_string(), game.deadline().unwrap().as_millis()),
            (printed.into(), millis)
        );
    }
    for text in ["0", "-1", "nan", "inf", "1/0", "0.0001", "2000000", "fast", ""] {
        assert!(parse_speed(text).is_err(), "{text}");
    }
}

#[test]
fn a_result_does_not_depend_on_the_kind_of_output() {
    for is_headless in [false, true] {
        let board = Some(Board::PICO_WS2812);
        let options = Options { board, generations: Some(2), is_headless, ..Options::default() };
        for format in [Format::Plaintext, Format::Rle, Format::Png, Format::Gif, Format::Uf2] {
            let report = session("O", &options).export(format, None, &mut Unheard).unwrap().0;
            assert_eq!((report.generation, report.population), (2, 1));
        }
    }
}

/// `firmware/build.rs` makes a board's built-in record in just this way.
#[test]
fn a_board_plays_its_built_in_pattern_on_the_grid_that_the_simulator_shows() {
    let board = Board::PICO_DISPLAY;
    let shown =
        session("!Rule: B3/S23:P0,0\nOOO", &Options { board: Some(board), ..Options::default() });
    let built_in = shown.record().unwrap();
    let mut game = BoardGame::<Fixed<240, 135, { words_for(240, 135) }>>::OFF;
    game.power_on(&board, &[0xff; 64], &built_in, || 0, Duration::ZERO).unwrap();
    assert_eq!(game.world().state().cells, shown.world().state().cells);
    assert_eq!(<(u32, u32)>::from(game.world().state().cells.size()), (240, 105));
}

#[test]
fn a_capped_gif_asks_whether_to_go_on_while_it_replays() {
    /// Ctrl-C comes as the rehearsal ends.
    struct Impatient(Vec<String>);
    impl Host for Impatient {
        fn notice(&mut self, _: &str) {}
        fn should_continue(&mut self, place: &dyn Fn() -> String) -> bool {
            self.0.push(place());
            self.0.len() < 1500
        }
    }
    let (mut host, mut acorn) =
        (Impatient(Vec::new()), session("!Rule: B3/S23:P0,0\nbo$3bo$2o2b3o!", &Options::default()));
    assert_eq!(acorn.export(Format::Gif, None, &mut host).unwrap().0.generation, 0);
    assert_eq!(host.0[1500..], ["measuring the last frame", "frame 1 of 1000"]);
}
