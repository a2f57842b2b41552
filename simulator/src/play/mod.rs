//! Playing a session, as a window or a page does: keys, a pointer and the time go in.

pub(crate) mod canvas;
pub(crate) mod history;
pub(crate) mod report;
pub(crate) mod run;
pub(crate) mod session;

use std::time::Duration;

use either::for_both;
use embedded_graphics::geometry::Size;
use life_core::{Button, Controls, Key, Mode, Pointer, Settings};

use crate::{
    play::canvas::Canvas,
    play::session::{Session, fits},
};

/// On a larger grid, a window would show the whole with cells too small to have lines.
const SHOWN_WHOLE: Size = Size::new(156, 120);

/// A key going down or up.
#[derive(Clone, Copy)]
pub struct Keystroke<'a> {
    /// As the W3C's UI Events name it: `Enter`, `ArrowLeft`, a space, `e`.
    pub key: &'a str,
    pub is_down: bool,
    pub is_repeat: bool,
    pub shift: bool,
}

impl<'a> Keystroke<'a> {
    /// A plain press.
    pub fn of(key: &'a str) -> Self {
        Self { key, is_down: true, is_repeat: false, shift: false }
    }
}

/// Where a method has no words of its own, it is the core's of that name.
impl Session {
    pub fn begin(&mut self, now: Duration) {
        self.follow_board();
        let settings = self.description.settings(Controls::Desktop);
        for_both!(&mut self.game, game => game.begin(settings, now));
        if !fits(self.grid_size(), SHOWN_WHOLE) {
            self.press(Button::Follow, now);
        }
    }

    /// Begins `next` in this game's place, at the speed and with the explaining that the player has
    /// chosen.
    pub fn replace_with(&mut self, mut next: Self, now: Duration) {
        next.description.settings = self.settings();
        *self = next;
        self.begin(now);
    }

    /// Goes on from the generation on show, and in the same mode, with other settings.
    pub fn restyle(&mut self, settings: Settings, now: Duration) {
        // Beginning loses the zoom, which is most wanted when cells are to be explained.
        if self.description.board.is_none()
            && self.settings().with_explain(settings.explain)
                == settings.with_controls(Controls::Desktop)
        {
            if self.settings().explain != settings.explain {
                self.press(Button::Explain, now);
            }
            return;
        }
        let way_back: &[Button] = match self.mode() {
            Mode::Waiting => &[Button::Restart],
            Mode::Running => &[Button::Start],
            Mode::Over => &[Button::Stop],
            _ => &[Button::Start, Button::Pause],
        };
        self.description.settings = settings;
        self.begin(now);
        way_back.iter().for_each(|&button| self.press(button, now));
    }

    /// Acts on a key, and says whether it is one of the game's.
    pub fn key(&mut self, stroke: Keystroke<'_>, now: Duration) -> bool {
        use Button::*;
        let is_board = self.description.board.is_some();
        let button = match (stroke.key.to_lowercase().as_str(), stroke.shift) {
            ("arrowleft", true) => PanLeft,
            ("arrowright", true) => PanRight,
            ("arrowup", true) => PanUp,
            ("arrowdown", true) => PanDown,
            ("arrowleft", _) => {
                if stroke.is_down {
                    self.step_back(now);
                }
                return true;
            }
            ("arrowright", _) => Step,
            ("arrowup", _) => ZoomIn,
            ("arrowdown", _) => ZoomOut,
            ("enter", _) => Start,
            ("escape", _) => Back,
            (" ", _) => Pause,
            ("h" | "f1", _) => Help,
            ("+" | "=", _) => Faster,
            ("-", _) => Slower,
            ("r", _) => Restart,
            ("e", _) => Explain,
            ("f", _) => Follow,
            ("0", _) => Fit,
            ("a", _) if is_board => {
                self.is_a_held = stroke.is_down;
                Key::A.button(false)
            }
            ("b", _) if is_board => Key::B.button(self.is_a_held),
            ("x", _) if is_board => Key::X.button(self.is_a_held),
            ("y", _) if is_board => Key::Y.button(self.is_a_held),
            _ => return false,
        };
        // Holding Escape must not close the help and then the game.
        let acts_once = matches!(button, Start | Stop | Back | Pause | Help | Explain | Dimmer);
        if stroke.is_down && !(acts_once && stroke.is_repeat) {
            self.press(button, now);
        }
        true
    }

    /// Takes all keys to be up, as when the focus is lost and their release will not be seen.
    pub fn let_go(&mut self) {
        self.is_a_held = false;
    }

    pub fn press(&mut self, button: Button, now: Duration) {
        for_both!(&mut self.game, game => match (game.target(), button) {
            (Some(target), Button::Step) => game.seek(target + 1),
            // A window has closed by then, but a page is still open.
            (_, Button::Restart) if game.is_over() => game.press(Button::Start, now),
            _ => {
                if button == Button::Restart && game.mode() != Mode::Help {
                    game.give_up();
                }
                game.press(button, now);
            }
        });
    }

    /// Pauses, and goes back one generation. That is work for the next [ticks](Self::tick).
    pub fn step_back(&mut self, now: Duration) {
        if self.mode() == Mode::Over {
            for_both!(&mut self.game, game => {
                let settings = game.settings();
                game.begin(settings, now);
                game.press(Button::Start, now);
            });
        }
        if self.mode() == Mode::Running {
            self.press(Button::Pause, now);
        }
        if self.mode() == Mode::Paused {
            for_both!(&mut self.game, game => {
                game.seek(game.target().unwrap_or(game.world().generation()).saturating_sub(1));
            });
        }
    }

    pub fn point(&mut self, pointer: Pointer, now: Duration) {
        for_both!(&mut self.game, game => game.point(pointer, now));
    }

    pub fn deadline(&self) -> Option<Duration> {
        for_both!(&self.game, game => match game.target() {
            Some(_) if !game.is_over() => Some(Duration::ZERO),
            _ => game.deadline(),
        })
    }

    pub fn tick(&mut self, now: Duration) {
        for_both!(&mut self.game, game => game.work(now));
    }

    pub fn mode(&self) -> Mode {
        for_both!(&self.game, game => game.mode())
    }

    pub fn settings(&self) -> Settings {
        for_both!(&self.game, game => game.settings())
    }

    pub fn brightness(&self) -> u8 {
        for_both!(&self.game, game => game.brightness())
    }

    pub fn show_message(&mut self, message: String) {
        self.message = message;
    }

    pub fn set_scale(&mut self, scale: u32) {
        for_both!(&mut self.game, game => game.set_scale(scale));
    }

    pub fn draw(&mut self, canvas: &mut Canvas) -> bool {
        for_both!(&mut self.game, game => {
            match game.target() {
                Some(target) => game.show_message(&format!("Going back to generation {target}...")),
                None => game.show_message(&self.message),
            }
            canvas.draw(game)
        })
    }
}
