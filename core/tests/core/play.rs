//! The game's modes, its buttons and its timer.

use std::time::Duration;

use fastrand::Rng;
use life_core::{
    Button::*,
    Key, Mode, Settings, Speed,
    internal::{NextStep, Playable},
};

use crate::{
    player::{BUTTONS, LARGE, OLED, Player, STARTED, game_of},
    worlds::{CONWAY, GLIDER, TORUS, endless, load, load_on},
};

const BLINKER: &str = "OOO";

#[test]
fn nothing_moves_before_start_and_the_first_step_comes_an_interval_later() {
    let mut player = Player::with(BLINKER);
    assert_eq!(player.wait(60_300).game.deadline(), None);
    assert_eq!(player.press(Start).wait(999).generation(), 0);
    assert_eq!(player.press(Start).wait(1).generation(), 1);
    assert_eq!(player.wait(9000).generation(), 10);
}

#[test]
fn stop_ends_the_game_from_every_state() {
    for presses in [&[][..], &[Start], &[Help], &[Start, Help], &[Start, Pause]] {
        let mut player = Player::with(BLINKER);
        presses.iter().for_each(|&button| _ = player.press(button));
        assert!(!player.game.is_over());
        assert!(player.press(Stop).game.is_over() && player.game.deadline().is_none());
    }
}

#[test]
fn help_freezes_the_grid_and_closing_it_restores_the_mode() {
    let mut player = Player::with(BLINKER);
    assert_eq!(player.press(Help).press(Help).wait(5000).generation(), 0);
    assert_eq!(player.press(Help).press(Start).wait(1500).generation(), 1);
    assert_eq!(player.press(Help).wait(5000).generation(), 1);
    assert_eq!(player.press(Back).wait(1000).generation(), 2);
    assert!(player.press(Back).game.is_over());
}

#[test]
fn the_empty_grid_shows_for_one_interval() {
    let mut player = Player::with("OO");
    assert!(
        player.press(Start).wait(1999).game.world().state().next == NextStep::End
            && !player.game.is_over()
    );
    assert!(player.wait(1).game.is_over());
    assert_eq!(player.generation(), 1);
    assert_eq!(player.press(Start).wait(5000).game.world().cells().population(), 2);
    assert!(player.press(Step).press(Start).wait(1000).game.is_over());
}

#[test]
fn the_game_can_start_by_itself_and_end_at_a_generation() {
    let settings = STARTED.with_last_generation(3);
    let mut player: Player = Player::new(load(BLINKER), settings, LARGE);
    assert!(player.wait(10_000).game.is_over());
    assert_eq!(player.generation(), 3);
}

#[test]
fn late_ticks_do_not_drift_and_a_stall_is_not_caught_up_on() {
    let mut game = game_of(load(BLINKER), STARTED);
    for second in 1..=100 {
        assert_eq!(game.deadline(), Some(Duration::from_secs(second)));
        game.tick(Duration::from_millis(1000 * second + 7 * second));
    }
    (0..3).for_each(|_| game.tick(Duration::from_secs(5000)));
    assert_eq!(
        (game.world().generation(), game.deadline()),
        (101, Some(Duration::from_secs(5001)))
    );
}

#[test]
fn pause_step_faster_slower_and_restart_control_the_generation() {
    let mut player = Player::with(GLIDER);
    assert_eq!(player.press(Start).press(Step).wait(2000).press(Pause).wait(9000).generation(), 2);
    assert_eq!(player.press(Step).press(Step).wait(9000).generation(), 4);
    assert_eq!(player.press(Faster).press(Pause).wait(1000).generation(), 6);
    assert_eq!(player.press(Slower).press(Slower).wait(4000).generation(), 8);
    assert_eq!(player.press(Restart).wait(9000).game.world().cells(), load(GLIDER).cells());
    assert_eq!(player.generation(), 0);
}

#[test]
fn an_endless_game_shows_a_dead_grid_for_two_seconds() {
    let world = load_on("OO", (20, 10), endless(CONWAY, 1));
    let mut player: Player = Player::new(world, STARTED, LARGE);
    assert_eq!(player.wait(2999).game.world().cells().population(), 0);
    assert!(player.wait(1).game.world().cells().population() > 50);
}

