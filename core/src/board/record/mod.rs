//! The record: the patterns, the settings and the panel that a board keeps in flash.
//!
//! This file has the types, and the numbers that `read.rs` and `write.rs` share. A record is laid
//! out in this order, with little-endian numbers:
//!
//! | Part | Holds |
//! |---|---|
//! | Header | `LIFE`, the version, and the length up to the checksum |
//! | Panel, from version 3 | The [`PanelConfig`] |
//! | Items: one, or from version 3 several | Size, rule, settings, seed and cells; from version 3, options |
//! | Checksum | The CRC-32 of all before it |
//!
//! Boards hold records of every earlier version, so no number here ever changes its meaning.

mod read;
pub(crate) mod write;

use core::fmt;

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use embedded_graphics::geometry::Size;

use super::panel::PanelConfig;
use crate::{
    Settings, Theme,
    grid::{CellBuffer, Storage},
    world::{ItemOptions, Plan, Sequel},
};

/// The newest version of the record, as a literal that `concat!` can put into a firmware image.
#[doc(hidden)]
#[macro_export]
macro_rules! record_version {
    () => {
        3
    };
}

/// The first version, which has one pattern.
const FIRST_VERSION: u32 = 1;
/// The version that added the brightness, the loop, and showing the grid alone.
const VERSION_WITH_LOOPS: u32 = 2;
/// The version that added the panel, several items, and each item's options.
const VERSION_WITH_SHOWS: u32 = 3;

const MAGIC: [u8; 4] = *b"LIFE";
/// The size of the magic, the version and the length, which no later version may change.
const HEADER_BYTES: usize = 12;
/// A table would make this quicker, but take 1 KB of flash.
static CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// The bits of an item's byte of flags.
mod flag {
    pub const WRAPPED_EDGES: u8 = 1;
    pub const START: u8 = 2;
    pub const ENDLESS_SOUPS: u8 = 4;
    pub const LOOP: u8 = 8;
    pub const GRID_ONLY: u8 = 16;
}

/// The values of the byte that says where an item's first grid comes from.
mod first_grid {
    pub const STORED_CELLS: u8 = 0;
    pub const SOUP: u8 = 1;
    pub const SOUP_WITH_FRESH_SEED: u8 = 2;
}

/// The bit that is added to a panel's quarter turns if its picture is mirrored.
const MIRRORED: u8 = 4;
/// Stands for an option of an item that is not set.
const NOT_SET: u32 = u32::MAX;

/// The byte that stands for a theme.
const fn theme_code(theme: Theme) -> u8 {
    match theme {
        Theme::Classic => 0,
        Theme::Dark => 1,
        Theme::Age => 2,
    }
}

/// The theme that a byte stands for. This is the inverse of [`theme_code`].
const fn theme_from_code(code: u8) -> Option<Theme> {
    match code {
        0 => Some(Theme::Classic),
        1 => Some(Theme::Dark),
        2 => Some(Theme::Age),
        _ => None,
    }
}

/// The patterns, the settings and the panel that a board keeps in flash.
///
/// `life FILE --board NAME --output FILE.uf2` makes a record. A [`BoardGame`](super::BoardGame)
/// plays one, or you can read its patterns yourself:
///
/// ```
/// use life_core::{FixedGame, board::Record};
///
/// # let flash = b"LIFE\x02\0\0\0\x25\0\0\0\x02\0\x01\0\x08\0\x0c\0\xe8\x03\0\0\x18\0\0\x46\
/// #     \0\0\0\0\0\0\0\0\x01\xa9\x08\xdb\x56";
/// let mut game: FixedGame = FixedGame::new();
/// if let Some(record) = Record::read(flash)? {
///     for (item, stored_cells) in record.items.iter() {
///         game.world_mut().set_up(item.size, item.plan, |cells| item.draw(stored_cells, cells))?;
///     }
/// }
/// assert_eq!(game.world().cells().to_string(), "O.\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    /// The stored settings: the speed, the start, the theme, the brightness, and whether the grid
    /// is shown alone. The other settings have their defaults.
    pub settings: Settings,
    /// The panel that the record was made for.
    pub panel_config: PanelConfig,
    /// The patterns, of which there is at least one. `items.iter()` yields each [`RecordItem`]
    /// with the bytes of its stored cells.
    pub items: RecordItems<'a>,
}

