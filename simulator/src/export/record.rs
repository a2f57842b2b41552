//! Writing the record that the core reads from a board's flash. `docs/record.md` has the layout.

use embedded_graphics::pixelcolor::{IntoStorage, Rgb888};
use life_core::{
    Edges, Settings, Theme,
    board::{PanelConfig, RecordItem},
    grid::Cells,
    internal::ItemOptions,
    world::{Plan, Sequel},
};

/// The first version with a panel, cues and several items.
const SHOWS: u32 = 3;
/// The magic, the version and the length.
const ENVELOPE_BYTES: usize = 12;

/// In the oldest version that can say it all. Of a soup's cells, none is stored.
pub fn write_record(
    items: &[(RecordItem, Cells<'_>)],
    settings: Settings,
    panel_config: PanelConfig,
) -> Vec<u8> {
    let version = match (items, panel_config) {
        ([(only, _)], PanelConfig::DEFAULT) => only.version(settings),
        _ => SHOWS,
    };
    let mut payload = if version == SHOWS { fitting_bytes(panel_config) } else { Vec::new() };
    for (item, cells) in items {
        payload.extend(item_bytes(item, settings));
        payload.extend(cell_bytes(*cells).take_while(|_| !item.plan.is_soup));
        payload.extend(cue_bytes(item.item_options).filter(|_| version == SHOWS));
    }
    let length = (ENVELOPE_BYTES + payload.len()) as u32;
    let record = [b"LIFE", &version.to_le_bytes(), &length.to_le_bytes(), &payload[..]].concat();
    let mut checksum = flate2::Crc::new();
    checksum.update(&record);
    [record, checksum.sum().to_le_bytes().into()].concat()
}

fn fitting_bytes(
    PanelConfig { size, wiring, quarter_turns, is_mirrored, milliamps }: PanelConfig,
) -> Vec<u8> {
    let (width, height) = size.unwrap_or_default().into();
    let numbers = [width as u16, height as u16, milliamps.unwrap_or(0)].map(u16::to_le_bytes);
    let mounting = [wiring.map_or(0, |it| it as u8), quarter_turns | u8::from(is_mirrored) << 2];
    [numbers.as_flattened(), &mounting].concat()
}

fn item_bytes(item: &RecordItem, settings: Settings) -> Vec<u8> {
    let RecordItem {
        size, plan: Plan { rule, edges, is_soup, seed, sequel }, has_fresh_seed, ..
    } = *item;
    let [birth, survival] = [false, true].map(|it| packed((0..=8).map(|n| rule.lives(it, n))));
    let flags = packed([
        edges == Edges::Wrapped,
        settings == settings.with_start(true),
        sequel == Sequel::Soup,
        sequel == Sequel::FirstGrid,
        settings == settings.with_grid_only(true),
    ]);
    let theme = match settings.theme() {
        Theme::Dark => 1,
        Theme::Age => 2,
        _ => 0,
    };
    let (kind, seed) = if is_soup && has_fresh_seed { (2, 0) } else { (is_soup.into(), seed) };
    [
        [size.width as u16, size.height as u16, birth, survival]
            .map(u16::to_le_bytes)
            .as_flattened(),
        &settings.speed().thousandths().to_le_bytes(),
        &[flags as u8, theme, kind, 100 - settings.brightness()],
        &seed.to_le_bytes(),
    ]
    .concat()
}

fn cell_bytes(cells: Cells<'_>) -> impl Iterator<Item = u8> {
    let byte = move |left, y| packed((left..left + 8).map(|x| cells.get(x, y))) as u8;
    let (width, height) = cells.size().into();
    (0..height).flat_map(move |y| (0..width).step_by(8).map(move |left| byte(left, y)))
}

fn cue_bytes(
    ItemOptions { hold_millis, max_age, colors }: ItemOptions,
) -> impl Iterator<Item = u8> {
    let colors = [colors.map(|it| it.alive), colors.and_then(|it| it.dead)];
    let [alive, dead] = colors.map(|color| color.map(Rgb888::into_storage));
    let fields = [hold_millis, max_age, alive, dead];
    fields.into_iter().flat_map(|field| field.unwrap_or(u32::MAX).to_le_bytes())
}

/// With the first as its lowest bit.
fn packed(bits: impl IntoIterator<Item = bool>) -> u16 {
    bits.into_iter().zip(0..).map(|(bit, place)| u16::from(bit) << place).sum()
}
