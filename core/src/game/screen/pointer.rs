//! Following a mouse or a finger over the buttons.

use embedded_graphics::geometry::Point;

use super::{buttons::PointerContact, layout::Layout};
use crate::game::keys::Button;

/// What a mouse or a finger did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Pointer {
    /// It is now over this pixel.
    Moved(Point),
    /// It has left the display.
    Left,
    /// It pressed where it is.
    Down,
    /// It let go. A button acts now, if the press began on it too.
    Up,
}

#[derive(Clone, Copy)]
pub(super) struct PointerState {
    hovered: Option<Button>,
    /// While it presses: the button on which that began, if any.
    grip: Option<Option<Button>>,
}

impl PointerState {
    pub const AWAY: Self = Self { hovered: None, grip: None };

    /// Returns the button that has been pressed, if any.
    pub fn follow(&mut self, pointer: Pointer, layout: &Layout) -> Option<Button> {
        match pointer {
            Pointer::Moved(to) => self.hovered = layout.button_at(to),
            Pointer::Left => self.hovered = None,
            Pointer::Down => self.grip = Some(self.hovered),
            Pointer::Up => return self.grip.take()?.filter(|&held| Some(held) == self.hovered),
        }
        None
    }

    pub fn touch(&self, button: Button) -> PointerContact {
        match self.grip {
            _ if self.hovered != Some(button) => PointerContact::None,
            None => PointerContact::Hovered,
            Some(held) if held == Some(button) => PointerContact::Held,
            Some(_) => PointerContact::None,
        }
    }
}
