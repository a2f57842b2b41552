//! A game with a display and a simulated clock, to play as a person would.

use std::time::Duration;

use embedded_graphics::{
    mono_font::MonoFont,
    pixelcolor::{BinaryColor, Rgb888},
    prelude::*,
};
use embedded_graphics_simulator::SimulatorDisplay;
use life_core::{Button, Pointer, Settings, internal::GridRenderer};

use crate::{TestStorage, World, stencil::Stencil, worlds::load};

pub const LARGE: Size = Size::new(800, 600);
pub const OLED: Size = Size::new(128, 64);

pub const BUTTONS: [Button; 12] = {
    use Button::*;
    [Start, Stop, Help, Back, Pause, PlayPause, Step, StepBack, Faster, Slower, Restart, Dimmer]
};

pub const STARTED: Settings = Settings::new().with_start(true);

type Game = life_core::game::Game<World, GridRenderer<TestStorage>>;

pub fn game_of(world: World, settings: Settings) -> Box<Game> {
    let mut game = Box::new(Game::from_parts(world, GridRenderer::EMPTY));
    game.begin(settings, Duration::ZERO);
    game
}

pub struct Player<C = Rgb888> {
    pub game: Box<Game>,
    pub display: SimulatorDisplay<C>,
    pub now: Duration,
}

impl Player {
    pub fn with(file: &str) -> Self {
        Self::new(load(file), Settings::new(), LARGE)
    }
}

impl<C: PixelColor + From<Rgb888> + From<BinaryColor>> Player<C> {
    pub fn new(world: World, settings: Settings, size: Size) -> Self {
        let (game, display) = (game_of(world, settings), SimulatorDisplay::new(size));
        let mut player = Self { game, display, now: Duration::ZERO };
        player.draw();
        player
    }

    pub fn draw(&mut self) -> &mut Self {
        self.game.draw(&mut self.display).unwrap();
        self
    }

    pub fn press(&mut self, button: Button) -> &mut Self {
        self.game.press(button, self.now);
        self.draw()
    }

    pub fn point(&mut self, actions: &[Pointer]) -> &mut Self {
        actions.iter().for_each(|&action| self.game.point(action, self.now));
        self.draw()
    }

    /// Lets time pass, and ticks on each deadline.
    pub fn wait(&mut self, millis: u64) -> &mut Self {
        self.now += Duration::from_millis(millis);
        while let Some(due) = self.game.deadline().filter(|&due| due <= self.now) {
            self.game.tick(if due.is_zero() { self.now } else { due });
        }
        self.draw()
    }

    pub fn generation(&self) -> u64 {
        self.game.world().generation()
    }

    /// Where `text` stands on the display, in any two colours.
    pub fn find(&self, text: &str, font: &MonoFont<'_>) -> Option<Point> {
        Stencil::of(text, font).find(&self.display)
    }
}
