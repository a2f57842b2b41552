//! The colour of dead cells, when a pattern names only the colour of its live ones.

use std::time::Duration;

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use embedded_graphics_simulator::SimulatorDisplay;
use life_core::{
    Controls, Settings, Theme,
    game::Game,
    internal::{CellColors, GridRenderer, ItemOptions, Playlist, Show, ShowPosition},
};

use crate::{
    TestStorage, World,
    worlds::{CONWAY, load_on},
};

struct OnePattern;

impl Playlist<World> for OnePattern {
    fn count(&self) -> usize {
        1
    }

    fn load_item(&self, _: ShowPosition, _: &mut World) -> ItemOptions {
        unreachable!("the show stays on its first pattern")
    }
}

/// Draws one game with each of the settings in turn, and returns the colour of a dead cell.
fn dead_colors<const N: usize>(alive: Rgb888, settings: [Settings; N]) -> [Rgb888; N] {
    let options = ItemOptions {
        colors: Some(CellColors { alive, dead: None, has_shades: false }),
        ..ItemOptions::DEFAULT
    };
    let show =
        Show::<_, _>::new(load_on("O.", (2, 1), CONWAY), OnePattern).with_item_options(options);
    let mut game = Game::from_parts(show, GridRenderer::<TestStorage>::EMPTY);
    let mut display = SimulatorDisplay::<Rgb888>::new(Size::new(2, 1));
    settings.map(|settings| {
        game.set_settings(settings.with_controls(Controls::Hidden), Duration::ZERO);
        game.draw(&mut display).unwrap();
        assert_eq!(display.get_pixel(Point::new(0, 0)), alive);
        display.get_pixel(Point::new(1, 0))
    })
}

#[test]
fn live_cells_stay_visible_when_the_theme_changes_during_a_game() {
    let (black, white) = (Rgb888::BLACK, Rgb888::WHITE);
    let classic = Settings::new();
    let looks = [classic, classic.with_theme(Theme::Dark), classic.with_led_matrix(true)];
    assert_eq!(dead_colors(black, looks), [white, white, white]);
    assert_eq!(dead_colors(white, looks), [black, black, black]);
    assert_eq!(dead_colors(Rgb888::RED, looks), [white, black, black]);
    // A screen hides so dark a colour on black, but a dim LED shows.
    assert_eq!(dead_colors(Rgb888::new(16, 0, 0), looks), [white, white, black]);
}
