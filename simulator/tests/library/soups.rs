//! Soups as items of a show, their density, and what a board makes of them.

use std::{collections::HashSet, time::Duration};

use life_core::{
    Board, Settings, Theme,
    board::BoardGame,
    grid::Fixed,
    internal::{ItemOptions, Playable},
    words_for,
    world::Sequel,
};
use life_simulator::{
    play::{Canvas, Session},
    setup::{Options, Source, set_up, text_file},
};

use crate::support::{GLIDER, sized};

fn show(sources: &[Source], options: Options) -> Session {
    Session::from_items(sources.iter().map(|it| set_up(it.clone(), options).unwrap()).collect())
}

/// The first `count` first grids.
fn first_grids(session: &Session, count: usize) -> Vec<String> {
    let mut show = session.show().clone();
    let next = |_| (show.state().cells.to_string(), show.skip()).0;
    (0..count).map(next).collect()
}

#[test]
fn a_soup_in_a_loop_is_its_seeds_next_one_in_each_round_but_a_lone_soup_stays() {
    for density in [None, Some(20.0)] {
        let with = |sequel| Options { sequel, density, ..sized(70, 30) };
        let (glider, soup) = (Source::File(GLIDER.into()), Source::Soup(5));
        let endless = first_grids(&show(std::slice::from_ref(&soup), with(Sequel::Soup)), 3);
        let looped = first_grids(&show(&[glider, soup.clone()], with(Sequel::FirstGrid)), 6);
        assert_eq!([1, 3, 5].map(|turn| looped[turn].clone()), endless[..]);
        assert!(endless[0] != endless[1] && endless[1] != endless[2] && looped[0] == looped[4]);
        assert_eq!(first_grids(&show(&[soup], with(Sequel::FirstGrid)), 2)[1], endless[0]);
    }
}

#[test]
fn the_density_applies_to_the_soups_that_follow_a_file() {
    let options = Options { sequel: Sequel::Soup, density: Some(10.0), ..sized(100, 100) };
    for soup in &first_grids(&show(&[Source::File(GLIDER.into())], options), 4)[1..] {
        // Four standard deviations are 120 cells.
        assert!(soup.matches('O').count().abs_diff(1000) < 120);
    }
}

#[test]
fn a_microbits_soups_are_symmetric_and_varied_and_last_twice_as_long_as_even_ones() {
    let [picked, even] = [None, Some(50.0)].map(|density| {
        let options = Options { board: Some(Board::MICROBIT), density, ..Options::default() };
        let mut show = show(&[Source::Soup(1)], options.for_default_pattern()).show().clone();
        let mut soups = Vec::from_iter((0..101).map(|_| {
            let (first, mut seen) = (show.state().cells.to_string(), HashSet::new());
            while seen.insert(show.world.state().cells.to_string())
                && show.state().cells.population() > 0
            {
                show.step();
            }
            show.skip();
            (seen.len(), first)
        }));
        soups.sort();
        soups
    });
    assert!(picked[50].0 >= 2 * even[50].0, "{} and {}", picked[50].0, even[50].0);
    assert!(HashSet::<_>::from_iter(&picked).len() > 60);
    for (_, soup) in picked {
        let is_mirrored = soup.lines().all(|row| row.chars().eq(row.chars().rev()));
        let cell = |x: usize, y: usize| soup.as_bytes()[6 * y + x];
        let is_diagonal = (0..25).all(|at| cell(at % 5, at / 5) == cell(at / 5, at % 5));
        assert!(
            is_mirrored || is_diagonal || soup.trim().chars().eq(soup.trim().chars().rev()),
            "{soup}"
        );
    }
}

#[test]
fn a_board_plays_any_show_with_the_simulators_pixels_and_timing() {
    type Words = Fixed<1, 1, { words_for(64, 640) }>;
    let mut random = fastrand::Rng::with_seed(4);
    let sources = [
        Source::File(text_file("Christopher ♥ Maximiliane")),
        Source::File(format!("!Colours: gold\n{GLIDER}").into()),
        Source::Soup(9),
    ];
    for _ in 0..60 {
        let board =
            random.choice([Board::PICO_WS2812, Board::PICO_HUB75, Board::MICROBIT]).unwrap();
        let theme = random.choice([Theme::Age, Theme::Rainbow]).unwrap();
        let options = Options {
            board: Some(board),
            settings: Settings::new().with_theme(theme),
            sequel: random.choice([Sequel::Nothing, Sequel::FirstGrid, Sequel::Soup]).unwrap(),
            density: random.bool().then_some(30.0),
            item_options: ItemOptions {
                max_age: random.bool().then_some(5),
                ..ItemOptions::DEFAULT
            },
            ..Options::default()
        };
        let count = random.usize(1..4);
        let items = Vec::from_iter((0..count).map(|_| sources[random.usize(..3)].clone()));
        let mut session = show(&items, options);
        let record = session.record().unwrap();
        let mut game = Box::new(BoardGame::<Words, Words>::OFF);
        game.power_on(&board, &record, &[], || unreachable!(), Duration::ZERO).unwrap();

        let [mut ours, mut theirs] = [(); 2].map(|()| Canvas::new(board.screen));
        for _ in 0..400 {
            assert_eq!(game.world().state().cells, session.world().state().cells);
            if !board.pixels.is_monochrome() {
                session.draw(&mut ours, 1);
                game.draw(&mut theirs).unwrap();
                assert!(ours == theirs);
            }
            let due = game.deadline().unwrap();
            assert_eq!(session.game.deadline(), Some(due));
            game.tick(due);
            session.tick(due);
        }
    }
}

#[test]
fn a_record_needs_version_4_only_for_what_the_board_will_show() {
    let version = |sources: &[Source], board, theme, density, sequel| {
        let settings = Settings::new().with_theme(theme);
        let options =
            Options { board: Some(board), settings, density, sequel, ..Options::default() };
        show(sources, options).record().unwrap()[4]
    };
    let (lcd, oled) = (Board::PICO_DISPLAY, Board::PICO_OLED);
    let (soup, red) = ([Source::Soup(1)], [Source::File("!Colours: red\nO".into())]);
    let both = [soup[0].clone(), red[0].clone()];
    let versions = [
        version(&soup, lcd, Theme::Dark, Some(30.0), Sequel::Nothing),
        version(&soup, lcd, Theme::Dark, Some(30.0), Sequel::Soup),
        version(&soup, oled, Theme::Rainbow, None, Sequel::Soup),
        version(&soup, lcd, Theme::Rainbow, None, Sequel::Soup),
        version(&red, lcd, Theme::Dark, None, Sequel::Nothing),
        version(&red, lcd, Theme::Age, None, Sequel::Nothing),
        version(&both, lcd, Theme::Dark, None, Sequel::Nothing),
        version(&both, lcd, Theme::Dark, None, Sequel::FirstGrid),
    ];
    assert_eq!(versions, [1, 4, 1, 4, 3, 4, 3, 4]);
}
