//! Several patterns in turn, words as a pattern, and a pattern's own hold, length and colours.

use std::iter;

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use life_core::{
    Board, Edges, Mode, Settings,
    board::{PanelConfig, Record},
    internal::{ItemOptions, Playable},
    world::Sequel,
};
use life_simulator::{
    examples::EXAMPLES,
    play::Session,
    setup::{Options, Source, parse_colors, set_up, text_file},
};

use crate::{
    player::{DESKTOP, Player},
    support::{GLIDER, Unheard, live_cells, load_with, session, shape, sized},
};

const TORUS: &str = "!Rule: B3/S23:T9,7\n.O\n..O\nOOO";
/// A diagonal of five loses its ends in each step.
const FUSE: &str = "O\n.O\n..O\n...O\n....O";

fn show(files: &[&str], options: Options) -> Session {
    let item = |file: &&str| set_up(Source::File(file.as_bytes().into()), options).unwrap();
    Session::from_items(files.iter().map(item).collect())
}

fn each(generations: u32, sequel: Sequel) -> Options {
    Options {
        item_options: ItemOptions { max_age: Some(generations), ..ItemOptions::DEFAULT },
        sequel,
        ..Options::default()
    }
}

fn player(session: Session) -> Player {
    let mut player = Player::new("O", &Options::default(), DESKTOP);
    player.session = session;
    player
}

/// The item and the population at each generation.
fn course(session: &Session, generations: usize) -> Vec<(usize, u32)> {
    let mut show = session.show().clone();
    let step = || {
        let now = (show.index(), show.state().cells.population());
        show.step();
        now
    };
    iter::repeat_with(step).take(generations).collect()
}

#[test]
fn an_item_ends_when_it_dies_or_repeats_or_has_had_its_time() {
    let session = show(&[FUSE, "OOO", TORUS], each(3, Sequel::FirstGrid));
    let expected = [(0, 5), (0, 3), (0, 1), (0, 0), (1, 3), (1, 3), (1, 3)];
    let expected = [&expected[..], &[(2, 5); 4], &[(0, 5)]].concat();
    assert_eq!(course(&session, 12), expected);
}

