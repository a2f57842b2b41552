//! The game: its state machine and its screen. [`FixedGame`](crate::FixedGame) is the usual one.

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
    grid::{Fixed, Storage, rule::Rule, storage::words_for},
    pattern::{PatternError, parse::Pattern},
    world::{Plan, Playable, World},
    zero_init::ZeroInit,
};

/// The whole game on a grid of `WIDTH` by `HEIGHT` cells, with `WORDS` as for a
/// [`FixedGrid`](crate::FixedGrid).
///
/// ```compile_fail,E0080
/// let game = life_core::FixedGame::<128, 64>::new();
/// ```
pub type FixedGame<
    const WIDTH: u32 = 20,
    const HEIGHT: u32 = 10,
    const WORDS: usize = { words_for(32, 32) },
> = Game<World<Fixed<WIDTH, HEIGHT, WORDS>>, GridRenderer<Fixed<WIDTH, HEIGHT, WORDS>>>;

/// The game, of any [world](Playable) on any [`Renderer`]: give it presses and the time, and let it
/// draw. [`FixedGame`] is the usual one.
///
/// It never reads a clock or sleeps. Each `now` is the time since some moment of your choice, and
/// [`deadline`](Self::deadline) says when it next needs to run.
pub struct Game<W, S> {
    world: W,
    renderer: S,
    play: ZeroInit<PlayState>,
    screen: ZeroInit<Screen>,
}

impl<S: Storage> Game<World<S>, GridRenderer<S>> {
    /// An empty grid that waits for Start. It is all zero bytes, so in a `static` it takes no
    /// flash, and nothing that sets it up copies it.
    pub const fn new() -> Self {
        Self::from_parts(World::EMPTY, GridRenderer::EMPTY)
    }

    /// Makes a pattern in plaintext or RLE the first grid, centred, with its rule and its edges.
    ///
    /// # Errors
    ///
    /// If the text is malformed, or its live cells do not fit. The game then stays as it was.
    pub fn load(&mut self, text: &str) -> Result<(), PatternError> {
        let pattern = Pattern::parse(text, S::SIZE)?;
        let rule = pattern.rule.unwrap_or(Rule::CONWAY);
        let plan = Plan::new(rule, pattern.edges().unwrap_or_default());
        // A fixed game was shown to have room when it was compiled.
        let _ = self.world_mut().set_up(S::SIZE, plan, |cells| pattern.draw(cells));
        self.invalidate();
        Ok(())
    }
}

impl<W: Playable, S: Renderer<W>> Game<W, S> {
    /// The plain game of this world, which waits for Start.
    pub const fn from_parts(world: W, renderer: S) -> Self {
        Self { world, renderer, play: ZeroInit::Initial, screen: ZeroInit::Initial }
    }

    /// Begins afresh with these settings, from the world as it is now.
    pub fn begin(&mut self, settings: Settings, now: Duration) {
        *self.play = PlayState::new(settings, now);
        self.screen.notice = None;
        self.invalidate();
    }

    /// The settings, with any that the player has changed.
    pub fn settings(&self) -> Settings {
        self.play.settings
    }

    /// Goes on with other settings, in the same mode and from the same generation.
    pub fn set_settings(&mut self, settings: Settings, now: Duration) {
        self.play.set_settings(settings, now);
        self.invalidate();
    }

    /// The grid and its generation.
    pub fn world(&self) -> &W {
        &self.world
    }

    /// The world, to set up or to run without the game's timer.
    pub fn world_mut(&mut self) -> &mut W {
        self.play.touch();
        &mut self.world
    }

    /// What shows the grid.
    pub fn renderer(&self) -> &S {
        &self.renderer
    }

    /// The same, to change. The next draw then paints everything.
    pub fn renderer_mut(&mut self) -> &mut S {
        self.invalidate();
        &mut self.renderer
    }

    /// The world with that.
    pub fn parts_mut(&mut self) -> (&W, &mut S) {
        self.invalidate();
        (&self.world, &mut self.renderer)
    }

    /// What the game is doing.
    pub fn mode(&self) -> Mode {
        self.play.mode()
    }

