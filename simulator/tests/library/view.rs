//! The view that follows the live cells, and the keys that take it over.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use embedded_graphics_simulator::SimulatorDisplay;
use life_core::Settings;
use life_simulator::setup::Options;

use crate::{
    support::{GLIDER, options, sized},
    table::Table,
};

fn alone(file: &str, options: Options) -> Table {
    let settings = Settings::new().with_grid_only(true).with_colours(Rgb888::RED, Rgb888::WHITE);
    Table::new(file, &Options { settings, ..options }, Size::new(300, 200))
}

fn open(file: &str) -> Table {
    alone(file, options(|options| options.edges = life_simulator::setup::EdgeOption::Unbounded))
}

fn red(display: &SimulatorDisplay<Rgb888>) -> Vec<Point> {
    display.bounding_box().points().filter(|&at| display.get_pixel(at) == Rgb888::RED).collect()
}

/// The live cells that show whole, where they are large enough to have lines between them.
fn squares(display: &SimulatorDisplay<Rgb888>) -> usize {
    let red = red(display);
    let is_red = |at: Point| at.x >= 0 && at.y >= 0 && display.get_pixel(at) == Rgb888::RED;
    let corners =
        red.iter().filter(|&&at| !is_red(at - Size::new(1, 0)) && !is_red(at - Size::new(0, 1)));
    let side =
        (0..).take_while(|&x| red.get(x) == Some(&(red[0] + Size::new(x as u32, 0)))).count();
    if corners.clone().count() * side * side == red.len() { corners.count() } else { 0 }
}

#[test]
fn with_no_edges_a_glider_stays_in_view_until_the_player_takes_over() {
    let mut open = open(GLIDER);
    assert!((0..300).all(|_| squares(open.press("ArrowRight").display()) == 5));
    open.press("ArrowDown");
    assert!((0..300).any(|_| red(open.press("ArrowRight").display()).is_empty()));
    assert_eq!(squares(open.press("f").display()), 5);
}

/// A glider leaves a block.
#[test]
fn once_it_has_settled_the_view_keeps_to_the_debris() {
    let mut open = open("3o9b2o$o11b2o$bo!");
    (0..2000).for_each(|_| _ = open.press("ArrowRight"));
    assert_eq!(squares(open.display()), 4);
}

/// The grid is moved at least every 256 generations here, which a still block must not show.
#[test]
fn the_players_view_stays_on_its_cells_while_the_grid_grows() {
    let mut open = open("3o9b2o$o11b2o$bo!");
    open.press("ArrowDown");
    (0..100).for_each(|_| _ = open.press("ArrowRight"));
    let block = open.display().clone();
    assert_eq!(squares(&block), 4);
    assert!((0..600).all(|_| *open.press("ArrowRight").display() == block));
}

#[test]
fn on_a_large_grid_follow_fits_the_live_cells_and_fit_shows_it_all() {
    let mut table = alone("b2o$2o$bo!", sized(2000, 2000));
    let whole = table.display().clone();
    assert!(red(&whole).len() <= 4 && squares(table.press("f").display()) == 5);
    assert!(table.press("0").display() == &whole);
    table.press("f");
    for _ in 0..60 {
        let shown = squares(table.press("ArrowRight").display());
        assert_eq!(shown, table.session.report().population as usize);
    }
}

#[test]
fn keys_pan_by_a_quarter_of_the_view_and_zoom() {
    let mut open = open("O");
    let first = red(open.display());
    let moves = ["Left", "Up", "Right", "Down"]
        .map(|pan| red(open.press(&format!("Shift+Arrow{pan}")).display())[0] - first[0]);
    assert_eq!(moves, [(75, 0), (75, 50), (0, 50), (0, 0)].map(Point::from));
    assert!(red(open.press("ArrowUp").display()).len() > first.len());
    open.press("ArrowDown");
    assert!(red(open.press("ArrowDown").display()).len() < first.len());
    // However far out, the cell shows.
    assert!((0..60).all(|_| !red(open.press("ArrowDown").display()).is_empty()));
}
