//! What each key means.

use life_core::{Button, Key};

use super::screen::ViewCommand;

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
    pub fn new(key: &'a str) -> Self {
        Self { key, is_down: true, is_repeat: false, shift: false }
    }

    pub(super) fn meaning(self, is_board: bool) -> Option<KeyAction> {
        use KeyAction::{Board, Explain, Press};
        Some(match (self.key.to_lowercase().as_str(), self.shift) {
            ("arrowleft", true) => KeyAction::ViewCommand(ViewCommand::Pan(-1, 0)),
            ("arrowright", true) => KeyAction::ViewCommand(ViewCommand::Pan(1, 0)),
            ("arrowup", true) => KeyAction::ViewCommand(ViewCommand::Pan(0, -1)),
            ("arrowdown", true) => KeyAction::ViewCommand(ViewCommand::Pan(0, 1)),
            ("arrowup", _) => KeyAction::ViewCommand(ViewCommand::Zoom { closer: true, at: None }),
            ("arrowdown", _) => {
                KeyAction::ViewCommand(ViewCommand::Zoom { closer: false, at: None })
            }
            ("f", _) => KeyAction::ViewCommand(ViewCommand::Follow),
            ("0", _) => KeyAction::ViewCommand(ViewCommand::Fit),
            ("arrowleft", _) => Press(Button::StepBack),
            ("arrowright", _) => Press(Button::Step),
            ("enter", _) => Press(Button::Start),
            ("escape", _) => Press(Button::Back),
            (" ", _) => Press(Button::Pause),
            ("h" | "f1", _) => Press(Button::Help),
            ("+" | "=", _) => Press(Button::Faster),
            ("-", _) => Press(Button::Slower),
            ("n", _) => Press(Button::Next),
            ("r", _) => Press(Button::Restart),
            ("e", _) => Explain,
            ("a", _) if is_board => Board(Key::A),
            ("b", _) if is_board => Board(Key::B),
            ("x", _) if is_board => Board(Key::X),
            ("y", _) if is_board => Board(Key::Y),
            _ => return None,
        })
    }
}

#[derive(Clone, Copy)]
pub(super) enum KeyAction {
    Press(Button),
    Board(Key),
    ViewCommand(ViewCommand),
    Explain,
}

impl KeyAction {
    /// Holding Escape, for one, must not close the help and then the game.
    pub fn acts_once(self) -> bool {
        use Button::{Back, Dimmer, Help, Pause, Start, Stop};
        matches!(self, Self::Explain | Self::Press(Start | Stop | Back | Pause | Help | Dimmer))
    }
}
