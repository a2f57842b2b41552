//! The description of a board, and the table of the boards that the firmware supports.

use embedded_graphics::prelude::*;

use super::panel::{LedWiring, PanelConfig, PanelError, PanelSizes};
use crate::{words_for, world::rainbow::words_for_hues};

/// The side of a MAX7219 module, in LEDs.
pub(super) const MODULE_SIDE: u32 = 8;

/// The most cells that have the rainbow theme on an LCD, where each takes a byte of RAM.
const MAX_RAINBOW_CELLS_ON_LCD: u32 = 80 * 60;

/// A microcontroller board with its display panel.
///
/// The supported boards are constants, such as [`Board::PICO_DISPLAY`]. Describe a board of your
/// own with [`Board::new`].
///
/// ```
/// use embedded_graphics::prelude::Size;
/// use life_core::{Board, Settings};
///
/// let board = Board::PICO_OLED;
/// assert_eq!(board.screen, Size::new(128, 64));
/// // The status line and the buttons take 19 rows of pixels.
/// assert_eq!(board.policy(Settings::new()).largest_grid, Size::new(128, 45));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Board {
    /// The board's name on the command line, which is also the name of its firmware image.
    pub name: &'static str,
    /// The name under which the board or its panel is sold.
    pub title: &'static str,
    /// The family of the board's microcontroller.
    pub family: Family,
    /// The width and height of the picture in pixels, after any rotation.
    pub screen: Size,
    /// The kind of pixels that the panel has.
    pub pixels: Pixels,
    /// The sizes of panel that the board can drive.
    #[doc(hidden)]
    pub sizes: PanelSizes,
    /// The wires from the Pico to the display, as in `GP4 SDA, GP5 SCL`. Empty if none are needed.
    pub wires: &'static str,
    /// The panel that was chosen with [`with_panel`](Self::with_panel).
    pub panel_config: PanelConfig,
}

/// A family of microcontrollers. One firmware file serves both chips of a family.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Family {
    /// The RP2040 of the Raspberry Pi Pico, and the RP2350 of the Pico 2.
    Pico,
    /// The nRF51822 of the BBC micro:bit V1, and the nRF52833 of the V2.
    Microbit,
    /// The chip of a board that was made with [`Board::new`].
    Other,
}

/// The kind of pixels that a [`Board`]'s panel has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Pixels {
    /// An LCD with RGB565 colours.
    Lcd,
    /// An OLED whose pixels are either lit or dark.
    Oled,
    /// LEDs of one colour, driven by MAX7219 modules of 8 by 8.
    Leds,
    /// A chain of addressable RGB LEDs, such as WS2812s.
    ColorLeds,
    /// An RGB matrix that lights two rows at a time, such as a HUB75 panel.
    ScannedLeds,
    /// A few LEDs of one colour on the chip's own pins, as on a micro:bit.
    PinLeds,
}

impl Pixels {
    /// Whether the panel is a matrix of LEDs, on which one LED shows one cell.
    pub const fn is_matrix(self) -> bool {
        match self {
            Self::Lcd | Self::Oled => false,
            Self::Leds | Self::ColorLeds | Self::ScannedLeds | Self::PinLeds => true,
        }
    }

    /// Whether a pixel can only be lit or dark.
    pub const fn is_monochrome(self) -> bool {
        match self {
            Self::Oled | Self::Leds | Self::PinLeds => true,
            Self::Lcd | Self::ColorLeds | Self::ScannedLeds => false,
        }
    }

    /// The ways in which such a panel may be wired, with the default first. The list is empty if
    /// there is no choice.
    pub const fn wirings(self) -> &'static [LedWiring] {
        match self {
            Self::Leds => &LedWiring::FOR_MODULES,
            Self::ColorLeds => &LedWiring::FOR_CHAINS,
            Self::Lcd | Self::Oled | Self::ScannedLeds | Self::PinLeds => &[],
        }
    }
}

/// Makes each row of the table below a constant of [`Board`], and lists them in [`Board::ALL`].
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

            /// Every supported board.
            pub const ALL: &[Self] = &[$(Self::$constant),*];
        }
    };
}

