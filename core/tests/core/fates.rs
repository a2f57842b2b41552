//! Extinction and cycles: published fates, and random ones against a full history.

use std::collections::HashMap;

use embedded_graphics::geometry::Size;
use fastrand::Rng;
use life_core::{Edges, Plan, Rule, Sequel};

use crate::{
    reference::{self, RULES},
    support::{GLIDER, World, load, load_with, make_endless, options, rewind, sized, world_of},
};

/// (generation, period, population) at extinction or at the start of the cycle.
fn fate(mut world: World) -> (u64, Option<u64>, u32) {
    while !world.is_extinct() && world.period().is_none() {
        world.step();
    }
    let period = rewind(&mut world);
    (world.generation(), period, world.grid().population())
}

#[test]
fn known_fates_on_the_default_grid() {
    for (rle, expected) in [
        ("3o!", (0, Some(2), 3)),
        ("3o$3o$3o$3b3o$3b3o$3b3o!", (0, Some(8), 18)),
        ("2bo4bo$2ob4ob2o$2bo4bo!", (0, Some(15), 12)),
        ("3o$bo!", (9, Some(2), 12)),
        ("bo$2bo$3o!", (15, Some(1), 4)),
        ("b2o$2o$bo!", (44, None, 0)),
        ("bo$3bo$2o2b3o!", (65, Some(1), 12)),
        ("6bo$2o$bo3b3o!", (28, None, 0)),
        ("2o$2o!", (0, Some(1), 4)),
        ("...", (0, None, 0)),
    ] {
        assert_eq!(fate(load(rle)), expected, "{rle}");
    }
}

#[test]
fn known_fates_with_room() {
    assert_eq!(fate(load_with("6bo$2o$bo3b3o!", &sized(64, 64))), (130, None, 0));
    for (rle, side, generations, population) in
        [("b2o$2o$bo!", 640, 1103, 116), ("bo$3bo$2o2b3o!", 2560, 5206, 633)]
    {
        let mut world = load_with(rle, &sized(side, side));
        (0..generations).for_each(|_| world.step());
        assert_eq!(world.grid().population(), population, "{rle}");
    }
}

#[test]
fn the_t_tetromino_has_its_populations() {
    let mut world = load("3o$bo!");
    for population in [4, 7, 6, 6, 8, 8, 12, 12, 20, 12] {
        assert_eq!(world.grid().population(), population);
        world.step();
    }
}

/// A glider moves a cell in four generations, so it is back after four times the sides' multiple.
#[test]
fn a_glider_on_a_torus_has_a_long_period() {
    for (width, height, period) in [(20, 10, 80), (80, 50, 1600), (101, 67, 27068)] {
        let mut torus = sized(width, height);
        torus.wrap = true;
        assert_eq!(fate(load_with(GLIDER, &torus)), (0, Some(period), 5));
    }
}

#[test]
fn random_fates_are_those_of_a_full_history() {
    let rng = &mut Rng::with_seed(5);
    for _ in 0..400 {
        let (rule, wrap) = (rng.choice(&RULES[..2]).unwrap(), rng.bool());
        let first = reference::random(rng.usize(1..14), rng.usize(1..14), rng);
        let (mut cells, mut history) = (first.clone(), HashMap::new());
        while !history.contains_key(&cells) {
            history.insert(cells.clone(), history.len() as u64);
            cells = reference::step(&cells, rule, wrap);
        }
        let start = history[&cells];
        let population = cells.iter().flatten().filter(|&&alive| alive).count() as u32;
        let period = (population > 0).then_some(history.len() as u64 - start);
        assert_eq!(fate(world_of(&first, rule, wrap)), (start, period, population));
    }
}

#[test]
fn skipping_cycles_lands_on_the_right_phase() {
    let torus = options(|options| options.wrap = true);
    let (mut world, mut expected) = (load_with(GLIDER, &torus), load_with(GLIDER, &torus));
    let last = 80 * 1_000_000_000_000 + 37;
    while world.generation() < last {
        world.step();
        world.skip_cycles(last);
    }
    (0..37).for_each(|_| expected.step());
    assert_eq!((world.generation(), world.grid()), (last, expected.grid()));
}

