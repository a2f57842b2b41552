//! The game on the page's canvas. Times are in milliseconds, as a browser's clock has them.

use std::time::Duration;

use embedded_graphics::prelude::*;
use life_core::{Button, Controls, Mode, Pointer, internal::Playable};
use life_simulator::play::{Canvas, Keystroke, Session, ViewCommand};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::{
    advice,
    form::Form,
    load::{Listener, load},
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen]
pub struct Player {
    session: Session,
    canvas: Canvas,
}

/// The game's buttons by their names on the page.
const BUTTONS: [(&str, Button); 10] = [
    ("start", Button::Start),
    ("stop", Button::Stop),
    ("help", Button::Help),
    ("restart", Button::Restart),
    ("back", Button::StepBack),
    ("pause", Button::Pause),
    ("step", Button::Step),
    ("next", Button::Next),
    ("slower", Button::Slower),
    ("faster", Button::Faster),
];

#[wasm_bindgen]
impl Player {
    #[wasm_bindgen(constructor)]
    pub fn new(file: Vec<u8>, form: &Form, mut listener: Listener) -> Result<Self, JsError> {
        let mut session = load(file, form, &mut listener)?;
        // The grid follows the box, so a show starts from the pattern that is there.
        let in_box = form.around()?[0].len().min(session.setups.len() - 1);
        (0..in_box).for_each(|_| session.game.world_mut().skip());
        Ok(Self { session, canvas: Canvas::new(Size::zero()) })
    }

    pub fn begin(&mut self, now: f64) {
        self.session.begin(time(now));
    }

    /// Takes up a new speed, theme and the like, at the generation on show.
    pub fn restyle(&mut self, form: &Form, now: f64) -> Result<(), JsError> {
        let (board, game) = (self.session.setup().options.board, &mut self.session.game);
        let settings = form.styled(game.settings())?;
        let controls = match (board, form.is_by_touch()) {
            (Some(_), _) => Controls::Abxy,
            (_, true) => Controls::Buttons,
            _ => Controls::Desktop,
        };
        game.set_settings(settings.with_controls(controls), time(now));
        game.renderer_mut().explains = form.explains();
        Ok(())
    }

    pub fn name(&self) -> Option<String> {
        self.session.setup().name().map(String::from)
    }

    pub fn press(&mut self, name: &str, now: f64) -> Result<(), JsError> {
        match (name, BUTTONS.iter().find(|it| it.0 == name)) {
            (_, Some(&(_, button))) => self.session.game.press(button, time(now)),
            ("in" | "out", _) => {
                self.session.move_view(ViewCommand::Zoom { closer: name == "in", at: None })
            }
            ("fit", _) => self.session.move_view(ViewCommand::Follow),
            _ => return Err(JsError::new("there is no such button")),
        }
        Ok(())
    }

    /// Acts on a `KeyboardEvent`.
    pub fn key(&mut self, key: &str, is_down: bool, is_repeat: bool, shift: bool, now: f64) {
        self.session.key(Keystroke { key, is_down, is_repeat, shift }, time(now));
    }

    pub fn let_go(&mut self) {
        self.session.release_keys();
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

    /// Does a frame's steps, and says when to do the next, unless only the player can cause any.
    pub fn advance(&mut self) -> Option<f64> {
        self.session.advance(|| time(now())).map(|due| due.as_secs_f64() * 1000.0)
    }

    /// The canvas as RGBA, if it has changed. A board's keeps its own size.
    pub fn draw(&mut self, width: u32, height: u32, density: u32) -> Option<Vec<u8>> {
        self.session.resize_and_draw(&mut self.canvas, Size::new(width, height), density).then(
            || {
                let area = self.canvas.bounding_box();
                let mut pixels = Vec::with_capacity((area.size.width * area.size.height) as usize);
                for y in area.rows() {
                    let row = area.columns().map(|x| self.canvas.get_pixel(Point::new(x, y)));
                    pixels.extend(row.map(|color| [color.r(), color.g(), color.b(), u8::MAX]));
                }
                pixels.into_flattened()
            },
        )
    }

    /// The settings that keys can change, as JSON and as the form has them.
    pub fn style(&self) -> String {
        let (settings, explains) =
            (self.session.game.settings(), self.session.game.renderer().explains);
        let (speed, brightness) = (settings.speed().to_string(), settings.brightness().to_string());
        json!({ "speed": speed, "brightness": brightness, "explain": if explains { "on" } else { "" } }).to_string()
    }

    /// All that the page shows beside the pixels, as JSON. `Status` in `protocol.ts` has its keys.
    pub fn status(&self) -> String {
        let Self { session, canvas } = self;
        let (game, report, renderer) = (&session.game, session.report(), session.game.renderer());
        let has_view = session.setup().options.board.is_none();
        let [out, closer] =
            renderer.camera.can_zoom.map(|can| can && has_view && session.shows_grid());
        let steers =
            [("out", out), ("in", closer), ("fit", (out || closer) && !renderer.camera.follows)];
        let buttons =
            BUTTONS.map(|(name, button)| (name, game.is_enabled(button))).into_iter().chain(steers);
        let mut help = Vec::new();
        if game.mode() == Mode::Help {
            game.for_each_help_line(|line| help.push(line.text.to_owned()));
        }
        let (percent, (level, levels)) = (game.settings().brightness(), session.light_level());
        let step = (levels < 100).then(|| format!(", step {level} of {levels}"));
        let (index, count) = (session.show().index(), session.setups.len());
        json!({
            "light": format!("{percent}%{}", step.unwrap_or_default()),
            "item": if count > 1 { format!("{} of {count}", index + 1) } else { String::new() },
            "skips": format!("{:?}", game.world().skips),
            "width": canvas.size().width,
            "height": canvas.size().height,
            "barHeight": renderer.layout.button_bar_height(),
            "dimming": session.dimming(),
            "mode": format!("{:?}", game.mode()).to_lowercase(),
            "enabled": Vec::from_iter(buttons.filter(|it| it.1).map(|it| it.0)),
            "generation": report.generation.to_string(),
            "population": report.population,
            "kind": session.describe_pattern(),
            "ending": advice::in_words(session),
            "needsNoEdges": has_view && report.edge_generation.is_some(),
            "help": help.join("\n"),
        })
        .to_string()
    }
}

fn time(milliseconds: f64) -> Duration {
    Duration::from_secs_f64(milliseconds / 1000.0)
}
