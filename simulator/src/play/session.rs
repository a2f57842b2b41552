//! [`Session`]: one game, as a window, a web page or a terminal plays it.
//!
//! A game plays a *show*, which is a list of one or more patterns, called its *items*. A session has
//! no clock of its own: the caller passes the time in, and gets pictures out.

use std::{mem::replace, time::Duration};

use embedded_graphics::{
    pixelcolor::{BinaryColor, Rgb565, Rgb888},
    prelude::*,
};
use embedded_graphics_simulator::SimulatorDisplay;
use life_core::{
    Button, Mode, Theme,
    board::Pixels,
    game::Game,
    internal::{Playable, fits},
};

use super::{
    input::InputState,
    screen::{DesktopRenderer, ViewCommand, action_bounds, with_margin},
    timeline::Timeline,
};
use crate::{
    plane::Bounds,
    setup::{
        AnyShow, AnyWorld, Options, Setup, SetupError, Source, build_show, can_have_rainbow, set_up,
    },
};

/// The largest grid that opens shown whole. A larger one would have cells too small for lines
/// between them, so it opens on its live cells.
pub(super) const MAX_SHOWN_WHOLE: Size = Size::new(156, 120);

/// Text is magnified once for each whole multiple of this size that the screen has.
const BASE_SCREEN_SIZE: Size = Size::new(800, 500);
/// A fast game is drawn no more often than this, and steps for no longer before it reads input.
const FRAME_TIME: Duration = Duration::from_millis(16);

/// The pixels that a game is drawn on, for a screen or for a picture file.
pub type Canvas = SimulatorDisplay<Rgb888>;

/// A game, together with how it was set up and the state of the player's input.
pub struct Session {
    pub game: Game<Timeline, DesktopRenderer>,
    /// How each item of the show was set up.
    pub setups: Vec<Setup>,
    /// A message to show under the grid, such as the error in a file that was saved again.
    pub message: String,
    /// For each item that was read from a file, the file's name. The help shows it.
    pub file_names: Vec<Option<String>>,
    pub(super) input: InputState,
    /// Set once a grid with edges repeats: the names of its objects, or nothing if they were not counted.
    pub(super) cycle_census: Option<String>,
    /// The generation that was last drawn.
    drawn_generation: u64,
    /// The index of the item that was last drawn.
    drawn_item: usize,
}

impl Session {
    /// Sets up a game of one pattern.
    pub fn new(source: Source, options: Options) -> Result<Self, SetupError> {
        Ok(Self::from_items(vec![set_up(source, options)?]))
    }

    /// Creates a game at generation 0 and time zero. There must be at least one item, and all must
    /// have been set up with the same options.
    pub fn from_items(items: Vec<(AnyWorld, Setup)>) -> Self {
        let (show, setups) = build_show(items);
        let mut game =
            Game::from_parts(Timeline::new(show), DesktopRenderer::new(&setups[0].options));
        game.begin(setups[0].settings, Duration::ZERO);
        let mut session = Self {
            game,
            setups,
            message: String::new(),
            file_names: Vec::new(),
            cycle_census: None,
            input: InputState::default(),
            drawn_generation: 0,
            drawn_item: 0,
        };
        if !session.setup().options.is_headless {
            // `set_up` has already refused any item that cannot have the theme.
            let _ = session.apply_theme();
        }
        session
    }

    /// Starts or stops keeping hues, to suit the theme in the game's settings.
    ///
    /// # Errors
    ///
    /// If the theme is the rainbow, and an item's grid is too large for it or has no edges.
    pub fn apply_theme(&mut self) -> Result<(), String> {
        let mut has_rainbow = self.game.settings().theme() == Theme::Rainbow;
        let board = self.setup().options.board;
        for world in self.show().playlist.worlds().chain([self.world()]) {
            let size = world.state().cells.size();
            has_rainbow =
                has_rainbow && can_have_rainbow(size, world.plane().is_none(), board.as_ref())?;
        }
        self.game.world_mut().set_rainbow(has_rainbow);
        Ok(())
    }

    /// Returns the show, at the current generation.
    pub fn show(&self) -> &AnyShow {
        &self.game.world().current
    }

    /// Returns the world of the item that is playing.
    pub fn world(&self) -> &AnyWorld {
        &self.show().world
    }

    /// Returns how the item that is playing was set up.
    pub fn setup(&self) -> &Setup {
        &self.setups[self.show().index()]
    }

    /// Returns a size that holds both the current grid and every item's first grid. With no edges,
    /// a grid counts as its live cells and a margin.
    pub fn grid_size(&self) -> Size {
        let first_sizes = self.show().playlist.worlds().map(grid_size);
        first_sizes.fold(grid_size(self.world()), Size::component_max)
    }

    /// Returns the size of the current grid or, with no edges, of what a following view shows. That
    /// leaves out escaping ships.
    pub(crate) fn followed_size(&self) -> Size {
        if self.world().plane().is_none() {
            return grid_size(self.world());
        }
        let [width, height] = action_bounds(self.game.world()).map_or([0; 2], Bounds::sides);
        with_margin(Size::new(width as u32, height as u32))
    }

    /// Returns the factor, up to 1, by which a screen must multiply its pixel values to show the
    /// game's brightness. A simulated board has the same steps of brightness as the real one.
    pub fn dimming(&self) -> f32 {
        let (level, levels) = self.light_level();
        // A screen's light is roughly proportional to the square of a pixel's value.
        (f32::from(level) / f32::from(levels)).sqrt()
    }

