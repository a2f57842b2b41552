//! What the screen shows, and what the pointer does to it.

use embedded_graphics::{
    mono_font::ascii::{FONT_5X7, FONT_6X10, FONT_9X18},
    pixelcolor::{BinaryColor, Rgb888},
    prelude::*,
};
use fastrand::Rng;
use life_core::{Button, Controls, Mode, Pointer::*, Settings, Speed, Theme, board::RecordError};

use crate::{
    player::{OLED, Player},
    reference,
    worlds::{CONWAY, GLIDER, load, load_on, plan_of, world_of},
};

const HIDDEN: Settings = Settings::new().with_controls(Controls::Hidden);

fn is_blue(color: Rgb888) -> bool {
    color.b() > 200 && color.r() < 60 && color.g() < 120
}

fn middle_of(player: &Player, label: &str) -> Point {
    player.find(label, &FONT_9X18).unwrap() + Size::new(9 * label.len() as u32 / 2, 9)
}

/// Whether each pixel is as its cell, or as its block of cells, in a picture of the grid alone.
#[test]
fn live_cells_are_blue_and_dead_ones_white_at_every_scale() {
    let rng = &mut Rng::with_seed(9);
    for (width, height, longest_side) in
        [(20, 10, 200), (150, 7, 450), (70, 3, 70), (200, 50, 67), (999, 90, 12)]
    {
        let mut cells = reference::random(width, height, rng);
        let side = width.div_ceil(longest_side);
        cells.iter_mut().flatten().for_each(|cell| *cell &= rng.usize(..side * side) == 0);
        let world = world_of(&cells, CONWAY);
        let pitch = (longest_side / width).max(1);
        let [across, down] = [width, height].map(|cells| (cells.div_ceil(side) * pitch) as u32);
        let player: Player = Player::new(world, HIDDEN, Size::new(across, down));
        for (y, rows) in cells.chunks(side).enumerate() {
            for x in 0..width.div_ceil(side) {
                let is_alive =
                    rows.iter().any(|row| row.chunks(side).nth(x).unwrap().contains(&true));
                let middle = |block: usize| (block * pitch + pitch / 2) as i32;
                let pixel = player.display.get_pixel(Point::new(middle(x), middle(y)));
                assert!(if is_alive { is_blue(pixel) } else { pixel == Rgb888::WHITE }, "{x}, {y}");
            }
        }
    }
}

#[test]
fn on_a_monochrome_display_each_cell_of_the_largest_grid_is_a_lit_pixel() {
    let cells = reference::random(128, 45, &mut Rng::with_seed(10));
    let world = world_of(&cells, CONWAY);
    let player = Player::<BinaryColor>::new(world, Settings::new().with_theme(Theme::Age), OLED);
    for (row, y) in cells.iter().zip(8..) {
        assert!(
            (0..128)
                .map(|x| player.display.get_pixel(Point::new(x, y)).is_on())
                .eq(row.iter().copied())
        );
    }
}

#[test]
fn the_four_colors_of_age_differ_in_lightness_alone() {
    let settings = HIDDEN.with_theme(Theme::Age);
    let mut player: Player = Player::new(load_on("OOO", (3, 3), CONWAY), settings, Size::new(3, 3));
    player.press(Button::Step);
    // Dead, just died, surviving and newborn.
    let lightness = [(0, 0), (0, 1), (1, 1), (1, 0)].map(|cell| {
        let color = player.display.get_pixel(cell.into());
        (2126 * u32::from(color.r()) + 7152 * u32::from(color.g()) + 722 * u32::from(color.b()))
            / 10_000
    });
    assert!(lightness.windows(2).all(|pair| pair[0] + 50 < pair[1]), "{lightness:?}");
}

#[test]
fn the_status_line_tells_generation_population_pause_period_and_speed() {
    let mut player = Player::with("OOO");
    assert!(player.find("Generation 0   Population 3", &FONT_9X18).is_some());
    player.press(Button::Start).wait(12_000).press(Button::Pause).press(Button::Faster);
    assert!(player.find("Generation 12   Population 3", &FONT_9X18).is_some());
    assert!(player.find("Paused   Period 2   2/s", &FONT_9X18).is_some());
}

