//! A pattern and its settings as bytes in a board's flash. `docs/record.md` has the layout.

use core::fmt;

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use embedded_graphics::geometry::Size;

use crate::{
    game::{
        settings::{Settings, Theme},
        speed::Speed,
    },
    grid::{
        CellBuffer, Cells, Storage, fits,
        rule::{Edges, Rule},
    },
    world::{Plan, Sequel},
};

const MAGIC: [u8; 4] = *b"LIFE";
const LATEST_VERSION: u32 = 2;
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
const ERASED: u8 = 0xff;

/// Magic, version and length: the part that no later version may change.
const ENVELOPE_BYTES: usize = 12;
const HEADER_BYTES: usize = ENVELOPE_BYTES + 24;

const WRAP: u8 = 1;
const START: u8 = 2;
const ENDLESS: u8 = 4;
const LOOP: u8 = 8;
const GRID_ONLY: u8 = 16;

const CELLS: u8 = 0;
const SOUP: u8 = 1;
const FRESH_SOUP: u8 = 2;

const THEMES: [Theme; 3] = [Theme::Classic, Theme::Dark, Theme::Age];

/// A pattern and its settings, as a board keeps them.
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    /// Of the grid.
    pub size: Size,
    /// All that decides the generations, but for any stored cells.
    pub plan: Plan,
    /// Whether a soup gets a new seed at each power-on, in place of the plan's.
    pub draws_seed: bool,
    /// Of these, it keeps the speed, the start, the theme, the brightness and `grid_only`.
    pub settings: Settings,
    cells: &'a [u8],
}

impl<'a> Record<'a> {
    /// Where the record starts in either chip's address space: the last 64 KiB of the first 2 MiB.
    pub const FLASH_ADDRESS: u32 = 0x101f_0000;

    /// The bytes of flash that are set aside for it.
    pub const FLASH_BYTES: usize = 0x1_0000;

    /// Hands a record's bytes to `out`. Of a soup's `grid`, only the size is stored.
    pub fn write(
        grid: Cells<'_>,
        Plan { rule, edges, is_soup, seed, sequel }: Plan,
        draws_seed: bool,
        settings: Settings,
        mut out: impl FnMut(&[u8]),
    ) {
        let Size { width, height } = grid.size();
        let (kind, seed, cell_bytes) = match (is_soup, draws_seed) {
            (false, _) => (CELLS, seed, cell_bytes(grid.size())),
            (true, false) => (SOUP, seed, 0),
            (true, true) => (FRESH_SOUP, 0, 0),
        };
        let flag = |bit, is_set| if is_set { bit } else { 0 };
        let flags = flag(WRAP, edges == Edges::Wrapped)
            | flag(START, settings.start)
            | flag(ENDLESS, sequel == Sequel::Soup)
            | flag(LOOP, sequel == Sequel::FirstGrid)
            | flag(GRID_ONLY, settings.grid_only);
        let dimming = 100 - settings.brightness;
        let theme = THEMES.iter().position(|&theme| theme == settings.theme).unwrap_or(0);

        let mut digest = CHECKSUM.digest();
        let mut put = |bytes: &[u8]| {
            digest.update(bytes);
            out(bytes);
        };
        put(&MAGIC);
        put(&version_for(flags, dimming).to_le_bytes());
        put(&((HEADER_BYTES + cell_bytes) as u32).to_le_bytes());
        for number in [width as u16, height as u16, rule.birth, rule.survival] {
            put(&number.to_le_bytes());
        }
        put(&settings.speed.thousandths.to_le_bytes());
        put(&[flags, theme as u8, kind, dimming]);
        put(&seed.to_le_bytes());
        for (left, y) in byte_places(grid.size()).take(cell_bytes) {
            put(&[(0..8).fold(0, |byte, bit| byte | u8::from(grid.get(left + bit, y)) << bit)]);
        }
        out(&digest.finalize().to_le_bytes());
    }

    /// Decodes the record at the start of `flash`, or returns `None` if that is erased.
    ///
    /// # Errors
    ///
    /// If it is damaged, half-written or from a later release.
    pub fn read(flash: &'a [u8]) -> Result<Option<Self>, RecordError> {
        if flash.iter().take(HEADER_BYTES).all(|&byte| byte == ERASED) {
            return Ok(None);
        }
        let (version, payload) = open_envelope(flash).ok_or(RecordError::Damaged)?;
        if version > LATEST_VERSION {
            return Err(RecordError::TooNew);
        }
        Self::read_payload(version, payload).map(Some).ok_or(RecordError::Damaged)
    }

    /// Draws any stored cells on a grid of dead ones, of [its size](Self::size).
    pub fn draw(&self, cells: &mut CellBuffer<impl Storage>) {
        for ((left, y), byte) in byte_places(self.size).zip(self.cells) {
            (0..8).for_each(|bit| cells.set(left + bit, y, byte >> bit & 1 == 1));
        }
    }

    fn read_payload(version: u32, mut bytes: &'a [u8]) -> Option<Self> {
        let mut number = || take(&mut bytes).map(u16::from_le_bytes);
        let size = Size::new(number()?.into(), number()?.into());
        let rule = Rule::from_sets(number()?, number()?).ok()?;
        let speed = Speed::from_thousandths(u32::from_le_bytes(take(&mut bytes)?))?;
        let [flags, theme, kind, dimming] = take(&mut bytes)?;
        let seed = u64::from_le_bytes(take(&mut bytes)?);
        let theme = *THEMES.get(usize::from(theme))?;
        let sequel = match flags & (ENDLESS | LOOP) {
            0 => Sequel::Nothing,
            ENDLESS => Sequel::Soup,
            LOOP => Sequel::FirstGrid,
            _ => return None,
        };
        let is_sound = fits(Size::new(1, 1), size)
            && version >= version_for(flags, dimming)
            && flags & !(WRAP | START | ENDLESS | LOOP | GRID_ONLY) == 0
            && dimming < 100
            && kind <= FRESH_SOUP
            && bytes.len() == if kind == CELLS { cell_bytes(size) } else { 0 };
        is_sound.then_some(Self {
            size,
            plan: Plan {
                rule,
                edges: if flags & WRAP != 0 { Edges::Wrapped } else { Edges::Dead },
                is_soup: kind != CELLS,
                seed,
                sequel,
            },
            draws_seed: kind == FRESH_SOUP,
            settings: Settings {
                speed,
                start: flags & START != 0,
                theme,
                grid_only: flags & GRID_ONLY != 0,
                brightness: 100u8.saturating_sub(dimming),
                ..Settings::default()
            },
            cells: bytes,
        })
    }
}

/// The oldest version that can say so much, which the most boards in use will take.
fn version_for(flags: u8, dimming: u8) -> u32 {
    if flags & (LOOP | GRID_ONLY) == 0 && dimming == 0 { 1 } else { 2 }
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

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let (taken, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(*taken)
}

fn cell_bytes(size: Size) -> usize {
    (size.width.div_ceil(8) as usize).saturating_mul(size.height as usize)
}

/// The column and row of the first cell in each stored byte.
fn byte_places(size: Size) -> impl Iterator<Item = (u32, u32)> {
    (0..size.height).flat_map(move |y| (0..size.width.div_ceil(8)).map(move |byte| (8 * byte, y)))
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
}

impl RecordError {
    /// The cause, in few enough words for the smallest status line.
    pub const fn notice(self) -> &'static str {
        match self {
            Self::Damaged => "Saved pattern is damaged",
            Self::TooNew => "Saved pattern is too new",
            Self::TooLarge => "Saved pattern is too big",
        }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.notice())
    }
}

impl core::error::Error for RecordError {}
