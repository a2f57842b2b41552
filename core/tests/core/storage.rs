//! A game in a `static` on a small stack, and storage that is too small.

use std::{sync::Mutex, thread, time::Duration};

use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
use embedded_graphics_simulator::SimulatorDisplay;
use life_core::{
    Button, FixedGame, Mode, Settings,
    grid::OutOfMemory,
    internal::{NextStep, Playable},
    words_for,
};

use crate::{
    player::{BUTTONS, LARGE, Player},
    worlds::{CONWAY, GLIDER, load},
};

/// A thread that outgrows its stack ends the test program.
#[test]
fn a_game_in_a_static_is_set_up_and_played_on_a_stack_smaller_than_one_of_its_grids() {
    type Large = FixedGame<2000, 2000, { words_for(2000, 2000) }>;
    static GAME: Mutex<Large> = Mutex::new(Large::new());
    let play = || {
        let game = &mut GAME.lock().unwrap();
        game.load(GLIDER).unwrap();
        game.begin(Settings::new(), Duration::ZERO);
        for button in [Button::Step, Button::Restart, Button::Start] {
            game.press(button, Duration::ZERO);
        }
        game.tick(Duration::from_secs(1));
        game.draw(&mut SimulatorDisplay::<Rgb565>::new(Size::new(320, 240))).unwrap();
        (game.world().generation(), game.world().cells().population())
    };
    let played = thread::Builder::new().stack_size(100_000).spawn(play).unwrap().join();
    assert_eq!(played.unwrap(), (1, 5));
}

#[test]
fn a_new_game_behaves_like_one_that_loaded_an_empty_pattern() {
    let mut game: FixedGame = FixedGame::new();
    assert_eq!((game.mode(), game.settings()), (Mode::Waiting, Settings::new()));
    let mut twin: Player = Player::new(load("."), Settings::new(), LARGE);
    let mut display = twin.display.clone();
    for button in BUTTONS.into_iter().chain(BUTTONS.into_iter().rev()) {
        game.press(button, Duration::ZERO);
        game.draw(&mut display).unwrap();
        assert!(display == twin.press(button).display, "{button:?}");
    }
}

#[test]
fn a_fixed_world_refuses_a_size_too_large_for_its_storage_and_stays_usable() {
    let mut game: FixedGame = FixedGame::new();
    game.load(GLIDER).unwrap();
    let world = game.world_mut();
    for size in [Size::new(20, 1000), Size::new(u32::MAX, u32::MAX)] {
        assert_eq!(world.set_up(size, CONWAY, |_| ()), Err(OutOfMemory));
        world.step();
        world.restart();
        assert_eq!((world.cells().size(), world.state().next), (Size::new(20, 10), NextStep::End));
    }
    world.set_up(Size::new(3, 1), CONWAY, |cells| cells.set(1, 0, true)).unwrap();
    assert_eq!(world.cells().to_string(), ".O.\n");
}

/// Compiling is the test: a game can be handed to an interrupt or to another thread.
const _: fn(FixedGame) -> Box<dyn Send + Sync> = |game| Box::new(game);

#[test]
fn a_game_plays_the_cells_that_its_world_was_given() {
    let mut game: FixedGame = FixedGame::new();
    game.world_mut().set_up(Size::new(3, 3), CONWAY, |cells| cells.set_run(0, 1, 3)).unwrap();
    game.begin(Settings::new().with_start(true), Duration::ZERO);
    game.tick(Duration::from_secs(1));
    assert_eq!(game.world().cells().to_string(), ".O.\n.O.\n.O.\n");
}
