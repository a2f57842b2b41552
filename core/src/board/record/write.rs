//! Encoding a record. Each `put_` function mirrors a `take_` function in `read.rs`.

use embedded_graphics::{pixelcolor::IntoStorage, prelude::Size};

use super::{
    CHECKSUM, HEADER_BYTES, MAGIC, MIRRORED, NOT_SET, RecordItem, VERSION_WITH_EFFECTS,
    VERSION_WITH_SHOWS, effect, first_grid, flag, oldest_version, soup_kind, theme_code,
};
use crate::{
    Edges, Settings,
    board::PanelConfig,
    grid::Cells,
    world::{ItemOptions, Plan, Sequel, soups::SoupKind},
};

/// Takes the bytes of a record, a few at a time.
type Sink<'a> = &'a mut dyn FnMut(&[u8]);

/// Encodes patterns with their cells as a record, and collects its bytes in a `Vec` or the like.
///
/// The record has the oldest version that can hold it all, so that older firmware plays it too.
/// The cells of a soup are not stored. Those of an item that scrolls are wider than its grid.
pub fn write_record<Bytes: Default + Extend<u8>>(
    items: &[(RecordItem, Cells<'_>)],
    settings: Settings,
    panel: PanelConfig,
) -> Bytes {
    let for_panel_and_count = match items {
        _ if panel.color_order.is_some() => VERSION_WITH_EFFECTS,
        [_] if panel == PanelConfig::DEFAULT => 0,
        _ => VERSION_WITH_SHOWS,
    };
    let for_items = items.iter().map(|(item, _)| oldest_version(item, settings));
    let version = for_items.fold(for_panel_and_count, u32::max);
    let put_payload = |out: Sink<'_>| {
        let is_show = version >= VERSION_WITH_SHOWS;
        if is_show {
            put_panel(panel, version, out);
        }
        for (item, cells) in items {
            put_item(item, settings, out);
            if version >= VERSION_WITH_EFFECTS {
                put_effects(item.item_options, out);
            }
            if !item.plan.is_soup {
                put_cells(*cells, out);
            }
            if is_show {
                put_options(item.item_options, out);
            }
        }
    };

    // The header states the length, so the payload is measured before it is written.
    let mut length = HEADER_BYTES;
    put_payload(&mut |bytes| length += bytes.len());

    let (mut record, mut checksum) = (Bytes::default(), CHECKSUM.digest());
    let mut out = |bytes: &[u8]| {
        checksum.update(bytes);
        record.extend(bytes.iter().copied());
    };
    out(&MAGIC);
    out(&version.to_le_bytes());
    out(&(length as u32).to_le_bytes());
    put_payload(&mut out);
    record.extend(checksum.finalize().to_le_bytes());
    record
}

fn put_panel(panel: PanelConfig, version: u32, out: Sink<'_>) {
    let PanelConfig { size, wiring, quarter_turns, is_mirrored, milliamps, color_order } = panel;
    put_size(size.unwrap_or_default(), out);
    out(&milliamps.unwrap_or(0).to_le_bytes());
    out(&[wiring.map_or(0, |wiring| wiring as u8), quarter_turns | bit_if(is_mirrored, MIRRORED)]);
    if version >= VERSION_WITH_EFFECTS {
        out(&[color_order.map_or(0, |order| order as u8)]);
    }
}

fn put_item(item: &RecordItem, settings: Settings, out: Sink<'_>) {
    let Plan { rule, edges, is_soup, seed, sequel } = item.plan;
    let edges_flag = match edges {
        Edges::Dead => 0,
        Edges::Wrapped => flag::WRAPPED_EDGES,
    };
    let sequel_flag = match sequel {
        // Each item but the last is followed by the next, and needs no flag to say so.
        Sequel::Nothing | Sequel::NextItem => 0,
        Sequel::Soup => flag::ENDLESS_SOUPS,
        Sequel::FirstGrid => flag::LOOP,
    };
    let flags = edges_flag
        | sequel_flag
        | bit_if(settings.start(), flag::START)
        | bit_if(settings.grid_only(), flag::GRID_ONLY);
    let (source, seed) = match (is_soup, item.has_fresh_seed) {
        (false, _) => (first_grid::STORED_CELLS, seed),
        (true, false) => (first_grid::SOUP, seed),
        (true, true) => (first_grid::SOUP_WITH_FRESH_SEED, 0),
    };

    put_size(item.size, out);
    out(&rule.birth.to_le_bytes());
    out(&rule.survival.to_le_bytes());
    out(&settings.speed().thousandths().to_le_bytes());
    out(&[flags, theme_code(settings.theme()), source, 100 - settings.brightness()]);
    out(&seed.to_le_bytes());
}

fn put_effects(options: ItemOptions, out: Sink<'_>) {
    let ItemOptions { colors, scroll, soups, renews_soup, .. } = options;
    let has_shades = colors.is_some_and(|colors| colors.has_shades);
    let (kind, chance) = match soups {
        SoupKind::Even => (soup_kind::EVEN, 0),
        SoupKind::Density(chance) => (soup_kind::DENSITY, chance),
        SoupKind::Picked => (soup_kind::PICKED, 0),
    };
    out(&scroll.map_or(0, |scroll| scroll.columns).to_le_bytes());
    out(&scroll.map_or(0, |scroll| scroll.millis_per_column).to_le_bytes());
    out(&[bit_if(renews_soup, effect::RENEWS_SOUP) | bit_if(has_shades, effect::SHADES), kind]);
    out(&chance.to_le_bytes());
}

/// Each row is padded to whole bytes, and a byte's lowest bit is its leftmost cell.
fn put_cells(cells: Cells<'_>, out: Sink<'_>) {
    let Size { width, height } = cells.size();
    for y in 0..height {
        for left in (0..width).step_by(8) {
            let byte = (0..8).map(|bit| bit_if(cells.get(left + bit, y), 1 << bit)).sum();
            out(&[byte]);
        }
    }
}

fn put_options(ItemOptions { hold_millis, max_age, colors, .. }: ItemOptions, out: Sink<'_>) {
    let alive = colors.map(|colors| colors.alive.into_storage());
    let dead = colors.and_then(|colors| colors.dead).map(IntoStorage::into_storage);
    for field in [hold_millis, max_age, alive, dead] {
        out(&field.unwrap_or(NOT_SET).to_le_bytes());
    }
}

fn put_size(size: Size, out: Sink<'_>) {
    out(&(size.width as u16).to_le_bytes());
    out(&(size.height as u16).to_le_bytes());
}

fn bit_if(is_set: bool, bit: u8) -> u8 {
    if is_set { bit } else { 0 }
}
