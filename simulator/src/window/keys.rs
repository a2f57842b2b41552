//! Which key is which of the game's buttons.

use life_core::Button;
use winit::{
    event::KeyEvent,
    keyboard::{Key, NamedKey},
};

/// A board's own four keys work too, where its screen is shown.
pub fn button_for(event: &KeyEvent, is_board: bool) -> Option<Button> {
    let button = match &event.logical_key {
        Key::Named(NamedKey::Enter) => Button::Start,
        Key::Named(NamedKey::F1) => Button::Help,
        Key::Named(NamedKey::Escape) => Button::Back,
        Key::Named(NamedKey::Space) => Button::Pause,
        Key::Named(NamedKey::ArrowRight) => Button::Step,
        Key::Character(text) => match text.to_lowercase().as_str() {
            "h" => Button::Help,
            "+" | "=" => Button::Faster,
            "-" => Button::Slower,
            "r" => Button::Restart,
            "0" => Button::Fit,
            "a" if is_board => Button::Start,
            "b" if is_board => Button::Stop,
            "x" if is_board => Button::Help,
            "y" if is_board => Button::Pause,
            _ => return None,
        },
        _ => return None,
    };
    // Holding Escape must not close the help and then the game.
    let may_repeat = matches!(button, Button::Step | Button::Faster | Button::Slower);
    (event.state.is_pressed() && (may_repeat || !event.repeat)).then_some(button)
}