#[test]
fn a_board_names_its_keys_and_shows_a_notice_until_start() {
    let settings = Settings::new().with_controls(Controls::Abxy);
    let mut player = Player::<BinaryColor>::new(load("OOO"), settings, OLED);
    let notice = RecordError::Damaged.notice();
    player.game.show_notice(notice);
    for text in ["A Start", "B Stop", "X Help", notice] {
        assert!(player.draw().find(text, &FONT_5X7).is_some(), "{text}");
    }
    assert!(player.press(Button::Start).find("Gen 0 Pop 3", &FONT_5X7).is_some());
}

#[test]
fn three_buttons_stand_evenly_along_the_bottom() {
    let player = Player::with("OOO");
    let [start, stop, help] = ["Start", "Stop", "Help"].map(|label| middle_of(&player, label));
    assert!(start.y > 550 && start.y == stop.y && stop.y == help.y);
    assert!((start.x + help.x - 2 * stop.x).abs() <= 2 && (stop.x - 400).abs() <= 1);
}

#[test]
fn a_button_shows_hover_and_press_and_acts_on_release() {
    let mut player = Player::with("OOO");
    let (stop, help) = (middle_of(&player, "Stop"), middle_of(&player, "Help"));
    let resting = player.display.clone();
    let hovered = player.point(&[Moved(stop)]).display.clone();
    let held = player.point(&[Down]).display.clone();
    assert!(resting != hovered && hovered != held && held != resting && !player.game.is_over());
    assert!(player.point(&[Moved(help), Up, Left]).display == resting);
    assert!(player.point(&[Moved(stop), Down, Up]).game.is_over());
}

#[test]
fn a_touch_acts_once_and_only_if_it_begins_and_ends_on_the_same_button() {
    let mut player = Player::with("OOO");
    let (stop, help) = (Some(middle_of(&player, "Stop")), Some(middle_of(&player, "Help")));
    let resting = player.display.clone();
    let mut poll = |readings: &[Option<Point>]| {
        readings.iter().for_each(|&reading| player.game.touch(reading, player.now));
        (player.draw().game.mode(), player.display == resting)
    };
    assert_eq!(poll(&[None, stop, stop]), (Mode::Waiting, false));
    assert_eq!(poll(&[help, help, None]), (Mode::Waiting, true));
    assert_eq!(poll(&[help, help, None, None]), (Mode::Help, false));
}

#[test]
fn the_status_line_marks_when_the_edge_has_mattered() {
    let mut player = Player::with(GLIDER);
    assert!(player.press(Button::Start).wait(12_000).find("Edge", &FONT_9X18).is_none());
    assert!(player.wait(1000).find("Edge at 13", &FONT_9X18).is_some());
}

#[test]
fn the_smallest_display_shows_all_of_the_help_across_its_pages() {
    let settings = Settings::new().with_controls(Controls::Abxy);
    let mut player = Player::<BinaryColor>::new(load("OOO"), settings, OLED);
    let grid = player.display.clone();
    let mut unseen = vec!["born.", "survives.", "crowded.", "Lit cells", "ignored.", "brightness."];
    for _ in 0..10 {
        if player.press(Button::Help).display == grid {
            return assert_eq!(unseen, [""; 0]);
        }
        unseen.retain(|word| player.find(word, &FONT_5X7).is_none());
    }
    panic!("the help never closes");
}

#[test]
fn the_status_line_drops_a_part_rather_than_cut_its_number() {
    let torus = load_on(GLIDER, (15, 15), plan_of("B3/S23", true));
    let settings = Settings::new().with_speed(Speed::per_second(1000)).with_start(true);
    let mut player = Player::<BinaryColor>::new(torus, settings, OLED);
    player.wait(2000).press(Button::Pause);
    assert!(player.find("G2000 P5 ", &FONT_5X7).is_some());
    // The line's 25 columns end with the period.
    assert_eq!(player.find("Paused Per 60", &FONT_5X7).map(|at| at.x), Some(1 + 5 * 12));
}

#[test]
fn the_last_section_of_the_help_starts_a_page_instead_of_being_split() {
    let settings = Settings::new().with_controls(Controls::Abxy);
    let mut player: Player = Player::new(load("OOO"), settings, Size::new(240, 135));
    player.press(Button::Help).press(Button::Help).press(Button::Help);
    for words in ["Help 3/3", "Controls", "A starts.", "brightness."] {
        assert!(player.find(words, &FONT_6X10).is_some(), "{words}");
    }
}
