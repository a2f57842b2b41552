//! Decoding a record from the bytes in flash.
//!
//! Each `take_` function removes its bytes from the front of a slice. It returns `None` if the
//! slice is too short, or holds a value that no writer produces.

use core::iter;

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};

use super::{
    CHECKSUM, HEADER_BYTES, MAGIC, MIRRORED, NOT_SET, Record, RecordError, RecordItem, RecordItems,
    VERSION_WITH_EFFECTS, VERSION_WITH_SHOWS, effect, first_grid, flag, oldest_version, soup_kind,
    theme_from_code,
};
use crate::{
    Edges, Rule, Settings, Speed,
    board::{ColorOrder, LedWiring, PanelConfig},
    grid::fits,
    world::{
        CellColors, ItemOptions, Plan, Sequel,
        item_options::Scroll,
        soups::{MAX_PICKED_SIDE, SoupKind},
    },
};

/// The value of a byte of flash that has not been written.
const ERASED: u8 = 0xff;
/// Flash holds no record if this many bytes are erased: a header, and an item with no cells.
const MIN_RECORD_BYTES: usize = HEADER_BYTES + 24;

impl<'a> Record<'a> {
    /// Decodes the record at the start of `flash`. Returns `None` if the flash is erased.
    ///
    /// # Errors
    ///
    /// If the record is damaged or half-written, or comes from a later release.
    pub fn read(flash: &'a [u8]) -> Result<Option<Self>, RecordError> {
        if flash.iter().take(MIN_RECORD_BYTES).all(|&byte| byte == ERASED) {
            return Ok(None);
        }
        let (version, payload) = checked_payload(flash).ok_or(RecordError::Damaged)?;
        if version > Self::VERSION {
            return Err(RecordError::TooNew);
        }
        Self::read_payload(version, payload).map(Some).ok_or(RecordError::Damaged)
    }

    /// Decodes all that lies between the header and the checksum.
    fn read_payload(version: u32, mut bytes: &'a [u8]) -> Option<Self> {
        let is_show = version >= VERSION_WITH_SHOWS;
        let panel_config =
            if is_show { take_panel(&mut bytes, version)? } else { PanelConfig::DEFAULT };

        // Every item is decoded now, so that none can turn out to be damaged while it plays.
        let mut items = RecordItems { bytes: Some(bytes), version, count: 1 };
        let first = take_item(&mut bytes, version)?;
        while is_show && !bytes.is_empty() {
            take_item(&mut bytes, version)?;
            items.count += 1;
        }

        let is_valid = bytes.is_empty() && version >= oldest_version(&first.item, first.settings);
        is_valid.then_some(Self { settings: first.settings, panel_config, items })
    }
}

impl<'a> RecordItems<'a> {
    /// Yields each item with the bytes of its stored cells, which [`RecordItem::draw`] takes.
    pub fn iter(self) -> impl Iterator<Item = (RecordItem, &'a [u8])> {
        let mut bytes = self.bytes.unwrap_or_default();
        iter::from_fn(move || {
            let decoded = take_item(&mut bytes, self.version)?;
            Some((decoded.item, decoded.cells))
        })
    }
}

/// Returns the record's version and payload, if its magic, length and checksum are right.
fn checked_payload(flash: &[u8]) -> Option<(u32, &[u8])> {
    let mut header = flash.strip_prefix(&MAGIC)?;
    let version = take_u32(&mut header)?;
    let length = usize::try_from(take_u32(&mut header)?).ok()?;
    let (covered, mut rest) = flash.split_at_checked(length)?;
    if take_u32(&mut rest)? != CHECKSUM.checksum(covered) {
        return None;
    }
    Some((version, covered.get(HEADER_BYTES..)?))
}

/// In a panel, a field of zero stands for the board's default.
fn take_panel(bytes: &mut &[u8], version: u32) -> Option<PanelConfig> {
    let size = take_size(bytes)?;
    let milliamps = take_u16(bytes)?;
    let [wiring_code, orientation] = take(bytes)?;
    let [order_code] = if version >= VERSION_WITH_EFFECTS { take(bytes)? } else { [0] };

    let mut wirings = LedWiring::FOR_CHAINS.into_iter().chain(LedWiring::FOR_MODULES);
    let wiring = match wiring_code {
        0 => None,
        code => Some(wirings.find(|&wiring| wiring as u8 == code)?),
    };
    let color_order = match order_code {
        0 => None,
        code => Some(ColorOrder::ALL.into_iter().find(|&order| order as u8 == code)?),
    };
    let quarter_turns = orientation & !MIRRORED;
    (quarter_turns < 4).then_some(PanelConfig {
        size: (size != Size::zero()).then_some(size),
        wiring,
        quarter_turns,
        is_mirrored: orientation & MIRRORED != 0,
        milliamps: (milliamps != 0).then_some(milliamps),
        color_order,
    })
}

