//! The player's keys and pointer: which are held, and what they do to the game.

use std::time::Duration;

use embedded_graphics::prelude::*;
use life_core::{Button, Key, Keypad, Pointer, board::Family};

use super::{
    keys::{KeyAction, Keystroke},
    screen::ViewCommand,
    session::Session,
};

/// A finger that taps also moves a little.
const TAP_PIXELS: u32 = 6;

impl Session {
    /// Acts on a key, and says whether it is one of the game's.
    pub fn key(&mut self, stroke: Keystroke<'_>, now: Duration) -> bool {
        let Some(meaning) = stroke.meaning(self.setup().options.board.is_some()) else {
            return false;
        };
        let meaning = match meaning {
            KeyAction::Board(key) => {
                self.board_key(key, stroke, now).map_or(meaning, KeyAction::Press)
            }
            _ => meaning,
        };
        match meaning {
            _ if !stroke.is_down || stroke.is_repeat && meaning.acts_once() => {}
            KeyAction::Press(button) => self.game.press(button, now),
            KeyAction::ViewCommand(steer) => self.move_view(steer),
            KeyAction::Explain if self.shows_grid() => self.game.renderer_mut().explains ^= true,
            _ => {}
        }
        true
    }

    /// What a board's key asks for as it goes down. A long A acts as it comes up.
    fn board_key(&mut self, key: Key, stroke: Keystroke<'_>, now: Duration) -> Option<Button> {
        let [was_a_held, was_b_held] = self.input.held;
        self.input.held.get_mut(key as usize).into_iter().for_each(|it| *it = stroke.is_down);
        if self.setup().options.board?.family == Family::Microbit {
            let is_other_held =
                *[was_b_held, was_a_held].get(key as usize).filter(|_| !stroke.is_repeat)?;
            return Some(key.two_key_button(is_other_held, !self.game.is_over()));
        } else if key == Key::A && was_a_held && !stroke.is_down {
            self.game.press(self.input.keypad.release_a(now)?, now);
        }
        let is_press = stroke.is_down && !(key == Key::A && stroke.is_repeat);
        is_press.then(|| self.input.keypad.press(key, self.input.held[0], now))
    }

    /// Takes all keys to be up, as when the focus is lost and their release will not be seen.
    pub fn release_keys(&mut self) {
        (self.input.held, self.input.keypad) = ([false; 2], Keypad::default());
    }

    pub fn point(&mut self, pointer: Pointer, now: Duration) {
        match pointer {
            Pointer::Moved(to) => {
                // No display is this large, and sums of such coordinates cannot overflow.
                let far = Point::new_equal(1 << 20);
                let to = to.component_max(-far).component_min(far);
                self.input.pointer = Some(to);
                self.drag(to);
            }
            Pointer::Left => self.input.pointer = None,
            Pointer::Down => self.input.grip = self.pointer_on_grid().map(|at| (at, TAP_PIXELS)),
            Pointer::Up => self.input.grip = None,
        }
        self.game.point(pointer, now);
    }

    fn drag(&mut self, to: Point) {
        let Some((from, slack)) = self.input.grip else { return };
        let Point { x, y } = (to - from).abs();
        if x.max(y) as u32 > slack * self.game.renderer().scale {
            self.input.grip = Some((to, 0));
            self.move_view(ViewCommand::Drag(to - from));
        }
    }

    /// One notch, which zooms about the pointer.
    pub fn turn_wheel(&mut self, closer: bool) {
        if let Some(at) = self.pointer_on_grid() {
            self.move_view(ViewCommand::Zoom { closer, at: Some(at) });
        }
    }

    fn pointer_on_grid(&self) -> Option<Point> {
        self.input.pointer.filter(|&at| self.game.renderer().layout.content_area().contains(at))
    }
}
