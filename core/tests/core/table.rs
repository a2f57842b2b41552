//! A game with a display and a simulated clock, to play as a person would.

use std::time::Duration;

use embedded_graphics::{
    pixelcolor::{BinaryColor, Rgb888},
    prelude::*,
    primitives::Rectangle,
};
use embedded_graphics_simulator::SimulatorDisplay;
use life_core::{Button, Controls, Game, Pointer, Settings};

use crate::{
    font::Font,
    support::{Heap, World, load},
};

pub const DESKTOP: Size = Size::new(800, 600);

pub const BUTTONS: [Button; 19] = {
    use Button::*;
    [
        Start, Stop, Help, Back, Pause, Step, Faster, Slower, Restart, Fit, Dimmer, Explain,
        Follow, ZoomIn, ZoomOut, PanLeft, PanRight, PanUp, PanDown,
    ]
};

pub fn settings(change: impl FnOnce(&mut Settings)) -> Settings {
    let mut settings = Settings::default();
    settings.controls = Controls::Desktop;
    change(&mut settings);
    settings
}

pub fn game_of(world: World, settings: Settings) -> Game<Heap> {
    let mut game = Game::default();
    *game.world_mut() = world;
    game.begin(settings, Duration::ZERO);
    game
}

pub struct Table<C = Rgb888> {
    pub game: Game<Heap>,
    pub display: SimulatorDisplay<C>,
    pub now: Duration,
}

impl Table {
    pub fn with(file: &str) -> Self {
        Self::new(load(file), settings(|_| ()), DESKTOP)
    }
}

impl<C: PixelColor + From<Rgb888> + From<BinaryColor>> Table<C> {
    pub fn new(world: World, settings: Settings, size: Size) -> Self {
        let (game, display) = (game_of(world, settings), SimulatorDisplay::new(size));
        let mut table = Self { game, display, now: Duration::ZERO };
        table.draw();
        table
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
            self.game.tick(due);
        }
        self.draw()
    }

    pub fn generation(&self) -> u64 {
        self.game.world().generation()
    }

    /// Where `text` stands on the display, in any two colours.
    pub fn find(&self, text: &str, font: Font) -> Option<Point> {
        let (size, ink, paper) = font.stencil(text);
        let room = (self.display.size() + Size::new(1, 1)).saturating_sub(size);
        Rectangle::new(Point::zero(), room).points().find(|&corner| {
            let at = |point: &Point| self.display.get_pixel(corner + *point);
            let is_even = |points: &[Point]| points.iter().all(|point| at(point) == at(&points[0]));
            at(&ink[0]) != at(&paper[0]) && is_even(&ink) && is_even(&paper)
        })
    }
}
