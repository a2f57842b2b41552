//! Patterns, settings and a panel from the bytes in a board's flash. `docs/record.md` has the layout.

use core::{fmt, iter};

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use embedded_graphics::geometry::Size;

use super::{
    item::{RecordItem, take},
    panel::{LedWiring, PanelConfig},
};
use crate::game::settings::Settings;

const MAGIC: [u8; 4] = *b"LIFE";
/// The first version with a panel, cues and several items, and the latest.
const SHOWS: u32 = 3;
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
const ERASED: u8 = 0xff;

/// Magic, version and length: the part that no later version may change.
const ENVELOPE_BYTES: usize = 12;
const MIN_BYTES: usize = ENVELOPE_BYTES + 24;

/// What a board keeps.
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    /// Of these, it keeps the speed, the start, the theme, the brightness and `grid_only`.
    pub settings: Settings,
    /// The owner's panel.
    pub panel_config: PanelConfig,
    /// There is at least one.
    pub items: RecordItems<'a>,
}

/// A record's items, where they lie.
#[derive(Clone, Copy, Debug)]
pub struct RecordItems<'a> {
    /// `None` is all zero bytes, which an empty slice is not.
    bytes: Option<&'a [u8]>,
    has_cues: bool,
    pub(super) count: usize,
}

impl<'a> RecordItems<'a> {
    pub(super) const NONE: Self = Self { bytes: None, has_cues: false, count: 0 };

    /// Each item, with the bytes that it [draws](RecordItem::draw).
    pub fn iter(self) -> impl Iterator<Item = (RecordItem, &'a [u8])> {
        let mut bytes = self.bytes.unwrap_or_default();
        iter::from_fn(move || RecordItem::take(&mut bytes, self.has_cues).map(|it| (it.0, it.1)))
    }
}

impl<'a> Record<'a> {
    /// The bytes of flash that are set aside for it.
    pub const FLASH_BYTES: usize = 0x1_0000;

    /// Decodes the record at the start of `flash`, or returns `None` if that is erased.
    ///
    /// # Errors
    ///
    /// If it is damaged, half-written or from a later release.
    pub fn read(flash: &'a [u8]) -> Result<Option<Self>, RecordError> {
        if flash.iter().take(MIN_BYTES).all(|&byte| byte == ERASED) {
            return Ok(None);
        }
        let (version, payload) = open_envelope(flash).ok_or(RecordError::Damaged)?;
        if version > SHOWS {
            return Err(RecordError::TooNew);
        }
        Self::read_payload(version, payload).map(Some).ok_or(RecordError::Damaged)
    }

    fn read_payload(version: u32, mut bytes: &'a [u8]) -> Option<Self> {
        let has_cues = version == SHOWS;
        let panel_config =
            if has_cues { read_fitting(take(&mut bytes)?)? } else { PanelConfig::DEFAULT };
        let mut items = RecordItems { bytes: Some(bytes), has_cues, count: 1 };
        let (first, _, settings) = RecordItem::take(&mut bytes, has_cues)?;
        while has_cues && !bytes.is_empty() {
            RecordItem::take(&mut bytes, has_cues)?;
            items.count += 1;
        }
        let is_sound = bytes.is_empty() && version >= first.version(settings);
        is_sound.then_some(Self { settings, panel_config, items })
    }
}

fn read_fitting([w0, w1, h0, h1, s0, s1, wiring, pose]: [u8; 8]) -> Option<PanelConfig> {
    let [width, height, supply] = [[w0, w1], [h0, h1], [s0, s1]].map(u16::from_le_bytes);
    let mut wirings = LedWiring::FOR_CHAINS.into_iter().chain(LedWiring::FOR_MODULES);
    (pose < 8).then_some(PanelConfig {
        size: Some(Size::new(width.into(), height.into())).filter(|&it| it != Size::zero()),
        wiring: if wiring == 0 { None } else { Some(wirings.find(|&it| it as u8 == wiring)?) },
        quarter_turns: pose & 3,
        is_mirrored: pose & 4 != 0,
        milliamps: Some(supply).filter(|&it| it != 0),
    })
}

/// The version and the payload, if the magic, the length and the checksum are right.
fn open_envelope(flash: &[u8]) -> Option<(u32, &[u8])> {
    let mut envelope = flash.strip_prefix(&MAGIC)?;
    let version = u32::from_le_bytes(take(&mut envelope)?);
    let length = usize::try_from(u32::from_le_bytes(take(&mut envelope)?)).ok()?;
    let (covered, mut rest) = flash.split_at_checked(length)?;
    let is_whole = CHECKSUM.checksum(covered) == u32::from_le_bytes(take(&mut rest)?);
    Some((version, covered.get(ENVELOPE_BYTES..).filter(|_| is_whole)?))
}

/// Why the pattern in a board's flash cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum RecordError {
    /// It was only partly written, or has been overwritten.
    Damaged,
    /// It is whole, but needs newer firmware.
    TooNew,
    /// It was made for a board with a larger screen.
    TooLarge,
    /// It names a panel that this board cannot drive.
    OtherBoard,
}

impl RecordError {
    /// The cause, in few enough words for the smallest status line.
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
