//! The game as a state machine: presses and the time go in, and a deadline comes out.

use core::time::Duration;

use crate::{
    settings::{Settings, Speed},
    world::World,
};

/// How long an endless game shows a grid that has died or repeated.
const FAREWELL: Duration = Duration::from_secs(2);

/// Ticks that are later than this, and than one interval, are not caught up on.
const STALL: Duration = Duration::from_millis(100);

/// What the player can ask for, with a button on the screen or a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Button {
    /// Run. Once the game is over, go back to the first grid.
    Start,
    /// End the game.
    Stop,
    /// Open the help, turn its page, or close it after the last.
    Help,
    /// Close the help, or else end the game.
    Back,
    /// Pause or resume.
    Pause,
    /// Move on one generation, unless running.
    Step,
    /// Raise the speed.
    Faster,
    /// Lower the speed.
    Slower,
    /// Go back to the first grid, and wait for Start.
    Restart,
    /// Zoom out to the whole grid.
    Fit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    Waiting,
    Running,
    Paused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Grid(Motion),
    Help { page: usize, then: Motion },
    Over,
}

pub(crate) struct Play<'a> {
    pub world: World<'a>,
    /// As the game began. `speed` is the one in force.
    pub settings: Settings,
    pub speed: Speed,
    pub mode: Mode,
    /// Goes up whenever the grid may have changed.
    pub revision: u64,
    /// `speed`'s interval, kept because a small chip divides slowly.
    interval: Duration,
    /// When the current generation was due, which may be before it was computed.
    last_tick: Duration,
}

impl<'a> Play<'a> {
    pub fn new(world: World<'a>, settings: Settings, now: Duration) -> Self {
        Self {
            world,
            settings,
            speed: settings.speed,
            mode: first_mode(&settings),
            revision: 0,
            interval: settings.speed.interval(),
            last_tick: now,
        }
    }

    pub fn press(&mut self, button: Button, now: Duration, help_pages: usize) {
        use {Button::*, Motion::*};
        let mode = match (self.mode, button) {
            (Mode::Over, Start) => {
                self.restart();
                first_mode(&self.settings)
            }
            (Mode::Over, _) | (_, Stop) | (Mode::Grid(_), Back) => Mode::Over,
            (_, Start) => Mode::Grid(Running),

            (Mode::Grid(then), Help) => Mode::Help { page: 0, then },
            (Mode::Help { page, then }, Help) if page + 1 < help_pages => {
                Mode::Help { page: page + 1, then }
            }
            (Mode::Help { then, .. }, Help | Back) => Mode::Grid(then),
            (Mode::Help { .. }, _) => self.mode,

            (Mode::Grid(Running), Pause) => Mode::Grid(Paused),
            (Mode::Grid(_), Pause) => Mode::Grid(Running),
            (Mode::Grid(Waiting | Paused), Step) => {
                if !self.has_ended() {
                    self.step();
                }
                // The last grid shows for one interval, as it does after a tick.
                Mode::Grid(if self.has_ended() { Running } else { Paused })
            }
            (Mode::Grid(_), Restart) => {
                self.restart();
                Mode::Grid(Waiting)
            }
            (Mode::Grid(_), Faster | Slower) => {
                self.speed =
                    if button == Faster { self.speed.faster() } else { self.speed.slower() };
                self.interval = self.speed.interval();
                // A shorter interval must not make ticks of the past fall due.
                self.last_tick = self.last_tick.max(now.saturating_sub(self.interval));
                self.mode
            }
            (Mode::Grid(_), Step | Fit) => self.mode,
        };
        if self.mode != Mode::Grid(Running) {
            self.last_tick = now;
        }
        self.mode = mode;
    }

    pub fn deadline(&self) -> Option<Duration> {
        let wait =
            if self.world.soup_is_due() { self.interval.max(FAREWELL) } else { self.interval };
        (self.mode == Mode::Grid(Motion::Running)).then(|| self.last_tick.saturating_add(wait))
    }

    pub fn tick(&mut self, now: Duration) {
        let Some(due) = self.deadline().filter(|&due| due <= now) else { return };
        self.last_tick = if now - due >= self.interval.max(STALL) { now } else { due };
        if self.has_ended() {
            self.mode = Mode::Over;
        } else {
            self.step();
        }
    }

    fn has_ended(&self) -> bool {
        self.world.is_extinct()
            || self.settings.last_generation.is_some_and(|last| self.world.generation() >= last)
    }

    fn step(&mut self) {
        self.world.step();
        self.revision += 1;
    }

    fn restart(&mut self) {
        self.world.restart();
        self.revision += 1;
    }
}

fn first_mode(settings: &Settings) -> Mode {
    Mode::Grid(if settings.start { Motion::Running } else { Motion::Waiting })
}
