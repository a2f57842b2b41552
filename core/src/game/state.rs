//! The game's state machine. Presses and the time go in, and the next deadline comes out.
//!
//! It knows nothing of the screen, and borrows the world that it steps for each call.
//!
//! A world's `generation` counts every step of the game, and its `age` only the steps of the current
//! pattern. Its *sequel* is what follows when that pattern has finished, such as a new soup. A
//! pattern has *expired* when it has reached the age at which its options end it.
//!
//! Some buttons have similar names. `Back` closes the help or else stops the game, while `StepBack`
//! goes back a generation. `Pause` pauses or resumes, and `PlayPause` does that too, but also
//! restarts a game that is over, so that it can be a game's only button.

use core::time::Duration;

use super::{keys::Button, settings::Settings};
use crate::{
    world::{NextStep, Playable, Sequel},
    zero_init::InitialValue,
};

/// How long a grid that has died or repeated stays on the display before the next one replaces it.
const FINISHED_GRID_HOLD: Duration = Duration::from_secs(2);

/// After a late tick, the following steps come sooner to keep the average speed. If a tick is later
/// than both this and one interval, the game has stalled, and the lost steps are not made up.
const MAX_CATCH_UP: Duration = Duration::from_millis(100);

/// The brightnesses that Dimmer steps through, in percent. To the eye, the steps look about equal.
const BRIGHTNESS_STEPS: [u8; 5] = [100, 50, 25, 10, 3];

/// What a game is doing. [`Game::mode`](crate::game::Game::mode) returns it.
///
/// ```
/// use core::time::Duration;
/// use life_core::{Button, FixedGame, Mode};
///
/// let mut game = FixedGame::<20, 10>::new();
/// assert_eq!(game.mode(), Mode::Waiting);
/// game.press(Button::Start, Duration::ZERO);
/// assert_eq!(game.mode(), Mode::Running);
/// game.press(Button::Stop, Duration::ZERO);
/// assert_eq!(game.mode(), Mode::Over);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Mode {
    /// The game shows its first grid, and waits for Start.
    Waiting,
    /// The game steps on its timer.
    Running,
    /// The player has paused the game, or stepped it by hand.
    Paused,
    /// The help is open, and the grid does not step.
    Help,
    /// The game has ended: by Stop, because every cell has died, or at its last generation.
    Over,
}

/// The game's mode, settings and timer.
#[derive(Clone, Copy)]
pub(crate) struct PlayState {
    pub settings: Settings,
    /// Never `Mode::Help`. While the help is open, this is the mode to return to.
    mode: Mode,
    /// The page of the help that is open, from 0.
    pub help_page: Option<usize>,
    /// Increases whenever the cells may have changed, which tells the screen to compare them.
    pub revision: u32,
    /// The generation that StepBack is replaying the world to, one step in each tick.
    rewind_target: Option<u64>,
    /// The time between steps. It is cached because a small chip divides slowly.
    interval: Duration,
    /// When the current generation was due, which may be earlier than when it was computed.
    last_tick: Duration,
}

impl InitialValue for PlayState {
    const INITIAL: &Self = &Self::new(Settings::new(), Duration::ZERO);
}

impl PlayState {
    pub const fn new(settings: Settings, now: Duration) -> Self {
        Self {
            settings,
            mode: initial_mode(&settings),
            help_page: None,
            revision: 0,
            rewind_target: None,
            interval: settings.speed().interval(),
            last_tick: now,
        }
    }

    pub fn mode(&self) -> Mode {
        if self.help_page.is_some() { Mode::Help } else { self.mode }
    }

    pub fn set_settings(&mut self, settings: Settings, now: Duration) {
        self.settings = settings;
        self.interval = settings.speed().interval();
        // A shorter interval must not make several steps overdue at once.
        self.last_tick = self.last_tick.max(now.saturating_sub(self.interval));
    }