/// The first numbers of SplitMix64 for the seed 1234567, as Rosetta Code lists them.
#[test]
fn soups_are_the_bits_of_splitmix64() {
    let numbers: [u64; 4] =
        [6457827717110365317, 3203168211198807973, 9817491932198370423, 4593380528125082431];
    let (mut world, mut plan) = (World::default(), Plan::new(Rule::CONWAY, Edges::Dead));
    (plan.is_soup, plan.seed) = (true, 1234567);
    world.clear(Size::new(100, 2)).unwrap();
    world.begin(plan);
    let grid = world.grid();
    for (x, y) in (0..200).map(|index| (index % 100, index / 100)) {
        assert_eq!(grid.get(x, y), numbers[(2 * y + x / 64) as usize] >> (x % 64) & 1 == 1);
    }
    assert_eq!(grid.population() as usize, grid.to_string().matches('O').count());
}

#[test]
fn an_endless_world_brings_a_soup_only_after_death_or_a_repeat() {
    let mut world = load_with(GLIDER, &options(|options| options.wrap = true));
    make_endless(&mut world, 9);
    // A soup of 60 times the height is 60 soups, one under the other.
    let (mut supply, mut plan) = (World::default(), Plan::new(Rule::CONWAY, Edges::Dead));
    (plan.is_soup, plan.seed) = (true, 9);
    supply.clear(Size::new(20, 600)).unwrap();
    supply.begin(plan);
    for next_soup in supply.grid().to_string().as_bytes().chunks(21 * 10) {
        let mut seen = Vec::new();
        while world.grid().to_string().as_bytes() != next_soup {
            seen.push(world.grid().to_string());
            assert!(seen.len() < 3000 && !world.is_extinct());
            world.step();
        }
        let last = seen.pop().unwrap();
        assert!(seen.contains(&last) || !last.contains('O'), "cut short at\n{last}");
    }
}

#[test]
fn a_loop_goes_back_to_the_first_grid_unless_its_cycle_holds_that() {
    let rng = &mut Rng::with_seed(14);
    let (mut went_back, mut went_on) = (0, 0);
    for _ in 0..300 {
        let wrap = rng.bool();
        let first = reference::random(rng.usize(1..6), rng.usize(1..6), rng);
        let mut world = world_of(&first, RULES[0], wrap);
        let mut plan = Plan::new(world.rule(), world.edges());
        plan.sequel = Sequel::FirstGrid;
        world.begin(plan);

        let (mut seen, mut has_gone_back) = (vec![first.clone()], false);
        for _ in 0..200 {
            world.step();
            let last = seen.pop().unwrap();
            let next = reference::step(&last, RULES[0], wrap);
            if world.grid().to_string() == reference::picture(&next) {
                seen.extend([last, next]);
                continue;
            }
            assert_eq!(world.grid().to_string(), reference::picture(&first));
            assert!(!last.concat().contains(&true) || seen.contains(&last), "cut short");
            assert!(!seen.iter().skip(1).any(|cells| *cells == first), "its cycle held it");
            (seen, has_gone_back) = (vec![first.clone()], true);
        }
        assert!(!world.is_extinct() && (has_gone_back || seen[1..].contains(&first)));
        *(if has_gone_back { &mut went_back } else { &mut went_on }) += 1;
    }
    assert!(went_back > 100 && went_on > 10, "{went_back}, {went_on}");
}

/// Under this rule a soup settles within a few steps, while the sweep still takes it to be busy.
#[test]
fn a_busy_grid_that_settles_at_once_has_its_exact_fate() {
    let rng = &mut Rng::with_seed(22);
    for (rule, wrap) in [("B5678/S45678", false), ("B5678/S45678", true)] {
        let first = reference::random(256, 40, rng);
        let mut history = vec![first.clone(), reference::step(&first, rule, wrap)];
        while history.len() < 3 || history[history.len() - 1] != history[history.len() - 3] {
            assert!(history.len() < 60);
            history.push(reference::step(&history[history.len() - 1], rule, wrap));
        }
        let mut world = world_of(&first, rule, wrap);
        let noticed = (1..).find(|_| (world.step(), world.period().is_some()).1);
        assert_eq!(noticed, Some(history.len() - 1));
        assert_eq!(fate(world).0, history.len() as u64 - 3);
    }
}
