//! The counts and marks that show why, against pictures written by hand, and the caption.

use std::time::Duration;

use embedded_graphics::{prelude::*, primitives::Rectangle};
use life_core::{Controls, Settings};
use life_simulator::setup::Options;

use crate::{
    font::Font,
    player::Player,
    stencil::Stencil,
    support::{GLIDER, sized},
};

const PITCH: u32 = 40;

/// Each cell as its digit and its mark: `o` a disc, `^` a diamond, `#` a square, `A` a triangle.
/// Marks are told by their shapes alone.
fn explained(file: &str) -> Vec<String> {
    let options = Options { explain: true, ..Options::default() };
    let mut player = Player::new(file, &options, Size::new(520, 8 * PITCH + 50));
    player.session.game.begin(Settings::new().with_controls(Controls::Hidden), Duration::ZERO);
    player.draw();
    let left = (520 - 5 * PITCH) / 2;
    let cell = |x: u32, y: u32| {
        let corner = Point::zero() + Size::new(left + x * PITCH, y * PITCH);
        let at = |x: i32, y: i32| player.display().get_pixel(corner + Point::new(x, y));
        let is_marked = |x, y| at(x, y) != at(0, 0);
        // Near a corner, at the very left, at the very top, and low on the left.
        let mark = match [(7, 7), (2, 19), (19, 4), (7, 32)].map(|(x, y)| is_marked(x, y)) {
            [false, false, false, false] => ' ',
            [false, false, true, false] => 'o',
            [false, true, true, false] => '^',
            [true, false, false, true] => '#',
            [false, false, true, true] => 'A',
            _ => '?',
        };
        let digit = ('0'..='8').find(|digit| {
            [Font::Digit, Font::FaintDigit].iter().any(|font| {
                let Stencil { ink, paper, .. } = font.stencil(&digit.to_string());
                let at = |point: &Point| at(14 + point.x, 7 + point.y);
                // A mark may end within the digit's box, so paper need only differ from ink.
                ink.iter().all(|point| at(point) == at(&ink[0]))
                    && paper.iter().all(|point| at(point) != at(&ink[0]))
                    && Rectangle::new(Point::zero(), Size::new(11, 24))
                        .points()
                        .filter(|point| at(point) == at(&ink[0]))
                        .count()
                        <= ink.len() + 3
            })
        });
        format!("{}{mark}", digit.unwrap_or('?'))
    };
    (0..5).map(|y| Vec::from_iter((0..5).map(|x| cell(x, y))).join(" ")).collect()
}

/// `picture` in the top left corner of a grid of 5 by 8.
fn on_grid(rule: &str, picture: [&str; 3]) -> String {
    format!("!Rule: {rule}5,8\n{}\n{}", picture.join("\n"), ".....\n".repeat(5))
}

#[test]
fn a_glider_has_the_counts_and_marks_of_conways_rule() {
    #[rustfmt::skip]
    assert_eq!(explained(&on_grid("B3/S23:P", [".O...", "..O..", "OOO.."])), [
        "1  1^ 2  1  0 ",
        "3o 5  3  2  0 ",
        "1^ 3  2  2  0 ",
        "2  3o 2  1  0 ",
        "0  0  0  0  0 ",
    ]);
}

#[test]
fn neighbours_are_counted_across_wrapped_edges_only() {
    let picture = ["OO..O", "OO..O", "O...."];
    #[rustfmt::skip]
    assert_eq!(explained(&on_grid("B3/S23:P", picture)), [
        "3  3  2  2  1^",
        "4# 4# 2  2  1^",
        "2  3o 1  1  1 ",
        "1  1  0  0  0 ",
        "0  0  0  0  0 ",
    ]);
    #[rustfmt::skip]
    assert_eq!(explained(&on_grid("B3/S23:T", picture)), [
        "5# 3  2  2  3 ",
        "6# 4# 2  2  4#",
        "3  3o 1  1  3o",
        "1  1  0  0  1 ",
        "0  0  0  0  0 ",
    ]);
}

#[test]
fn in_another_rule_a_death_may_be_neither_lonely_nor_crowded() {
    #[rustfmt::skip]
    assert_eq!(explained(&on_grid("B2/S13:P", [".....", "OOO.O", "....."])), [
        "2o 3  2o 2o 1 ",
        "1  2A 1  2o 0^",
        "2o 3  2o 2o 1 ",
        "0  0  0  0  0 ",
        "0  0  0  0  0 ",
    ]);
}

#[test]
fn the_caption_has_the_size_and_the_rule_and_a_legend_if_the_cells_are_large_enough() {
    let says = |player: &Player, words| player.find(words, Font::Regular).is_some();
    let mut player = Player::on_desktop(GLIDER);
    let plain = player.display().clone();
    assert!(says(&player, "20x10  B3/S23") && !says(&player, "dies"));
    player.press("e");
    assert!(
        ["20x10", "live neighbours", "is born", "dies lonely", "dies crowded"]
            .iter()
            .all(|words| says(&player, words))
    );
    assert!(player.press("e").display() == &plain);

    let options = Options { explain: true, ..sized(200, 100) };
    let mut large = Player::new(GLIDER, &options, plain.size());
    assert!(says(&large, "too small to explain") && !says(&large, "is born"));
    assert!(says(large.press("f"), "is born"));
}

#[test]
fn a_message_is_wrapped_under_the_grid_until_it_is_taken_away() {
    let mut player = Player::on_desktop(GLIDER);
    let plain = player.display().clone();
    player.session.message = format!("first\x1b\u{e9} {} last", "word ".repeat(40));
    let [first, last] = ["first ? word", "word  last"]
        .map(|words| player.draw().find(words, Font::Regular).unwrap());
    assert_eq!(last.y - first.y, 2 * 20);
    player.session.message.clear();
    assert!(player.draw().display() == &plain);
}

#[test]
fn on_a_phone_the_legend_takes_two_lines_and_loses_nothing() {
    let options = Options { explain: true, ..Options::default() };
    let player = Player::new(GLIDER, &options, Size::new(520, 450));
    for words in ["20x10", "live neighbours", "is born", "dies lonely", "dies crowded"] {
        assert!(player.find(words, Font::Regular).is_some(), "{words}");
    }
}