#[test]
fn each_item_keeps_its_own_rule_edges_and_grid_and_the_last_has_the_outcome() {
    let mut session = show(&[FUSE, "!Rule: B36/S23:T5,6\nOO\nO"], Options::default());
    let report = session.run(None, &mut Unheard).unwrap().to_json(session.setup());
    let keys =
        ["rule", "wrap", "width", "outcome", "generation"].map(|key| report[key].to_string());
    assert_eq!(keys, [r#""B36/S23""#, "true", "5", r#""periodic""#, "5"]);

    let mut session = show(&[FUSE, TORUS], Options::default());
    let report = session.run(None, &mut Unheard).unwrap().to_json(session.setup());
    // A glider takes four generations for each of the 63 cells of its way round.
    assert_eq!([&report["generation"], &report["period"]], [4, 4 * 63]);
}

#[test]
fn the_last_item_ends_the_game_when_its_time_is_up_unless_a_soup_follows() {
    let mut session = show(&["OOO", TORUS], each(1, Sequel::Nothing));
    assert_eq!(
        session.run(None, &mut Unheard).unwrap().to_string(),
        "Stopped at generation 3, population 5."
    );
    let soups = course(&show(&[TORUS], each(1, Sequel::Soup)), 3);
    assert!(soups[..2] == [(0, 5); 2] && soups[2].1 > 20);
    let mut session =
        show(&["OOO"], Options { generations: Some(1 << 40), ..each(1001, Sequel::Nothing) });
    assert_eq!(session.run(None, &mut Unheard).unwrap().generation, 1001);
}

#[test]
fn a_files_own_lines_go_before_the_wishes_and_a_typo_in_one_is_told() {
    let first = "!Hold: 3\n!Each: 1\n!Colours: red,rgb(0, 0, 9)\nOOO";
    let colors = parse_colors("lime").ok();
    let options = Options {
        item_options: ItemOptions { hold_millis: Some(1500), colors, ..ItemOptions::DEFAULT },
        ..Options::default()
    };
    let mut player = player(show(&[first, "!Hold: on\n.O\n..O\nOOO"], options));
    let has = |player: &Player, color| {
        player.display().bounding_box().points().any(|it| player.display().get_pixel(it) == color)
    };
    player.press("Enter");
    assert!(has(&player, Rgb888::RED) && has(&player, Rgb888::new(0, 0, 9)));
    let generations =
        [2999, 1, 1000, 1499, 1].map(|millis| player.wait(millis).session.report().generation);
    assert_eq!(generations, [0, 1, 2, 2, 3]);
    assert!(
        has(&player, Rgb888::GREEN) && has(&player, Rgb888::WHITE) && !has(&player, Rgb888::RED)
    );
    assert!(player.session.setup().notices[0].starts_with("'Hold: on' is only a comment"));
}

#[test]
fn going_back_over_skipped_items_is_exact_and_a_restart_forgets_them() {
    let mut player = player(show(&[TORUS, GLIDER, FUSE], Options::default()));
    let state =
        |player: &Player| (player.session.show().index(), live_cells(player.session.world()));
    let mut seen = vec![state(&player)];
    for key in ["ArrowRight", "n", "ArrowRight", "ArrowRight", "n", "ArrowRight"] {
        seen.push(state(player.press(key).wait(300)));
    }
    assert_eq!(Vec::from_iter(seen.iter().map(|it| it.0)), [0, 0, 1, 1, 1, 2, 2]);
    assert_eq!(state(player.press("n")), seen[6], "nothing follows the last");
    for expected in seen[2..6].iter().rev() {
        assert_eq!(&state(player.press("ArrowLeft").wait(1)), expected);
    }
    assert_eq!(player.press("r").session.game.mode(), Mode::Waiting);
    assert_eq!(
        player.press("Enter").wait(5000).press("ArrowLeft").wait(1).session.show().index(),
        0
    );
}

#[test]
fn words_get_the_largest_letters_that_fit_and_are_broken_at_spaces() {
    // The glyphs are those of X11's fixed fonts of 4x6 and 5x8.
    let drawn = |words, width, height| shape(&load_with(text_file(words), &sized(width, height)));
    assert_eq!(drawn("HI", 7, 5), "O.O.OOO/O.O..O./OOO..O./O.O..O./O.O.OOO");
    assert_eq!(drawn("L", 4, 6), "O.../O.../O.../O.../O.../OOOO");
    assert_eq!(drawn("L L", 3, 11), "O../O../O../O../OOO/.../O../O../O../O../OOO");
    assert_eq!(drawn("L\nL", 30, 11), drawn("L L", 3, 11));
    for name in ["Zoë’s", "Łucja", "Ayşe", "Аня", "Ελένη", "Rule: B36/S23", "x = 3, y = 3"]
    {
        let session = session(text_file(name), &Options::default());
        assert_eq!(
            (session.setup().name(), session.world().state().rule.to_string()),
            (Some(name), "B3/S23".into())
        );
    }
}

#[test]
fn words_that_cannot_be_shown_are_refused_by_name() {
    let matrix = Options { board: Some(Board::PICO_WS2812), ..Options::default() };
    let long = "A".repeat(501);
    for (words, cause) in [
        ("I ♠ U", "has no '♠' (U+2660)"),
        ("\x1b[2J", "has no '\u{fffd}' (U+001B)"),
        (" ", "from 1 to 500 letters"),
        (&long, "from 1 to 500 letters"),
    ] {
        let error = set_up(Source::File(text_file(words)), matrix).err().unwrap().to_string();
        assert!(error.contains(cause) && !error.contains(char::is_control), "{error}");
    }
}

#[test]
fn live_cells_never_have_the_color_of_dead_ones() {
    let dead = |colors: &str, board| {
        let session =
            session(format!("!Colours: {colors}\nO"), &Options { board, ..Options::default() });
        session.setup().item_options.colors.map(|it| it.dead)
    };
    // With no second colour, the core chooses one that contrasts as it draws.
    let (matrix, oled) = (Some(Board::PICO_HUB75), Some(Board::PICO_OLED));
    assert_eq!(
        [dead("white", matrix), dead("red,#f00", None), dead("white", oled)],
        [Some(None), None, None]
    );
}

#[test]
fn an_example_is_kept_from_the_edge_with_lines_of_its_own_and_when_saved_later() {
    let text = |name| EXAMPLES.iter().find(|it| it.name() == name).unwrap().text;
    let options = Options { board: Some(Board::PICO_HUB75), ..Options::default() };
    let held = text("glider").replacen('\n', "\n!Hold: 5\n", 1);
    let example =
        |text: &str, options| Session::new(Source::Example(text.into()), options).unwrap();
    assert_eq!(example(&held, options).world().state().edges, Some(Edges::Wrapped));
    let [whole, rest] = [0, 60].map(|generations| {
        let mut gun =
            example(text("gosper-gun"), Options { generations: Some(generations), ..options });
        gun.run(None, &mut Unheard).unwrap();
        let record = gun.record().unwrap();
        let (item, _) = Record::read(&record).unwrap().unwrap().items.iter().next().unwrap();
        item.item_options.max_age.unwrap()
    });
    assert_eq!(whole, rest + 60);
}

#[test]
fn an_example_on_a_matrix_has_the_populations_of_the_plane_or_is_refused() {
    let mut flown = 0;
    for (width, height) in [(8, 8), (32, 8), (16, 16), (32, 32)] {
        let panel_config = PanelConfig {
            size: Some(Size::new(width, height)),
            milliamps: Some(2000),
            ..PanelConfig::DEFAULT
        };
        let options = Options {
            board: Board::PICO_WS2812.with_panel(panel_config).ok(),
            ..Options::default()
        };
        for example in EXAMPLES.iter().filter(|example| example.name() != "heart") {
            let Ok(session) = Session::new(Source::Example(example.text.into()), options) else {
                continue;
            };
            let mut show = session.show().clone();
            let mut plane = load_with(example.text, &crate::unbounded::no_edges());
            flown += usize::from(show.state().edges == Some(Edges::Wrapped));
            for _ in 0..400 {
                let populations = [show.state(), plane.state()].map(|it| it.cells.population());
                assert_eq!(
                    populations[0],
                    populations[1],
                    "{} on {width}x{height}",
                    example.name()
                );
                show.step();
                if show.state().age == 0 { plane.restart() } else { plane.step() }
            }
        }
    }
    assert!(flown >= 8, "spaceships fly round every matrix");
}

#[test]
fn a_show_too_large_for_the_flash_is_refused_with_its_size() {
    let settings = Settings::new().with_grid_only(true);
    let options = Options { board: Some(Board::PICO_DISPLAY_2), settings, ..sized(320, 240) };
    assert!(show(&["O"; 6], options).record().is_ok());
    // An item is 40 bytes and its cells, and the envelope, the panel and the checksum are 24.
    let error = show(&["O"; 7], options).record().unwrap_err().to_string();
    assert!(
        error.starts_with(&format!("the show takes {} bytes", 7 * (40 + 9600) + 24)),
        "{error}"
    );
}
