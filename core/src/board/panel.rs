//! Which variant of its panel a board has, and how that is mounted and powered.

use embedded_graphics::geometry::{Point, Size};

/// An owner's panel. What is `None` is as the board's is usually sold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct PanelConfig {
    /// Its width and height, before the picture is turned.
    pub size: Option<Size>,
    /// The order of its LEDs.
    pub wiring: Option<LedWiring>,
    /// How often the picture is turned clockwise by 90 degrees, from 0 to 3.
    pub quarter_turns: u8,
    /// Whether the picture is flipped left to right, before it is turned.
    pub is_mirrored: bool,
    /// What its supply can give, if that is not a USB port.
    pub milliamps: Option<u16>,
}

impl PanelConfig {
    /// As it is usually sold, and upright.
    pub const DEFAULT: Self =
        Self { size: None, wiring: None, quarter_turns: 0, is_mirrored: false, milliamps: None };

    /// Where a point of a `picture` lies on the panel.
    #[inline]
    pub(super) fn turn(&self, Point { x, y }: Point, picture: Size) -> Point {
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

/// The order of a matrix's LEDs. The numbers are those of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum LedWiring {
    /// A chain from the top left, along each row from its left.
    Rows = 1,
    /// The same, but back and forth.
    RowsZigzag,
    /// Down each column from its top.
    Columns,
    /// The same, but down and up.
    ColumnsZigzag,
    /// MAX7219 modules with the input on the right, of the FC-16 kind.
    Fc16,
    /// Of the kind that `MD_MAX72XX` calls generic.
    Generic,
    /// Of the Parola kind.
    Parola,
    /// Of ICStation's.
    IcStation,
}

impl LedWiring {
    /// Those of a chain of LEDs, with the usual one first.
    pub const FOR_CHAINS: [Self; 4] =
        [Self::RowsZigzag, Self::Rows, Self::ColumnsZigzag, Self::Columns];

    /// Those of MAX7219 modules, likewise.
    pub const FOR_MODULES: [Self; 4] = [Self::Fc16, Self::Generic, Self::Parola, Self::IcStation];

    /// The number of the LED at a point within a `panel`. Modules count from the left, each by its
    /// digits, and a digit from its lowest bit.
    pub(super) fn led_index(self, Point { x, y }: Point, panel: Size) -> usize {
        let (width, height) = (panel.width as i32, panel.height as i32);
        let in_module = |digit, bit| x / 8 * 64 + digit * 8 + bit;
        (match self {
            Self::RowsZigzag if y % 2 == 1 => y * width + width - 1 - x,
            Self::Rows | Self::RowsZigzag => y * width + x,
            Self::ColumnsZigzag if x % 2 == 1 => x * height + height - 1 - y,
            Self::Columns | Self::ColumnsZigzag => x * height + y,
            Self::Fc16 => in_module(y, 7 - x % 8),
            Self::Generic => in_module(7 - x % 8, 7 - y),
            Self::Parola => in_module(y, x % 8),
            Self::IcStation => in_module(7 - y, x % 8),
        }) as usize
    }
}

/// The sizes that a board's panel may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum PanelSizes {
    /// Its usual one, or any of these, of which the largest is last.
    DefaultOr(&'static [Size]),
    /// From 8 by 8 up to `max`, with sides that are multiples of `step`.
    UpTo {
        /// The largest.
        max: Size,
        /// The side of a module.
        step: u32,
    },
}

/// Why a board cannot have a [`PanelConfig`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum PanelError {
    /// It has no panel of that size.
    Size,
    /// Or of that wiring.
    Wiring,
    /// It cannot turn its picture so.
    Rotation,
    /// Or flip it.
    Mirror,
    /// Its current is not limited.
    NoCurrentLimit,
    /// To light every LED at all, it needs so many milliamps.
    WeakSupply(u32),
}
