//! [`App`]: handles the window's events, and reloads the game when its files change.

use std::{
    fmt::Display,
    time::{Duration, Instant},
};

use life_core::{Button, Mode, Pointer};
use life_simulator::play::{Keystroke, Session};
use winit::{
    application::ApplicationHandler,
    event::{KeyEvent, MouseButton, Touch, WindowEvent},
    event_loop::{ActiveEventLoop, EventLoopProxy},
    keyboard::{Key, ModifiersState, NamedKey},
    window::WindowId,
};

use super::{
    game_window::GameWindow,
    gestures::{Wheel, fills_screen, pointers_for},
    timer::Timer,
};
use crate::{
    follow::{Follower, Loaded},
    input::{Input, file_names},
    interrupt,
    stdio::Failure,
};

/// The most characters of a pattern's name that go in the window's title.
const MAX_NAME_LENGTH: usize = 80;

/// What another thread sends to the event loop: a game that it has loaded from changed files, or
/// `None` just to wake the loop.
pub type UserEvent = Option<Box<Loaded>>;

/// Reports the game's result as the window closes.
pub type Finish<'a> = &'a dyn Fn(&Session) -> Result<(), Failure>;

/// Everything that the event loop works with.
pub struct App<'a> {
    /// The failure that ended the game, if there was one.
    pub result: Result<(), Failure>,
    session: Session,
    finish: Finish<'a>,
    /// The title for the window when it opens.
    first_title: String,
    proxy: EventLoopProxy<UserEvent>,
    /// Watches the files of the current game, and loads them again when they change.
    follower: Option<Follower>,
    /// Watches a file that was dropped on the window. It replaces `follower` once the file loads.
    dropped_follower: Option<Follower>,
    timer: Timer,
    /// The game's time zero.
    epoch: Instant,
    /// `None` until the event loop lets the window be opened.
    window: Option<GameWindow>,
    modifiers: ModifiersState,
    wheel: Wheel,
}

/// Returns the error to show when the window cannot be opened or drawn.
pub fn failure(cause: impl Display) -> Failure {
    Failure::new(format_args!("the window failed: {cause}; try --terminal"))
}

impl<'a> App<'a> {
    /// Begins `session`, which was loaded from `inputs`.
    pub fn new(
        mut session: Session,
        inputs: Vec<Input>,
        proxy: EventLoopProxy<UserEvent>,
        finish: Finish<'a>,
    ) -> Self {
        session.file_names = file_names(&inputs);
        session.begin(Duration::ZERO);
        let waker = proxy.clone();
        let mut app = Self {
            result: Ok(()),
            first_title: title(&session, &inputs),
            session,
            finish,
            proxy,
            follower: None,
            dropped_follower: None,
            timer: Timer::new(move || _ = waker.send_event(None)),
            epoch: Instant::now(),
            window: None,
            modifiers: ModifiersState::empty(),
            wheel: Wheel::default(),
        };
        app.follower = Follower::suits(&inputs).then(|| app.follow(inputs, false));
        app
    }

    /// Starts watching `inputs`. They are loaded whenever they change, and at once if `loads_now`.
    fn follow(&self, inputs: Vec<Input>, loads_now: bool) -> Follower {
        let proxy = self.proxy.clone();
        let send = move |loaded| _ = proxy.send_event(Some(Box::new(loaded)));
        Follower::new(inputs.into(), self.session.setup().options, loads_now, send)
    }

    /// Switches to a game that has just been loaded, or shows why it could not be loaded.
    fn switch_to(&mut self, loaded: Loaded) {
        self.session.message = loaded.problem().unwrap_or_default();
        let is_from_dropped_file =
            self.dropped_follower.as_ref().is_some_and(|follower| follower.has_sent(&loaded));
        if is_from_dropped_file && loaded.session.is_ok() {
            self.follower = self.dropped_follower.take();
        }
        match (loaded.session, &self.window) {
            (Ok(mut session), Some(window)) => {
                session.file_names = file_names(&loaded.inputs);
                window.set_title(&title(&session, &loaded.inputs));
                self.session.replace_with(session, self.epoch.elapsed());
            }
            (Ok(_), None) => {}
            (Err(failure), _) => failure.print(),
        }
    }

