//! What the help says, read back from its pixels.

use embedded_graphics::prelude::*;
use life_core::{Settings, Theme, world::Sequel};
use life_simulator::setup::Options;

use crate::{
    font::Font,
    player::{DESKTOP, Player},
};

fn assert_says(player: &Player, lines: &[&str]) {
    assert_says_in_font(player, lines, Font::Regular);
}

fn assert_says_in_font(player: &Player, lines: &[&str], font: Font) {
    for line in lines {
        assert!(player.find(line, font).is_some(), "{line}");
    }
}

#[test]
fn one_page_has_the_rules_the_colors_the_edges_and_the_controls() {
    let mut player = Player::on_desktop("OOO");
    let grid = player.display().clone();
    assert_says(
        player.press("h"),
        &[
            "A dead cell with exactly 3 live neighbours is born.",
            "A live cell with 2 or 3 live neighbours survives.",
            "Any other live cell dies",
            "Blue cells are alive.",
            "Cells beyond the edges are ignored.",
            "step forward or back",
            "Cells cannot be edited here.",
            "pan, as dragging does",
        ],
    );
    assert!(player.press("h").display() == &grid);
}

#[test]
fn the_help_describes_the_rule_theme_and_edges_in_use() {
    let settings = Settings::new().with_theme(Theme::Age);
    let options = Options { settings, sequel: Sequel::Soup, ..Options::default() };
    let mut player = Player::new("!Rule: B368/S:T20,10\nOOO", &options, DESKTOP);
    assert_says(
        player.press("h"),
        &[
            "with 3, 6 or 8 live neighbours is born.",
            "No live cell ever survives.",
            "Yellow cells are newborn.",
            "The edges wrap",
            "a new one follows",
        ],
    );
}

#[test]
fn on_the_smallest_display_the_pages_hold_all_of_the_help() {
    let mut player = Player::new("OOO", &Options::default(), Size::new(128, 64));
    let grid = player.display().clone();
    let mut unseen =
        vec!["born.", "survives.", "crowded.", "Blue cells", "ignored.", "F1.", "all."];
    for _ in 0..10 {
        if player.press("h").display() == &grid {
            return assert_eq!(unseen, [""; 0]);
        }
        unseen.retain(|word| player.find(word, Font::Tiny).is_none());
    }
    panic!("the help never closes");
}

/// Beside each rule, the middle cell of nine before and after, and how many of the others live.
#[test]
fn each_rule_has_a_picture_that_obeys_it() {
    for (rule, expected) in [
        ("B3/S23", [(false, 3, true), (true, 2, true), (true, 1, false)]),
        ("B6/S1245", [(false, 6, true), (true, 1, true), (true, 3, false)]),
    ] {
        let mut player = Player::on_desktop(&format!("!Rule: {rule}\nOOO"));
        player.press("h");
        let pictures = ["1. A dead", "2. A live", "3. Any"].map(|words| {
            let corner = player.find(words, Font::Regular).unwrap() + Point::new(-120, -1);
            let is_alive = |picture: i32, cell: i32| {
                let at = corner + Point::new(61 * picture + 11 * (cell % 3), 11 * (cell / 3));
                player.display().get_pixel(at).r() < 60
            };
            (
                is_alive(0, 4),
                (0..9).filter(|&cell| cell != 4 && is_alive(0, cell)).count(),
                is_alive(1, 4),
            )
        });
        assert_eq!(pictures, expected);
    }
}

#[test]
fn on_a_short_screen_all_the_keys_are_on_the_second_page() {
    let mut player = Player::new("OOO", &Options::default(), Size::new(800, 400));
    assert_says_in_font(
        player.press("h").press("h"),
        &["Help 2/2", "pause or resume", "show everything"],
        Font::Small,
    );
    assert!(player.find("Controls", Font::SmallBold).is_some());
}

#[test]
fn on_common_screens_the_help_is_one_page_and_names_the_file() {
    for (width, height) in [(800, 600), (1366, 768), (1920, 1080), (2560, 1440), (3840, 2160)] {
        let mut player = Player::on_desktop("OOO");
        player.session.file_names = vec![Some("lifedata".into())];
        player.session.resize_and_draw(&mut player.canvas, Size::new(width, height), 1);
        let mut text = String::new();
        player.session.game.for_each_help_line(|line| {
            assert_eq!(line.page, 0, "{width}x{height}");
            text += line.text;
        });
        assert!(
            text.contains(
                "The grid comes from the file lifedata. Edit that file to change the grid."
            )
        );
    }
}
