//! Small displays, against pictures written by hand, and a display that fails.

use std::time::Duration;

use embedded_graphics::{
    mono_font::ascii::FONT_6X10,
    pixelcolor::{BinaryColor, Gray2, Rgb565, Rgb888},
    prelude::*,
};
use epd_waveshare::color::{Color, OctColor, TriColor};
use life_core::{Button, Controls, FixedGame, Mode, Settings, Theme};

use crate::{
    player::{LARGE, Player},
    worlds::{CONWAY, GLIDER, load, load_on, world_with},
};

/// A display that panics at a pixel outside itself, and fails once its `budget` of pixels is used up.
struct StrictDisplay {
    rows: Vec<Vec<char>>,
    budget: usize,
}

impl StrictDisplay {
    fn new(width: usize, height: usize) -> Self {
        Self { rows: vec![vec!['?'; width]; height], budget: usize::MAX }
    }

    fn picture(&self) -> Vec<String> {
        self.rows.iter().map(String::from_iter).collect()
    }
}

impl OriginDimensions for StrictDisplay {
    fn size(&self) -> Size {
        Size::new(self.rows[0].len() as u32, self.rows.len() as u32)
    }
}

impl DrawTarget for StrictDisplay {
    type Color = BinaryColor;
    type Error = &'static str;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Self::Error>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        pixels.into_iter().try_for_each(|Pixel(Point { x, y }, color)| {
            self.budget = self.budget.checked_sub(1).ok_or("unplugged")?;
            self.rows[y as usize][x as usize] = if color.is_on() { '#' } else { '.' };
            Ok(())
        })
    }
}

fn game<const W: u32, const H: u32>(file: &str) -> FixedGame<W, H> {
    let mut game = FixedGame::new();
    game.load(file).unwrap();
    game
}

fn picture<const W: u32, const H: u32>(
    game: &mut FixedGame<W, H>,
    (width, height): (usize, usize),
) -> Vec<String> {
    let mut display = StrictDisplay::new(width, height);
    game.invalidate();
    assert_eq!(game.draw(&mut display), Ok(true));
    display.picture()
}

#[test]
fn a_matrix_shows_a_grid_of_its_size_cell_for_pixel() {
    #[rustfmt::skip]
    assert_eq!(picture(&mut game::<8, 8>(GLIDER), (8, 8)), [
        "........",
        "........",
        "........",
        "....#...",
        ".....#..",
        "...###..",
        "........",
        "........",
    ]);
}

#[test]
fn a_smaller_grid_is_magnified_and_centred_with_no_frame() {
    assert_eq!(
        picture(&mut game::<3, 3>(GLIDER), (32, 8)),
        [
            "................................",
            "...............##...............",
            "...............##...............",
            ".................##.............",
            ".................##.............",
            ".............######.............",
            ".............######.............",
            "................................",
        ]
    );
}

/// Each pixel of the 7 by 4 stands for 3 by 3 cells.
#[test]
fn a_larger_grid_is_reduced() {
    let corners = "x = 20, y = 10\no18bo4$10bo5$o18bo!";
    #[rustfmt::skip]
    assert_eq!(picture(&mut game::<20, 10>(corners), (8, 8)), [
        "........",
        "........",
        ".#.....#",
        "....#...",
        "........",
        ".#.....#",
        "........",
        "........",
    ]);
}

#[test]
fn the_default_grid_fills_what_it_can_of_any_small_display() {
    // The display, and the corner and the side of the first cell, worked out by hand.
    for (display, (left, top), side) in [
        ((128, 32), (34, 1), 3),
        ((84, 48), (2, 4), 4),
        ((64, 32), (2, 1), 3),
        ((64, 128), (2, 49), 3),
        ((32, 128), (6, 59), 1),
        ((80, 160), (0, 60), 4),
    ] {
        let mut expected = vec![vec!['.'; display.0]; display.1];
        for (x, y) in [(10, 4), (11, 5), (9, 6), (10, 6), (11, 6)] {
            for row in &mut expected[top + y * side..][..side] {
                row[left + x * side..][..side].fill('#');
            }
        }
        let expected: Vec<_> = expected.iter().map(String::from_iter).collect();
        assert_eq!(picture(&mut game::<20, 10>(GLIDER), display), expected, "{display:?}");
    }
}

#[test]
fn no_display_is_drawn_outside_or_left_unpainted() {
    let mut game = game::<20, 10>(GLIDER);
    for notice in [false, true] {
        if notice {
            game.show_notice("Look");
        }
        for width in [1, 2, 7, 19, 20, 101, 127, 128, 135] {
            for height in [1, 3, 10, 50, 63, 64, 240] {
                assert!(!picture(&mut game, (width, height)).concat().contains('?'));
            }
        }
    }
}

#[test]
fn a_small_display_has_no_help_and_shows_a_notice_as_an_exclamation_mark() {
    let mut game = game::<8, 8>("OO\nOO");
    let grid = picture(&mut game, (8, 8));
    game.press(Button::Help, Duration::ZERO);
    assert_eq!(game.mode(), Mode::Waiting);

    game.begin(Settings::new().with_start(true), Duration::ZERO);
    game.show_notice("Saved pattern is damaged");
    let (lit, dark) = ("...##...", "........");
    for second in 1..=3 {
        assert_eq!(picture(&mut game, (8, 8)), [lit, lit, lit, lit, lit, dark, lit, lit]);
        game.tick(Duration::from_secs(second));
    }
    assert_eq!(picture(&mut game, (8, 8)), grid);
}

