//! Applies the player's keys, pointer and wheel to a [`Session`].

use std::time::Duration;

use embedded_graphics::prelude::*;
use life_core::{Button, Key, Keypad, Pointer, board::Family};

use super::{
    keys::{KeyAction, Keystroke},
    screen::ViewCommand,
    session::Session,
};

/// How far the pointer must move before a press becomes a drag. A finger that taps moves a little.
const DRAG_THRESHOLD: u32 = 6;

/// The keys that the player holds down, and where the pointer is.
#[derive(Default)]
pub(super) struct InputState {
    /// Whether the simulated board's key A is held.
    is_a_held: bool,
    /// Whether the simulated board's key B is held.
    is_b_held: bool,
    /// Tells a long press of A from a short one.
    keypad: Keypad,
    /// The pointer's position, while it is over the canvas.
    pointer: Option<Point>,
    /// Set while the pointer's button is held after a press on the grid.
    drag: Option<Drag>,
    /// Whether the player's last action was a click on a cell, which they may have expected to edit it.
    pub has_clicked_cell: bool,
}

#[derive(Clone, Copy)]
struct Drag {
    /// Where the pointer was when it was pressed, or when it last moved the grid.
    from: Point,
    /// Whether the pointer has passed the [`DRAG_THRESHOLD`].
    has_started: bool,
}

impl Session {
    /// Acts on a key going down or up. Returns whether the key is one that the game uses.
    pub fn key(&mut self, stroke: Keystroke<'_>, now: Duration) -> bool {
        let Some(mut action) = stroke.action(self.setup().options.board.is_some()) else {
            return false;
        };
        if let KeyAction::BoardKey(key) = action
            && let Some(button) = self.board_key(key, stroke, now)
        {
            action = KeyAction::Press(button);
        }
        if stroke.is_down && (!stroke.is_repeat || action.repeats()) {
            self.input.has_clicked_cell = false;
            match action {
                KeyAction::Press(button) => self.game.press(button, now),
                KeyAction::MoveView(command) => self.move_view(command),
                KeyAction::ToggleExplain if self.shows_grid() => {
                    self.game.renderer_mut().explains ^= true
                }
                KeyAction::ToggleExplain | KeyAction::BoardKey(_) => {}
            }
        }
        true
    }

    /// Tracks one of the simulated board's keys, and returns the button that it presses by going
    /// down. A long press of A acts when the key comes up, and is carried out here.
    fn board_key(&mut self, key: Key, stroke: Keystroke<'_>, now: Duration) -> Option<Button> {
        let InputState { is_a_held: was_a_held, is_b_held: was_b_held, .. } = self.input;
        match key {
            Key::A => self.input.is_a_held = stroke.is_down,
            Key::B => self.input.is_b_held = stroke.is_down,
            Key::X | Key::Y => {}
        }
        if self.setup().options.board?.family == Family::Microbit {
            let is_other_held = match key {
                Key::A if !stroke.is_repeat => was_b_held,
                Key::B if !stroke.is_repeat => was_a_held,
                _ => return None,
            };
            return Some(key.two_key_button(is_other_held, !self.game.is_over()));
        }
        if key == Key::A && was_a_held && !stroke.is_down {
            self.game.press(self.input.keypad.release_a(now)?, now);
        }
        let is_press = stroke.is_down && !(key == Key::A && stroke.is_repeat);
        is_press.then(|| self.input.keypad.press(key, self.input.is_a_held, now))
    }

    /// Treats all keys as released. Call this when the focus is lost, since their real release will
    /// not be seen.
    pub fn release_keys(&mut self) {
        self.input.is_a_held = false;
        self.input.is_b_held = false;
        self.input.keypad = Keypad::default();
    }

    /// Acts on a movement, press or release of the mouse or a finger.
    pub fn point(&mut self, pointer: Pointer, now: Duration) {
        match pointer {
            Pointer::Moved(to) => {
                // No display is this large, and sums of such coordinates cannot overflow.
                let limit = Point::new_equal(1 << 20);
                let to = to.component_max(-limit).component_min(limit);
                self.input.pointer = Some(to);
                self.drag_to(to);
            }
            Pointer::Left => self.input.pointer = None,
            Pointer::Down => {
                self.input.drag =
                    self.pointer_on_grid().map(|from| Drag { from, has_started: false })
            }
            Pointer::Up => {
                let is_click = self.input.drag.take().is_some_and(|drag| !drag.has_started);
                self.set_cell_clicked(is_click && self.input.pointer.is_some());
            }
        }
        self.game.point(pointer, now);
    }

    /// Records whether the pointer has just clicked on the grid. Cells cannot be edited on the screen,
    /// so until the player's next action the caption then says how to change the grid.
    pub fn set_cell_clicked(&mut self, is_clicked: bool) {
        self.input.has_clicked_cell = is_clicked && self.shows_grid();
    }

    fn drag_to(&mut self, to: Point) {
        let Some(Drag { from, has_started }) = self.input.drag else { return };
        let threshold =
            if has_started { 0 } else { DRAG_THRESHOLD * self.game.renderer().presentation.scale };
        let distance = (to - from).abs();
        if distance.x.max(distance.y) as u32 > threshold {
            self.input.drag = Some(Drag { from: to, has_started: true });
            self.move_view(ViewCommand::Drag(to - from));
        }
    }

    /// Zooms in (if `closer`) or out by one notch of the wheel, about the pointer.
    pub fn turn_wheel(&mut self, closer: bool) {
        if let Some(at) = self.pointer_on_grid() {
            self.move_view(ViewCommand::Zoom { closer, at: Some(at) });
        }
    }

    fn pointer_on_grid(&self) -> Option<Point> {
        self.input.pointer.filter(|&at| self.game.renderer().layout.content_area().contains(at))
    }
}
