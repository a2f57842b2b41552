//! Translates a terminal's key and mouse events for the game.

use std::{io, time::Duration};

use crossterm::event::{
    KeyCode::*, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind as Mouse,
};
use embedded_graphics::prelude::*;
use life_core::Button;
use life_simulator::play::{BRAILLE_DOTS, Keystroke, Session, TextScreen, ViewCommand};

use super::{IS_TOLD_TO_END, tty};

/// A press of the mouse on the grid, until its release.
pub struct Drag {
    /// The pointer's last position, in braille dots.
    from: Point,
    has_moved: bool,
}

/// Acts on a mouse event, and keeps `drag` up to date.
pub fn handle_mouse(
    event: MouseEvent,
    drag: &mut Option<Drag>,
    screen: &TextScreen,
    session: &mut Session,
    now: Duration,
) {
    let character = Point::new(event.column.into(), event.row.into());
    let dot = character.component_mul(Point::zero() + BRAILLE_DOTS);
    let button = screen.button_at(character);
    match event.kind {
        Mouse::Down(MouseButton::Left) if button.is_none() => {
            *drag = Some(Drag { from: dot, has_moved: false })
        }
        Mouse::Drag(_) => {
            if let Some(drag) = drag {
                session.move_view(ViewCommand::Drag(dot - drag.from));
                *drag = Drag { from: dot, has_moved: true };
            }
        }
        // A button acts on release. Otherwise, after Stop, the release would be typed into the shell.
        Mouse::Up(MouseButton::Left) => {
            let drag = drag.take();
            session.set_cell_clicked(drag.as_ref().is_some_and(|drag| !drag.has_moved));
            if let (None, Some(button)) = (drag, button) {
                session.game.press(button, now);
            }
        }
        Mouse::ScrollUp => session.move_view(ViewCommand::Zoom { closer: true, at: Some(dot) }),
        Mouse::ScrollDown => session.move_view(ViewCommand::Zoom { closer: false, at: Some(dot) }),
        _ => {}
    }
}

/// Acts on a key event. Returns whether the whole screen must be repainted.
pub fn handle_key(event: KeyEvent, session: &mut Session, now: Duration) -> io::Result<bool> {
    let control = event.modifiers.contains(KeyModifiers::CONTROL);
    let shift = event.modifiers.contains(KeyModifiers::SHIFT);
    let key = match (event.code, control) {
        _ if event.is_release() => return Ok(false),
        // With Caps Lock on, Windows reports Ctrl-C with a capital letter.
        (Char('c' | 'C'), true) | (Char('q' | 'Q'), false) => {
            session.game.press(Button::Stop, now);
            return Ok(false);
        }
        (Char('z' | 'Z'), true) => {
            if !tty::suspend(&IS_TOLD_TO_END)? {
                session.game.press(Button::Stop, now);
            }
            return Ok(true);
        }
        (Char('l' | 'L'), true) => return Ok(true),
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
