//! One game, as a window or a page plays it: the time goes in, and pictures come out.

use std::{mem::replace, time::Duration};

use embedded_graphics::{
    pixelcolor::{BinaryColor, Rgb565, Rgb888},
    prelude::*,
};
use embedded_graphics_simulator::SimulatorDisplay;
use life_core::{
    Keypad, Mode,
    board::Pixels,
    game::Game,
    internal::{Playable, fits},
};

use super::{
    screen::{DesktopRenderer, ViewCommand, framed},
    timeline::Timeline,
};
use crate::{
    plane::Lookahead,
    setup::{AnyShow, AnyWorld, Options, Setup, SetupError, Source, build_show, set_up},
};

/// On a larger grid, a window would show the whole with cells too small to have lines.
const SHOWN_WHOLE: Size = Size::new(156, 120);

const USUAL_SCREEN: Size = Size::new(800, 500);
/// A fast game is drawn no more often than this, and steps no longer between looks at the input.
const FRAME_TIME: Duration = Duration::from_millis(16);

/// What the game is drawn on, for a screen or a picture.
pub type Canvas = SimulatorDisplay<Rgb888>;

pub struct Session {
    pub game: Game<Timeline, DesktopRenderer>,
    /// One for each item of the show.
    pub setups: Vec<Setup>,
    /// Shown under the grid, unless the game is going back.
    pub message: String,
    pub(super) input: InputState,
    drawn_generation: u64,
    drawn_item: usize,
}

/// What the player holds down, and points at.
#[derive(Default)]
pub(super) struct InputState {
    /// Of a board's keys A and B.
    pub held: [bool; 2],
    pub keypad: Keypad,
    pub pointer: Option<Point>,
    /// Where the grid is held, and how far from there the pointer may stray before it drags.
    pub grip: Option<(Point, u32)>,
}

impl Session {
    /// Of one pattern.
    pub fn new(source: Source, options: Options) -> Result<Self, SetupError> {
        Ok(Self::from_items(vec![set_up(source, options)?]))
    }

    /// At generation 0 and time zero, with one item or more that were set up with the same wishes.
    pub fn from_items(items: Vec<(AnyWorld, Setup)>) -> Self {
        let (show, setups) = build_show(items);
        let mut game =
            Game::from_parts(Timeline::new(show), DesktopRenderer::new(&setups[0].options));
        game.begin(setups[0].settings, Duration::ZERO);
        Self {
            game,
            setups,
            message: String::new(),
            input: InputState::default(),
            drawn_generation: 0,
            drawn_item: 0,
        }
    }

    pub fn show(&self) -> &AnyShow {
        &self.game.world().current
    }

    /// That of the item on show.
    pub fn world(&self) -> &AnyWorld {
        &self.show().world
    }

    /// Likewise.
    pub fn setup(&self) -> &Setup {
        &self.setups[self.show().index()]
    }

    /// What holds the grid on show and each item's first. With no edges, a grid is the live cells
    /// and a margin.
    pub fn grid_size(&self) -> Size {
        self.show()
            .playlist
            .worlds()
            .map(grid_size)
            .fold(grid_size(self.world()), Size::component_max)
    }

    /// How much of its pixels' values a screen is to show. A board's has that board's steps.
    pub fn dimming(&self) -> f32 {
        let (level, levels) = self.light_level();
        // A screen's light goes with about the square of a pixel's value.
        (f32::from(level) / f32::from(levels)).sqrt()
    }

    /// The level of light, and how many there are.
    pub fn light_level(&self) -> (u16, u16) {
        let (percent, board) = (self.game.settings().brightness(), self.setup().options.board);
        board.map_or((percent.into(), 100), |board| (board.level(percent), board.levels()))
    }

    /// Begins to play for someone to see.
    pub fn begin(&mut self, now: Duration) {
        self.game.begin(self.game.settings(), now);
        self.show_first_grid();
    }