#[test]
fn an_endless_game_plays_a_million_generations_under_random_presses() {
    let rng = &mut Rng::with_seed(8);
    let world = load_on(GLIDER, (20, 10), endless(TORUS, 8));
    let mut player: Player = Player::new(world, Settings::new(), OLED);
    let mut played = 0;
    while played < 1_000_000 {
        for _ in 0..rng.u32(0..6) {
            player.press(rng.choice(BUTTONS).unwrap());
        }
        // One Start leaves any state, and a second runs a game that was over.
        player.press(Start).press(Start).wait(0);
        // The presses may have gone back to just before a finished soup, so the count starts anew.
        let mut since_change = 0;
        for _ in 0..rng.u32(0..3000) {
            let before = player.generation();
            player.now = player.now.max(player.game.deadline().expect("the game is stuck"));
            player.game.tick(player.now);
            assert_eq!(player.generation(), before + 1);
            let world = player.game.world();
            let is_dull = world.state().period.is_some() || world.cells().population() == 0;
            since_change = if is_dull { since_change + 1 } else { 0 };
            assert!(since_change <= 1, "a finished soup stays");
            played += 1;
        }
    }
}

#[test]
fn presses_change_the_mode_and_the_speed() {
    use Mode::{Over, Paused, Running, Waiting};
    let mut player = Player::with(BLINKER);
    let modes =
        [Faster, Start, Help, Back, Pause, Stop].map(|button| player.press(button).game.mode());
    assert_eq!(modes, [Waiting, Running, Mode::Help, Running, Paused, Over]);
    assert_eq!(player.game.settings().speed(), Speed::per_second(2));
}

#[test]
fn with_a_held_the_other_keys_change_the_speed_and_the_brightness() {
    assert_eq!(Key::ALL.map(|key| key.button(false)), [Start, Stop, Help, Pause]);
    let mut player: Player = Player::new(load(BLINKER), Settings::new().with_brightness(30), LARGE);
    let chord = |key: Key| {
        let game = &player.press(Key::A.button(false)).press(key.button(true)).game;
        assert_eq!(game.mode(), Mode::Running);
        format!("{} {}", game.settings().speed(), game.settings().brightness())
    };
    let after = [Key::X, Key::X, Key::Y, Key::B, Key::B, Key::B, Key::B].map(chord);
    assert_eq!(after, ["2 30", "5 30", "2 30", "2 25", "2 10", "2 3", "2 100"]);
}

#[test]
fn going_back_pauses_and_is_exact_even_from_the_end() {
    let mut player = Player::with(GLIDER);
    let third = player.press(Start).wait(3000).game.world().cells().to_string();
    assert_eq!(
        player.wait(2000).press(Stop).press(StepBack).press(StepBack).game.rewind_target(),
        Some(3)
    );
    assert_eq!(player.wait(9000).game.world().cells().to_string(), third);
    assert_eq!((player.generation(), player.game.mode()), (3, Mode::Paused));
}

#[test]
fn stop_or_restart_during_a_step_back_leads_to_the_first_grid() {
    for presses in [&[Stop, Start][..], &[Stop, Restart], &[Restart]] {
        let mut player = Player::with(GLIDER);
        player.press(Start).wait(9000).press(StepBack).game.tick(Duration::ZERO);
        presses.iter().for_each(|&button| _ = player.press(button));
        assert_eq!((player.wait(5000).generation(), player.game.mode()), (0, Mode::Waiting));
    }
}

#[test]
fn changing_settings_keeps_the_mode_and_the_generation() {
    let mut player = Player::with(GLIDER);
    let fast = Settings::new().with_speed(Speed::per_second(10));
    player.press(Start).wait(2000).press(Pause).game.set_settings(fast, Duration::from_secs(2));
    assert_eq!(player.wait(1000).press(Pause).wait(1000).generation(), 12);
}

#[test]
fn a_single_button_starts_pauses_resumes_and_replays() {
    // A diagonal of five cells loses both of its ends in each step, and is gone after three.
    let mut player = Player::with("O\n.O\n..O\n...O\n....O");
    assert_eq!(player.press(PlayPause).wait(1000).generation(), 1);
    assert_eq!(player.press(PlayPause).wait(9000).generation(), 1);
    assert!(player.press(PlayPause).wait(9000).game.is_over());
    assert_eq!(player.generation(), 3);
    assert_eq!(player.press(PlayPause).wait(2000).generation(), 2);
    assert_eq!(player.press(Help).press(PlayPause).game.mode(), Mode::Running);
}
