//! The game on the page's canvas. Times are in milliseconds, as a browser's clock has them.

use std::time::Duration;

use embedded_graphics::{prelude::*, primitives::Rectangle};
use life_core::{Button, Mode, Pointer};
use life_simulator::play::{Canvas, Keystroke, Session};
use wasm_bindgen::prelude::*;

use crate::{
    advice,
    form::Form,
    load::{Listener, load},
};

#[wasm_bindgen]
pub struct Player {
    session: Session,
    canvas: Canvas,
}

/// What the page says in text.
#[wasm_bindgen(getter_with_clone)]
pub struct Status {
    pub mode: String,
    pub generation: u64,
    pub population: u32,
    /// How the game has ended, or would if it ended now.
    pub report: String,
    pub speed: String,
    pub brightness: u8,
    pub explains: bool,
    /// The canvas's size in pixels.
    pub width: u32,
    pub height: u32,
}

#[wasm_bindgen]
impl Player {
    #[wasm_bindgen(constructor)]
    pub fn new(file: Vec<u8>, form: &Form, mut listener: Listener) -> Result<Self, JsError> {
        let session = load(file, form, &mut listener)?;
        let canvas = Canvas::new(session.setup.wishes.board, Size::zero());
        Ok(Self { session, canvas })
    }

    pub fn begin(&mut self, now: f64) {
        self.session.begin(time(now));
    }

    /// Takes up a new speed, theme and the like, at the generation on show.
    pub fn restyle(&mut self, form: &Form, now: f64) -> Result<(), JsError> {
        let game = &mut self.session.game;
        game.set_settings(form.styled(game.settings())?, time(now));
        game.stage_mut().explains = form.explains();
        Ok(())
    }

    pub fn name(&self) -> Option<String> {
        self.session.setup.name().map(String::from)
    }

    /// Presses Start, Stop or Help.
    pub fn press(&mut self, name: &str, now: f64) {
        let button = match name {
            "Start" => Button::Start,
            "Stop" => Button::Stop,
            _ => Button::Help,
        };
        self.session.game.press(button, time(now));
    }

    /// Acts on a `KeyboardEvent`.
    pub fn key(&mut self, key: &str, is_down: bool, is_repeat: bool, shift: bool, now: f64) {
        self.session.key(Keystroke { key, is_down, is_repeat, shift }, time(now));
    }

    pub fn let_go(&mut self) {
        self.session.let_go();
    }

    /// Acts on a mouse or a finger at a pixel of the canvas.
    pub fn point(&mut self, gesture: &str, x: i32, y: i32, now: f64) {
        use Pointer::*;
        let moved = Moved(Point::new(x, y));
        let pointers: &[Pointer] = match gesture {
            "move" | "closer" | "farther" => &[moved],
            "down" => &[moved, Down],
            "up" => &[moved, Up],
            _ => &[Left, Up],
        };
        pointers.iter().for_each(|&pointer| self.session.point(pointer, time(now)));
        if matches!(gesture, "closer" | "farther") {
            self.session.turn_wheel(gesture == "closer");
        }
    }

    /// When `tick` next has work, unless only the player can cause any.
    pub fn deadline(&self) -> Option<f64> {
        self.session.game.deadline().map(|due| due.as_secs_f64() * 1000.0)
    }

    pub fn tick(&mut self, now: f64) {
        self.session.tick(time(now));
    }

    /// The canvas as RGBA, if it has changed. A board's keeps its own size.
    pub fn draw(&mut self, width: u32, height: u32, scale: u32) -> Option<Vec<u8>> {
        let size = Size::new(width, height);
        if self.session.setup.wishes.board.is_none() && self.canvas.size() != size {
            self.canvas = Canvas::new(None, size);
        }
        self.session.draw(&mut self.canvas, scale).then(|| {
            let area = Rectangle::new(Point::zero(), self.canvas.size());
            let mut pixels = Vec::with_capacity((area.size.width * area.size.height) as usize);
            for y in area.rows() {
                let row = area.columns().map(|x| self.canvas.pixel(Point::new(x, y)));
                pixels.extend(row.map(|colour| [colour.r(), colour.g(), colour.b(), u8::MAX]));
            }
            pixels.into_flattened()
        })
    }

    pub fn status(&self) -> Status {
        let (report, Size { width, height }) = (self.session.report(), self.canvas.size());
        let mode = match self.session.game.mode() {
            Mode::Waiting => "waiting",
            Mode::Running => "running",
            Mode::Help => "help",
            Mode::Over => "over",
            _ => "paused",
        };
        Status {
            mode: mode.into(),
            generation: report.generation,
            population: report.population,
            report: advice::in_words(&report),
            speed: self.session.game.settings().speed().to_string(),
            brightness: self.session.game.settings().brightness(),
            explains: self.session.game.stage().explains,
            width,
            height,
        }
    }
}

fn time(milliseconds: f64) -> Duration {
    Duration::from_secs_f64(milliseconds / 1000.0)
}
