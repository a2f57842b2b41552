//! When a pattern with no edges settles, and into what. The figures are LifeWiki's.

use std::time::Duration;

use fastrand::Rng;
use life_core::{Button, Rule, internal::Playable, world::Sequel};
use life_simulator::{
    export::Format,
    plane::{Cell, Lookahead},
    play::Session,
    setup::{AnyWorld, Options, Source, set_up},
};
use serde_json::json;

use crate::{
    reference,
    support::{Unheard, fate, load_with, saved, session},
    unbounded::no_edges,
};

const R_PENTOMINO: &str = "b2o$2o$bo!";
const ACORN: &str = "bo$3bo$2o2b3o!";

fn census_of(file: &str, options: &Options) -> String {
    let report = session(file, options).run(None, &mut Unheard).unwrap();
    report.census.map_or("no census".into(), |it| it.to_string())
}

fn cells_of(world: &AnyWorld) -> Vec<Cell> {
    let mut cells = world.shape().live_cells(world.plane().unwrap().origin());
    cells.sort();
    cells
}

#[test]
fn lifespans_are_the_published_ones() {
    for (rle, generation, population) in [
        ("o$3o$obo$2bo!", 128, 24),
        ("ob2o$3o$bo!", 148, 28),
        (R_PENTOMINO, 1103, 116),
        (ACORN, 5206, 633),
        ("o3b3o$3o2bo$bo!", 17331, 1744),
    ] {
        let fate = fate(rle, &no_edges());
        let found = json!([fate["outcome"], fate["generation"], fate["population"]]);
        assert_eq!(found, json!(["settled", generation, population]), "{rle}");
    }
}

#[test]
fn censuses_are_the_published_ones() {
    assert_eq!(
        fate(R_PENTOMINO, &no_edges())["census"],
        json!({
            "xs4_33": 8, "xp2_7": 4, "xs6_696": 4, "xq4_153": 6, "xs5_253": 1, "xs7_2596": 1,
            "xs6_356": 1,
        })
    );
    assert_eq!(
        census_of(ACORN, &no_edges()),
        "41 blinkers, 34 blocks, 30 beehives, 13 gliders, 8 boats, 5 loaves, 3 ships, 2 barges, \
         2 ponds, 1 mango"
    );
}

#[test]
fn objects_have_their_names_and_neighbours_count_apart() {
    let pulsar = "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$\
                  o4bobo4bo2$2b3o3b3o!";
    for (rle, words) in [
        ("bo$obo$bo!", "1 tub"),
        ("bo$obo$bobo$2b2o!", "1 long boat"),
        ("2o$obo$b2o$3b2o$3bobo$4b2o!", "1 ship-tie"),
        ("b3o$3o!", "1 toad"),
        ("2o$2o$2b2o$2b2o!", "1 beacon"),
        ("bo$obo$o2bo$b2obo$3bobo$3bo2bo$4b2o!", "1 half-bakery"),
        ("2o$obo$2bo$2b2o!", "1 eater"),
        ("bo2bo$o$o3bo$4o!", "1 lightweight spaceship"),
        ("3bo$bo3bo$o$o4bo$5o!", "1 middleweight spaceship"),
        ("3b2o$bo4bo$o$o5bo$6o!", "1 heavyweight spaceship"),
        (pulsar, "1 pulsar"),
        ("2bo4bo$2ob4ob2o$2bo4bo!", "1 pentadecathlon"),
        // A bi-block, and a traffic light.
        ("2ob2o$2ob2o!", "2 blocks"),
        ("2b3o2$o5bo$o5bo$o5bo2$2b3o!", "4 blinkers"),
        // The aircraft carrier's halves do not touch, but need each other.
        ("2o$o2bo$2b2o!", "1 xs6_39c"),
        // In another rule a code has no name.
        ("x = 2, y = 2, rule = B36/S23\n2o$2o!", "1 xs4_33"),
    ] {
        assert_eq!(census_of(rle, &no_edges()), words, "{rle}");
    }
}

#[test]
fn a_grid_with_edges_has_a_census_too() {
    for (rle, words) in [
        ("x = 8, y = 8, rule = B3/S23:T8,8\no6bo7$o6bo!", "1 block"),
        ("x = 8, y = 8, rule = B3/S23:T8,8\nbo$2bo$3o!", "1 glider"),
        ("x = 8, y = 8, rule = B3/S23:P8,8\n2o$2o4$3b3o!", "1 blinker, 1 block"),
        // With room above, the middle of its top row would have a child.
        ("x = 9, y = 8, rule = B3/S23:P9,8\n2b4o$2bo2bo5$2o$2o!", "1 block, 1 held by the edge"),
    ] {
        assert_eq!(census_of(rle, &Options::default()), words, "{rle}");
    }
}

