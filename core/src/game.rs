//! The whole game behind one handle: the state machine and its screen.

use core::time::Duration;

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};

use crate::{
    memory::{Memory, OutOfMemory},
    play::{Button, Mode, Play},
    screen::{Pointer, Screen},
    settings::Settings,
    world::World,
};

/// The game: give it presses and the time, and let it draw.
///
/// It never reads a clock or sleeps. Each `now` is the time since some moment of your choice, and
/// [`deadline`](Self::deadline) says when it next needs to run.
pub struct Game<'a> {
    play: Play<'a>,
    screen: Screen<'a>,
}

impl<'a> Game<'a> {
    /// Sets up a game that shows `world` as it is now.
    ///
    /// # Errors
    ///
    /// If `memory` is too small.
    pub fn new(
        world: World<'a>,
        settings: Settings,
        now: Duration,
        memory: &mut Memory<'a>,
    ) -> Result<Self, OutOfMemory> {
        let screen = Screen::new(world.grid().size(), &settings, memory)?;
        Ok(Self { play: Play::new(world, settings, now), screen })
    }

    /// The grid and its generation.
    pub fn world(&self) -> &World<'a> {
        &self.play.world
    }

    /// Acts on a button.
    pub fn press(&mut self, button: Button, now: Duration) {
        let is_on_help = matches!(self.play.mode, Mode::Help { .. });
        let help_pages = if is_on_help { self.screen.help_pages(&self.play) } else { 1 };
        self.play.press(button, now, help_pages);
        self.screen.follow_press(button, &self.play);
    }

    /// Acts on a mouse or a finger. It can press buttons, zoom and pan, but never edits a cell.
    pub fn point(&mut self, pointer: Pointer, now: Duration) {
        if let Some(button) = self.screen.point(pointer, &self.play) {
            self.press(button, now);
        }
    }

    /// When [`tick`](Self::tick) next has work, or `None` if only the player can cause any.
    pub fn deadline(&self) -> Option<Duration> {
        self.play.deadline()
    }

    /// Moves on one generation, or ends the game, if the deadline has come.
    pub fn tick(&mut self, now: Duration) {
        self.play.tick(now);
    }

    /// Whether the game has ended, by Stop, by extinction or at its last generation.
    pub fn is_over(&self) -> bool {
        self.play.mode == Mode::Over
    }

    /// Shows a few words in place of the status line until Start is pressed.
    pub fn show_notice(&mut self, notice: &'static str) {
        self.screen.show_notice(notice);
    }

    /// Magnifies text and spacing by a whole number, for a display with very small pixels.
    pub fn set_scale(&mut self, scale: u32) {
        self.screen.set_scale(scale);
    }

    /// Has the next [`draw`](Self::draw) paint everything, for a display that has lost its picture.
    pub fn invalidate(&mut self) {
        self.screen.invalidate();
    }

    /// Paints what has changed since the last call, and says whether anything had.
    ///
    /// The screen is laid out for the size of `display`, from 128 by 64 up. If a pixel is one bit,
    /// live cells are lit.
    ///
    /// # Errors
    ///
    /// If `display` fails. The next call then paints everything.
    pub fn draw<D>(&mut self, display: &mut D) -> Result<bool, D::Error>
    where
        D: DrawTarget<Color: From<Rgb888>>,
    {
        self.screen.draw(&self.play, display)
    }
}