impl Record<'_> {
    /// The newest version of the record. This release reads it and all earlier versions.
    pub const VERSION: u32 = record_version!();
    /// The number of bytes of flash that the firmware sets aside for the record.
    pub const FLASH_BYTES: usize = 0x1_0000;
    /// Where a Pico keeps its record: in the last 64 KiB of the first Pico's 2 MiB of flash.
    pub const PICO_ADDRESS: u32 = 0x101f_0000;
    /// Where a micro:bit keeps its record: in the last 64 KiB of the V1's 256 KiB of flash.
    pub const MICROBIT_ADDRESS: u32 = 0x3_0000;
}

/// The items of a [`Record`], which stay in flash and are decoded as they are needed.
#[derive(Clone, Copy, Debug)]
pub struct RecordItems<'a> {
    /// `None` stands for no bytes. Unlike an empty slice, it is all zeros in a `static`.
    bytes: Option<&'a [u8]>,
    /// Whether each item ends with its options, as it does from version 3.
    has_options: bool,
    pub(super) count: usize,
}

impl RecordItems<'_> {
    pub(super) const EMPTY: Self = Self { bytes: None, has_options: false, count: 0 };
}

/// One pattern of a [`Record`], without its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct RecordItem {
    /// The size of the pattern's grid.
    pub size: Size,
    /// The pattern's rule, edges and soups.
    pub plan: Plan,
    /// Whether a soup gets a new seed at each power-on, in place of the plan's seed.
    pub has_fresh_seed: bool,
    /// How long the pattern is shown, and in which colours.
    #[doc(hidden)]
    pub item_options: ItemOptions,
}

impl RecordItem {
    /// Copies this item's `stored_cells` into `cells`, which must be of the item's
    /// [size](Self::size). [`Record`] has an example.
    pub fn draw(&self, stored_cells: &[u8], cells: &mut CellBuffer<impl Storage>) {
        let bytes_per_row = self.size.width.div_ceil(8).max(1);
        for (index, byte) in (0..).zip(stored_cells) {
            let (left, y) = (index % bytes_per_row * 8, index / bytes_per_row);
            for bit in 0..8 {
                cells.set(left + bit, y, (byte >> bit) & 1 == 1);
            }
        }
    }

    /// The oldest version of the record that can hold this item with these settings.
    fn oldest_version(&self, settings: Settings) -> u32 {
        let loops = self.plan.sequel == Sequel::FirstGrid;
        if self.item_options != ItemOptions::DEFAULT {
            VERSION_WITH_SHOWS
        } else if loops || settings.brightness() < 100 || settings.grid_only() {
            VERSION_WITH_LOOPS
        } else {
            FIRST_VERSION
        }
    }
}

/// Why the record in a board's flash cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum RecordError {
    /// The record was only partly written, or has been overwritten.
    Damaged,
    /// The record is whole, but of a version that needs newer firmware.
    TooNew,
    /// The record has a grid that is larger than this board's screen.
    TooLarge,
    /// The record names a panel that this board cannot drive.
    OtherBoard,
}

impl RecordError {
    /// The error as a message that is short enough for the smallest status line.
    pub const fn notice(self) -> &'static str {
        match self {
            Self::Damaged => "Saved pattern is damaged",
            Self::TooNew => "Saved pattern is too new",
            Self::TooLarge => "Saved pattern is too big",
            Self::OtherBoard => "Saved for another board",
        }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.notice())
    }
}

impl core::error::Error for RecordError {}
