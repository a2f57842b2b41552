//! Words that are wider than their grid, hearts, and accents.

use std::time::Duration;

use life_core::{Board, Settings, Speed, internal::Playable};
use life_simulator::setup::{Options, Source, set_up, text_file};

use crate::support::{load_with, session, shape, sized};

fn on(board: Board) -> Options {
    Options { board: Some(board), ..Options::default() }
}

/// Plays a scroll to its end. Returns all the columns that went by, as rows joined by `/`.
fn unrolled(words: &str, options: &Options) -> String {
    let mut show = session(text_file(words), options).show().clone();
    let mut rows = Vec::from_iter(show.state().cells.to_string().lines().map(String::from));
    while show.scroll_delay().is_some() {
        show.step();
        for (row, now) in rows.iter_mut().zip(show.state().cells.to_string().lines()) {
            let (old, new) = now.split_at(now.len() - 1);
            assert!(row.ends_with(old), "the picture has not moved by one column");
            row.push_str(new);
        }
    }
    rows.join("/")
}

#[test]
fn a_wide_text_goes_by_column_by_column_and_its_last_screenful_comes_to_life() {
    // The glyphs are those of X11's fixed font of 4x6.
    let expected = ".O.O.OOO./.O.O..O../.OOO..O../.O.O..O../.O.O.OOO.";
    assert_eq!(unrolled("HI", &on(Board::MICROBIT)), expected);

    let mut show = session(text_file("HI"), &sized(5, 5)).show().clone();
    (0..5).for_each(|_| show.step());
    let mut last_screenful = load_with(".OOO.\n..O..\n..O..\n..O..\n.OOO.", &sized(5, 5));
    last_screenful.step();
    assert_eq!(show.state().cells, last_screenful.state().cells);
    assert_eq!((show.state().generation, show.state().age), (5, 1));
}

#[test]
fn the_pace_of_a_scroll_does_not_depend_on_the_speed_and_a_matrix_scrolls_again() {
    for speed in [Speed::from_thousandths(100).unwrap(), Speed::MAX] {
        let settings = Settings::new().with_speed(speed);
        let mut game = session(text_file("HI"), &Options { settings, ..on(Board::MICROBIT) }).game;
        let first = game.world().state().cells.to_string();
        let mut tick = || game.deadline().inspect(|&due| game.tick(due)).unwrap();
        assert_eq!([(); 4].map(|()| tick()), [1000, 1150, 1300, 1450].map(Duration::from_millis));
        while game.world().scroll_delay().is_none() {
            assert!(game.world().state().generation < 200);
            game.tick(game.deadline().unwrap());
        }
        assert_eq!(game.world().state().cells.to_string(), first);
    }
}

#[test]
fn any_name_plays_on_every_board() {
    for board in Board::ALL {
        for name in ["MICHAEL", "Christopher", "Q", "Ägypten ♥ Çağla", "Джульетта", "Ψυχή"]
        {
            let session = session(text_file(name), &on(*board));
            assert!(session.world().state().cells.population() > 0, "{name} on {}", board.name);
            assert!(session.record().is_ok());
        }
    }
}

#[test]
fn letters_with_tails_stay_apart_from_others_in_five_rows() {
    let drawn = |letter: char| unrolled(&letter.to_string(), &on(Board::MICROBIT));
    let mut letters = Vec::from_iter("OQgqyvjip".chars().map(drawn));
    letters.sort();
    letters.dedup();
    assert_eq!(letters.len(), 9);
    assert!(refusal_with_size(9, 4).contains("even in the smallest letters"));
}

fn refusal_with_size(width: u32, height: u32) -> String {
    let source = Source::File(text_file("HELLO"));
    set_up(source, sized(width, height)).err().unwrap().to_string()
}

#[test]
fn accents_and_hearts_may_be_typed_in_any_way() {
    let drawn = |words| shape(&load_with(text_file(words), &sized(40, 5)));
    assert_eq!(drawn("Zoe\u{308} o\u{308}"), drawn("Zoë ö"));
    assert_eq!(drawn("♥"), ".O.O./OOOOO/OOOOO/.OOO./..O..");
    assert_eq!(drawn("I❤\u{fe0f}U"), drawn("I♥U"));
    assert!(drawn("I♥U").starts_with("OOO...O.O...O.O/"));
}
