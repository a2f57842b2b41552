//! The record: the patterns, the settings and the panel that a board keeps in flash.
//!
//! This file has the types, and the numbers that `read.rs` and `write.rs` share. A record is laid
//! out in this order, with little-endian numbers:
//!
//! | Part | Holds |
//! |---|---|
//! | Header | `LIFE`, the version, and the length up to the checksum |
//! | Panel, from version 3 | The [`PanelConfig`] |
//! | Items: one, or from version 3 several | Size, rule, settings, seed and cells; from version 3, options; from version 4, scrolling and kinds of soup |
//! | Checksum | The CRC-32 of all before it |
//!
//! Boards hold records of every earlier version, so no number here ever changes its meaning.

mod item;
mod read;
pub(crate) mod write;

use core::fmt;

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

pub use self::item::RecordItem;
use super::panel::PanelConfig;
use crate::{
    Settings, Theme,
    world::{ItemOptions, Sequel, soups::SoupKind},
};

/// The newest version of the record, as a literal that `concat!` can put into a firmware image.
#[doc(hidden)]
#[macro_export]
macro_rules! record_version {
    () => {
        4
    };
}

/// The first version, which has one pattern.
const FIRST_VERSION: u32 = 1;
/// The version that added the brightness, the loop, and showing the grid alone.
const VERSION_WITH_LOOPS: u32 = 2;
/// The version that added the panel, several items, and each item's options.
const VERSION_WITH_SHOWS: u32 = 3;
/// The version that added the rainbow theme, the colour order, and each item's effects: scrolling,
/// shades and the kinds of soup.
const VERSION_WITH_EFFECTS: u32 = 4;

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

/// The bits of an item's byte of effects.
mod effect {
    pub const RENEWS_SOUP: u8 = 1;
    pub const SHADES: u8 = 2;
}

/// The values of the byte that says which kind of soups an item has.
mod soup_kind {
    pub const EVEN: u8 = 0;
    pub const DENSITY: u8 = 1;
    pub const PICKED: u8 = 2;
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
        Theme::Rainbow => 3,
    }
}

/// The theme that a byte stands for. This is the inverse of [`theme_code`].
const fn theme_from_code(code: u8) -> Option<Theme> {
    match code {
        0 => Some(Theme::Classic),
        1 => Some(Theme::Dark),
        2 => Some(Theme::Age),
        3 => Some(Theme::Rainbow),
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
    /// The record's version, which decides the parts that each item has.
    version: u32,
    pub(super) count: usize,
}

impl RecordItems<'_> {
    pub(super) const EMPTY: Self = Self { bytes: None, version: 0, count: 0 };
}

/// The oldest version of the record that can hold an item with these settings.
fn oldest_version(item: &RecordItem, settings: Settings) -> u32 {
    let ItemOptions { colors, scroll, soups, renews_soup, .. } = item.item_options;
    let has_effects = scroll.is_some()
        || soups != SoupKind::Even
        || renews_soup
        || colors.is_some_and(|colors| colors.has_shades);
    let loops = item.plan.sequel == Sequel::FirstGrid;
    if has_effects || settings.theme() == Theme::Rainbow {
        VERSION_WITH_EFFECTS
    } else if item.item_options != ItemOptions::DEFAULT {
        VERSION_WITH_SHOWS
    } else if loops || settings.brightness() < 100 || settings.grid_only() {
        VERSION_WITH_LOOPS
    } else {
        FIRST_VERSION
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
