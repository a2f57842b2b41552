//! A terminal's keys and mouse, as the game knows them.

use std::{io, mem::replace, time::Duration};

use crossterm::event::{
    KeyCode::*, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind as Mouse,
};
use embedded_graphics::prelude::*;
use life_core::Button;
use life_simulator::play::{BRAILLE_DOTS, Keystroke, Session, TextScreen, ViewCommand};

/// `grip` is where the grid is held, while it is.
pub fn point(
    event: MouseEvent,
    grip: &mut Option<Point>,
    screen: &TextScreen,
    session: &mut Session,
    now: Duration,
) {
    let place = Point::new(event.column.into(), event.row.into());
    let dot = place.component_mul(Point::zero() + BRAILLE_DOTS);
    match (event.kind, screen.button_at(place), grip.as_mut()) {
        (Mouse::Down(MouseButton::Left), None, _) => *grip = Some(dot),
        (Mouse::Drag(_), _, Some(from)) => {
            session.move_view(ViewCommand::Drag(dot - replace(from, dot)))
        }
        // On its release, so that none is left over for the shell after Stop.
        (Mouse::Up(MouseButton::Left), Some(button), None) => session.game.press(button, now),
        (Mouse::Up(_), ..) => *grip = None,
        (Mouse::ScrollUp, ..) => {
            session.move_view(ViewCommand::Zoom { closer: true, at: Some(dot) })
        }
        (Mouse::ScrollDown, ..) => {
            session.move_view(ViewCommand::Zoom { closer: false, at: Some(dot) })
        }
        _ => {}
    }
}

/// Says whether the screen must be painted anew.
pub fn press(event: KeyEvent, session: &mut Session, now: Duration) -> io::Result<bool> {
    let [control, shift] =
        [KeyModifiers::CONTROL, KeyModifiers::SHIFT].map(|it| event.modifiers.contains(it));
    let key = match (event.code, control) {
        _ if event.is_release() => return Ok(false),
        (Char('c'), true) => {
            session.game.press(Button::Stop, now);
            return Ok(false);
        }
        (Char('z'), true) => return super::tty::suspend().map(|()| true),
        (Char(letter), false) => letter.into(),
        (Left | Right | Up | Down, _) => format!("Arrow{:?}", event.code),
        (Esc, _) => "Escape".into(),
        (Enter, _) => "Enter".into(),
        (F(number), _) => format!("F{number}"),
        _ => return Ok(event.code == Char('l')),
    };
    // A terminal does not say when a key comes up.
    for is_down in [true, false] {
        session.key(Keystroke { is_down, shift, ..Keystroke::new(&key) }, now);
    }
    Ok(false)
}
