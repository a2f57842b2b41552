//! The displays: a module for each kind, and the buses that they share.

mod dma_bus;
pub mod max7219;
pub mod oled_bus;
pub mod sh1106;
pub mod ssd1306;
pub mod st7789;
pub mod ws2812;

use embedded_graphics::{pixelcolor::Rgb888, prelude::DrawTarget};

/// A display that can be dimmed and switched off. It starts off.
pub trait Panel {
    /// What the game draws on.
    type Display: DrawTarget<Color: From<Rgb888>>;

    /// The display.
    fn display(&mut self) -> &mut Self::Display;

    /// Finishes sending what has been drawn, and says whether that worked.
    fn flush(&mut self) -> bool;

    /// Shows the picture, which may have been drawn while it was off, at a brightness of 1 to 100.
    fn light(&mut self, brightness: u8);

    /// Goes dark, and saves what power it can.
    fn switch_off(&mut self);
}
