//! What the help says, read back from its pixels.

use embedded_graphics::{
    mono_font::ascii::{FONT_5X7, FONT_9X18},
    pixelcolor::BinaryColor,
};
use life_core::{Board, Button, Soups, Theme};

use crate::{
    support::load,
    table::{DESKTOP, Table, settings},
};

fn assert_says(table: &Table, lines: &[&str]) {
    for line in lines {
        assert!(table.find(line, &FONT_9X18).is_some(), "{line}");
    }
}

#[test]
fn one_page_has_the_rules_the_colours_the_edges_and_the_controls() {
    let mut table = Table::with("OOO");
    let grid = table.display.clone();
    assert_says(
        table.press(Button::Help),
        &[
            "A dead cell with exactly 3 live neighbours is born.",
            "A live cell with 2 or 3 live neighbours survives.",
            "Any other live cell dies",
            "Blue cells are alive.",
            "Cells beyond the edges are ignored.",
            "dragging pans",
        ],
    );
    assert!(table.press(Button::Help).display == grid);
}

#[test]
fn it_tells_of_the_game_in_force() {
    let mut world = load("!Rule: B368/S:T20,10\nOOO");
    world.make_endless(Soups::new(0));
    let mut table = Table::new(world, settings(|s| s.theme = Theme::Age), DESKTOP);
    assert_says(
        table.press(Button::Help),
        &[
            "with 3, 6 or 8 live neighbours is born.",
            "No live cell ever survives.",
            "Yellow cells are newborn.",
            "The edges wrap",
            "a new one follows",
            "dragging pans",
        ],
    );
}

#[test]
fn the_smallest_display_loses_nothing_to_its_pages() {
    let mut table =
        Table::<BinaryColor>::new(load("OOO"), settings(|_| ()), Board::PICO_OLED.screen);
    let grid = table.display.clone();
    let mut unseen = vec!["born.", "survives.", "crowded.", "Lit cells", "ignored.", "F1.", "all."];
    for _ in 0..10 {
        if table.press(Button::Help).display == grid {
            return assert_eq!(unseen, [""; 0]);
        }
        unseen.retain(|word| table.find(word, &FONT_5X7).is_none());
    }
    panic!("the help never closes");
}
