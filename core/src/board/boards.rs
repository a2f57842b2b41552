//! The boards that the firmware supports. Each is one row of data.

use embedded_graphics::prelude::*;

use super::panel::{LedWiring, PanelConfig, PanelError, PanelSizes};
use crate::grid::{fits, storage::words_for};

/// A board and its panel, as the firmware, the simulator and the page need to know them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Board {
    /// Its name on the command line, and that of its firmware image.
    pub name: &'static str,
    /// As its owner knows it.
    pub title: &'static str,
    /// Its chips.
    pub family: Family,
    /// The width and height of its picture, in pixels.
    pub screen: Size,
    /// What its pixels are.
    pub pixels: Pixels,
    /// Those that its panel may have.
    pub sizes: PanelSizes,
    /// Each of the Pico's pins with the display's, as in `GP4 SDA, GP5 SCL`. A pack has none.
    pub wires: &'static str,
    /// The panel that it has been [fitted](Self::with_panel) with.
    pub panel_config: PanelConfig,
}

/// The families of chips. A board's one file serves two chips of its family.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Family {
    /// The RP2040 and the RP2350.
    Pico,
    /// The nRF51822 and the nRF52833, with two keys.
    Microbit,
    /// One of your own.
    Other,
}

impl Family {
    /// Where a [record](super::Record) starts: in the last 64 KiB of the smaller chip's flash.
    pub const fn record_address(self) -> u32 {
        if matches!(self, Self::Pico) { 0x101f_0000 } else { 0x3_0000 }
    }
}

/// The kinds of pixel that a [`Board`] may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Pixels {
    /// An LCD's, in RGB565.
    Lcd,
    /// An OLED's, each lit or dark.
    Oled,
    /// Modules of 8 by 8 LEDs, each lit or dark.
    Leds,
    /// A chain of LEDs, in RGB888.
    ColorLeds,
    /// A matrix that is lit two rows at a time, in RGB888.
    ScannedLeds,
    /// A few LEDs on the chip's own pins, each lit or dark.
    PinLeds,
}

impl Pixels {
    /// Whether each is an LED, and so a cell.
    pub const fn is_matrix(self) -> bool {
        !matches!(self, Self::Lcd | Self::Oled)
    }

    /// Whether each is only lit or dark.
    pub const fn is_monochrome(self) -> bool {
        matches!(self, Self::Oled | Self::Leds | Self::PinLeds)
    }

    /// Those to choose from, with the usual one first.
    pub const fn wirings(self) -> &'static [LedWiring] {
        match self {
            Self::Leds => &LedWiring::FOR_MODULES,
            Self::ColorLeds => &LedWiring::FOR_CHAINS,
            _ => &[],
        }
    }
}

/// Makes each row a constant of [`Board`], and lists them all.
macro_rules! boards {
    ($($constant:ident: $name:literal, $title:literal, $family:ident,
        $pixels:ident $width:literal x $height:literal, $sizes:expr, $wires:literal;)*) => {
        impl Board {
            $(#[doc = $title]
            pub const $constant: Self = Self {
                title: $title,
                family: Family::$family,
                sizes: $sizes,
                wires: $wires,
                ..Self::new($name, Size::new($width, $height), Pixels::$pixels)
            };)*

            /// Every board.
            pub const ALL: &[Self] = &[$(Self::$constant),*];
        }
    };
}

const ONLY: PanelSizes = PanelSizes::DefaultOr(&[]);

