//! The displays: a module for each kind. None knows a chip.

pub mod matrix;
pub mod max7219;
pub mod oled;
pub mod st7789;
pub mod ws2812;

use embedded_graphics::{pixelcolor::Rgb888, prelude::DrawTarget};
use life_core::Board;

/// A display that can be dimmed and switched off. It starts off.
pub trait Panel {
    /// What the game draws on.
    type Display: DrawTarget<Color: From<Rgb888>>;

    /// Whether it keeps a copy of its picture, and so can be restored at any time, unseen.
    const HAS_COPY: bool = false;

    /// Takes up the size, wiring and pose of the owner's panel. It is called once, first of all.
    fn fit(&mut self, _board: &Board) {}

    /// The display.
    fn display(&mut self) -> &mut Self::Display;

    /// Sets the display up, as if it had lost its power. The next flush sends all of any copy.
    ///
    /// It is called before the display is lit, and with a copy about once a second while it is.
    fn restore(&mut self) {}

    /// Finishes sending what has been drawn, and says whether that worked.
    fn flush(&mut self) -> bool;

    /// Shows the picture, which may have been drawn while it was off, at a brightness of 1 to 100.
    fn light(&mut self, brightness: u8);

    /// Goes dark, and saves what power it can.
    fn switch_off(&mut self);
}