    fn show_first_grid(&mut self) {
        if self.setup().options.board.is_none() {
            let is_small = fits(grid_size(self.world()), SHOWN_WHOLE);
            self.game.renderer_mut().move_view(if is_small {
                ViewCommand::Fit
            } else {
                ViewCommand::Follow
            });
        }
    }

    /// Begins `next` in this game's place, with the speed, the brightness and the explaining that
    /// the player has chosen.
    pub fn replace_with(&mut self, next: Self, now: Duration) {
        let last = replace(self, next).game;
        self.game.set_settings(last.settings(), now);
        self.game.renderer_mut().explains = last.renderer().explains;
        self.begin(now);
    }

    pub fn move_view(&mut self, steer: ViewCommand) {
        // A board's screen always shows the whole grid.
        if self.shows_grid() && self.setup().options.board.is_none() {
            self.game.renderer_mut().move_view(steer);
        }
    }

    /// Every shell's frame: does the steps that are due, and says when to call it again, unless only
    /// the player can cause any. The shell draws, and waits until then or for input.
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

    pub fn tick(&mut self, now: Duration) {
        self.game.tick(now);
        self.game.world_mut().keep_copy_if_due(now);
        self.run_lookahead();
    }

    /// Keeps far enough ahead to know that the grid has settled as soon as it has.
    fn run_lookahead(&mut self) {
        for _ in 0..8 {
            if self.game.world().is_lookahead_behind() {
                self.game.world_mut().lookahead().into_iter().for_each(Lookahead::advance);
            }
        }
    }

    /// [Draws](Self::draw) for a screen of `size` pixels, which `canvas` takes on, or else the
    /// board's size. Text grows with the pixels' `density`, and on a screen twice the usual size.
    pub fn resize_and_draw(&mut self, canvas: &mut Canvas, size: Size, density: u32) -> bool {
        let size = self.setup().options.board.map_or(size, |board| board.screen);
        if canvas.size() != size {
            *canvas = Canvas::new(size);
        }
        let Size { width, height } = size.component_div(USUAL_SCREEN);
        self.draw(canvas, density.max(width.min(height)))
    }

    /// Says whether anything has changed. Text and spacing are magnified by `scale`.
    pub fn draw(&mut self, canvas: &mut Canvas, scale: u32) -> bool {
        self.prepare(scale);
        // Through a board's own type of colour, the pixels are the very same as its.
        let Ok(has_changed) = match self.setup().options.board.map(|board| board.pixels) {
            Some(Pixels::Lcd) => self.game.draw(&mut canvas.color_converted::<Rgb565>()),
            Some(pixels) if pixels.is_monochrome() => {
                self.game.draw(&mut canvas.color_converted::<BinaryColor>())
            }
            _ => self.game.draw(canvas),
        };
        has_changed
    }

    pub(super) fn prepare(&mut self, scale: u32) {
        // After a restart the view could be far from the cells. Going back leaves the game paused.
        let (generation, item) = (self.show().state().generation, self.show().index());
        let is_back = replace(&mut self.drawn_generation, generation) > 0 && generation == 0;
        let is_new = replace(&mut self.drawn_item, item) != item;
        if is_new || is_back && self.game.mode() != Mode::Paused {
            self.show_first_grid();
        }
        // A step by hand is no tick.
        self.run_lookahead();
        let settled = self.game.world().settled().map(|ash| ash.generation);
        if self.game.renderer().settled != settled {
            self.game.renderer_mut().settled = settled;
        }
        let going_back =
            self.game.rewind_target().map(|to| format!("Going back to generation {to}..."));
        let message = going_back.as_ref().unwrap_or(&self.message);
        if (&self.game.renderer().message, self.game.renderer().scale) != (message, scale) {
            let renderer = self.game.renderer_mut();
            (renderer.message, renderer.scale) = (message.clone(), scale);
        }
    }

    pub fn shows_grid(&self) -> bool {
        !matches!(self.game.mode(), Mode::Help | Mode::Over)
    }
}

fn grid_size(world: &AnyWorld) -> Size {
    let size = world.shape().area.size;
    if world.plane().is_some() { framed(size) } else { size }
}
