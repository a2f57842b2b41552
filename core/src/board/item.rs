//! One pattern of a record, from its bytes.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};

use crate::{
    game::{
        settings::{Settings, Theme},
        speed::Speed,
    },
    grid::{
        CellBuffer, Storage, fits,
        rule::{Edges, Rule},
    },
    world::{CellColors, ItemOptions, Plan, Sequel},
};

const WRAP: u8 = 1;
const START: u8 = 2;
const ENDLESS: u8 = 4;
const LOOP: u8 = 8;
const GRID_ONLY: u8 = 16;

const CELLS: u8 = 0;
const FRESH_SOUP: u8 = 2;

const THEMES: [Theme; 3] = [Theme::Classic, Theme::Dark, Theme::Age];

/// Stands for a field of a cue that is left open.
const OPEN: u32 = u32::MAX;

/// One pattern of a record, but for its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecordItem {
    /// Of the grid.
    pub size: Size,
    /// All that decides the generations, but for any stored cells.
    pub plan: Plan,
    /// Whether a soup gets a new seed at each power-on, in place of the plan's.
    pub has_fresh_seed: bool,
    /// How it is presented.
    pub item_options: ItemOptions,
}

impl RecordItem {
    /// Draws its stored `bytes` on a grid of dead cells, of [its size](Self::size).
    pub fn draw(&self, bytes: &[u8], cells: &mut CellBuffer<impl Storage>) {
        let row_bytes = self.size.width.div_ceil(8).max(1);
        for (index, byte) in (0..).zip(bytes) {
            let (left, y) = (index % row_bytes * 8, index / row_bytes);
            (0..8).for_each(|bit| cells.set(left + bit, y, byte >> bit & 1 == 1));
        }
    }

    /// The oldest version that can say so much, which the most boards in use will take.
    pub fn version(&self, settings: Settings) -> u32 {
        let is_plain = settings.brightness() == 100 && !settings.grid_only();
        match self.item_options {
            ItemOptions::DEFAULT if is_plain && self.plan.sequel != Sequel::FirstGrid => 1,
            ItemOptions::DEFAULT => 2,
            _ => 3,
        }
    }

    /// Takes an item, its cells and its settings off the front of `bytes`.
    pub(super) fn take<'a>(
        bytes: &mut &'a [u8],
        has_cue: bool,
    ) -> Option<(Self, &'a [u8], Settings)> {
        let mut number = || take(bytes).map(u16::from_le_bytes);
        let size = Size::new(number()?.into(), number()?.into());
        let rule = Rule::from_sets(number()?, number()?).ok()?;
        let speed = Speed::from_thousandths(u32::from_le_bytes(take(bytes)?))?;
        let [flags, theme, kind, dimming] = take(bytes)?;
        let plan = Plan {
            rule,
            edges: if flags & WRAP != 0 { Edges::Wrapped } else { Edges::Dead },
            is_soup: kind != CELLS,
            seed: u64::from_le_bytes(take(bytes)?),
            sequel: match flags & !(WRAP | START | GRID_ONLY) {
                0 => Sequel::Nothing,
                ENDLESS => Sequel::Soup,
                LOOP => Sequel::FirstGrid,
                _ => return None,
            },
        };
        let settings = Settings::new()
            .with_speed(speed)
            .with_start(flags & START != 0)
            .with_theme(*THEMES.get(usize::from(theme))?)
            .with_grid_only(flags & GRID_ONLY != 0)
            .with_brightness(100u8.checked_sub(dimming).filter(|&percent| percent > 0)?);
        let length = if plan.is_soup { 0 } else { size.width.div_ceil(8) * size.height };
        let cells = bytes.split_off(..length as usize)?;
        let item_options = if has_cue { take_cue(bytes)? } else { ItemOptions::DEFAULT };
        let item = Self { size, plan, has_fresh_seed: kind == FRESH_SOUP, item_options };
        (fits(Size::new(1, 1), size) && kind <= FRESH_SOUP).then_some((item, cells, settings))
    }
}

fn take_cue(bytes: &mut &[u8]) -> Option<ItemOptions> {
    let mut field = || Some(Some(u32::from_le_bytes(take(bytes)?)).filter(|&it| it != OPEN));
    let (hold_millis, max_age, alive, dead) = (field()?, field()?, field()?, field()?);
    let color = |hex: u32| Rgb888::new((hex >> 16) as u8, (hex >> 8) as u8, hex as u8);
    let colors = alive.map(|alive| CellColors { alive: color(alive), dead: dead.map(color) });
    (hold_millis <= Some(ItemOptions::MAX_HOLD_MILLIS)).then_some(ItemOptions {
        hold_millis,
        max_age,
        colors,
    })
}

pub(super) fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let (taken, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(*taken)
}
