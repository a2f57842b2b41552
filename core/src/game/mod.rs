//! The whole game behind one handle: the world, the state machine and the screen.

pub(crate) mod fixed;
pub(crate) mod keys;
pub(crate) mod play;
pub(crate) mod screen;
pub(crate) mod settings;
pub(crate) mod speed;

use core::{fmt, time::Duration};

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};

use crate::{
    game::keys::Button,
    game::play::{Mode, Play},
    game::screen::{Pointer, Screen, Shown, Sight, framed},
    game::settings::Settings,
    game::speed::Speed,
    grid::cells::Cells,
    grid::lazy::Lazy,
    grid::storage::Storage,
    world::World,
};

/// The game, in any [`Storage`]: give it presses and the time, and let it draw.
/// [`FixedGame`](crate::FixedGame) is the usual one.
///
/// It never reads a clock or sleeps. Each `now` is the time since some moment of your choice, and
/// [`deadline`](Self::deadline) says when it next needs to run.
pub struct Game<S> {
    world: World<S>,
    play: Lazy<Play>,
    screen: Lazy<Screen>,
    shown: Shown<S>,
}

impl<S: Storage> Game<S> {
    /// Begins afresh with these settings, from the world as it is now.
    pub fn begin(&mut self, settings: Settings, now: Duration) {
        *self.play = Play::new(settings, now);
        self.screen.begin();
    }

    /// The grid and its generation.
    pub fn world(&self) -> &World<S> {
        &self.world
    }

    /// The world, to set up or to run without the game's timer.
    pub fn world_mut(&mut self) -> &mut World<S> {
        self.play.revision += 1;
        &mut self.world
    }

    /// The cells that a picture of the game shows: its grid, or with no edges the live cells and a
    /// margin.
    pub fn shown_size(&self) -> Size {
        let size = self.world.area().size;
        if self.world.is_unbounded() { framed(size) } else { size }
    }

    /// What the game is doing.
    pub fn mode(&self) -> Mode {
        self.play.mode()
    }

    /// The speed in force.
    pub fn speed(&self) -> Speed {
        self.play.speed
    }

    /// How bright the display should be, from 1 to 100. Dimming it is up to you.
    pub fn brightness(&self) -> u8 {
        self.play.brightness
    }

    /// The settings, with any that the player has changed.
    pub fn settings(&self) -> Settings {
        let Play { settings, speed, brightness, explains, .. } = *self.play;
        Settings { speed, brightness, explain: explains, ..settings }
    }

    /// Acts on a button.
    pub fn press(&mut self, button: Button, now: Duration) {
        let help_pages = match button {
            Button::Help => self.screen.help_pages(&sight(&self.play, &self.world)),
            _ => 0,
        };
        self.play.press(&mut self.world, button, now, help_pages);
        self.screen.follow_press(button, &sight(&self.play, &self.world));
    }

    /// Acts on a mouse or a finger. It can press buttons, zoom and pan, but never edits a cell.
    pub fn point(&mut self, pointer: Pointer, now: Duration) {
        if let Some(button) = self.screen.point(pointer, &sight(&self.play, &self.world)) {
            self.press(button, now);
        }
    }

    /// When [`tick`](Self::tick) next has work, or `None` if only the player can cause any.
    pub fn deadline(&self) -> Option<Duration> {
        self.play.deadline(&self.world)
    }

    /// Moves on one generation, or ends the game, if the deadline has come.
    pub fn tick(&mut self, now: Duration) {
        self.play.tick(&mut self.world, now);
    }

    /// Whether the game has ended, by Stop, by extinction or at its last generation.
    pub fn is_over(&self) -> bool {
        self.mode() == Mode::Over
    }

    /// Shows a few words in place of the status line until Start is pressed. On a display too small
    /// for one, an exclamation mark hides the first three generations.
    pub fn show_notice(&mut self, notice: &'static str) {
        self.screen.show_notice(notice);
    }

    /// Shows a few lines under the grid, until it is called with none. On a board's screen, they
    /// take the place of the status line.
    #[cfg(feature = "desktop")]
    pub fn show_message(&mut self, message: &str) {
        self.screen.show_message(message);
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
    /// The screen is laid out for the size of `display`. From 128 by 64 up it has the status line
    /// and the buttons, and below that the grid alone. If a pixel is one bit, live cells are lit.
    ///
    /// # Errors
    ///
    /// If `display` fails. The next call then paints everything.
    pub fn draw<D>(&mut self, display: &mut D) -> Result<bool, D::Error>
    where
        D: DrawTarget<Color: From<Rgb888>>,
    {
        self.screen.draw(&sight(&self.play, &self.world), &mut self.shown, display)
    }

    pub(crate) const fn with_world(world: World<S>, alive: S, was_alive: S) -> Self {
        let shown = Shown { alive: Cells::blank(alive), was_alive: Cells::blank(was_alive) };
        Self { world, play: Lazy::Fresh, screen: Lazy::Fresh, shown }
    }
}

fn sight<'a>(play: &'a Play, world: &'a World<impl Storage>) -> Sight<'a> {
    Sight {
        play,
        cells: world.grid().plane(),
        previous: world.previous(),
        shape: world.shape(),
        origin: world.origin(),
        rule: world.rule(),
        edges: world.edges(),
        sequel: world.sequel(),
        age: world.age(),
        edge_age: world.edge_age(),
        period: world.period(),
    }
}

/// An empty grid that waits for Start.
impl<S: Storage + Default> Default for Game<S> {
    fn default() -> Self {
        Self::with_world(World::default(), S::default(), S::default())
    }
}

impl<S: Storage> fmt::Debug for Game<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut game = f.debug_struct("Game");
        game.field("mode", &self.mode()).field("speed", &self.speed()).field("world", &self.world);
        game.finish_non_exhaustive()
    }
}
