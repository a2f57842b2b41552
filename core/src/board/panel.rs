//! Which variant of its panel a board has, and how that panel is mounted and powered.

use core::fmt;

use embedded_graphics::geometry::{Point, Size};

use super::color_order::ColorOrder;
use crate::grid::fits;

/// The panel that a board's owner has. A field that is `None` stands for the board's default.
///
/// ```
/// use embedded_graphics::prelude::*;
/// use life_core::{Board, board::{LedWiring, PanelConfig}};
///
/// // A strip of 32 by 8 LEDs that hangs on end.
/// let strip = PanelConfig {
///     size: Some(Size::new(32, 8)),
///     wiring: Some(LedWiring::Rows),
///     quarter_turns: 1,
///     ..PanelConfig::default()
/// };
/// let board = Board::PICO_WS2812.with_panel(strip)?;
/// assert_eq!(board.screen, Size::new(8, 32));
/// assert_eq!(board.led_index(Point::new(0, 0)), Some(31));
/// # Ok::<(), life_core::board::PanelError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct PanelConfig {
    /// The panel's width and height, before the picture is rotated.
    pub size: Option<Size>,
    /// The order in which the panel's LEDs are connected.
    pub wiring: Option<LedWiring>,
    /// How many times the picture is turned clockwise by 90 degrees, from 0 to 3.
    pub quarter_turns: u8,
    /// Whether the picture is flipped left to right, before it is rotated.
    pub is_mirrored: bool,
    /// The current that the power supply can give. The default is the 500 mA of a USB port.
    pub milliamps: Option<u16>,
    /// The order in which a panel of RGB LEDs takes its colours.
    pub color_order: Option<ColorOrder>,
}

impl PanelConfig {
    /// The board's default panel, upright. This is [`Default::default`] as a constant.
    pub const DEFAULT: Self = Self {
        size: None,
        wiring: None,
        quarter_turns: 0,
        is_mirrored: false,
        milliamps: None,
        color_order: None,
    };

    /// Swaps the sides of `size` if the picture is turned on its side. This converts a panel's
    /// size to its picture's, and back.
    pub(super) fn rotate_size(&self, size: Size) -> Size {
        let is_sideways = self.quarter_turns % 2 == 1;
        if is_sideways { Size::new(size.height, size.width) } else { size }
    }

    /// Maps a point of a picture of the given size to the panel.
    #[inline]
    pub(super) fn map_point(&self, Point { x, y }: Point, picture: Size) -> Point {
        let (right, bottom) = (picture.width as i32 - 1, picture.height as i32 - 1);
        let x = if self.is_mirrored { right - x } else { x };
        match self.quarter_turns {
            0 => Point::new(x, y),
            1 => Point::new(bottom - y, x),
            2 => Point::new(right - x, bottom - y),
            _ => Point::new(y, right - x),
        }
    }
}

/// The order in which the LEDs of a matrix are connected.
// The discriminants are stored in records, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum LedWiring {
    /// A chain that runs along each row from the left, starting with the top row.
    Rows = 1,
    /// A chain that runs along the top row from the left, and then back and forth.
    RowsZigzag,
    /// A chain that runs down each column, starting with the left column.
    Columns,
    /// A chain that runs down the left column, and then up and down in turn.
    ColumnsZigzag,
    /// MAX7219 modules of the FC-16 kind, with the input on the right.
    Fc16,
    /// MAX7219 modules of the kind that the `MD_MAX72XX` library calls generic.
    Generic,
    /// MAX7219 modules of the Parola kind.
    Parola,
    /// MAX7219 modules from ICStation.
    IcStation,
}

impl LedWiring {
    /// The wirings of a chain of addressable LEDs, with the default first.
    pub const FOR_CHAINS: [Self; 4] =
        [Self::RowsZigzag, Self::Rows, Self::ColumnsZigzag, Self::Columns];
    /// The wirings of a row of MAX7219 modules, with the default first.
    pub const FOR_MODULES: [Self; 4] = [Self::Fc16, Self::Generic, Self::Parola, Self::IcStation];

    /// The index of the LED at a point within a panel of the given size.
    ///
    /// Modules count from the left. Each has eight digit registers of eight bits, and its LEDs
    /// count by register, and then from the lowest bit.
    pub(super) fn led_index(self, Point { x, y }: Point, panel: Size) -> usize {
        let (width, height) = (panel.width as i32, panel.height as i32);
        let in_module = |digit, bit| x / 8 * 64 + digit * 8 + bit;
        let index = match self {
            Self::RowsZigzag if y % 2 == 1 => y * width + (width - 1 - x),
            Self::Rows | Self::RowsZigzag => y * width + x,
            Self::ColumnsZigzag if x % 2 == 1 => x * height + (height - 1 - y),
            Self::Columns | Self::ColumnsZigzag => x * height + y,
            Self::Fc16 => in_module(y, 7 - x % 8),
            Self::Generic => in_module(7 - x % 8, 7 - y),
            Self::Parola => in_module(y, x % 8),
            Self::IcStation => in_module(7 - y, x % 8),
        };
        index as usize
    }
}

/// The sizes of panel that a board can drive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum PanelSizes {
    /// The board's default size, or any of these.
    DefaultOr(&'static [Size]),
    /// Any size from 8 by 8 up to `max` whose sides are multiples of `step`.
    UpTo {
        /// The largest size.
        max: Size,
        /// The side of one module, or 1 for a panel that is not made of modules.
        step: u32,
    },
}

impl PanelSizes {
    /// Whether `size` is one of these sizes, on a board whose default size is `default`.
    pub(super) fn contains(self, size: Size, default: Size) -> bool {
        match self {
            Self::DefaultOr(others) => size == default || others.contains(&size),
            Self::UpTo { max, step } => {
                let is_whole_modules = size / step * step == size;
                fits(Size::new(8, 8), size) && fits(size, max) && is_whole_modules
            }
        }
    }
}

/// Why a board cannot drive the panel of a [`PanelConfig`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum PanelError {
    /// The board cannot drive a panel of that size.
    Size,
    /// The board's panel cannot have that wiring.
    Wiring,
    /// The board cannot rotate its picture by that angle.
    Rotation,
    /// The board cannot mirror its picture.
    Mirror,
    /// The board's panel has no choice of colour order.
    ColorOrder,
    /// A supply current was given, but the board's panel draws too little to need a limit.
    NoCurrentLimit,
    /// The supply is too weak. Lighting every LED at the lowest level takes this many milliamps.
    WeakSupply(u32),
}

impl fmt::Display for PanelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Size => "the board cannot drive a panel of that size",
            Self::Wiring => "the panel cannot have that wiring",
            Self::Rotation => "the board cannot rotate its picture by that angle",
            Self::Mirror => "the board cannot mirror its picture",
            Self::ColorOrder => "the panel has no choice of colour order",
            Self::NoCurrentLimit => "the board has no current limit to set",
            Self::WeakSupply(milliamps) => {
                return write!(f, "the panel needs a supply of {milliamps} mA");
            }
        })
    }
}

impl core::error::Error for PanelError {}