const ONE_SIZE: PanelSizes = PanelSizes::DefaultOr(&[]);

boards! {
    PICO_DISPLAY: "pico-display", "Pimoroni Pico Display Pack", Pico, Lcd 240 x 135, ONE_SIZE, "";
    PICO_DISPLAY_2: "pico-display-2", "Pimoroni Pico Display Pack 2.0 or 2.8 inch", Pico,
        Lcd 320 x 240, ONE_SIZE, "";
    PICO_OLED: "pico-oled", "SSD1306 OLED", Pico,
        Oled 128 x 64, PanelSizes::DefaultOr(&[Size::new(128, 32)]), "GP4 SDA, GP5 SCL, 3V3(OUT) VCC, GND GND";
    PICO_WAVESHARE: "pico-waveshare", "Waveshare Pico-LCD-1.3", Pico, Lcd 240 x 240, ONE_SIZE, "";
    PICO_SH1106: "pico-sh1106", "SH1106 OLED", Pico, Oled 128 x 64, ONE_SIZE,
        "GP4 SDA, GP5 SCL, 3V3(OUT) VCC, GND GND";
    PICO_MAX7219: "pico-max7219", "MAX7219 LED strip", Pico,
        Leds 32 x 8, PanelSizes::UpTo { max: Size::new(128, 8), step: 8 },
        "GP17 CS, GP18 CLK, GP19 DIN, VBUS VCC, GND GND";
    PICO_WS2812: "pico-ws2812", "WS2812 LED panel", Pico,
        ColorLeds 16 x 16, PanelSizes::UpTo { max: Size::new(32, 32), step: 1 },
        "GP2 DIN, VBUS 5V, GND GND";
    PICO_HUB75: "pico-hub75", "HUB75 panel on an Interstate 75", Pico,
        ScannedLeds 64 x 32, PanelSizes::DefaultOr(&[Size::new(32, 32), Size::new(64, 64)]), "";
    MICROBIT: "microbit", "BBC micro:bit", Microbit, PinLeds 5 x 5, ONE_SIZE, "";
}

impl Board {
    /// Describes a board of your own, whose panel comes in one size.
    ///
    /// ```
    /// use embedded_graphics::prelude::Size;
    /// use life_core::{Board, board::{BoardGame, Pixels}, grid::Fixed};
    ///
    /// const BADGE: Board = Board::new("badge", Size::new(32, 8), Pixels::ColorLeds);
    /// let game = BoardGame::<Fixed<1, 1, { BADGE.max_words() }>>::OFF;
    /// ```
    pub const fn new(name: &'static str, screen: Size, pixels: Pixels) -> Self {
        Self {
            name,
            title: name,
            family: Family::Other,
            screen,
            pixels,
            sizes: ONE_SIZE,
            wires: "",
            panel_config: PanelConfig::DEFAULT,
        }
    }

    /// Returns this board with another panel in place of its default one. [`PanelConfig`] has an
    /// example.
    ///
    /// # Errors
    ///
    /// If the board cannot drive that panel, or the power supply is too weak for it.
    pub fn with_panel(&self, config: PanelConfig) -> Result<Self, PanelError> {
        let size = config.size.unwrap_or(self.screen);
        let board = Self { screen: config.rotate_size(size), panel_config: config, ..*self };
        let is_sideways = config.quarter_turns % 2 == 1;

        if !self.sizes.contains(size, self.screen) {
            Err(PanelError::Size)
        } else if config.wiring.is_some_and(|wiring| !board.wirings().contains(&wiring)) {
            Err(PanelError::Wiring)
        } else if config.quarter_turns > 3 || is_sideways && !self.pixels.is_matrix() {
            Err(PanelError::Rotation)
        } else if config.is_mirrored && self.pixels == Pixels::Lcd {
            Err(PanelError::Mirror)
        } else if config.color_order.is_some() && self.pixels.default_color_order().is_none() {
            Err(PanelError::ColorOrder)
        } else if config.milliamps.is_some() && !self.is_current_limited() {
            Err(PanelError::NoCurrentLimit)
        } else if let Some(milliamps) = board.needed_milliamps_if_short() {
            Err(PanelError::WeakSupply(milliamps))
        } else {
            Ok(board)
        }
    }

