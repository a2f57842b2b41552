//! Translates a terminal's key and mouse events for the game.

use std::{io, mem::replace, time::Duration};

use crossterm::event::{
    KeyCode::*, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind as Mouse,
};
use embedded_graphics::prelude::*;
use life_core::Button;
use life_simulator::play::{BRAILLE_DOTS, Keystroke, Session, TextScreen, ViewCommand};

/// Acts on a mouse event. During a drag of the grid, `drag_from` holds the pointer's last position,
/// in braille dots.
pub fn handle_mouse(
    event: MouseEvent,
    drag_from: &mut Option<Point>,
    screen: &TextScreen,
    session: &mut Session,
    now: Duration,
) {
    let place = Point::new(event.column.into(), event.row.into());
    let dot = place.component_mul(Point::zero() + BRAILLE_DOTS);
    match (event.kind, screen.button_at(place), drag_from.as_mut()) {
        (Mouse::Down(MouseButton::Left), None, _) => *drag_from = Some(dot),
        (Mouse::Drag(_), _, Some(from)) => {
            session.move_view(ViewCommand::Drag(dot - replace(from, dot)))
        }
        // A button acts on release. Otherwise, after Stop, the release would be typed into the shell.
        (Mouse::Up(MouseButton::Left), Some(button), None) => session.game.press(button, now),
        (Mouse::Up(_), ..) => *drag_from = None,
        (Mouse::ScrollUp, ..) => {
            session.move_view(ViewCommand::Zoom { closer: true, at: Some(dot) })
        }
        (Mouse::ScrollDown, ..) => {
            session.move_view(ViewCommand::Zoom { closer: false, at: Some(dot) })
        }
        _ => {}
    }
}

/// Acts on a key event. Returns whether the whole screen must be repainted.
pub fn handle_key(event: KeyEvent, session: &mut Session, now: Duration) -> io::Result<bool> {
    let control = event.modifiers.contains(KeyModifiers::CONTROL);
    let shift = event.modifiers.contains(KeyModifiers::SHIFT);
    let key = match (event.code, control) {
        _ if event.is_release() => return Ok(false),
        (Char('c'), true) => {
            session.game.press(Button::Stop, now);
            return Ok(false);
        }
        (Char('z'), true) => return super::tty::suspend().map(|()| true),
        (Char('l'), true) => return Ok(true),
        (Char(letter), false) => letter.into(),
        (Left | Right | Up | Down, _) => format!("Arrow{:?}", event.code),
        (Esc, _) => "Escape".into(),
        (Enter, _) => "Enter".into(),
        (F(number), _) => format!("F{number}"),
        _ => return Ok(false),
    };
    // A terminal does not report when a key comes up, so it is released at once.
    for is_down in [true, false] {
        session.key(Keystroke { is_down, shift, ..Keystroke::new(&key) }, now);
    }
    Ok(false)
}