/// It fills the grid, and in some phases its halves are far apart.
#[test]
fn an_oscillator_that_touches_the_edges_is_itself_in_every_phase() {
    let mut world = load_with(
        "x = 10, y = 3, rule = B3/S23:P16,9\n2bo4bo$2ob4ob2o$2bo4bo!",
        &Options::default(),
    );
    for _ in 0..15 {
        let picture = format!("!Rule: B3/S23:P16,9\n{}", world.shape());
        assert_eq!(census_of(&picture, &Options::default()), "1 pentadecathlon", "{picture}");
        world.step();
    }
}

/// Two ships that part at the speed of light, and soon span more than a grid can.
#[test]
fn every_generation_of_the_fastest_ships_is_right_or_the_run_stops() {
    let moons = "x = 4, y = 8, rule = B2/S\nb2o$o2bo5$o2bo$b2o!";
    let mut session = session(moons, &Options { generations: Some(u64::MAX), ..no_edges() });
    for (most, generation) in [(10_000, 10_000), (10_001, 10_001), (u64::MAX, 1 << 62)] {
        let report = session.run(Some(most), &mut Unheard).unwrap();
        assert_eq!((report.generation, report.halt.is_some()), (generation, generation < most));
        assert_eq!(session.world().sides(), [4, 8 + 2 * generation]);
    }
}

#[test]
fn a_pattern_that_leaves_no_debris_has_an_outcome_too() {
    // Diehard, and two gliders that part.
    for (rle, outcome, generation) in
        [("6bo$2o$bo3b3o!", "extinct", 130), ("3o$o$bo9$10bo$11bo$9b3o!", "settled", 0)]
    {
        let fate = fate(rle, &no_edges());
        assert_eq!(json!([fate["outcome"], fate["generation"]]), json!([outcome, generation]));
    }
}

/// The population is 14 throughout the first glider's way, which takes some 4,000 generations.
#[test]
fn a_glider_on_its_way_to_a_block_has_not_settled() {
    let towards = fate("bo$2bo$3o10$3o$o$bo990$1000b2o$1000b2o!", &no_edges());
    assert!(towards["generation"].as_u64() > Some(3900), "{towards}");
    let past = fate("bo$2bo$3o10$3o$o$bo990$1020b2o$1020b2o!", &no_edges());
    assert_eq!(json!([past["outcome"], past["generation"]]), json!(["settled", 0]));
}

/// The loafer has period 7 and the copperhead period 10, so only the search for large ships finds them.
#[test]
fn a_slow_ship_that_leaves_a_block_behind_has_settled() {
    let loafer = "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o";
    let copperhead = "b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o";
    for (ship, prefix) in [(loafer, "xq7_"), (copperhead, "xq10_")] {
        let fate = fate(&format!("{ship}30$40b2o$40b2o!"), &no_edges());
        assert_eq!(json!([fate["outcome"], fate["generation"]]), json!(["settled", 0]));
        let codes = Vec::from_iter(fate["census"].as_object().unwrap().keys());
        assert!(codes.len() == 2 && codes.iter().any(|code| code.starts_with(prefix)), "{fate}");
    }
}

#[test]
fn a_puffer_never_settles_and_is_no_gun() {
    let puffer = "3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o!";
    let report = session(puffer, &no_edges()).run(Some(3000), &mut Unheard).unwrap();
    assert!(report.is_paused_at(3000) && report.census.is_none());
}

/// Each fleet is a square of gliders, ten cells apart.
#[test]
fn thousands_of_ships_are_counted_and_fleets_that_will_collide_have_not_settled() {
    let fleet = |side: i64, rows: [i64; 5], columns: [i64; 5], (top, left): Cell| {
        let corners =
            (0..side * side).map(move |index| (top + index / side * 10, left + index % side * 10));
        corners.flat_map(move |(y, x)| (0..5).map(move |cell| (y + rows[cell], x + columns[cell])))
    };
    let south_east = |side| fleet(side, [0, 1, 2, 2, 2], [1, 2, 0, 1, 2], (10, 0));
    let south_west = |left| fleet(10, [0, 1, 2, 2, 2], [1, 0, 0, 1, 2], (10, left));
    let ash_of = |cells: Vec<Cell>| {
        let mut lookahead = Lookahead::new(cells, Rule::CONWAY);
        while lookahead.generation().is_some_and(|generation| generation < 3000) {
            lookahead.advance();
        }
        lookahead.ash.map(|ash| (ash.generation, ash.census().to_string()))
    };
    let block = [(0, 0), (0, 1), (1, 0), (1, 1)];
    assert_eq!(
        ash_of(south_east(45).chain(block).collect()),
        Some((0, "2025 gliders, 1 block".into()))
    );
    assert_eq!(
        ash_of(south_east(10).chain(south_west(-200)).collect()),
        Some((0, "200 gliders".into()))
    );
    assert_eq!(ash_of(south_east(10).chain(south_west(2000)).collect()), None);
}

