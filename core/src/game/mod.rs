//! The whole game: a world, a timer, the player's commands, and a screen with buttons and help.
//!
//! Most programs use it through the alias [`FixedGame`].

pub(crate) mod keys;
pub(crate) mod screen;
pub(crate) mod settings;
pub(crate) mod speed;
pub(crate) mod state;
pub(crate) mod text;

use core::{fmt, time::Duration};

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};

use self::{
    keys::Button,
    screen::{
        Screen,
        grid_renderer::GridRenderer,
        help::HelpLine,
        layout::Layout,
        palette::{ColorDepth, Palette},
        pointer::Pointer,
        renderer::Renderer,
        status::StatusText,
    },
    settings::{Controls, Settings},
    state::{Mode, PlayState},
};
use crate::{
    grid::{
        Fixed, Storage,
        rule::{Edges, Rule},
        storage::words_for,
    },
    pattern::{PatternError, parse::Pattern},
    world::{Plan, Playable, Sequel, World},
    zero_init::ZeroInit,
};

/// A [`Game`] on a grid of `WIDTH` by `HEIGHT` cells that needs no heap. `Game` has the methods.
///
/// The default for `WORDS` holds up to 32 by 32 cells. For a larger grid, compute it with
/// [`words_for`]:
///
/// ```
/// use life_core::{FixedGame, words_for};
///
/// let game = FixedGame::<128, 45, { words_for(128, 45) }>::new();
/// assert_eq!(game.world().cells().size().width, 128);
/// ```
///
/// A game with too few words does not compile:
///
/// ```compile_fail,E0080
/// let game = life_core::FixedGame::<128, 45>::new();
/// ```
pub type FixedGame<
    const WIDTH: u32 = 20,
    const HEIGHT: u32 = 10,
    const WORDS: usize = { words_for(32, 32) },
> = Game<World<Fixed<WIDTH, HEIGHT, WORDS>>, GridRenderer<Fixed<WIDTH, HEIGHT, WORDS>>>;

/// The Game of Life with a timer, a status line, buttons and help. Name it through [`FixedGame`]
/// or [`BoardGame`](crate::board::BoardGame), which choose the world `W` and the renderer `R`.
///
/// A game never reads a clock or sleeps. Each `now` that you pass is the time since a fixed moment
/// of your choice, such as power-on. Your loop does three things:
///
/// 1. It calls [`draw`](Self::draw), which paints only what has changed.
/// 2. It sleeps until the [`deadline`](Self::deadline), or until the player does something.
/// 3. It passes on any [`press`](Self::press), and calls [`tick`](Self::tick).
///
/// ```
/// use core::time::Duration;
/// use life_core::{Button, FixedGame, Settings};
///
/// # use embedded_graphics::{pixelcolor::Rgb565, prelude::Size};
/// # let mut display = embedded_graphics_simulator::SimulatorDisplay::<Rgb565>::new(Size::new(240, 135));
/// # let mut presses = [Button::Start].into_iter();
/// # let mut sleep_until = |deadline: Option<Duration>| (deadline.unwrap_or_default(), presses.next());
/// let mut game = FixedGame::<20, 10>::new();
/// game.load("OO")?;
/// game.begin(Settings::new(), Duration::ZERO);
/// while !game.is_over() {
///     game.draw(&mut display)?;
///     let (now, press) = sleep_until(game.deadline());
///     if let Some(button) = press {
///         game.press(button, now);
///     }
///     game.tick(now);
/// }
/// // Two cells alone die in the first step.
/// assert_eq!(game.world().generation(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Game<W, R> {
    world: W,
    /// Draws the grid in the middle of the screen.
    renderer: R,
    /// The mode, the settings and the timer.
    play: ZeroInit<PlayState>,
    /// Draws everything around the grid, and remembers what the display shows.
    screen: ZeroInit<Screen>,
}

/// Creating a [`FixedGame`], and choosing what it plays.
impl<S: Storage> Game<World<S>, GridRenderer<S>> {
    /// Creates a game that has no live cells, and waits for Start.
    ///
    /// A new game is all zero bytes, so in a `static` it takes no flash. No method copies it onto
    /// the stack.
    pub const fn new() -> Self {
        Self::from_parts(World::EMPTY, GridRenderer::EMPTY)
    }

