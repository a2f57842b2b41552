//! Stepping back and forth by hand.

use std::time::Duration;

use fastrand::Rng;
use life_core::{Mode, world::Sequel};
use life_simulator::{
    play::{Keystroke, Session},
    setup::Options,
};

use crate::{
    reference::{self, RULES},
    support::session,
};

struct Stepper {
    session: Session,
    now: Duration,
}

impl Stepper {
    fn new(file: &str, sequel: Sequel) -> Self {
        Self {
            session: session(file, &Options { sequel, ..Options::default() }),
            now: Duration::ZERO,
        }
    }

    fn press(&mut self, key: &str) {
        assert!(self.session.key(Keystroke::new(key), self.now));
    }

    /// Runs at most `ticks` ticks, each of which seems to take `millis`, and returns how many it ran.
    fn run_ticks(&mut self, ticks: usize, millis: u64) -> usize {
        let tick = |_: &usize| {
            let Some(due) = self.session.game.deadline() else { return false };
            self.now = due.max(self.now + Duration::from_millis(millis));
            self.session.tick(self.now);
            true
        };
        (0..ticks).take_while(tick).count()
    }

    fn cells(&self) -> String {
        let mut file = Vec::new();
        self.session.write_result("", &mut file).unwrap();
        String::from_utf8(file).unwrap().split_once('\n').unwrap().1.into()
    }

    /// Runs, steps and goes back at random, with keys that come in the middle of a replay.
    fn random_walk(&mut self, rng: &mut Rng, history: &[String]) {
        let mut generation = 0;
        for _ in 0..150 {
            if rng.u8(..4) == 0 && generation + 50 < history.len() {
                self.press("Enter");
                generation += self.run_ticks(rng.usize(0..40), 0);
                self.press(" ");
            }
            for _ in 0..rng.u8(1..6) {
                let goes_on = rng.u8(..3) == 0 && generation + 1 < history.len();
                self.press(if goes_on { "ArrowRight" } else { "ArrowLeft" });
                generation = if goes_on { generation + 1 } else { generation.saturating_sub(1) };
                self.run_ticks(rng.usize(0..3), rng.u64(0..100));
            }
            self.run_ticks(usize::MAX, rng.u64(0..100));
            assert_eq!(self.session.report().generation, generation as u64);
            assert_eq!(self.cells(), history[generation], "generation {generation}");
        }
    }
}

#[test]
fn a_random_walk_agrees_with_the_reference_at_every_stop() {
    let rng = &mut Rng::with_seed(19);
    let mut walked = 0;
    for (rule, surface) in RULES.iter().flat_map(|rule| [(rule, 'P'), (rule, 'T')]) {
        let (width, height) = rng.choice([(20, 10), (70, 20)]).unwrap();
        let first = reference::random(width, height, rng);
        let next = |cells: &_| Some(reference::step(cells, rule, surface == 'T'));
        let history = std::iter::successors(Some(first), next).take(300);
        let history = Vec::from_iter(history.map(|cells| reference::picture(&cells)));
        if history[299].contains('O') {
            let file = format!("!Rule: {rule}:{surface}{width},{height}\n{}", history[0]);
            Stepper::new(&file, Sequel::Nothing).random_walk(rng, &history);
            walked += 1;
        }
    }
    assert!(walked >= 10);
}

/// Other tests check that a forward run obeys the rules.
#[test]
fn a_random_walk_agrees_with_a_forward_run_across_soups_and_loops_and_with_no_edges() {
    let rng = &mut Rng::with_seed(20);
    for (file, sequel) in [
        ("!Rule: B3/S23:P6,6\nOO", Sequel::Soup),
        ("3o$bo!", Sequel::FirstGrid),
        ("!Rule: B3/S23:P0,0\n.OO\nOO\n.O", Sequel::Nothing),
        ("!Rule: B3/S23:P0,0\n.O\n..O\nOOO", Sequel::Nothing),
    ] {
        let mut forwards = Stepper::new(file, sequel);
        let history = (0..600).map(|_| (forwards.cells(), forwards.press("ArrowRight")).0);
        Stepper::new(file, sequel).random_walk(rng, &Vec::from_iter(history));
    }
}

#[test]
fn after_a_long_run_going_back_replays_little() {
    let mut stepper = Stepper::new("!Rule: B3/S23:P6,6\nOO", Sequel::Soup);
    ["+"; 11].into_iter().chain(["Enter"]).for_each(|key| stepper.press(key));
    stepper.run_ticks(100_000, 1);
    let replays = (0..50).map(|_| (stepper.press("ArrowLeft"), stepper.run_ticks(usize::MAX, 1)).1);
    assert!(replays.max() < Some(1000));
    assert_eq!(stepper.session.report().generation, 99_950);
}

#[test]
fn stepping_by_hand_never_ends_the_game_but_running_does() {
    let mut stepper = Stepper::new("OO", Sequel::Nothing);
    ["ArrowRight"; 3].into_iter().for_each(|key| stepper.press(key));
    assert_eq!((stepper.run_ticks(9, 5000), stepper.session.report().generation), (0, 1));
    stepper.press("ArrowLeft");
    stepper.run_ticks(9, 0);
    assert_eq!(
        (stepper.session.game.mode(), stepper.session.report().population),
        (Mode::Paused, 2)
    );
    stepper.press("Enter");
    assert_eq!((stepper.run_ticks(9, 0), stepper.session.game.mode()), (2, Mode::Over));
}
