//! The game on the page's canvas: input goes in, and pixels and a status come out.

use std::time::Duration;

use embedded_graphics::prelude::*;
use life_core::{Button, Controls, Mode, Pointer, internal::Playable};
use life_simulator::play::{Canvas, Keystroke, Session, ViewCommand};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{
    form::Form,
    js::{Game, to_js},
    load::{load, notices},
    message::Message,
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn now_in_milliseconds() -> f64;
}

fn now() -> Duration {
    Duration::from_secs_f64(now_in_milliseconds() / 1000.0)
}

/// The game's buttons, by their `data-press` in `life.html`.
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

/// A game that is being played, with the canvas that it is drawn on.
#[wasm_bindgen]
pub struct Player {
    session: Session,
    canvas: Canvas,
}

#[wasm_bindgen]
impl Player {
    /// Loads a game. While a show waits for Start, it shows the selected item, so that the grid
    /// follows the text box. It always plays from its first item.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &Game) -> Result<Self, Message> {
        let mut session = load(game, None)?;
        let first_shown = if session.game.settings().start() { 0 } else { game.selected() };
        for _ in 0..first_shown {
            session.game.world_mut().skip();
        }
        let mut player = Self { session, canvas: Canvas::new(Size::zero()) };
        player.apply_live_settings(game)?;
        player.session.begin(now());
        Ok(player)
    }

    #[wasm_bindgen(unchecked_return_type = "import('../../worker/protocol.js').Message[]")]
    pub fn notices(&self) -> JsValue {
        to_js(&notices(&self.session).iter().map(Message::to_json).collect())
    }

    /// Takes up a new speed, theme or other live setting, without starting the game again.
    #[wasm_bindgen(js_name = applyLiveSettings)]
    pub fn apply_live_settings(&mut self, game: &Game) -> Result<(), Message> {
        let form = Form::new(game);
        let controls = if self.is_on_board() {
            Controls::Abxy
        } else if game.is_touch_screen() {
            Controls::Buttons
        } else {
            Controls::Desktop
        };
        let playing = &mut self.session.game;
        let settings = form.with_live_settings(playing.settings())?;
        playing.set_settings(settings.with_controls(controls), now());
        playing.renderer_mut().explains = form.is_on("explain");
        self.session.apply_theme().map_err(|cause| Message::about_setting("theme", cause))
    }

    /// Returns the settings that keys and buttons can change, written as the form has them.
    #[wasm_bindgen(js_name = liveSettings, unchecked_return_type = "Record<string, string>")]
    pub fn live_settings(&self) -> JsValue {
        let game = &self.session.game;
        to_js(&json!({
            "speed": game.settings().speed().to_string(),
            "brightness": game.settings().brightness().to_string(),
            "explain": if game.renderer().explains { "on" } else { "" },
        }))
    }

    /// Presses one of the page's buttons.
    pub fn press(&mut self, name: &str) -> Result<(), Message> {
        match name {
            "start" => self.start(),
            "in" => self.session.move_view(ViewCommand::Zoom { closer: true, at: None }),
            "out" => self.session.move_view(ViewCommand::Zoom { closer: false, at: None }),
            "fit" => self.session.move_view(ViewCommand::Follow),
            _ => {
                let found = BUTTONS.iter().find(|(known, _)| *known == name);
                let &(_, button) = found.ok_or_else(|| Message::new("there is no such button"))?;
                self.session.game.press(button, now());
            }
        }
        Ok(())
    }

    /// Acts on a `KeyboardEvent`.
    pub fn key(&mut self, key: &str, is_down: bool, is_repeat: bool, shift: bool) {
        if key == "Enter" && is_down && !is_repeat {
            self.start();
        } else {
            self.session.key(Keystroke { key, is_down, is_repeat, shift }, now());
        }
    }

    #[wasm_bindgen(js_name = releaseKeys)]
    pub fn release_keys(&mut self) {
        self.session.release_keys();
    }

    /// Acts on a mouse or a finger at a pixel of the canvas. `protocol.ts` lists the gestures.
    pub fn point(&mut self, gesture: &str, x: i32, y: i32) {
        let moved = Pointer::Moved(Point::new(x, y));
        let events: &[Pointer] = match gesture {
            "move" | "zoomIn" | "zoomOut" => &[moved],
            "down" => &[moved, Pointer::Down],
            "up" => &[moved, Pointer::Up],
            _ => &[Pointer::Left, Pointer::Up],
        };
        for &event in events {
            self.session.point(event, now());
        }
        if matches!(gesture, "zoomIn" | "zoomOut") {
            self.session.turn_wheel(gesture == "zoomIn");
        }
    }

    /// Does one frame's steps. Returns when the next are due, on the clock of `performance.now()`,
    /// or nothing if the game is waiting for input.
    pub fn advance(&mut self) -> Option<f64> {
        self.session.advance(now).map(|due| due.as_secs_f64() * 1000.0)
    }

    /// Returns the canvas as RGBA, if it has changed. A board's canvas keeps the board's size.
    pub fn draw(&mut self, width: u32, height: u32, density: u32) -> Option<Vec<u8>> {
        if !self.session.resize_and_draw(&mut self.canvas, Size::new(width, height), density) {
            return None;
        }
        let area = self.canvas.bounding_box();
        let mut pixels = Vec::with_capacity((area.size.width * area.size.height) as usize);
        for y in area.rows() {
            let row = area.columns().map(|x| self.canvas.get_pixel(Point::new(x, y)));
            pixels.extend(row.map(|color| [color.r(), color.g(), color.b(), u8::MAX]));
        }
        Some(pixels.into_flattened())
    }

    /// Returns all that the page shows beside the pixels.
    #[wasm_bindgen(unchecked_return_type = "import('../../worker/protocol.js').Status")]
    pub fn status(&self) -> JsValue {
        let Self { session, canvas } = self;
        let (game, report) = (&session.game, session.report());
        // A double cannot hold every generation, so they cross as text.
        let skips = game.world().skips.iter().map(u64::to_string);
        to_js(&json!({
            "width": canvas.size().width,
            "height": canvas.size().height,
            "buttonBarHeight": game.renderer().layout.button_bar_height(),
            "sideMargin": game.renderer().layout.side_margin.unwrap_or(0),
            "dimming": session.dimming(),
            "brightness": self.describe_brightness(),
            "item": session.show().index(),
            "skips": Value::from_iter(skips),
            "mode": format!("{:?}", game.mode()).to_lowercase(),
            "enabledButtons": self.enabled_buttons(),
            "generation": report.generation.to_string(),
            "population": report.population,
            "summary": self.summary(),
            "edgeGeneration": report.edge_generation.map(|generation| generation.to_string()),
            "help": self.help_text(),
        }))
    }
}