    /// Makes a [pattern](crate::pattern) in plaintext or RLE the first grid, and goes back to
    /// generation 0. The pattern is centred.
    ///
    /// If the text names a rule or edges, those apply until the next load. Otherwise the game uses
    /// those from [`set_rule`](Self::set_rule) and [`set_edges`](Self::set_edges).
    ///
    /// # Errors
    ///
    /// If the text is malformed, or its live cells do not fit. The game is then unchanged.
    pub fn load(&mut self, text: &str) -> Result<(), PatternError> {
        let pattern = Pattern::parse(text, S::SIZE)?;
        self.world_mut().load(pattern.rule(), pattern.edges(), |cells| pattern.draw(cells));
        self.invalidate();
        Ok(())
    }

    /// Makes the cells at these columns and rows the first grid, and goes back to generation 0.
    /// Cells outside the grid are ignored.
    ///
    /// ```
    /// use life_core::{FixedGame, FixedGrid};
    ///
    /// let mut game = FixedGame::<4, 3>::new();
    /// game.load_cells([(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]);
    /// assert_eq!(game.world().cells().to_string(), ".O..\n..O.\nOOO.\n");
    ///
    /// // Or compose the first grid with the methods of a `FixedGrid`.
    /// let mut grid = FixedGrid::<4, 3>::new();
    /// grid.soup(7);
    /// grid.unset(0, 0);
    /// game.load_cells(grid.live_cells());
    /// assert_eq!(game.world().cells(), grid.cells());
    /// ```
    pub fn load_cells(&mut self, live_cells: impl IntoIterator<Item = (u32, u32)>) {
        self.world_mut().load(None, None, |cells| {
            for (x, y) in live_cells {
                cells.set(x, y, true);
            }
        });
        self.invalidate();
    }

    /// Makes the game play one random soup after another, for ever, with this rule and these
    /// edges. Each soup is replaced when it has died or started to repeat.
    ///
    /// A seed always gives the same soups. For new ones at each power-on, take it from your chip's
    /// random number generator.
    ///
    /// ```
    /// use core::time::Duration;
    /// use life_core::{Edges, FixedGame, Settings};
    ///
    /// // HighLife on a torus.
    /// let mut game = FixedGame::<16, 16>::new();
    /// game.load_soups(42, "B36/S23".parse()?, Edges::Wrapped);
    /// game.begin(Settings::new().with_start(true), Duration::ZERO);
    ///
    /// for _ in 0..10_000 {
    ///     game.tick(game.deadline().expect("the game never ends"));
    /// }
    /// assert_eq!(game.world().generation(), 10_000);
    /// # Ok::<(), life_core::RuleError>(())
    /// ```
    pub fn load_soups(&mut self, seed: u64, rule: Rule, edges: Edges) {
        let plan = Plan { rule, edges, is_soup: true, seed, sequel: Sequel::Soup };
        // The compiler has already checked that fixed storage has room for its own size.
        let _ = self.world_mut().set_up(S::SIZE, plan, |_| ());
        self.invalidate();
    }

    /// Changes the rule, and goes back to the first grid. The default is Conway's rule.
    ///
    /// ```
    /// use core::time::Duration;
    /// use life_core::{Button, FixedGame};
    ///
    /// // Under the rule "Seeds", two neighbours give birth, and no cell survives.
    /// let mut game = FixedGame::<4, 3>::new();
    /// game.set_rule("B2/S".parse()?);
    /// game.load("OO")?;
    /// game.press(Button::Step, Duration::ZERO);
    /// assert_eq!(game.world().cells().to_string(), ".OO.\n....\n.OO.\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_rule(&mut self, rule: Rule) {
        self.world_mut().set_rule(rule);
        self.invalidate();
    }

    /// Changes what lies beyond the grid's edges, and goes back to the first grid. The default is
    /// [`Edges::Dead`].
    pub fn set_edges(&mut self, edges: Edges) {
        self.world_mut().set_edges(edges);
        self.invalidate();
    }
}

/// Running any game.
impl<W: Playable, R: Renderer<W>> Game<W, R> {
    /// Applies `settings`, and starts the timer at `now`. The game then waits for Start, or runs at
    /// once if the settings [say so](Settings::with_start). The cells stay as they are.
    pub fn begin(&mut self, settings: Settings, now: Duration) {
        *self.play = PlayState::new(settings, now);
        self.screen.notice = None;
        self.invalidate();
    }