#[test]
fn on_an_led_matrix_an_led_is_a_cell_and_the_rest_is_dark() {
    let settings = Settings::new().with_led_matrix(true);
    let player: Player = Player::new(load_on("O.", (2, 1), CONWAY), settings, Size::new(16, 16));
    let mut lit = player.display.bounding_box().points();
    let mut next = || lit.find(|&point| player.display.get_pixel(point) != Rgb888::BLACK);
    assert_eq!([next(), next()], [Some(Point::new(7, 8)), None]);
}

#[test]
fn a_game_is_drawn_in_custom_colors() {
    let (alive, dead) = (Rgb565::new(29, 41, 3), Rgb565::new(1, 2, 7));
    let settings = Settings::new().with_colours(alive.into(), dead.into());
    let large = Player::<Rgb565>::new(load("O"), settings, LARGE).display;
    let row = |x| large.get_pixel(Point::new(x, 305));
    assert_eq!([row(420), row(380)], [alive, dead]);
    let small = Player::<Rgb565>::new(load("O"), settings, Size::new(32, 16)).display;
    let count =
        |color| small.bounding_box().points().filter(|&p| small.get_pixel(p) == color).count();
    assert_eq!([count(alive), count(dead)], [1, 32 * 16 - 1]);
}

#[test]
fn the_grid_alone_has_a_cell_for_each_pixel_and_still_has_help() {
    let corners = || world_with((128, 64), CONWAY, [(0, 0), (127, 63)].into_iter());
    let settings = Settings::new().with_grid_only(true);
    let mut player = Player::<BinaryColor>::new(corners(), settings, Size::new(128, 64));
    let grid = player.display.clone();
    let lit = grid.bounding_box().points().filter(|&point| grid.get_pixel(point).is_on());
    assert!(lit.eq([Point::zero(), Point::new(127, 63)]));

    let mut plain = Player::<BinaryColor>::new(corners(), Settings::new(), Size::new(128, 64));
    while player.press(Button::Help).game.mode() == Mode::Help {
        assert!(player.display == plain.press(Button::Help).display);
    }
    assert!(player.display == grid && plain.press(Button::Help).game.mode() == Mode::Waiting);
}

#[test]
fn a_failed_draw_is_repaired_by_the_next_one() {
    for size in [(16, 16), (128, 64)] {
        for budget in (0..9000).step_by(37).chain(0..40) {
            let (mut game, mut display) =
                (game::<20, 10>(GLIDER), StrictDisplay::new(size.0, size.1));
            game.draw(&mut display).unwrap();
            // One pixel fails a step's repaint, and many are needed to fail a whole one.
            game.press(Button::Start, Duration::ZERO);
            game.tick(Duration::from_secs(1));
            if budget >= 40 {
                game.invalidate();
            }
            display.budget = budget;
            let result = game.draw(&mut display);
            assert!(budget > 0 || result == Err("unplugged"));
            display.budget = usize::MAX;
            assert_eq!(game.draw(&mut display), Ok(result.is_err()));
            assert_eq!(display.picture(), picture(&mut game, size));
        }
    }
}

#[test]
fn a_game_runs_by_itself_only_if_the_player_has_no_way_to_start_it() {
    const RED: Settings = Settings::new().with_colours(Rgb888::RED, Rgb888::BLACK);
    for (settings, height, generation) in
        [(RED, 63, 2), (RED, 64, 0), (RED.with_controls(Controls::Abxy), 63, 0)]
    {
        let mut player: Player = Player::new(load(GLIDER), settings, Size::new(128, height));
        assert_eq!(player.wait(2000).generation(), generation);
    }
}

#[test]
fn text_and_cells_are_visible_on_e_paper() {
    fn check<C: PixelColor + From<Rgb888> + From<BinaryColor>>() {
        for theme in [Theme::Classic, Theme::Dark, Theme::Age] {
            let settings = Settings::new().with_theme(theme);
            let player = Player::<C>::new(load("O"), settings, Size::new(250, 122));
            for words in ["Generation 0", "Start", "Stop", "Help"] {
                assert!(player.find(words, &FONT_6X10).is_some(), "{words}, {theme:?}");
            }
            let cell = |x| player.display.get_pixel(Point::new(x, 62));
            assert!(cell(129) != cell(120) && cell(120) == cell(138), "{theme:?}");
        }
    }
    check::<TriColor>();
    check::<Color>();
    check::<OctColor>();
    check::<Gray2>();
}

#[test]
fn drawing_never_changes_the_mode() {
    let mut game = game::<8, 8>(GLIDER);
    picture(&mut game, (8, 8));
    assert_eq!(game.mode(), Mode::Waiting);

    // A preview on a small display leaves no trace once the large one is drawn again.
    picture(&mut game, (128, 64));
    game.tick(Duration::from_secs(5));
    assert_eq!((game.mode(), game.deadline()), (Mode::Waiting, None));
}