    fn key(&mut self, event: &KeyEvent, now: Duration) {
        let key = match &event.logical_key {
            Key::Named(NamedKey::Space) => " ".into(),
            // The variants have the W3C's names.
            Key::Named(name) => format!("{name:?}"),
            other => other.to_text().unwrap_or_default().into(),
        };
        let (is_down, is_repeat) = (event.state.is_pressed(), event.repeat);
        if let Some(window) = &self.window
            && is_down
            && !is_repeat
            && fills_screen(&key, self.modifiers)
        {
            window.toggle_full_screen();
        } else {
            let shift = self.modifiers.shift_key();
            self.session.key(Keystroke { key: &key, is_down, is_repeat, shift }, now);
        }
    }
}

/// Returns the window's title, which names the first pattern and its file.
fn title(session: &Session, inputs: &[Input]) -> String {
    let first = match session.setup().name() {
        Some(name) => format!("{name:.MAX_NAME_LENGTH$} ({})", inputs[0].short_name()),
        None => inputs[0].short_name(),
    };
    match inputs.len() - 1 {
        0 => format!("{first} - Life"),
        others => format!("{first} and {others} more - Life"),
    }
}

impl ApplicationHandler<UserEvent> for App<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.window.is_none() {
            let board = self.session.setup().options.board;
            match GameWindow::open(events, &self.first_title, board, self.session.grid_size()) {
                Ok(window) => self.window = Some(window),
                Err(error) => self.result = Err(failure(error)),
            }
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        // Once the game is over the window is closing, and Start must not begin the game again.
        let Some(window) = self.window.as_mut().filter(|_| self.session.game.mode() != Mode::Over)
        else {
            return;
        };
        let now = self.epoch.elapsed();
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => {
                self.session.game.press(Button::Stop, now)
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.key(&event, now),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Focused(false) => self.session.release_keys(),
            WindowEvent::CursorMoved { position, .. } => {
                self.session.point(Pointer::Moved(window.pixel_at(position)), now);
            }
            WindowEvent::CursorLeft { .. } => self.session.point(Pointer::Left, now),
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => {
                self.session
                    .point(if state.is_pressed() { Pointer::Down } else { Pointer::Up }, now);
            }
            WindowEvent::Touch(Touch { phase, location, .. }) => {
                let moved = Pointer::Moved(window.pixel_at(location));
                for pointer in pointers_for(phase, moved) {
                    self.session.point(pointer, now);
                }
            }
            WindowEvent::MouseWheel { delta, .. } => {
                let notches = self.wheel.turn(delta);
                (0..notches.unsigned_abs()).for_each(|_| self.session.turn_wheel(notches > 0));
            }
            WindowEvent::DroppedFile(path) => {
                self.dropped_follower = Some(self.follow(vec![Input::File(path)], true))
            }
            WindowEvent::Resized(size) => window.resize(size),
            WindowEvent::RedrawRequested => {
                window.draw(&mut self.session);
                if let Err(error) = window.present() {
                    self.result = Err(failure(error));
                }
            }
            _ => {}
        }
    }

    fn user_event(&mut self, events: &ActiveEventLoop, event: UserEvent) {
        // A follower that has been replaced may still have a game on its way, which is ignored.
        let mut followers = self.follower.iter().chain(&self.dropped_follower);
        if let Some(loaded) = event
            && followers.any(|follower| follower.has_sent(&loaded))
            && self.session.game.mode() != Mode::Over
        {
            self.switch_to(*loaded);
        }
        // While a window is dragged on Windows, the timer's wake-up is all that comes.
        if cfg!(windows) {
            self.about_to_wait(events);
        }
    }

    /// Runs after every batch of events, the timer's wake-up included.
    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if interrupt::is_requested() {
            self.session.game.press(Button::Stop, self.epoch.elapsed());
        }
        let due = self.session.advance(|| self.epoch.elapsed());
        if self.session.game.mode() == Mode::Over || self.result.is_err() {
            return events.exit();
        }
        if let Some(window) = &mut self.window
            && window.draw(&mut self.session)
        {
            window.request_redraw();
        }
        self.timer.set(due.map(|due| self.epoch + due));
    }

    /// Closes the window, which must happen while the display is still connected, and reports.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.window = None;
        if self.result.is_ok() {
            self.result = (self.finish)(&self.session);
        }
    }
}
