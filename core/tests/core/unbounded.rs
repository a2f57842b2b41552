//! Worlds with no edges, against a model of the endless plane.

use life_simulator::import::pattern::write::Written;
use std::collections::HashMap;

use embedded_graphics::geometry::Size;
use fastrand::Rng;
use life_core::{FixedGame, Grid, Sequel, World, storage::Storage, world::Halt};
use life_simulator::import::pattern::Note;

use crate::{
    plane::{self, Plane},
    reference::{self, RULES},
    support::{GLIDER, Heap, unbound},
};

fn unbounded(file: &str) -> World<Heap> {
    let mut world = World::default();
    unbound(&mut world, file, Sequel::Nothing);
    world
}

fn cells_of(world: &World<impl Storage>) -> Plane {
    let corner = world.area().top_left;
    let in_area = |(x, y): (u32, u32)| ((y as i32 - corner.y).into(), (x as i32 - corner.x).into());
    world.grid().live_cells().map(in_area).collect()
}

/// (first generation, period, drift), or a period of 0 for extinction.
fn fate(world: &mut World<Heap>) -> (u64, u64, (i64, i64)) {
    while !world.is_extinct() && world.period().is_none() {
        assert!(world.generation() < 20_000);
        world.step();
    }
    let period = world.rewind_with(&mut Grid::<Heap>::default(), || true).unwrap();
    (world.generation(), period.unwrap_or(0), if period.is_some() { world.drift() } else { (0, 0) })
}

/// Under B1 and B2 a soup spreads at the speed of light, which is the test of the margins.
#[test]
fn soups_agree_through_growth_in_every_direction() {
    let rng = &mut Rng::with_seed(16);
    for (rule, generations) in
        [("B3/S23", 900), ("B36/S23", 400), ("B2/S", 130), ("B1357/S1357", 128)]
    {
        let picture = reference::picture(&reference::random(16, 16, rng));
        let (mut world, mut cells) =
            (unbounded(&format!("!Rule: {rule}\n{picture}")), plane::of(&picture));
        let mut sizes = vec![];
        for generation in 1..=generations {
            world.step();
            cells = plane::step(&cells, rule);
            assert!(cells_of(&world) == plane::normal(&cells).0, "{rule}, generation {generation}");
            sizes.push(world.grid().size());
        }
        sizes.dedup();
        assert!(world.edge_generation().is_none() && (rule.starts_with("B3") || sizes.len() >= 3));
    }
}

#[test]
fn published_fates() {
    for (rle, generation, population) in [("b2o$2o$bo!", 1103, 116), ("bo$3bo$2o2b3o!", 5206, 633)]
    {
        let mut world = unbounded(rle);
        (0..generation).for_each(|_| world.step());
        assert_eq!((world.grid().population(), world.period()), (population, None));
    }
    for (rle, expected) in [
        ("6bo$2o$bo3b3o!", (130, 0, (0, 0))),
        ("bo$bo$obo$bo$bo$bo$bo$obo$bo$bo!", (0, 15, (0, 0))),
        ("bo2bo$o$o3bo$4o!", (0, 4, (-2, 0))),
        (GLIDER, (0, 4, (1, 1))),
        ("2o$2o!", (0, 1, (0, 0))),
        // Far apart, so that not every generation is compared.
        ("bo500bo$2bo500bo$3o498b3o!", (0, 4, (1, 1))),
        ("2bo4bo$2ob4ob2o500b3o$2bo4bo!", (0, 30, (0, 0))),
        ("3o500b3o$bo!", (9, 2, (0, 0))),
    ] {
        assert_eq!(fate(&mut unbounded(rle)), expected, "{rle}");
    }
}

