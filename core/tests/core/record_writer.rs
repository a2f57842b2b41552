//! Writing a board's record.

use embedded_graphics::{geometry::Size, pixelcolor::Rgb888};
use life_core::{
    Settings, Speed, Theme,
    board::{ColorOrder, LedWiring, PanelConfig, Record, RecordItem},
    internal::{CellColors, ItemOptions, Scroll, SoupKind, write_record},
    world::{Plan, Sequel},
};

use crate::{
    record_samples::{CELLS_V1, CELLS_V2, RELEASED_V3, SHOW_V3, SOUP_V1, bytes, worlds},
    worlds::{CONWAY, plan_of, world_with},
};

#[test]
fn each_versions_sample_is_written_byte_for_byte() {
    for flash in [CELLS_V1, SOUP_V1, CELLS_V2, SHOW_V3, RELEASED_V3].map(bytes) {
        let record = Record::read(&flash).unwrap().unwrap();
        let worlds = worlds(&record);
        let items = Vec::from_iter(worlds.iter().map(|(item, world)| (*item, world.cells())));
        assert_eq!(write_record::<Vec<u8>>(&items, record.settings, record.panel_config), flash);
    }
}

#[test]
fn any_grid_and_settings_round_trip_in_the_oldest_version_that_holds_them() {
    let mut random = fastrand::Rng::with_seed(19);
    for _ in 0..500 {
        let size = (random.u32(1..100), random.u32(1..40));
        let rule = random.choice(["B3/S23", "B18/S08", "B/S"]).unwrap();
        let sequel = random.choice([Sequel::Nothing, Sequel::Soup, Sequel::FirstGrid]).unwrap();
        let plan = Plan { sequel, seed: random.u64(..), ..plan_of(rule, random.bool()) };
        let cells = Vec::from_iter((0..50).map(|_| (random.u32(..size.0), random.u32(..size.1))));
        let world = world_with(size, plan, cells.into_iter());
        let item_options = ItemOptions {
            max_age: random.choice([None, None, Some(7)]).unwrap(),
            ..ItemOptions::DEFAULT
        };
        let item = RecordItem { size: size.into(), plan, has_fresh_seed: false, item_options };
        let (grid_only, brightness) = (random.bool(), random.choice([1, 100, 100]).unwrap());
        let settings = Settings::new()
            .with_speed(Speed::per_second(random.u32(..2000)))
            .with_theme(random.choice([Theme::Classic, Theme::Dark, Theme::Age]).unwrap())
            .with_start(random.bool())
            .with_grid_only(grid_only)
            .with_brightness(brightness);

        let flash: Vec<u8> = write_record(&[(item, world.cells())], settings, PanelConfig::DEFAULT);
        let record = Record::read(&flash).unwrap().unwrap();
        let [(again, stored)] = &worlds(&record)[..] else { panic!("not one item") };
        assert_eq!((*again, record.settings, stored.cells()), (item, settings, world.cells()));
        let needs_2 = grid_only || brightness < 100 || sequel == Sequel::FirstGrid;
        assert_eq!(
            flash[4],
            if item_options != ItemOptions::DEFAULT { 3 } else { 1 + u8::from(needs_2) }
        );
    }
}

#[test]
fn any_panel_options_and_kind_of_first_grid_round_trip() {
    let mut random = fastrand::Rng::with_seed(23);
    let wirings = [LedWiring::FOR_CHAINS, LedWiring::FOR_MODULES].concat();
    let world = world_with((9, 2), CONWAY, [(8, 1)].into_iter());
    for _ in 0..500 {
        let size = Size::new(random.u16(1..).into(), random.u16(1..).into());
        let panel_config = PanelConfig {
            size: random.bool().then_some(size),
            wiring: wirings.get(random.usize(..10)).copied(),
            quarter_turns: random.u8(..4),
            is_mirrored: random.bool(),
            milliamps: random.bool().then(|| random.u16(1..)),
            color_order: ColorOrder::ALL.get(random.usize(..30)).copied(),
        };
        let [alive, dead] =
            [(); 2].map(|()| Rgb888::new(random.u8(..), random.u8(..), random.u8(..)));
        let item_options = ItemOptions {
            hold_millis: random.bool().then(|| random.u32(..=ItemOptions::MAX_HOLD_MILLIS)),
            max_age: random.bool().then(|| random.u32(..u32::MAX)),
            colors: random.bool().then(|| CellColors {
                alive,
                dead: random.bool().then_some(dead),
                has_shades: random.u8(..5) == 0,
            }),
            scroll: (random.u8(..5) == 0)
                .then(|| Scroll { columns: random.u16(1..8), millis_per_column: random.u16(..) }),
            soups: if random.u8(..5) == 0 {
                SoupKind::Density(random.u32(..))
            } else {
                SoupKind::Even
            },
            renews_soup: random.u8(..5) == 0,
        };
        let items =
            [(false, false), (true, false), (true, true)].map(|(is_soup, has_fresh_seed)| {
                RecordItem {
                    size: world.cells().size(),
                    plan: Plan { is_soup, ..CONWAY },
                    has_fresh_seed,
                    item_options,
                }
            });

        let flash: Vec<u8> =
            write_record(&items.map(|it| (it, world.cells())), Settings::new(), panel_config);
        let record = Record::read(&flash).unwrap().unwrap();
        assert_eq!(record.panel_config, panel_config);
        assert_eq!(Vec::from_iter(record.items.iter().map(|it| it.0)), items);
        let needs_4 = panel_config.color_order.is_some()
            || item_options.colors.is_some_and(|colors| colors.has_shades)
            || item_options.scroll.is_some()
            || item_options.soups != SoupKind::Even
            || item_options.renews_soup;
        assert_eq!(flash[4], 3 + u8::from(needs_4));
    }
}