    /// Whether the game has ended, by Stop, by extinction or at its last generation.
    pub fn is_over(&self) -> bool {
        self.mode() == Mode::Over
    }

    /// The generation that the game is on its way back to, which takes some ticks.
    pub fn rewind_target(&self) -> Option<u64> {
        self.play.target
    }

    /// Whether a press of `button` would do anything now.
    pub fn is_enabled(&self, button: Button) -> bool {
        self.play.is_enabled(&self.world, button)
            && !(button == Button::Help && self.screen.is_small())
    }

    /// Calls `visit` with each line of the help, as for a screen reader.
    pub fn for_each_help_line(&self, mut visit: impl FnMut(&HelpLine<'_>)) {
        self.screen.typeset(&self.play, &self.world, &self.renderer, &mut |line, _| visit(line));
    }

    /// For a display of characters: calls `visit` with the two ends of a status line of so many
    /// `columns`, and returns the page of the help that is open.
    pub fn with_status_line(
        &self,
        columns: usize,
        visit: impl FnOnce(&str, &str),
    ) -> Option<usize> {
        let Self { play, world, renderer, screen } = self;
        let (mut message, pages) =
            (StatusText::default(), screen.help_pages(play, world, renderer));
        let page = play.help_page.map(|page| page.min(pages.saturating_sub(1)));
        match page {
            Some(page) => message.help(page, pages, play.settings.controls()),
            None => message.progress(play, &world.state(), renderer.velocity(), columns),
        }
        visit(&message.left, &message.right);
        page
    }

    /// The colours for such a display.
    pub fn palette(&mut self) -> Palette {
        let settings = self.play.settings.with_led_matrix(false);
        self.screen.colors = self.world.item_options().colors.or(settings.cell_colors);
        Palette::new(&settings, self.screen.colors, &Layout::SMALLEST, ColorDepth::Full)
    }

    /// Acts on a button.
    pub fn press(&mut self, button: Button, now: Duration) {
        let help_pages = match button {
            Button::Help => self.screen.help_pages(&self.play, &self.world, &self.renderer),
            _ => 0,
        };
        self.play.press(&mut self.world, button, now, help_pages);
        if matches!(self.mode(), Mode::Running | Mode::Paused) {
            self.screen.notice = None;
        }
    }

    /// Acts on a mouse or a finger. It can press the buttons, but never edits a cell.
    pub fn point(&mut self, pointer: Pointer, now: Duration) {
        if let Some(button) = self.screen.point(pointer) {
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

    /// Shows a few words in place of the status line until Start is pressed. On a display too small
    /// for one, an exclamation mark hides the first three generations.
    pub fn show_notice(&mut self, notice: &'static str) {
        self.screen.notice = Some(notice);
    }

    /// Has the next [`draw`](Self::draw) paint everything, for a display that has lost its picture.
    pub fn invalidate(&mut self) {
        self.screen.invalidate();
    }

    /// Paints what has changed since the last call, and says whether anything had.
    ///
    /// The screen is laid out for the size of `display`. From 128 by 64 up it has the status line
    /// and the buttons. Below that it has the grid alone, and a game that would wait for the Start
    /// [button](Controls::Buttons) runs at once. If a pixel is one bit, live cells are lit.
    ///
    /// # Errors
    ///
    /// If `display` fails. The next call then paints everything.
    pub fn draw<D>(&mut self, display: &mut D) -> Result<bool, D::Error>
    where
        D: DrawTarget<Color: From<Rgb888>>,
    {
        let drawn = self.screen.draw(&self.play, &self.world, &mut self.renderer, display);
        if self.screen.is_small() && self.play.settings.controls() == Controls::Buttons {
            self.play.stop_waiting();
        }
        drawn
    }
}

impl<S: Storage> Default for Game<World<S>, GridRenderer<S>> {
    fn default() -> Self {
        Self::new()
    }
}

impl<W: Playable, S: Renderer<W>> fmt::Debug for Game<W, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut game = f.debug_struct("Game");
        game.field("mode", &self.mode()).field("world", &self.world.state()).finish_non_exhaustive()
    }
}
