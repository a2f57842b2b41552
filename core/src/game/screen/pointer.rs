//! Tracking a mouse or a finger over the buttons on the screen.

use embedded_graphics::geometry::Point;

use super::{buttons::PointerContact, layout::Layout};
use crate::game::keys::Button;

/// An event from a mouse. Pass it to [`Game::point`](crate::game::Game::point).
///
/// ```
/// use core::time::Duration;
/// use embedded_graphics::prelude::*;
/// use life_core::{FixedGame, Mode, Pointer};
///
/// # use embedded_graphics::pixelcolor::Rgb565;
/// # let mut display = embedded_graphics_simulator::SimulatorDisplay::<Rgb565>::new(Size::new(320, 240));
/// let mut game = FixedGame::<20, 10>::new();
/// game.draw(&mut display)?;
///
/// // Click on Start, at the bottom left of a display of 320 by 240.
/// for event in [Pointer::Moved(Point::new(50, 228)), Pointer::Down, Pointer::Up] {
///     game.point(event, Duration::ZERO);
/// }
/// assert_eq!(game.mode(), Mode::Running);
/// # Ok::<(), core::convert::Infallible>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Pointer {
    /// The pointer has moved to this pixel.
    Moved(Point),
    /// The pointer has left the display.
    Left,
    /// The pointer was pressed at its current position.
    Down,
    /// The pointer was released. The button under it acts now, if the press began on it too.
    Up,
}

/// Where the pointer is, and whether it is pressed.
#[derive(Clone, Copy)]
pub(super) struct PointerState {
    /// The button under the pointer.
    hovered: Option<Button>,
    pub is_down: bool,
    /// The button on which the current press began.
    held: Option<Button>,
}

impl PointerState {
    /// A pointer that is not pressed, and not over any button.
    pub const AWAY: Self = Self { hovered: None, is_down: false, held: None };

    /// Applies an event, and returns the button that it has clicked, if any.
    pub fn update(&mut self, event: Pointer, layout: &Layout) -> Option<Button> {
        match event {
            Pointer::Moved(point) => self.hovered = layout.button_at(point),
            Pointer::Left => self.hovered = None,
            Pointer::Down => {
                self.is_down = true;
                self.held = self.hovered;
            }
            Pointer::Up => {
                self.is_down = false;
                return self.held.take().filter(|&held| self.hovered == Some(held));
            }
        }
        None
    }

    /// What the pointer is doing to `button`. A press that began elsewhere does not highlight it.
    pub fn contact_with(&self, button: Button) -> PointerContact {
        if self.hovered != Some(button) {
            PointerContact::None
        } else if !self.is_down {
            PointerContact::Hovered
        } else if self.held == Some(button) {
            PointerContact::Held
        } else {
            PointerContact::None
        }
    }
}
