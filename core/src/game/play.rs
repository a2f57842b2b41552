//! The game as a state machine: presses and the time go in, and a deadline comes out.

use core::time::Duration;

use crate::{
    game::keys::Button, game::settings::Settings, game::speed::Speed, grid::lazy::Fresh,
    grid::storage::Storage, world::World,
};

/// How long an endless game shows a grid that has died or repeated.
const FAREWELL: Duration = Duration::from_secs(2);

/// Ticks that are later than this, and than one interval, are not caught up on.
const STALL: Duration = Duration::from_millis(100);

/// What Dimmer steps through, in percent. The eye takes each step as about the same.
const BRIGHTNESSES: [u8; 5] = [100, 50, 25, 10, 3];

/// What a game is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// It shows the first grid until Start is pressed.
    Waiting,
    /// It steps on its timer.
    Running,
    /// It has been paused, or stepped by hand.
    Paused,
    /// It shows the help, and the grid waits.
    Help,
    /// It has ended.
    Over,
}

#[derive(Clone, Copy)]
pub(crate) struct Play {
    /// As the game began. The next three are as they are now.
    pub settings: Settings,
    pub speed: Speed,
    pub brightness: u8,
    pub explains: bool,
    /// While the help is open, this is the mode to come back to.
    mode: Mode,
    pub help_page: Option<usize>,
    /// Goes up whenever the grid may have changed.
    pub revision: u64,
    /// `speed`'s interval, kept because a small chip divides slowly.
    interval: Duration,
    /// When the current generation was due, which may be before it was computed.
    last_tick: Duration,
}

impl Fresh for Play {
    const FRESH: &Self = &Self::new(Settings::new(), Duration::ZERO);
}

impl Play {
    pub const fn new(settings: Settings, now: Duration) -> Self {
        Self {
            settings,
            speed: settings.speed,
            brightness: settings.brightness,
            explains: settings.explain,
            mode: first_mode(&settings),
            help_page: None,
            revision: 0,
            interval: settings.speed.interval(),
            last_tick: now,
        }
    }

    pub fn mode(&self) -> Mode {
        if self.help_page.is_some() { Mode::Help } else { self.mode }
    }

    pub fn press(
        &mut self,
        world: &mut World<impl Storage>,
        button: Button,
        now: Duration,
        help_pages: usize,
    ) {
        let mode = self.mode();
        match (mode, button) {
            (Mode::Over, Button::Start) => self.restart(world, first_mode(&self.settings)),
            (Mode::Over, _) => {}
            (_, Button::Start) => (self.mode, self.help_page) = (Mode::Running, None),
            (_, Button::Help) => {
                let next = self.help_page.map_or(0, |page| page + 1);
                self.help_page = (next < help_pages).then_some(next);
            }
            (Mode::Help, Button::Back) => self.help_page = None,
            (_, Button::Stop | Button::Back) => (self.mode, self.help_page) = (Mode::Over, None),
            (Mode::Help, _) | (Mode::Running, Button::Step) => {}

            (Mode::Running, Button::Pause) => self.mode = Mode::Paused,
            (_, Button::Pause) => self.mode = Mode::Running,
            (_, Button::Step) => {
                if !self.has_ended(world) {
                    self.step(world);
                }
                self.mode = Mode::Paused;
            }
            (_, Button::Restart) => self.restart(world, Mode::Waiting),
            (_, Button::Faster) => self.change_speed(self.speed.faster(), now),
            (_, Button::Slower) => self.change_speed(self.speed.slower(), now),
            (_, Button::Dimmer) => {
                let lower = BRIGHTNESSES.into_iter().find(|&lower| lower < self.brightness);
                self.brightness = lower.unwrap_or(BRIGHTNESSES[0]);
            }
            (_, Button::Explain) => self.explains = !self.explains,
            // The rest are the screen's.
            _ => {}
        }
        if mode != Mode::Running {
            self.last_tick = now;
        }
    }

    pub fn deadline(&self, world: &World<impl Storage>) -> Option<Duration> {
        let wait = if world.sequel_is_due() { self.interval.max(FAREWELL) } else { self.interval };
        (self.mode() == Mode::Running).then(|| self.last_tick.saturating_add(wait))
    }

    pub fn tick(&mut self, world: &mut World<impl Storage>, now: Duration) {
        let Some(due) = self.deadline(world).filter(|&due| due <= now) else { return };
        self.last_tick = if now - due >= self.interval.max(STALL) { now } else { due };
        if self.has_ended(world) {
            self.mode = Mode::Over;
        } else {
            self.step(world);
        }
    }

    fn has_ended(&self, world: &World<impl Storage>) -> bool {
        world.is_extinct()
            || world.halt().is_some()
            || self.settings.last_generation.is_some_and(|last| world.generation() >= last)
    }

    fn step(&mut self, world: &mut World<impl Storage>) {
        world.step();
        self.revision += 1;
    }

    fn restart(&mut self, world: &mut World<impl Storage>, mode: Mode) {
        world.restart();
        self.revision += 1;
        self.mode = mode;
    }

    fn change_speed(&mut self, speed: Speed, now: Duration) {
        (self.speed, self.interval) = (speed, speed.interval());
        // A shorter interval must not make ticks of the past fall due.
        self.last_tick = self.last_tick.max(now.saturating_sub(self.interval));
    }
}

const fn first_mode(settings: &Settings) -> Mode {
    if settings.start { Mode::Running } else { Mode::Waiting }
}