boards! {
    PICO_DISPLAY: "pico-display", "Pimoroni Pico Display Pack", Pico, Lcd 240 x 135, ONLY, "";
    PICO_DISPLAY_2: "pico-display-2", "Pimoroni Pico Display Pack 2.0 or 2.8 inch", Pico,
        Lcd 320 x 240, ONLY, "";
    PICO_OLED: "pico-oled", "SSD1306 OLED", Pico,
        Oled 128 x 64, PanelSizes::DefaultOr(&[Size::new(128, 32)]), "GP4 SDA, GP5 SCL, 3V3(OUT) VCC, GND GND";
    PICO_WAVESHARE: "pico-waveshare", "Waveshare Pico-LCD-1.3", Pico, Lcd 240 x 240, ONLY, "";
    PICO_SH1106: "pico-sh1106", "SH1106 OLED", Pico, Oled 128 x 64, ONLY,
        "GP4 SDA, GP5 SCL, 3V3(OUT) VCC, GND GND";
    PICO_MAX7219: "pico-max7219", "MAX7219 LED strip", Pico,
        Leds 32 x 8, PanelSizes::UpTo { max: Size::new(128, 8), step: 8 },
        "GP17 CS, GP18 CLK, GP19 DIN, VBUS VCC, GND GND";
    PICO_WS2812: "pico-ws2812", "WS2812 LED panel", Pico,
        ColorLeds 16 x 16, PanelSizes::UpTo { max: Size::new(32, 32), step: 1 },
        "GP2 DIN, VBUS 5V, GND GND";
    PICO_HUB75: "pico-hub75", "HUB75 panel on an Interstate 75", Pico,
        ScannedLeds 64 x 32, PanelSizes::DefaultOr(&[Size::new(32, 32), Size::new(64, 64)]), "";
    MICROBIT: "microbit", "BBC micro:bit", Microbit, PinLeds 5 x 5, ONLY, "";
}

impl Board {
    /// A board of your own, with one size of panel.
    pub const fn new(name: &'static str, screen: Size, pixels: Pixels) -> Self {
        let (family, panel_config) = (Family::Other, PanelConfig::DEFAULT);
        Self { name, title: name, family, screen, pixels, sizes: ONLY, wires: "", panel_config }
    }

    /// This board, which is as usual, with its owner's panel.
    ///
    /// # Errors
    ///
    /// If it cannot drive that.
    pub fn with_panel(&self, panel_config: PanelConfig) -> Result<Self, PanelError> {
        let (size, pixels) = (panel_config.size.unwrap_or(self.screen), self.pixels);
        let is_sold = match self.sizes {
            PanelSizes::DefaultOr(others) => size == self.screen || others.contains(&size),
            PanelSizes::UpTo { max, step } => {
                fits(Size::new(8, 8), size) && fits(size, max) && size / step * step == size
            }
        };
        let board = Self { screen: turned(size, panel_config), panel_config, ..*self };
        Err(match panel_config {
            _ if !is_sold => PanelError::Size,
            PanelConfig { wiring: Some(it), .. } if !pixels.wirings().contains(&it) => {
                PanelError::Wiring
            }
            PanelConfig { quarter_turns: 4.., .. } => PanelError::Rotation,
            PanelConfig { quarter_turns: 1 | 3, .. } if !pixels.is_matrix() => PanelError::Rotation,
            PanelConfig { is_mirrored: true, .. } if pixels == Pixels::Lcd => PanelError::Mirror,
            PanelConfig { milliamps: Some(_), .. } if !self.is_current_limited() => {
                PanelError::NoCurrentLimit
            }
            _ => {
                return board
                    .shortage()
                    .map_or(Ok(board), |needed| Err(PanelError::WeakSupply(needed)));
            }
        })
    }

    /// The size of its panel, before the picture is turned.
    pub fn panel_size(&self) -> Size {
        turned(self.screen, self.panel_config)
    }

    /// Where a point of the picture lies on the panel, if it does.
    #[inline]
    pub fn to_panel(&self, point: Point) -> Option<Point> {
        let is_inside =
            (point.x as u32) < self.screen.width && (point.y as u32) < self.screen.height;
        is_inside.then(|| self.panel_config.turn(point, self.screen))
    }

    /// The number of its LED there. With no wiring to choose, they count along the rows.
    pub fn led_index(&self, point: Point) -> Option<usize> {
        let wiring = self.panel_config.wiring.or(self.pixels.wirings().first().copied());
        Some(wiring.unwrap_or(LedWiring::Rows).led_index(self.to_panel(point)?, self.panel_size()))
    }

    /// The [words](words_for) that a grid of its whole picture takes, on any panel at any angle.
    pub const fn max_words(&self) -> usize {
        match self.sizes {
            PanelSizes::UpTo { max, .. } => words_for(max.height, max.width),
            PanelSizes::DefaultOr([.., max]) if fits(self.screen, *max) => {
                words_for(max.height, max.width)
            }
            PanelSizes::DefaultOr(_) => words_for(self.screen.width, self.screen.height),
        }
    }
}

fn turned(size: Size, panel_config: PanelConfig) -> Size {
    if panel_config.quarter_turns.is_multiple_of(2) {
        size
    } else {
        Size::new(size.height, size.width)
    }
}