    /// Returns the current level of brightness, and the number of levels.
    pub fn light_level(&self) -> (u16, u16) {
        let (percent, board) = (self.game.settings().brightness(), self.setup().options.board);
        board.map_or((percent.into(), 100), |board| (board.level(percent), board.levels()))
    }

    /// Starts the game's clock at `now`, and points the view at the first grid.
    pub fn begin(&mut self, now: Duration) {
        self.game.begin(self.game.settings(), now);
        self.show_first_grid();
    }

    /// Shows a small grid whole, and follows the action on a large one or with no edges.
    fn show_first_grid(&mut self) {
        if self.setup().options.board.is_none() {
            let world = self.world();
            let is_small = world.plane().is_none() && fits(grid_size(world), MAX_SHOWN_WHOLE);
            let command = if is_small { ViewCommand::Fit } else { ViewCommand::Follow };
            self.game.renderer_mut().move_view(command);
        }
    }

    /// Replaces this game with `next`, and begins it. The player's choices of speed, brightness and
    /// explanations carry over.
    pub fn replace_with(&mut self, next: Self, now: Duration) {
        let last = replace(self, next).game;
        self.game.set_settings(last.settings(), now);
        self.game.renderer_mut().explains = last.renderer().explains;
        self.begin(now);
    }

    /// Zooms, pans or refits the view, from the next picture on.
    pub fn move_view(&mut self, command: ViewCommand) {
        // A board's screen always shows the whole grid.
        if self.shows_grid() && self.setup().options.board.is_none() {
            self.game.renderer_mut().move_view(command);
        }
    }

    /// Takes the steps that are due, for at most one frame's time.
    ///
    /// Returns when to call this again, or `None` if nothing will happen until the player acts. The
    /// caller should draw, and then wait for that time or for input.
    pub fn advance(&mut self, clock: impl Fn() -> Duration) -> Option<Duration> {
        let frame_end = clock() + FRAME_TIME;
        loop {
            let (due, now) = (self.game.deadline()?, clock());
            if now < due || now >= frame_end {
                return Some(due.max(frame_end));
            }
            self.tick(now);
        }
    }

    /// Takes one step, if one is due at `now`.
    pub fn tick(&mut self, now: Duration) {
        // The core would end a game that can go no further, but only Stop or extinction should.
        let is_running = self.game.mode() == Mode::Running && self.game.rewind_target().is_none();
        if is_running && self.game.world().halt_reason().is_some() {
            return self.game.press(Button::Pause, now);
        }
        self.game.tick(now);
        self.game.world_mut().keep_copy_if_due(now);
        self.game.world_mut().keep_lookahead_ahead();
    }

    /// Resizes `canvas` for a screen of `size` pixels, and [draws](Self::draw) on it. A simulated
    /// board keeps its own size.
    ///
    /// Text is magnified by `density`, which is the number of physical pixels in a logical one, and
    /// further on a very large screen.
    pub fn resize_and_draw(&mut self, canvas: &mut Canvas, size: Size, density: u32) -> bool {
        let size = self.setup().options.board.map_or(size, |board| board.screen);
        if canvas.size() != size {
            *canvas = Canvas::new(size);
        }
        let Size { width, height } = size.component_div(BASE_SCREEN_SIZE);
        self.draw(canvas, density.max(width.min(height)))
    }

    /// Brings `canvas` up to date, and returns whether any pixel may have changed. Text and spacing
    /// are magnified by `scale`.
    pub fn draw(&mut self, canvas: &mut Canvas, scale: u32) -> bool {
        self.prepare(scale);
        // Drawing through the board's own colour type gives exactly the board's pixels.
        let Ok(has_changed) = match self.setup().options.board.map(|board| board.pixels) {
            Some(Pixels::Lcd) => self.game.draw(&mut canvas.color_converted::<Rgb565>()),
            Some(pixels) if pixels.is_monochrome() => {
                self.game.draw(&mut canvas.color_converted::<BinaryColor>())
            }
            _ => self.game.draw(canvas),
        };
        has_changed
    }

    /// Gives the renderer what it needs for the next picture, beyond the world itself.
    pub(super) fn prepare(&mut self, scale: u32) {
        // After a restart the view could be far from the cells, so it is reset. Stepping back to
        // generation 0 is not a restart, and can be told apart because it pauses the game.
        let (generation, item) = (self.show().state().generation, self.show().index());
        let is_back_at_start =
            replace(&mut self.drawn_generation, generation) > 0 && generation == 0;
        let is_new_item = replace(&mut self.drawn_item, item) != item;
        if is_new_item {
            self.cycle_census = None;
        }
        if is_new_item || (is_back_at_start && self.game.mode() != Mode::Paused) {
            self.show_first_grid();
        }
        // A step that the player takes with a key does not pass through `tick`. The test comes first
        // because `world_mut` causes a redraw, and a window that always redraws never sleeps.
        if self.game.world().lookahead_lags() {
            self.game.world_mut().keep_lookahead_ahead();
        }
        self.update_cycle_census();
        let presentation = self.presentation(scale);
        if self.game.renderer().presentation != presentation {
            self.game.renderer_mut().presentation = presentation;
        }
    }

    /// Returns whether the grid is on the screen, and not the help or the end of the game.
    pub fn shows_grid(&self) -> bool {
        !matches!(self.game.mode(), Mode::Help | Mode::Over)
    }
}

/// Returns the size of a world's grid or, with no edges, of its live cells and a margin.
fn grid_size(world: &AnyWorld) -> Size {
    let size = world.shape().area.size;
    if world.plane().is_some() { with_margin(size) } else { size }
}
