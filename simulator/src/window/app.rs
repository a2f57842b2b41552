//! The event loop's side of a game: input and the time go in, and pictures come out.

use std::{
    error::Error,
    time::{Duration, Instant},
};

use life_core::{Board, Button, Game, Pointer};
use winit::{
    application::ApplicationHandler,
    event::{ElementState, MouseButton, MouseScrollDelta, WindowEvent},
    event_loop::ActiveEventLoop,
    window::WindowId,
};

use super::{frame::Frame, keys, timer::Timer};
use crate::interrupt;

/// A fast game is drawn no more often than this, and steps no longer between looks at the input.
const FRAME_TIME: Duration = Duration::from_millis(16);

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_PER_NOTCH: f64 = 50.0;

pub struct App<'a> {
    pub game: Game<'a>,
    pub failure: Option<Box<dyn Error>>,
    title: String,
    board: Option<Board>,
    timer: Timer,
    /// The game's time zero.
    epoch: Instant,
    frame: Option<Frame>,
    /// Scrolling that does not yet make a whole notch.
    notches: f64,
}

impl<'a> App<'a> {
    pub fn new(game: Game<'a>, title: String, board: Option<Board>, timer: Timer) -> Self {
        let epoch = Instant::now();
        Self { game, failure: None, title, board, timer, epoch, frame: None, notches: 0.0 }
    }

    fn scroll(&mut self, delta: MouseScrollDelta, now: Duration) {
        self.notches += match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines.into(),
            MouseScrollDelta::PixelDelta(pixels) => pixels.y / PIXELS_PER_NOTCH,
        };
        let wheel = if self.notches > 0.0 { Pointer::WheelUp } else { Pointer::WheelDown };
        for _ in 0..self.notches.abs() as u8 {
            self.game.point(wheel, now);
        }
        self.notches = self.notches.fract();
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.frame.is_none() {
            match Frame::open(events, &self.title, self.board, self.game.world().grid().size()) {
                Ok(frame) => self.frame = Some(frame),
                Err(error) => self.failure = Some(error),
            }
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        // On a board Start would begin again, but a window that is about to close must stay so.
        let Some(frame) = self.frame.as_mut().filter(|_| !self.game.is_over()) else { return };
        let now = self.epoch.elapsed();
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => {
                self.game.press(Button::Stop, now)
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                if let Some(button) = keys::button_for(&event, self.board.is_some()) {
                    self.game.press(button, now);
                }
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.game.point(Pointer::Moved(frame.pixel_at(position)), now);
            }
            WindowEvent::CursorLeft { .. } => self.game.point(Pointer::Left, now),
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => {
                let is_down = state == ElementState::Pressed;
                self.game.point(if is_down { Pointer::Down } else { Pointer::Up }, now);
            }
            WindowEvent::MouseWheel { delta, .. } => self.scroll(delta, now),
            WindowEvent::Resized(size) => frame.resize(size),
            WindowEvent::RedrawRequested => {
                frame.draw(&mut self.game);
                if let Err(error) = frame.present() {
                    self.failure = Some(error.into());
                }
            }
            _ => {}
        }
    }

    /// Runs after every batch of events, the timer's wake-up included.
    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let frame_end = self.epoch.elapsed() + FRAME_TIME;
        if interrupt::is_requested() {
            self.game.press(Button::Stop, self.epoch.elapsed());
        }
        while let Some(due) = self.game.deadline() {
            let now = self.epoch.elapsed();
            if now < due || now >= frame_end {
                break;
            }
            self.game.tick(now);
        }
        if self.game.is_over() || self.failure.is_some() {
            return events.exit();
        }
        if let Some(frame) = &mut self.frame
            && frame.draw(&mut self.game)
        {
            frame.request_redraw();
        }
        self.timer.set(self.game.deadline().map(|due| self.epoch + due.max(frame_end)));
    }

    /// The window must go while the connection to the display is still open.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.frame = None;
    }
}
