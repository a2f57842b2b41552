//! The view that follows the live cells, and the keys that take it over.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use embedded_graphics_simulator::SimulatorDisplay;
use life_core::Settings;
use life_simulator::setup::Options;

use crate::{
    player::Player,
    support::{GLIDER, options, sized},
};

fn grid_only(file: &str, options: Options) -> Player {
    let settings = Settings::new().with_grid_only(true).with_colours(Rgb888::RED, Rgb888::WHITE);
    Player::new(file, &Options { settings, ..options }, Size::new(300, 200))
}

fn unbounded(file: &str) -> Player {
    grid_only(file, options(|options| options.edges = life_simulator::setup::EdgeOption::Unbounded))
}

fn red_pixels(display: &SimulatorDisplay<Rgb888>) -> Vec<Point> {
    display.bounding_box().points().filter(|&at| display.get_pixel(at) == Rgb888::RED).collect()
}

/// The live cells that show whole, where they are large enough to have lines between them.
fn whole_cells(display: &SimulatorDisplay<Rgb888>) -> usize {
    let red = red_pixels(display);
    let is_red = |at: Point| at.x >= 0 && at.y >= 0 && display.get_pixel(at) == Rgb888::RED;
    let corners =
        red.iter().filter(|&&at| !is_red(at - Size::new(1, 0)) && !is_red(at - Size::new(0, 1)));
    let side =
        (0..).take_while(|&x| red.get(x) == Some(&(red[0] + Size::new(x as u32, 0)))).count();
    if corners.clone().count() * side * side == red.len() { corners.count() } else { 0 }
}

#[test]
fn with_no_edges_a_glider_stays_in_view_until_the_player_takes_over() {
    let mut player = unbounded(GLIDER);
    assert!((0..300).all(|_| whole_cells(player.press("ArrowRight").display()) == 5));
    player.press("ArrowDown");
    assert!((0..300).any(|_| red_pixels(player.press("ArrowRight").display()).is_empty()));
    assert_eq!(whole_cells(player.press("f").display()), 5);
}

/// A glider leaves a block.
#[test]
fn once_it_has_settled_the_view_keeps_to_the_debris() {
    let mut player = unbounded("3o9b2o$o11b2o$bo!");
    (0..2000).for_each(|_| _ = player.press("ArrowRight"));
    assert_eq!(whole_cells(player.display()), 4);
}

/// The grid is moved at least every 256 generations here, which a still block must not show.
#[test]
fn the_players_view_stays_on_its_cells_while_the_grid_grows() {
    let mut player = unbounded("3o9b2o$o11b2o$bo!");
    player.press("ArrowDown");
    (0..100).for_each(|_| _ = player.press("ArrowRight"));
    let block = player.display().clone();
    assert_eq!(whole_cells(&block), 4);
    assert!((0..600).all(|_| *player.press("ArrowRight").display() == block));
}

#[test]
fn on_a_large_grid_follow_fits_the_live_cells_and_fit_shows_it_all() {
    let mut player = grid_only("b2o$2o$bo!", sized(2000, 2000));
    let whole = player.display().clone();
    assert!(red_pixels(&whole).len() <= 4 && whole_cells(player.press("f").display()) == 5);
    assert!(player.press("0").display() == &whole);
    player.press("f");
    for _ in 0..60 {
        let shown = whole_cells(player.press("ArrowRight").display());
        assert_eq!(shown, player.session.report().population as usize);
    }
}

#[test]
fn keys_pan_by_a_quarter_of_the_view_and_zoom() {
    let mut player = unbounded("O");
    let first = red_pixels(player.display());
    let moves = ["Left", "Up", "Right", "Down"]
        .map(|pan| red_pixels(player.press(&format!("Shift+Arrow{pan}")).display())[0] - first[0]);
    assert_eq!(moves, [(75, 0), (75, 50), (0, 50), (0, 0)].map(Point::from));
    assert!(red_pixels(player.press("ArrowUp").display()).len() > first.len());
    player.press("ArrowDown");
    assert!(red_pixels(player.press("ArrowDown").display()).len() < first.len());
    // However far out, the cell shows.
    assert!((0..60).all(|_| !red_pixels(player.press("ArrowDown").display()).is_empty()));
}
