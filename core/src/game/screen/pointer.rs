//! Following a mouse or a finger: hovering, pressing, releasing and dragging.

use embedded_graphics::geometry::Point;

use super::{buttons::Touch, layout::Layout};
use crate::game::keys::Button;

/// What a mouse or a finger did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pointer {
    /// It is now over this pixel.
    Moved(Point),
    /// It has left the display.
    Left,
    /// It pressed where it is.
    Down,
    /// It let go. A button acts now, if the press began on it too.
    Up,
    /// The wheel turned a notch away from the player, to zoom in.
    WheelUp,
    /// The wheel turned a notch towards the player, to zoom out.
    WheelDown,
}

/// What the pointer asks for.
pub(super) enum Gesture {
    Press(Button),
    Drag(Point),
    Zoom { closer: bool, at: Point },
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Grip {
    Button(Button),
    Grid,
}

/// No display is this large, and sums of such coordinates cannot overflow.
const FAR: i32 = 1 << 20;

#[derive(Clone, Copy)]
pub(super) struct Hand {
    at: Option<Point>,
    grip: Option<Grip>,
}

impl Hand {
    pub const AWAY: Self = Self { at: None, grip: None };

    pub fn follow(&mut self, pointer: Pointer, layout: &Layout) -> Option<Gesture> {
        let over_grid = self.at.filter(|&at| layout.middle().contains(at));
        match pointer {
            Pointer::Moved(to) => {
                let to = Point::new(to.x.clamp(-FAR, FAR), to.y.clamp(-FAR, FAR));
                let from = self.at.replace(to)?;
                (self.grip == Some(Grip::Grid)).then(|| Gesture::Drag(to - from))
            }
            Pointer::Left => {
                self.at = None;
                None
            }
            Pointer::Down => {
                self.grip =
                    self.hovered(layout).map(Grip::Button).or(over_grid.map(|_| Grip::Grid));
                None
            }
            Pointer::Up => {
                let grip = self.grip.take()?;
                self.hovered(layout)
                    .filter(|&button| grip == Grip::Button(button))
                    .map(Gesture::Press)
            }
            Pointer::WheelUp | Pointer::WheelDown => {
                Some(Gesture::Zoom { closer: pointer == Pointer::WheelUp, at: over_grid? })
            }
        }
    }

    pub fn touch(&self, button: Button, layout: &Layout) -> Touch {
        match self.grip {
            _ if self.hovered(layout) != Some(button) => Touch::None,
            None => Touch::Hovered,
            Some(grip) if grip == Grip::Button(button) => Touch::Held,
            Some(_) => Touch::None,
        }
    }

    fn hovered(&self, layout: &Layout) -> Option<Button> {
        layout.button_at(self.at?)
    }
}
