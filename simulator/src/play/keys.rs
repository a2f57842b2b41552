//! Maps the keys of a desktop keyboard to what they do.

use life_core::{Button, Key};

use super::screen::ViewCommand;

/// A key going down or up.
#[derive(Clone, Copy)]
pub struct Keystroke<'a> {
    /// The key's name in the W3C's UI Events, such as `Enter`, `ArrowLeft`, `e` or a space.
    pub key: &'a str,
    pub is_down: bool,
    /// Whether the event comes from holding the key down.
    pub is_repeat: bool,
    /// Whether Shift is held.
    pub shift: bool,
}

impl<'a> Keystroke<'a> {
    /// Creates a single press of `key`, without Shift.
    pub fn new(key: &'a str) -> Self {
        Self { key, is_down: true, is_repeat: false, shift: false }
    }

    /// Returns what the key does. A, B, X and Y count only while a board is simulated.
    pub(super) fn action(self, is_board: bool) -> Option<KeyAction> {
        use KeyAction::{BoardKey, MoveView, Press, ToggleExplain};
        Some(match self.key.to_lowercase().as_str() {
            "arrowleft" if self.shift => MoveView(ViewCommand::Pan(-1, 0)),
            "arrowright" if self.shift => MoveView(ViewCommand::Pan(1, 0)),
            "arrowup" if self.shift => MoveView(ViewCommand::Pan(0, -1)),
            "arrowdown" if self.shift => MoveView(ViewCommand::Pan(0, 1)),
            "arrowup" => MoveView(ViewCommand::Zoom { closer: true, at: None }),
            "arrowdown" => MoveView(ViewCommand::Zoom { closer: false, at: None }),
            "f" => MoveView(ViewCommand::Follow),
            "0" => MoveView(ViewCommand::Fit),
            "arrowleft" => Press(Button::StepBack),
            "arrowright" => Press(Button::Step),
            "enter" => Press(Button::Start),
            "escape" => Press(Button::Back),
            " " => Press(Button::Pause),
            "h" | "f1" => Press(Button::Help),
            "+" | "=" => Press(Button::Faster),
            "-" => Press(Button::Slower),
            "n" => Press(Button::Next),
            "r" => Press(Button::Restart),
            "e" => ToggleExplain,
            "a" if is_board => BoardKey(Key::A),
            "b" if is_board => BoardKey(Key::B),
            "x" if is_board => BoardKey(Key::X),
            "y" if is_board => BoardKey(Key::Y),
            _ => return None,
        })
    }
}

/// What a key does.
#[derive(Clone, Copy)]
pub(super) enum KeyAction {
    Press(Button),
    /// Acts as one of the simulated board's own keys.
    BoardKey(Key),
    MoveView(ViewCommand),
    /// Shows or hides each cell's number of live neighbours.
    ToggleExplain,
}

impl KeyAction {
    /// Returns whether holding the key down repeats the action. Holding Escape, for example, must
    /// not close the help and then end the game.
    pub fn repeats(self) -> bool {
        use Button::{Back, Dimmer, Help, Pause, Start, Stop};
        !matches!(
            self,
            Self::ToggleExplain | Self::Press(Start | Stop | Back | Pause | Help | Dimmer)
        )
    }
}