    /// The width and height of the panel itself, before the picture is rotated.
    pub fn panel_size(&self) -> Size {
        self.panel_config.rotate_size(self.screen)
    }

    /// Maps a point of the picture to the panel, by mirroring and rotating it. Returns `None` for
    /// a point outside the picture.
    #[inline]
    pub fn to_panel(&self, point: Point) -> Option<Point> {
        // A negative coordinate becomes a huge one, which is outside too.
        let is_inside =
            (point.x as u32) < self.screen.width && (point.y as u32) < self.screen.height;
        is_inside.then(|| self.panel_config.map_point(point, self.screen))
    }

    /// The index of the LED that shows a point of the picture, or `None` for a point outside it.
    ///
    /// On a panel with no choice of [wiring](LedWiring), the LEDs count along each row in turn.
    pub fn led_index(&self, point: Point) -> Option<usize> {
        Some(self.wiring().led_index(self.to_panel(point)?, self.panel_size()))
    }

    /// The order in which the panel's LEDs are connected: the one that was chosen, or else the
    /// default for this kind of panel.
    #[inline]
    pub fn wiring(&self) -> LedWiring {
        let default = || self.wirings().first().copied().unwrap_or(LedWiring::Rows);
        self.panel_config.wiring.unwrap_or_else(default)
    }

    /// The `WORDS` of storage that hold a grid as large as the picture, for every panel that the
    /// board can drive and at every rotation.
    pub const fn max_words(&self) -> usize {
        let other_sizes = self.other_sizes();
        let mut max_words = self.words_for_panel(self.screen);
        let mut index = 0;
        while index < other_sizes.len() {
            let words = self.words_for_panel(other_sizes[index]);
            if words > max_words {
                max_words = words;
            }
            index += 1;
        }
        max_words
    }

    /// The most cells that a grid can have in the rainbow theme, on any panel that the board can
    /// drive. It is 0 if the board has no colours.
    pub const fn max_rainbow_cells(&self) -> u32 {
        if self.pixels.is_monochrome() {
            return 0;
        } else if !self.pixels.is_matrix() {
            return MAX_RAINBOW_CELLS_ON_LCD;
        }
        let mut max_cells = self.screen.width * self.screen.height;
        let mut sizes = self.other_sizes();
        while let [Size { width, height }, rest @ ..] = sizes {
            if *width * *height > max_cells {
                max_cells = *width * *height;
            }
            sizes = rest;
        }
        max_cells
    }

    /// The `WORDS` of storage that hold the hues of the [rainbow](Self::max_rainbow_cells) theme.
    pub const fn max_hue_words(&self) -> usize {
        // Fixed storage cannot be empty.
        if self.pixels.is_monochrome() { 1 } else { words_for_hues(self.max_rainbow_cells()) }
    }

    /// The sizes that a panel may have besides the default one, or the largest of a range.
    const fn other_sizes(&self) -> &[Size] {
        match &self.sizes {
            PanelSizes::DefaultOr(others) => others,
            PanelSizes::UpTo { max, .. } => core::slice::from_ref(max),
        }
    }

    /// The words for a grid that fills a panel. Only a matrix can be turned on its side.
    const fn words_for_panel(&self, Size { width, height }: Size) -> usize {
        let (upright, sideways) = (words_for(width, height), words_for(height, width));
        if self.pixels.is_matrix() && sideways > upright { sideways } else { upright }
    }

    /// The wirings that suit this panel. Those of modules describe one row of whole modules.
    #[inline]
    fn wirings(&self) -> &'static [LedWiring] {
        let Size { width, height } = self.panel_size();
        let is_row_of_modules = height == MODULE_SIDE && width.is_multiple_of(MODULE_SIDE);
        if self.pixels == Pixels::Leds && !is_row_of_modules { &[] } else { self.pixels.wirings() }
    }
}
