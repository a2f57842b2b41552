//! Drivers for display panels, with a module for each kind. None of them depends on a chip.

pub mod matrix;
pub mod max7219;
pub mod oled;
pub mod st7789;
pub mod ws2812;

use embedded_graphics::{pixelcolor::Rgb888, prelude::DrawTarget};
use life_core::Board;

/// A display that can be dimmed and switched off. It is off at first.
pub trait Panel {
    /// The draw target that the game paints on.
    type Display: DrawTarget<Color: From<Rgb888>>;

    /// Whether the driver keeps a copy of the picture. Such a panel can be restored at any time,
    /// without the player seeing it.
    const HAS_COPY: bool = false;

    /// Adopts the size, wiring and rotation that `board` has for its panel. It is called once,
    /// before any other method.
    fn fit(&mut self, _board: &Board) {}

    /// Returns the draw target.
    fn display(&mut self) -> &mut Self::Display;

    /// Sends the display its whole configuration, as if it had lost power. If the driver keeps a
    /// copy of the picture, the next flush sends all of that.
    ///
    /// It is called before the display is lit. With [`HAS_COPY`](Self::HAS_COPY), it is also called
    /// about once a second while the display is on.
    fn restore(&mut self) {}

    /// Finishes sending what has been drawn, and returns whether that worked.
    fn flush(&mut self) -> bool;

    /// Switches the display on at a brightness from 1 to 100, and shows what has been drawn so far.
    fn light(&mut self, brightness: u8);

    /// Switches the display off, and saves as much power as it can.
    fn switch_off(&mut self);
}