    /// The current settings, including any speed or brightness that the player has chosen.
    pub fn settings(&self) -> Settings {
        self.play.settings
    }

    /// Changes the settings in the middle of a game. The mode and the generation stay as they are.
    pub fn set_settings(&mut self, settings: Settings, now: Duration) {
        self.play.set_settings(settings, now);
        self.invalidate();
    }

    /// Returns the [world](World), which has the cells and the generation count.
    pub fn world(&self) -> &W {
        &self.world
    }

    /// Returns the world for changing, as with [`World::set_up`].
    pub fn world_mut(&mut self) -> &mut W {
        self.play.mark_cells_changed();
        &mut self.world
    }

    /// Whether the game is waiting, running, paused, showing its help, or over.
    pub fn mode(&self) -> Mode {
        self.play.mode()
    }

    /// Whether the game has ended: by Stop, because every cell has died, or at its last generation.
    pub fn is_over(&self) -> bool {
        self.mode() == Mode::Over
    }

    /// The generation that [`Button::StepBack`] is going back to, until the game has reached it.
    /// Going back replays the game from its first grid, one step in each tick.
    pub fn rewind_target(&self) -> Option<u64> {
        self.play.rewind_target(&self.world)
    }

    /// Whether a press of `button` would do anything now.
    pub fn is_enabled(&self, button: Button) -> bool {
        let has_no_room_for_help = button == Button::Help && self.screen.is_small();
        self.play.is_enabled(&self.world, button) && !has_no_room_for_help
    }

    /// Carries out a command from the player. A button that is not [enabled](Self::is_enabled) is
    /// ignored.
    pub fn press(&mut self, button: Button, now: Duration) {
        // Counting the pages means laying out the whole help, so only Help does it.
        let help_pages = match button {
            Button::Help => self.screen.help_pages(&self.play, &self.world, &self.renderer),
            _ => 0,
        };
        self.play.press(&mut self.world, button, now, help_pages);
        if matches!(self.mode(), Mode::Running | Mode::Paused) {
            self.screen.notice = None;
        }
    }

    /// Passes on an event from a mouse. It can press the buttons on the screen, but never edits a
    /// cell. [`Pointer`] has an example. For a touch screen, use [`touch`](Self::touch).
    pub fn point(&mut self, pointer: Pointer, now: Duration) {
        if let Some(button) = self.screen.point(pointer) {
            self.press(button, now);
        }
    }

    /// Passes on a reading from a touch screen: the pixel that is touched, or `None` if there is no
    /// touch. Call it each time that you poll the controller.
    ///
    /// A button on the screen lights up under the finger, and acts when the finger is lifted.
    ///
    /// ```
    /// use core::time::Duration;
    /// use embedded_graphics::prelude::*;
    /// use life_core::{FixedGame, Mode};
    ///
    /// # use embedded_graphics::pixelcolor::Rgb565;
    /// # let mut display = embedded_graphics_simulator::SimulatorDisplay::<Rgb565>::new(Size::new(320, 240));
    /// let mut game = FixedGame::<20, 10>::new();
    ///
    /// // A tap on Start, at the bottom left of a display of 320 by 240.
    /// for reading in [None, Some(Point::new(50, 228)), Some(Point::new(52, 229)), None] {
    ///     game.touch(reading, Duration::ZERO);
    ///     game.draw(&mut display)?;
    /// }
    /// assert_eq!(game.mode(), Mode::Running);
    /// # Ok::<(), core::convert::Infallible>(())
    /// ```
    pub fn touch(&mut self, position: Option<Point>, now: Duration) {
        let Some(position) = position else {
            // A lifted finger releases the button, and has then left the screen.
            self.point(Pointer::Up, now);
            self.point(Pointer::Left, now);
            return;
        };
        self.point(Pointer::Moved(position), now);
        if !self.screen.is_pointer_down() {
            self.point(Pointer::Down, now);
        }
    }

    /// The time at which [`tick`](Self::tick) next has work to do. `None` means that nothing will
    /// happen until the player acts, so the processor can sleep until then.
    pub fn deadline(&self) -> Option<Duration> {
        self.play.deadline(&self.world, self.has_no_way_to_start())
    }

