//! A session with a display and a simulated clock, to play as a person would.

use std::time::Duration;

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use embedded_graphics_simulator::SimulatorDisplay;
use life_core::Pointer;
use life_simulator::{
    play::{Canvas, Keystroke, Session},
    setup::Options,
};

use crate::{font::Font, support::session};

pub const DESKTOP: Size = Size::new(800, 600);

/// Plays a session, and redraws its canvas after every action.
pub struct Player {
    pub session: Session,
    pub canvas: Canvas,
    pub scale: u32,
    now: Duration,
}

impl Player {
    pub fn new(file: &str, options: &Options, size: Size) -> Self {
        let (session, canvas) = (session(file, options), Canvas::new(size));
        let mut player = Self { session, canvas, scale: 1, now: Duration::ZERO };
        player.draw();
        player
    }

    pub fn on_desktop(file: &str) -> Self {
        Self::new(file, &Options::default(), DESKTOP)
    }

    pub fn display(&self) -> &SimulatorDisplay<Rgb888> {
        &self.canvas
    }

    /// Begins the game as a window does, which points the view at the first grid.
    pub fn begin(&mut self) -> &mut Self {
        self.session.begin(self.now);
        self.draw()
    }

    pub fn draw(&mut self) -> &mut Self {
        self.session.draw(&mut self.canvas, self.scale);
        self
    }

    /// Presses a key, given by its W3C name, perhaps after `Shift+`.
    pub fn press(&mut self, name: &str) -> &mut Self {
        let key = name.strip_prefix("Shift+").unwrap_or(name);
        assert!(
            self.session.key(Keystroke { shift: key != name, ..Keystroke::new(key) }, self.now)
        );
        self.draw()
    }

    pub fn point(&mut self, actions: &[Pointer]) -> &mut Self {
        actions.iter().for_each(|&action| self.session.point(action, self.now));
        self.draw()
    }

    /// Turns the wheel. Positive notches zoom in.
    pub fn turn_wheel(&mut self, notches: i32) -> &mut Self {
        (0..notches.abs()).for_each(|_| self.session.turn_wheel(notches > 0));
        self.draw()
    }

    /// Lets time pass, and ticks on each deadline.
    pub fn wait(&mut self, millis: u64) -> &mut Self {
        self.now += Duration::from_millis(millis);
        while let Some(due) = self.session.game.deadline().filter(|&due| due <= self.now) {
            self.session.tick(if due.is_zero() { self.now } else { due });
        }
        self.draw()
    }

    /// Returns where `text` stands on the display, in any two colours.
    pub fn find(&self, text: &str, font: Font) -> Option<Point> {
        font.stencil(text).find(self.display())
    }
}
