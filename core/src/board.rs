//! The screens of the boards that the firmware supports.

use embedded_graphics::geometry::Size;

/// A board's screen, as both the firmware and the simulator need to know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Board {
    /// Its name on the command line, and that of its firmware image.
    pub name: &'static str,
    /// Its width and height in pixels.
    pub screen: Size,
    /// Whether a pixel is one bit. Otherwise it is RGB565.
    pub is_monochrome: bool,
}

impl Board {
    /// Pimoroni's Pico Display Pack.
    pub const PICO_DISPLAY: Self =
        Self { name: "pico-display", screen: Size::new(240, 135), is_monochrome: false };

    /// Pimoroni's Pico Display Pack 2.0" and 2.8".
    pub const PICO_DISPLAY_2: Self =
        Self { name: "pico-display-2", screen: Size::new(320, 240), is_monochrome: false };

    /// An SSD1306 module.
    pub const PICO_OLED: Self =
        Self { name: "pico-oled", screen: Size::new(128, 64), is_monochrome: true };

    /// Every board.
    pub const ALL: &[Self] = &[Self::PICO_DISPLAY, Self::PICO_DISPLAY_2, Self::PICO_OLED];

    /// The largest grid: a cell for each pixel between the status line and the buttons.
    pub const fn max_grid(&self) -> Size {
        crate::screen::grid_area_size(self.screen)
    }
}