    /// Advances one generation, or ends the game, if the [deadline](Self::deadline) has come.
    /// Calling it early does nothing.
    ///
    /// If the game was last drawn on a display too small for its [buttons](Controls::Buttons), the
    /// player cannot press Start. The first step is then due without it, and starts the game.
    pub fn tick(&mut self, now: Duration) {
        let skips_waiting = self.has_no_way_to_start();
        self.play.tick(&mut self.world, now, skips_waiting);
    }

    /// Shows a few words in place of the status line, until the player starts the game.
    ///
    /// A display that is too small for text shows an exclamation mark instead, during the first
    /// three generations.
    pub fn show_notice(&mut self, notice: &'static str) {
        self.screen.notice = Some(notice);
    }

    /// Makes the next [`draw`](Self::draw) paint everything. Call it if the display has lost its
    /// picture, or you have drawn over it.
    pub fn invalidate(&mut self) {
        self.screen.invalidate();
    }

    /// Paints what has changed since the last call. Returns whether anything had changed, so that
    /// a buffered display is flushed only when it needs to be.
    ///
    /// The screen is laid out for the size of `display`. From 128 by 64 pixels up, it has the
    /// status line and the buttons. A smaller display shows only the grid. On a monochrome
    /// display, live cells are lit.
    ///
    /// # Errors
    ///
    /// If `display` fails. The next call then paints everything.
    pub fn draw<D>(&mut self, display: &mut D) -> Result<bool, D::Error>
    where
        D: DrawTarget<Color: From<Rgb888>>,
    {
        self.screen.draw(&self.play, &self.world, &mut self.renderer, display)
    }

    /// Whether the player's only Start button is one that the display has no room to show.
    fn has_no_way_to_start(&self) -> bool {
        self.screen.is_small() && self.play.settings.controls() == Controls::Buttons
    }
}

/// For the simulator, which has its own world and renderer, and also shows the game as text.
#[doc(hidden)]
impl<W: Playable, R: Renderer<W>> Game<W, R> {
    /// Creates a game of any world and renderer, with the default settings.
    pub const fn from_parts(world: W, renderer: R) -> Self {
        Self { world, renderer, play: ZeroInit::Initial, screen: ZeroInit::Initial }
    }

    /// Returns the renderer that draws the grid.
    pub fn renderer(&self) -> &R {
        &self.renderer
    }

    /// Returns the renderer for changing. The next draw paints everything.
    pub fn renderer_mut(&mut self) -> &mut R {
        self.invalidate();
        &mut self.renderer
    }

    /// Returns the world together with the renderer for changing. The next draw paints everything.
    pub fn parts_mut(&mut self) -> (&W, &mut R) {
        self.invalidate();
        (&self.world, &mut self.renderer)
    }

    /// Calls `visit` with each line of every page of the help.
    pub fn for_each_help_line(&self, mut visit: impl FnMut(&HelpLine<'_>)) {
        let Self { play, world, renderer, screen } = self;
        screen.lay_out_help(play, world, renderer, &mut |line, _| visit(line));
    }

    /// Calls `visit` with the left and the right part of a status line that is `columns` wide.
    /// Returns the page of the help that is open, if any.
    pub fn with_status_line(
        &self,
        columns: usize,
        visit: impl FnOnce(&str, &str),
    ) -> Option<usize> {
        let Self { play, world, renderer, screen } = self;
        let pages = screen.help_pages(play, world, renderer);
        let page = play.help_page.map(|page| page.min(pages.saturating_sub(1)));
        let mut text = StatusText::default();
        match page {
            Some(page) => text.describe_help(page, pages, play.settings.controls()),
            None => text.describe_game(play, world, renderer.velocity(), columns),
        }
        visit(&text.left, &text.right);
        page
    }

    /// Returns the colours for showing the game as text.
    ///
    /// It also stores the cells' colours, as `draw` does, so that the help's legend describes them.
    pub fn palette(&mut self) -> Palette {
        let settings = self.play.settings.with_led_matrix(false);
        self.screen.cell_colors = self.world.item_options().colors.or(settings.cell_colors);
        Palette::new(&settings, self.screen.cell_colors, &Layout::SMALLEST, ColorDepth::Full)
    }
}

impl<S: Storage> Default for Game<World<S>, GridRenderer<S>> {
    fn default() -> Self {
        Self::new()
    }
}

impl<W: Playable, R: Renderer<W>> fmt::Debug for Game<W, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("mode", &self.mode())
            .field("world", &self.world.state())
            .finish_non_exhaustive()
    }
}
