//! The view that follows the live cells, and the keys that take it over.

use std::time::Duration;

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use embedded_graphics_simulator::SimulatorDisplay;
use fastrand::Rng;
use life_core::{Button, Game, Sequel, Settings};

use crate::{
    support::{GLIDER, Heap, load_with, sized, unbound},
    table::{BUTTONS, Table},
};

const SIZE: Size = Size::new(300, 200);

fn alone() -> Settings {
    Settings::new().with_grid_only(true).with_colours(Rgb888::RED, Rgb888::WHITE)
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

struct Open {
    game: Game<Heap>,
    display: SimulatorDisplay<Rgb888>,
}

impl Open {
    fn new(file: &str) -> Self {
        let mut game = Game::default();
        unbound(game.world_mut(), file, Sequel::Nothing);
        game.begin(alone(), Duration::ZERO);
        let mut open = Self { game, display: SimulatorDisplay::new(SIZE) };
        open.press(Button::Fit);
        open
    }

    fn press(&mut self, button: Button) -> &SimulatorDisplay<Rgb888> {
        self.game.press(button, Duration::ZERO);
        self.game.draw(&mut self.display).unwrap();
        &self.display
    }
}

#[test]
fn with_no_edges_a_glider_stays_in_view_until_the_player_takes_over() {
    let mut open = Open::new(GLIDER);
    assert!((0..300).all(|_| squares(open.press(Button::Step)) == 5));
    open.press(Button::ZoomOut);
    assert!((0..300).any(|_| red(open.press(Button::Step)).is_empty()));
    assert_eq!(squares(open.press(Button::Follow)), 5);
}

/// The grid is moved at least every 256 generations here, which a still block must not show.
#[test]
fn the_players_view_stays_on_its_cells_while_the_grid_grows() {
    let mut open = Open::new("3o9b2o$o11b2o$bo!");
    open.press(Button::ZoomOut);
    (0..100).for_each(|_| _ = open.press(Button::Step));
    let block = open.display.clone();
    assert_eq!(squares(&block), 4);
    assert!((0..600).all(|_| *open.press(Button::Step) == block));
}

#[test]
fn on_a_large_grid_follow_fits_the_live_cells_and_fit_shows_it_all() {
    let mut table: Table = Table::new(load_with("b2o$2o$bo!", &sized(2000, 2000)), alone(), SIZE);
    let whole = table.display.clone();
    assert!(red(&whole).len() <= 4 && squares(&table.press(Button::Follow).display) == 5);
    assert!(table.press(Button::Fit).display == whole);
    table.press(Button::Follow);
    for _ in 0..60 {
        let shown = squares(&table.press(Button::Step).display);
        assert_eq!(shown, table.game.world().grid().population() as usize);
    }
}

#[test]
fn keys_pan_by_a_quarter_of_the_view_and_zoom() {
    use Button::*;
    let mut open = Open::new("O");
    let first = red(&open.display);
    let moves = [PanLeft, PanUp, PanRight, PanDown].map(|pan| red(open.press(pan))[0] - first[0]);
    assert_eq!(moves, [(75, 0), (75, 50), (0, 50), (0, 0)].map(Point::from));
    assert!(red(open.press(ZoomIn)).len() > first.len());
    open.press(ZoomOut);
    assert!(red(open.press(ZoomOut)).len() < first.len());
    // However far out, the cell shows.
    assert!((0..60).all(|_| !red(open.press(ZoomOut)).is_empty()));
}

#[test]
fn with_no_edges_painting_the_changes_is_painting_everything() {
    let rng = &mut Rng::with_seed(18);
    let mut open = Open::new("!Rule: B2/S\nOO.O\n.O.O");
    let mut afresh = open.display.clone();
    for turn in 0..300 {
        let button = rng.choice(&BUTTONS[9..]).copied().filter(|_| rng.bool());
        open.press(button.unwrap_or(Button::Step));
        if rng.bool() {
            open.game.invalidate();
            open.game.draw(&mut afresh).unwrap();
            assert!(open.display == afresh, "turn {turn}");
        }
    }
}
