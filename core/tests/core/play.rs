//! The state machine and its schedule.

use std::time::Duration;

use fastrand::Rng;
use life_core::{
    Button::*,
    Key, Mode, Settings, Speed,
    internal::{NextStep, Playable},
};

use crate::{
    table::{BUTTONS, LARGE, OLED, STARTED, Table, game_of},
    worlds::{CONWAY, GLIDER, TORUS, endless, load, load_on},
};

const BLINKER: &str = "OOO";

#[test]
fn nothing_moves_before_start_and_the_first_step_comes_an_interval_later() {
    let mut table = Table::with(BLINKER);
    assert_eq!(table.wait(60_300).game.deadline(), None);
    assert_eq!(table.press(Start).wait(999).generation(), 0);
    assert_eq!(table.press(Start).wait(1).generation(), 1);
    assert_eq!(table.wait(9000).generation(), 10);
}

#[test]
fn stop_ends_the_game_from_every_state() {
    for presses in [&[][..], &[Start], &[Help], &[Start, Help], &[Start, Pause]] {
        let mut table = Table::with(BLINKER);
        presses.iter().for_each(|&button| _ = table.press(button));
        assert!(!table.game.is_over());
        assert!(table.press(Stop).game.is_over() && table.game.deadline().is_none());
    }
}

#[test]
fn the_grid_waits_for_help_and_then_goes_back_to_the_state_before() {
    let mut table = Table::with(BLINKER);
    assert_eq!(table.press(Help).press(Help).wait(5000).generation(), 0);
    assert_eq!(table.press(Help).press(Start).wait(1500).generation(), 1);
    assert_eq!(table.press(Help).wait(5000).generation(), 1);
    assert_eq!(table.press(Back).wait(1000).generation(), 2);
    assert!(table.press(Back).game.is_over());
}

#[test]
fn the_empty_grid_shows_for_one_interval() {
    let mut table = Table::with("OO");
    assert!(
        table.press(Start).wait(1999).game.world().state().next == NextStep::End
            && !table.game.is_over()
    );
    assert!(table.wait(1).game.is_over());
    assert_eq!(table.generation(), 1);
    assert_eq!(table.press(Start).wait(5000).game.world().cells().population(), 2);
    assert!(table.press(Step).press(Start).wait(1000).game.is_over());
}

#[test]
fn the_game_can_start_by_itself_and_end_at_a_generation() {
    let settings = STARTED.with_last_generation(3);
    let mut table: Table = Table::new(load(BLINKER), settings, LARGE);
    assert!(table.wait(10_000).game.is_over());
    assert_eq!(table.generation(), 3);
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
fn pausing_stepping_speed_and_restart() {
    let mut table = Table::with(GLIDER);
    assert_eq!(table.press(Start).press(Step).wait(2000).press(Pause).wait(9000).generation(), 2);
    assert_eq!(table.press(Step).press(Step).wait(9000).generation(), 4);
    assert_eq!(table.press(Faster).press(Pause).wait(1000).generation(), 6);
    assert_eq!(table.press(Slower).press(Slower).wait(4000).generation(), 8);
    assert_eq!(table.press(Restart).wait(9000).game.world().cells(), load(GLIDER).cells());
    assert_eq!(table.generation(), 0);
}

#[test]
fn an_endless_game_shows_a_dead_grid_for_two_seconds() {
    let world = load_on("OO", (20, 10), endless(CONWAY, 1));
    let mut table: Table = Table::new(world, STARTED, LARGE);
    assert_eq!(table.wait(2999).game.world().cells().population(), 0);
    assert!(table.wait(1).game.world().cells().population() > 50);
}

#[test]
fn an_endless_game_plays_a_million_generations_under_random_presses() {
    let rng = &mut Rng::with_seed(8);
    let world = load_on(GLIDER, (20, 10), endless(TORUS, 8));
    let mut table: Table = Table::new(world, Settings::new(), OLED);
    let (mut played, mut since_change) = (0, 0);
    while played < 1_000_000 {
        for _ in 0..rng.u32(0..6) {
            table.press(rng.choice(BUTTONS).unwrap());
        }
        // One Start leaves any state, and a second runs a game that was over.
        table.press(Start).press(Start).wait(0);
        for _ in 0..rng.u32(0..3000) {
            let before = table.generation();
            table.now = table.now.max(table.game.deadline().expect("the game is stuck"));
            table.game.tick(table.now);
            assert_eq!(table.generation(), before + 1);
            let world = table.game.world();
            let is_dull = world.state().period.is_some() || world.cells().population() == 0;
            since_change = if is_dull { since_change + 1 } else { 0 };
            assert!(since_change <= 1, "a finished soup stays");
            played += 1;
        }
    }
}

#[test]
fn a_game_tells_its_mode_and_speed() {
    use Mode::{Over, Paused, Running, Waiting};
    let mut table = Table::with(BLINKER);
    let modes =
        [Faster, Start, Help, Back, Pause, Stop].map(|button| table.press(button).game.mode());
    assert_eq!(modes, [Waiting, Running, Mode::Help, Running, Paused, Over]);
    assert_eq!(table.game.settings().speed(), Speed::per_second(2));
}

#[test]
fn with_a_held_the_other_keys_change_the_speed_and_the_brightness() {
    assert_eq!(Key::ALL.map(|key| key.button(false)), [Start, Stop, Help, Pause]);
    let mut table: Table = Table::new(load(BLINKER), Settings::new().with_brightness(30), LARGE);
    let chord = |key: Key| {
        let game = &table.press(Key::A.button(false)).press(key.button(true)).game;
        assert_eq!(game.mode(), Mode::Running);
        format!("{} {}", game.settings().speed(), game.settings().brightness())
    };
    let after = [Key::X, Key::X, Key::Y, Key::B, Key::B, Key::B, Key::B].map(chord);
    assert_eq!(after, ["2 30", "5 30", "2 30", "2 25", "2 10", "2 3", "2 100"]);
}

#[test]
fn going_back_pauses_and_is_exact_even_from_the_end() {
    let mut table = Table::with(GLIDER);
    let third = table.press(Start).wait(3000).game.world().cells().to_string();
    assert_eq!(
        table.wait(2000).press(Stop).press(StepBack).press(StepBack).game.rewind_target(),
        Some(3)
    );
    assert_eq!(table.wait(9000).game.world().cells().to_string(), third);
    assert_eq!((table.generation(), table.game.mode()), (3, Mode::Paused));
}

#[test]
fn stop_or_restart_on_the_way_back_leads_to_the_first_grid() {
    for presses in [&[Stop, Start][..], &[Stop, Restart], &[Restart]] {
        let mut table = Table::with(GLIDER);
        table.press(Start).wait(9000).press(StepBack).game.tick(Duration::ZERO);
        presses.iter().for_each(|&button| _ = table.press(button));
        assert_eq!((table.wait(5000).generation(), table.game.mode()), (0, Mode::Waiting));
    }
}

#[test]
fn other_settings_keep_the_mode_and_the_generation() {
    let mut table = Table::with(GLIDER);
    let fast = Settings::new().with_speed(Speed::per_second(10));
    table.press(Start).wait(2000).press(Pause).game.set_settings(fast, Duration::from_secs(2));
    assert_eq!(table.wait(1000).press(Pause).wait(1000).generation(), 12);
}
