//! Writing a board's record.

use life_core::{
    Settings, Speed, Theme,
    board::{Fitting, Item, Record},
    world::{Cue, Plan, Sequel},
};
use life_simulator::export::write_record;

use crate::{
    records::{CELLS_V1, CELLS_V2, SHOW_V3, SOUP_V1, bytes, worlds},
    worlds::{plan_of, world_with},
};

#[test]
fn each_versions_sample_is_written_byte_for_byte() {
    for flash in [CELLS_V1, SOUP_V1, CELLS_V2, SHOW_V3].map(bytes) {
        let record = Record::read(&flash).unwrap().unwrap();
        let worlds = worlds(&record);
        let items = Vec::from_iter(worlds.iter().map(|(item, world)| (*item, world.cells())));
        assert_eq!(write_record(&items, record.settings, record.fitting), flash);
    }
}

#[test]
fn any_grid_and_settings_come_back_from_the_oldest_version_that_has_them() {
    let mut random = fastrand::Rng::with_seed(19);
    for _ in 0..500 {
        let size = (random.u32(1..100), random.u32(1..40));
        let rule = random.choice(["B3/S23", "B18/S08", "B/S"]).unwrap();
        let sequel = random.choice([Sequel::Nothing, Sequel::Soup, Sequel::FirstGrid]).unwrap();
        let plan = Plan { sequel, seed: random.u64(..), ..plan_of(rule, random.bool()) };
        let cells = Vec::from_iter((0..50).map(|_| (random.u32(..size.0), random.u32(..size.1))));
        let world = world_with(size, plan, cells.into_iter());
        let cue = Cue { last_age: random.choice([None, None, Some(7)]).unwrap(), ..Cue::NONE };
        let item = Item { size: size.into(), plan, draws_seed: false, cue };
        let (grid_only, brightness) = (random.bool(), random.choice([1, 100, 100]).unwrap());
        let settings = Settings::new()
            .with_speed(Speed::per_second(random.u32(..2000)))
            .with_theme(random.choice([Theme::Classic, Theme::Dark, Theme::Age]).unwrap())
            .with_start(random.bool())
            .with_grid_only(grid_only)
            .with_brightness(brightness);

        let flash = write_record(&[(item, world.cells())], settings, Fitting::USUAL);
        let record = Record::read(&flash).unwrap().unwrap();
        let [(again, stored)] = &worlds(&record)[..] else { panic!("not one item") };
        assert_eq!((*again, record.settings, stored.cells()), (item, settings, world.cells()));
        let needs_2 = grid_only || brightness < 100 || sequel == Sequel::FirstGrid;
        assert_eq!(flash[4], if cue != Cue::NONE { 3 } else { 1 + u8::from(needs_2) });
    }
}