#[test]
fn a_thousand_soups_evolve_as_their_ash_predicts() {
    let (rng, mut scattered) = (&mut Rng::with_seed(26), 0);
    for _ in 0..1000 {
        let picture = reference::picture(&reference::random(16, 16, rng));
        let mut world = load_with(&picture, &no_edges());
        let mut lookahead = Lookahead::new(cells_of(&world), Rule::CONWAY);
        while lookahead.generation().is_some() {
            lookahead.advance();
        }
        let ash = lookahead.ash.unwrap_or_else(|| panic!("no fate for\n{picture}"));
        let first = ash.generation;
        for generation in 0..=first + 5000 {
            let is_checked = generation + 1 >= first
                && (generation < first + 8 || (generation - first).is_multiple_of(500));
            if is_checked {
                let agrees = cells_of(&world) == ash.cells(generation);
                assert_eq!(agrees, generation >= first, "generation {generation} of\n{picture}");
            }
            world.step();
        }
        scattered += usize::from(ash.spreads_for_ever());
    }
    assert!(scattered > 300, "{scattered}");
}

#[test]
fn a_jump_gives_the_same_cells_as_stepping() {
    let mut world = load_with(R_PENTOMINO, &no_edges());
    (0..20_001).for_each(|_| world.step());
    let mut jumped = session(R_PENTOMINO, &Options { generations: Some(20_001), ..no_edges() });
    assert!(jumped.run(None, &mut Unheard).unwrap().is_paused_at(20_001));
    assert_eq!(cells_of(jumped.world()), cells_of(&world));
}

/// Its gliders go a cell in four generations, to all four sides.
#[test]
fn a_far_generation_has_its_population_and_its_box() {
    let at = |generation| Options { generations: Some(generation), ..no_edges() };
    let [near, far] = [4000, 1_000_000_000].map(|generation| {
        let mut session = session(R_PENTOMINO, &at(generation));
        session.run(None, &mut Unheard).unwrap().to_json(session.setup())
    });
    let way = (1_000_000_000 - 4000) / 4;
    for (key, change) in [("width", 2), ("height", 2), ("x", -1), ("y", -1), ("population", 0)] {
        assert_eq!(far[key], near[key].as_i64().unwrap() + change * way, "{key}");
    }
    assert_eq!(json!([far["outcome"], far["generation"]]), json!(["stopped", 1_000_000_000]));

    let far = &mut session(R_PENTOMINO, &at(1_000_000_000));
    let list = saved(far, Format::Life106);
    assert_eq!(list.lines().filter(|line| !line.starts_with('#')).count(), 116);
    let refusal = far.export(Format::Csv, None, &mut Unheard).unwrap().1(&mut Vec::new());
    assert!(refusal.unwrap_err().to_string().contains(".rle"));
}

#[test]
fn an_each_limit_does_not_hide_an_earlier_outcome() {
    let until = |last: u32| format!("#C Each: {last}\n{R_PENTOMINO}");
    for (last, outcome, generation) in [(1_000_000, "settled", 1103), (1102, "stopped", 1102)] {
        let fate = fate(&until(last), &no_edges());
        assert_eq!(json!([fate["outcome"], fate["generation"]]), json!([outcome, generation]));
    }
    let mut far = session(until(1_000_000), &Options { generations: Some(u64::MAX), ..no_edges() });
    let report = far.run(None, &mut Unheard).unwrap();
    assert_eq!((report.generation, report.population), (1_000_000, 116));
}

#[test]
fn each_item_of_a_show_is_seen_to_settle_in_its_own_time() {
    let options = Options { sequel: Sequel::FirstGrid, ..no_edges() };
    let items = ["#C Each: 200\no$3o$obo$2bo!", "#C Each: 200\nob2o$3o$bo!"];
    let mut show = Session::from_items(
        items.map(|it| set_up(Source::File(it.into()), options).unwrap()).into(),
    );
    show.game.press(Button::Start, Duration::ZERO);
    let settled = (1..=600).filter(|&second| {
        show.tick(Duration::from_secs(second));
        show.describe_pattern().is_some_and(|it| it.starts_with("settled"))
    });
    let expected = [128..=200, 201 + 148..=401, 402 + 128..=600];
    assert_eq!(Vec::from_iter(settled), Vec::from_iter(expected.into_iter().flatten()));
}