    pub fn mark_cells_changed(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    /// The generation that StepBack is replaying `world` to, if it is under way.
    ///
    /// A replay never rests at generation 0. A world that is there has been given a new pattern in
    /// the meantime, and the old pattern's target does not apply to it.
    pub fn rewind_target(&self, world: &impl Playable) -> Option<u64> {
        self.rewind_target.filter(|_| world.state().generation > 0)
    }

    /// Whether a press of `button` would do anything.
    pub fn is_enabled(&self, world: &impl Playable, button: Button) -> bool {
        let speed = self.settings.speed();
        let has_stepped = || world.state().generation > 0;
        let is_rewinding = self.rewind_target(world).is_some();
        // The first arm that matches decides, so each arm covers only what those above have left.
        match (self.mode(), button) {
            (_, Button::PlayPause) => true,
            (mode, Button::Start) => mode != Mode::Running,
            (mode, Button::Stop | Button::Back | Button::Help) => mode != Mode::Over,
            (Mode::Help, _) | (Mode::Running, Button::Step) => false,
            (mode, Button::Restart) => has_stepped() || mode != Mode::Waiting,
            (mode, Button::StepBack) => has_stepped() || mode == Mode::Running,
            (Mode::Over, _) => false,
            (_, Button::Step) => is_rewinding || self.can_step(world),
            (_, Button::Next) => {
                !is_rewinding && self.can_step(world) && world.state().sequel != Sequel::Nothing
            }
            (_, Button::Faster) => speed.faster() != speed,
            (_, Button::Slower) => speed.slower() != speed,
            (_, Button::Pause | Button::Dimmer) => true,
        }
    }

    /// Acts on a button. `help_pages` is the length of the help, and only Help needs it.
    pub fn press(
        &mut self,
        world: &mut impl Playable,
        button: Button,
        now: Duration,
        help_pages: usize,
    ) {
        self.rewind_target = self.rewind_target(world);
        if !self.is_enabled(world, button) {
            return;
        }
        let (mode, settings) = (self.mode(), self.settings);
        match button {
            Button::Start if mode == Mode::Over => self.restart(world, initial_mode(&settings)),
            Button::PlayPause if mode == Mode::Over => self.restart(world, Mode::Running),
            Button::Pause | Button::PlayPause if mode == Mode::Running => self.mode = Mode::Paused,
            Button::Start | Button::Pause | Button::PlayPause => {
                self.mode = Mode::Running;
                self.help_page = None;
            }
            Button::Back if mode == Mode::Help => self.help_page = None,
            Button::Stop | Button::Back => {
                self.mode = Mode::Over;
                self.help_page = None;
                self.rewind_target = None;
            }
            Button::Help => {
                let next_page = self.help_page.map_or(0, |page| page + 1);
                self.help_page = (next_page < help_pages).then_some(next_page);
            }
            Button::Restart => self.restart(world, Mode::Waiting),
            Button::StepBack => {
                self.mode = Mode::Paused;
                let from = self.rewind_target.unwrap_or(world.state().generation);
                self.rewind_target = Some(from.saturating_sub(1));
            }
            Button::Step => {
                self.mode = Mode::Paused;
                if let Some(target) = &mut self.rewind_target {
                    *target = target.saturating_add(1).min(settings.last_generation());
                } else {
                    self.try_step(world);
                }
            }
            Button::Next => {
                world.skip();
                self.mark_cells_changed();
                self.last_tick = now;
                if mode != Mode::Running {
                    self.mode = Mode::Paused;
                }
            }
            Button::Faster => {
                self.set_settings(settings.with_speed(settings.speed().faster()), now)
            }
            Button::Slower => {
                self.set_settings(settings.with_speed(settings.speed().slower()), now)
            }
            Button::Dimmer => {
                let lower = BRIGHTNESS_STEPS.into_iter().find(|&step| step < settings.brightness());
                self.settings = settings.with_brightness(lower.unwrap_or(BRIGHTNESS_STEPS[0]));
            }
        }
        // If this press has set the game running, its first step comes a whole interval from now.
        if mode != Mode::Running {
            self.last_tick = now;
        }
    }

    /// When `tick` next has work to do, or `None` if the game is not running. With `skips_waiting`,
    /// a game that is waiting for Start counts as running.
    pub fn deadline(&self, world: &impl Playable, skips_waiting: bool) -> Option<Duration> {
        if self.rewind_target(world).is_some() {
            return Some(Duration::ZERO);
        }
        let mode = self.mode();
        if mode != Mode::Running && !(mode == Mode::Waiting && skips_waiting) {
            return None;
        }
        if let Some(delay) = world.scroll_delay() {
            return Some(self.last_tick.saturating_add(delay));
        }
        // A first grid and a finished grid may stay on the display for longer than one interval.
        let (state, options) = (world.state(), world.item_options());
        let has_finished = state.next == NextStep::Sequel && !options.has_expired(state.age);
        let hold = match options.hold_millis {
            Some(millis) if state.age == 0 && millis > 0 => Duration::from_millis(millis.into()),
            _ if has_finished => FINISHED_GRID_HOLD,
            _ => Duration::ZERO,
        };
        Some(self.last_tick.saturating_add(self.interval.max(hold)))
    }

    /// Takes one step of a rewind, or else the timer's step if that is due. With `skips_waiting`,
    /// that step also starts a game that is waiting for Start.
    pub fn tick(&mut self, world: &mut impl Playable, now: Duration, skips_waiting: bool) {
        self.rewind_target = self.rewind_target(world);
        if let Some(target) = self.rewind_target {
            let needs_more_steps = world.step_toward(target);
            self.rewind_target = needs_more_steps.then_some(target);
            self.last_tick = now;
            self.mark_cells_changed();
        } else if let Some(due) = self.deadline(world, skips_waiting).filter(|&due| due <= now) {
            let has_stalled = now.saturating_sub(due) >= self.interval.max(MAX_CATCH_UP);
            self.last_tick = if has_stalled { now } else { due };
            self.mode = if self.try_step(world) { Mode::Running } else { Mode::Over };
        }
    }

    /// Whether the world has a next generation, and the settings allow it.
    fn can_step(&self, world: &impl Playable) -> bool {
        let state = world.state();
        state.next != NextStep::End && state.generation < self.settings.last_generation()
    }

    /// Steps the world if it can step, and returns whether it did.
    fn try_step(&mut self, world: &mut impl Playable) -> bool {
        let can_step = self.can_step(world);
        if can_step {
            world.step();
            self.mark_cells_changed();
        }
        can_step
    }

    fn restart(&mut self, world: &mut impl Playable, mode: Mode) {
        world.restart();
        self.mode = mode;
        self.rewind_target = None;
        self.mark_cells_changed();
    }
}

const fn initial_mode(settings: &Settings) -> Mode {
    if settings.start() { Mode::Running } else { Mode::Waiting }
}