impl Player {
    fn is_on_board(&self) -> bool {
        self.session.setup().options.board.is_some()
    }

    /// Runs the game. After a game has ended, one press of Start only brings back its first grid.
    fn start(&mut self) {
        let game = &mut self.session.game;
        if game.is_over() {
            game.press(Button::Start, now());
        } else if game.mode() == Mode::Waiting {
            game.press(Button::Restart, now());
        }
        game.press(Button::Start, now());
    }

    fn enabled_buttons(&self) -> Vec<&'static str> {
        let game = &self.session.game;
        let camera = &game.renderer().camera;
        let has_view = !self.is_on_board() && self.session.shows_grid();
        let [can_zoom_out, can_zoom_in] =
            [camera.can_zoom_out, camera.can_zoom_in].map(|can_zoom| can_zoom && has_view);
        let can_fit = (can_zoom_out || can_zoom_in) && !camera.is_fitted_to_action();
        let view_buttons = [("out", can_zoom_out), ("in", can_zoom_in), ("fit", can_fit)];
        let game_buttons = BUTTONS.map(|(name, button)| (name, game.is_enabled(button)));
        let all = game_buttons.into_iter().chain(view_buttons);
        all.filter_map(|(name, is_enabled)| is_enabled.then_some(name)).collect()
    }

    fn describe_brightness(&self) -> String {
        let percent = self.session.game.settings().brightness();
        match self.session.light_level() {
            (level, levels) if levels < 100 => format!("{percent}%, step {level} of {levels}"),
            _ => format!("{percent}%"),
        }
    }

    /// Says how the game has ended or, while it plays, what its cells are known to be.
    fn summary(&self) -> String {
        let session = &self.session;
        if !session.game.is_over() {
            let kind = session.describe_pattern();
            return kind.map(|kind| format!("It is {kind}.")).unwrap_or_default();
        }
        match session.report().halt {
            Some(reason) => format!("{} After it {reason}.", session.describe_outcome()),
            None => session.describe_outcome(),
        }
    }

    fn help_text(&self) -> String {
        let mut lines = Vec::new();
        if self.session.game.mode() == Mode::Help {
            self.session.game.for_each_help_line(|line| lines.push(line.text.to_owned()));
        }
        lines.join("\n")
    }
}
