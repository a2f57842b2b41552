//! The game as a state machine: presses and the time go in, and a deadline comes out.

use core::time::Duration;

use super::{keys::Button, settings::Settings};
use crate::{
    world::{NextStep, Playable, Sequel},
    zero_init::InitialValue,
};

/// How long an endless game shows a grid that has died or repeated.
const FINISHED_GRID_HOLD: Duration = Duration::from_secs(2);

/// Ticks that are later than this, and than one interval, are not caught up on.
const MAX_CATCH_UP: Duration = Duration::from_millis(100);

/// What Dimmer steps through, in percent. The eye takes each step as about the same.
const BRIGHTNESSES: [u8; 5] = [100, 50, 25, 10, 3];

/// What a game is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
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
pub(crate) struct PlayState {
    pub settings: Settings,
    /// While the help is open, this is the mode to come back to.
    mode: Mode,
    pub help_page: Option<usize>,
    /// Goes up whenever the grid may have changed.
    pub revision: u32,
    /// The generation that is being gone back to.
    pub target: Option<u64>,
    /// The speed's interval, kept because a small chip divides slowly.
    interval: Duration,
    /// When the current generation was due, which may be before it was computed.
    last_tick: Duration,
}

impl InitialValue for PlayState {
    const INITIAL: &Self = &Self::new(Settings::new(), Duration::ZERO);
}

impl PlayState {
    pub const fn new(settings: Settings, now: Duration) -> Self {
        Self {
            settings,
            mode: first_mode(&settings),
            help_page: None,
            revision: 0,
            target: None,
            interval: settings.speed().interval(),
            last_tick: now,
        }
    }

    pub fn mode(&self) -> Mode {
        if self.help_page.is_some() { Mode::Help } else { self.mode }
    }

    pub fn set_settings(&mut self, settings: Settings, now: Duration) {
        (self.settings, self.interval) = (settings, settings.speed().interval());
        // A shorter interval must not make ticks of the past fall due.
        self.last_tick = self.last_tick.max(now.saturating_sub(self.interval));
    }

    pub fn stop_waiting(&mut self) {
        if self.mode == Mode::Waiting {
            self.mode = Mode::Running;
        }
    }

    pub fn touch(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    /// Whether a press of `button` would do anything.
    pub fn is_enabled(&self, world: &impl Playable, button: Button) -> bool {
        let (speed, has_moved) = (self.settings.speed(), || world.state().generation > 0);
        match (self.mode(), button) {
            (mode, Button::Start) => mode != Mode::Running,
            (mode, Button::Stop | Button::Back | Button::Help) => mode != Mode::Over,
            (Mode::Help, _) | (Mode::Running, Button::Step) => false,
            (mode, Button::Restart) => has_moved() || mode != Mode::Waiting,
            (mode, Button::StepBack) => has_moved() || mode == Mode::Running,
            (Mode::Over, _) => false,
            (_, Button::Step) => self.target.is_some() || self.goes_on(world),
            (_, Button::Next) => {
                self.target.is_none()
                    && self.goes_on(world)
                    && world.state().sequel != Sequel::Nothing
            }
            (_, Button::Faster) => speed.faster() != speed,
            (_, Button::Slower) => speed.slower() != speed,
            (_, Button::Pause | Button::Dimmer) => true,
        }
    }

    pub fn press(
        &mut self,
        world: &mut impl Playable,
        button: Button,
        now: Duration,
        help_pages: usize,
    ) {
        let (mode, settings, speed) = (self.mode(), self.settings, self.settings.speed());
        match (mode, button) {
            _ if !self.is_enabled(world, button) => return,
            (Mode::Over, Button::Start) => self.restart(world, first_mode(&settings)),
            (_, Button::Start) => (self.mode, self.help_page) = (Mode::Running, None),
            (Mode::Help, Button::Back) => self.help_page = None,
            (_, Button::Stop | Button::Back) => {
                (self.mode, self.help_page, self.target) = (Mode::Over, None, None);
            }
            (_, Button::Help) => {
                let next = self.help_page.map_or(0, |page| page + 1);
                self.help_page = (next < help_pages).then_some(next);
            }
            (_, Button::Restart) => self.restart(world, Mode::Waiting),
            (_, Button::StepBack) => {
                let from = self.target.unwrap_or(world.state().generation);
                (self.mode, self.target) = (Mode::Paused, Some(from.saturating_sub(1)));
            }
            (Mode::Running, Button::Pause) => self.mode = Mode::Paused,
            (_, Button::Pause) => self.mode = Mode::Running,
            (_, Button::Step) => {
                self.mode = Mode::Paused;
                match &mut self.target {
                    Some(target) => {
                        *target = settings.last_generation().min(target.saturating_add(1))
                    }
                    None => _ = self.step(world),
                }
            }
            (_, Button::Next) => {
                world.skip();
                self.touch();
                self.last_tick = now;
                self.mode = if mode == Mode::Running { mode } else { Mode::Paused };
            }
            (_, Button::Faster) => self.set_settings(settings.with_speed(speed.faster()), now),
            (_, Button::Slower) => self.set_settings(settings.with_speed(speed.slower()), now),
            (_, Button::Dimmer) => {
                let lower = BRIGHTNESSES.into_iter().find(|&lower| lower < settings.brightness());
                self.settings = settings.with_brightness(lower.unwrap_or(BRIGHTNESSES[0]));
            }
        }
        if mode != Mode::Running {
            self.last_tick = now;
        }
    }

    pub fn deadline(&self, world: &impl Playable) -> Option<Duration> {
        if self.target.is_some() {
            return Some(Duration::ZERO);
        }
        let (state, item_options) = (world.state(), world.item_options());
        let least = match item_options.hold_millis {
            Some(millis) if state.age == 0 && millis > 0 => Duration::from_millis(millis.into()),
            _ if state.next == NextStep::Sequel && !item_options.has_expired(state.age) => {
                FINISHED_GRID_HOLD
            }
            _ => Duration::ZERO,
        };
        let due = self.last_tick.saturating_add(self.interval.max(least));
        (self.mode() == Mode::Running).then_some(due)
    }

    pub fn tick(&mut self, world: &mut impl Playable, now: Duration) {
        if let Some(target) = self.target {
            self.target = world.step_toward(target).then_some(target);
            self.last_tick = now;
            self.touch();
        } else if let Some(due) = self.deadline(world).filter(|&due| due <= now) {
            let has_stalled = now.saturating_sub(due) >= self.interval.max(MAX_CATCH_UP);
            self.last_tick = if has_stalled { now } else { due };
            if !self.step(world) {
                self.mode = Mode::Over;
            }
        }
    }

    fn goes_on(&self, world: &impl Playable) -> bool {
        let state = world.state();
        state.next != NextStep::End && state.generation < self.settings.last_generation()
    }

    /// Steps unless the game is at its end, and says whether it did.
    fn step(&mut self, world: &mut impl Playable) -> bool {
        let goes_on = self.goes_on(world);
        if goes_on {
            world.step();
            self.touch();
        }
        goes_on
    }

    fn restart(&mut self, world: &mut impl Playable, mode: Mode) {
        world.restart();
        (self.mode, self.target) = (mode, None);
        self.touch();
    }
}

const fn first_mode(settings: &Settings) -> Mode {
    if settings.start() { Mode::Running } else { Mode::Waiting }
}
