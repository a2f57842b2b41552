//! The event loop's side of a game: input and the time go in, and pictures come out.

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
    input::Input,
    interrupt,
    stdio::Failure,
};

const LONGEST_NAME: usize = 80;

/// What another thread sends: a file that it has loaded, or nothing but a wake-up.
pub type UserEvent = Option<Box<Loaded>>;

pub type Finish<'a> = &'a dyn Fn(&Session) -> Result<(), Failure>;

pub struct App<'a> {
    pub result: Result<(), Failure>,
    session: Session,
    finish: Finish<'a>,
    first_title: String,
    proxy: EventLoopProxy<UserEvent>,
    follower: Option<Follower>,
    /// Of a dropped file, which takes the other's place only once it has loaded.
    dropped: Option<Follower>,
    timer: Timer,
    /// The game's time zero.
    epoch: Instant,
    frame: Option<GameWindow>,
    modifiers: ModifiersState,
    wheel: Wheel,
}

pub fn failure(cause: impl Display) -> Failure {
    Failure::new(format_args!("the window failed: {cause}; try --headless"))
}

impl<'a> App<'a> {
    pub fn new(
        mut session: Session,
        inputs: Vec<Input>,
        proxy: EventLoopProxy<UserEvent>,
        finish: Finish<'a>,
    ) -> Self {
        session.begin(Duration::ZERO);
        let waker = proxy.clone();
        let mut app = Self {
            result: Ok(()),
            first_title: title(&session, &inputs),
            session,
            finish,
            proxy,
            follower: None,
            dropped: None,
            timer: Timer::new(move || _ = waker.send_event(None)),
            epoch: Instant::now(),
            frame: None,
            modifiers: ModifiersState::empty(),
            wheel: Wheel::default(),
        };
        app.follower = Follower::suits(&inputs).then(|| app.follow(inputs, false));
        app
    }

    fn follow(&self, inputs: Vec<Input>, loads_now: bool) -> Follower {
        let proxy = self.proxy.clone();
        let send = move |loaded| _ = proxy.send_event(Some(Box::new(loaded)));
        Follower::new(inputs.into(), self.session.setup().options, loads_now, send)
    }

    fn take_over(&mut self, loaded: Loaded) {
        self.session.message = loaded.problem().unwrap_or_default();
        if let Some(dropped) =
            self.dropped.take_if(|it| loaded.session.is_ok() && it.has_sent(&loaded))
        {
            self.follower = Some(dropped);
        }
        match (loaded.session, &self.frame) {
            (Ok(session), Some(frame)) => {
                frame.set_title(&title(&session, &loaded.inputs));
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
        let (is_down, shift) = (event.state.is_pressed(), self.modifiers.shift_key());
        match &self.frame {
            Some(frame) if fills_screen(&key, self.modifiers) && is_down && !event.repeat => {
                frame.toggle_full_screen()
            }
            _ => {
                _ = self
                    .session
                    .key(Keystroke { key: &key, is_down, is_repeat: event.repeat, shift }, now)
            }
        }
    }
}

fn title(session: &Session, inputs: &[Input]) -> String {
    let first = match session.setup().name() {
        Some(name) => format!("{name:.LONGEST_NAME$} ({})", inputs[0].short_name()),
        None => inputs[0].short_name(),
    };
    match inputs.len() - 1 {
        0 => format!("{first} - Life"),
        others => format!("{first} and {others} more - Life"),
    }
}

impl ApplicationHandler<UserEvent> for App<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.frame.is_none() {
            let board = self.session.setup().options.board;
            match GameWindow::open(events, &self.first_title, board, self.session.grid_size()) {
                Ok(frame) => self.frame = Some(frame),
                Err(error) => self.result = Err(failure(error)),
            }
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        // On a board Start would begin again, but a window that is about to close must stay so.
        let Some(frame) = self.frame.as_mut().filter(|_| self.session.game.mode() != Mode::Over)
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
                self.session.point(Pointer::Moved(frame.pixel_at(position)), now);
            }
            WindowEvent::CursorLeft { .. } => self.session.point(Pointer::Left, now),
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => {
                self.session
                    .point(if state.is_pressed() { Pointer::Down } else { Pointer::Up }, now);
            }
            WindowEvent::Touch(Touch { phase, location, .. }) => {
                let moved = Pointer::Moved(frame.pixel_at(location));
                pointers_for(phase, moved).into_iter().for_each(|it| self.session.point(it, now));
            }
            WindowEvent::MouseWheel { delta, .. } => {
                let notches = self.wheel.turn(delta);
                (0..notches.unsigned_abs()).for_each(|_| self.session.turn_wheel(notches > 0));
            }
            WindowEvent::DroppedFile(path) => {
                self.dropped = Some(self.follow(vec![Input::File(path)], true))
            }
            WindowEvent::Resized(size) => frame.resize(size),
            WindowEvent::RedrawRequested => {
                frame.draw(&mut self.session);
                if let Err(error) = frame.present() {
                    self.result = Err(failure(error));
                }
            }
            _ => {}
        }
    }

    fn user_event(&mut self, events: &ActiveEventLoop, news: UserEvent) {
        let mut followers = self.follower.iter().chain(&self.dropped);
        if let Some(loaded) = news.filter(|loaded| followers.any(|it| it.has_sent(loaded)))
            && self.session.game.mode() != Mode::Over
        {
            self.take_over(*loaded);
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
        if let Some(frame) = &mut self.frame
            && frame.draw(&mut self.session)
        {
            frame.request_redraw();
        }
        self.timer.set(due.map(|due| self.epoch + due));
    }

    /// The window must go while the connection to the display is still open.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.frame = None;
        if self.result.is_ok() {
            self.result = (self.finish)(&self.session);
        }
    }
}