#[test]
fn random_fates_are_those_of_a_full_history() {
    let rng = &mut Rng::with_seed(17);
    let mut ships = 0;
    for _ in 0..600 {
        let rule = rng.choice(&RULES[..2]).unwrap();
        let picture = reference::picture(&reference::random(rng.usize(2..6), rng.usize(2..6), rng));
        let (mut cells, mut history) = (plane::of(&picture), HashMap::new());
        let expected = (0..80).find_map(|generation| {
            let (shape, (x, y)) = plane::normal(&cells);
            if cells.is_empty() {
                return Some((generation, 0, (0, 0)));
            }
            cells = plane::step(&cells, rule);
            let (start, (left, top)) = history.insert(shape, (generation, (x, y)))?;
            Some((start, generation - start, (x - left, y - top)))
        });
        if let Some(expected) = expected {
            assert_eq!(
                fate(&mut unbounded(&format!("!Rule: {rule}\n{picture}"))),
                expected,
                "{picture}"
            );
            ships += usize::from(expected.2 != (0, 0));
        }
    }
    assert!(ships >= 3, "{ships}");
}

#[test]
fn a_lone_spaceship_flies_for_ever_in_the_same_memory() {
    let mut world = World::<Heap<1000>>::default();
    unbound(&mut world, GLIDER, Sequel::Nothing);
    (0..10_000).for_each(|_| world.step());
    world.skip_cycles(u64::MAX);
    assert_eq!((world.generation(), world.halt()), (u64::MAX - 3, None));
    assert_eq!(cells_of(&world), plane::of(GLIDER));
}

/// A glider's box of 3 by 3 moves right at generations 3, 7 and so on, away from the block.
#[test]
fn the_last_generation_within_the_limit_is_kept_whole() {
    let mut world = unbounded("2o16370bo$2o16371bo$16371b3o!");
    (0..100).for_each(|_| world.step());
    assert_eq!((world.generation(), world.halt()), (42, Some(Halt::TooLarge)));
    assert_eq!((world.area().size.width, world.grid().population()), (16384, 9));
    world.restart();
    assert_eq!((world.area().size, world.halt()), (Size::new(16374, 3), None));
}

#[test]
fn with_no_memory_to_grow_no_cell_is_lost() {
    let gliders = "OOO......O.\nO.........O\n.O......OOO";
    let (mut world, mut cells) = (World::<Heap<3000>>::default(), plane::of(gliders));
    unbound(&mut world, gliders, Sequel::Nothing);
    (0..2000).for_each(|_| world.step());
    (0..world.generation()).for_each(|_| cells = plane::step(&cells, RULES[0]));
    assert!(world.halt() == Some(Halt::OutOfMemory) && world.generation() > 50);
    assert_eq!(cells_of(&world), plane::normal(&cells).0);
}

#[test]
fn a_loop_lets_a_spaceship_fly_but_not_what_has_become_one() {
    // The lone cell is gone after a step.
    for (file, goes_back) in [(GLIDER, false), (".O.....O\n..O\nOOO", true)] {
        let mut world = World::<Heap>::default();
        unbound(&mut world, file, Sequel::FirstGrid);
        let populations = (0..300).map(|_| (world.step(), world.grid().population()).1);
        assert_eq!(populations.max() == Some(6), goes_back);
    }
}

#[test]
fn a_saved_world_is_its_live_cells_and_has_no_edges() {
    for (file, plaintext, rle) in [
        (GLIDER, "O.O\n.OO\n.O.\n", "x = 3, y = 3, rule = B3/S23:P0,0\nobo$b2o$bo!\n"),
        ("O", ".\n", "x = 1, y = 1, rule = B3/S23:P0,0\n!\n"),
    ] {
        let (mut world, mut saved) = (unbounded(file), String::new());
        (0..1001).for_each(|_| world.step());
        world.write_plaintext(&mut saved, &[] as &[Note<&str>]).unwrap();
        world.write_rle(&mut saved, &[] as &[Note<&str>]).unwrap();
        assert_eq!(saved, format!("!Rule: B3/S23:P0,0\n{plaintext}{rle}"));
    }
}

#[test]
fn fixed_storage_keeps_its_edges() {
    let mut game: FixedGame = FixedGame::new();
    unbound(game.world_mut(), GLIDER, Sequel::Nothing);
    (0..20).for_each(|_| game.world_mut().step());
    assert_eq!((game.world().is_unbounded(), game.world().edge_generation()), (false, Some(13)));
}
