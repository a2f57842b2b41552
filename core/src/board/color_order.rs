//! The order in which a panel of RGB LEDs takes its colours.

use embedded_graphics::pixelcolor::{Rgb888, RgbColor};

use super::boards::{Board, Pixels};

/// The order of the colours in a WS2812's data, or on a HUB75's pins R, G and B.
///
/// ```
/// use embedded_graphics::pixelcolor::Rgb888;
/// use life_core::board::ColorOrder;
///
/// assert_eq!(ColorOrder::Grb.arrange(Rgb888::new(1, 2, 3)), [2, 1, 3]);
/// ```
// The discriminants are stored in records, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum ColorOrder {
    /// Red, green, blue, as on most HUB75 panels.
    Rgb = 1,
    /// Red, blue, green.
    Rbg,
    /// Green, red, blue, as in most WS2812s.
    Grb,
    /// Green, blue, red.
    Gbr,
    /// Blue, red, green.
    Brg,
    /// Blue, green, red.
    Bgr,
}

impl ColorOrder {
    /// Every order.
    pub const ALL: [Self; 6] = [Self::Rgb, Self::Rbg, Self::Grb, Self::Gbr, Self::Brg, Self::Bgr];

    /// Returns the channels of `color` in this order.
    #[inline]
    pub fn arrange(self, color: Rgb888) -> [u8; 3] {
        let (r, g, b) = (color.r(), color.g(), color.b());
        match self {
            Self::Rgb => [r, g, b],
            Self::Rbg => [r, b, g],
            Self::Grb => [g, r, b],
            Self::Gbr => [g, b, r],
            Self::Brg => [b, r, g],
            Self::Bgr => [b, g, r],
        }
    }
}

impl Pixels {
    /// The order of the colours on most such panels, or `None` if there is no choice.
    pub const fn default_color_order(self) -> Option<ColorOrder> {
        match self {
            Self::ColorLeds => Some(ColorOrder::Grb),
            Self::ScannedLeds => Some(ColorOrder::Rgb),
            Self::Lcd | Self::Oled | Self::Leds | Self::PinLeds => None,
        }
    }
}

impl Board {
    /// The order in which a driver must send colours to this board's panel.
    pub fn color_order(&self) -> ColorOrder {
        let order = self.panel_config.color_order.or(self.pixels.default_color_order());
        order.unwrap_or(ColorOrder::Rgb)
    }
}