/// All that the bytes of one item say.
struct DecodedItem<'a> {
    item: RecordItem,
    cells: &'a [u8],
    /// Every item stores the settings, and those of the first item count.
    settings: Settings,
}

fn take_item<'a>(bytes: &mut &'a [u8], version: u32) -> Option<DecodedItem<'a>> {
    let size = take_size(bytes)?;
    let rule = Rule::from_masks(take_u16(bytes)?, take_u16(bytes)?).ok()?;
    let speed = Speed::from_thousandths(take_u32(bytes)?)?;
    let [flags, theme, source, dimming] = take(bytes)?;
    let seed = u64::from_le_bytes(take(bytes)?);
    if size.width == 0
        || size.height == 0
        || source > first_grid::SOUP_WITH_FRESH_SEED
        || dimming >= 100
    {
        return None;
    }

    let sequel = match flags & !(flag::WRAPPED_EDGES | flag::START | flag::GRID_ONLY) {
        0 => Sequel::Nothing,
        flag::ENDLESS_SOUPS => Sequel::Soup,
        flag::LOOP => Sequel::FirstGrid,
        _ => return None,
    };
    let edges = if flags & flag::WRAPPED_EDGES != 0 { Edges::Wrapped } else { Edges::Dead };
    let plan = Plan { rule, edges, is_soup: source != first_grid::STORED_CELLS, seed, sequel };
    let settings = Settings::new()
        .with_speed(speed)
        .with_start(flags & flag::START != 0)
        .with_theme(theme_from_code(theme)?)
        .with_grid_only(flags & flag::GRID_ONLY != 0)
        .with_brightness(100 - dimming);

    let has_fresh_seed = source == first_grid::SOUP_WITH_FRESH_SEED;
    let mut item = RecordItem { size, plan, has_fresh_seed, item_options: ItemOptions::DEFAULT };
    let has_shades = version >= VERSION_WITH_EFFECTS && take_effects(bytes, &mut item)?;
    let cell_bytes = if plan.is_soup { 0 } else { item.bytes_per_row() * size.height };
    let cells = bytes.split_off(..cell_bytes as usize)?;
    if version >= VERSION_WITH_SHOWS {
        take_options(bytes, has_shades, &mut item.item_options)?;
    }
    Some(DecodedItem { item, cells, settings })
}

/// Fills in the item's scroll and soups, and returns whether its colours have shades.
fn take_effects(bytes: &mut &[u8], item: &mut RecordItem) -> Option<bool> {
    let scroll = Scroll { columns: take_u16(bytes)?, millis_per_column: take_u16(bytes)? };
    let [effects, kind] = take(bytes)?;
    let chance = take_u32(bytes)?;

    let options = &mut item.item_options;
    options.scroll = (scroll.columns > 0).then_some(scroll);
    options.renews_soup = effects & effect::RENEWS_SOUP != 0;
    options.soups = match kind {
        soup_kind::EVEN => SoupKind::Even,
        soup_kind::DENSITY => SoupKind::Density(chance),
        soup_kind::PICKED if fits(item.size, Size::new_equal(MAX_PICKED_SIDE)) => SoupKind::Picked,
        _ => return None,
    };
    let has_unknown_effects = effects & !(effect::RENEWS_SOUP | effect::SHADES) != 0;
    (!has_unknown_effects).then_some(effects & effect::SHADES != 0)
}

/// Fills in the timing and the colours.
fn take_options(bytes: &mut &[u8], has_shades: bool, options: &mut ItemOptions) -> Option<()> {
    let mut take_field = || take_u32(bytes).map(|value| (value != NOT_SET).then_some(value));
    (options.hold_millis, options.max_age) = (take_field()?, take_field()?);
    let (alive, dead) = (take_field()?, take_field()?);
    let color = |rgb: u32| Rgb888::new((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8);
    options.colors =
        alive.map(|alive| CellColors { alive: color(alive), dead: dead.map(color), has_shades });
    options.hold_millis.is_none_or(|millis| millis <= ItemOptions::MAX_HOLD_MILLIS).then_some(())
}

fn take_size(bytes: &mut &[u8]) -> Option<Size> {
    Some(Size::new(take_u16(bytes)?.into(), take_u16(bytes)?.into()))
}

fn take_u16(bytes: &mut &[u8]) -> Option<u16> {
    take(bytes).map(u16::from_le_bytes)
}

fn take_u32(bytes: &mut &[u8]) -> Option<u32> {
    take(bytes).map(u32::from_le_bytes)
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let (taken, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(*taken)
}
