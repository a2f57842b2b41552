//! Extinction and the starts of cycles: published fates, and random ones against a full history.

use std::collections::HashMap;

use fastrand::Rng;
use life_core::internal::Playable;
use life_simulator::setup::Options;

use crate::{
    reference::{self, RULES},
    support::{self, GLIDER, load_with, sized},
};

/// (generation, period, population) at extinction or at the start of the cycle.
fn fate(file: &str, options: &Options) -> (u64, Option<u64>, u32) {
    let fate = support::fate(file, options);
    let number = |key| fate[key].as_u64();
    (number("generation").unwrap(), number("period"), number("population").unwrap() as u32)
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
        assert_eq!(fate(rle, &Options::default()), expected, "{rle}");
    }
}

#[test]
fn known_fates_with_room() {
    assert_eq!(fate("6bo$2o$bo3b3o!", &sized(64, 64)), (130, None, 0));
    for (rle, side, generations, population) in
        [("b2o$2o$bo!", 640, 1103, 116), ("bo$3bo$2o2b3o!", 2560, 5206, 633)]
    {
        let mut world = load_with(rle, &sized(side, side));
        (0..generations).for_each(|_| world.step());
        assert_eq!(world.state().cells.population(), population, "{rle}");
    }
}

/// A glider moves a cell in four generations, so it is back after four times the sides' multiple.
#[test]
fn a_glider_on_a_torus_has_a_long_period() {
    for (width, height, period) in [(20, 10, 80), (80, 50, 1600), (101, 67, 27068)] {
        let mut torus = sized(width, height);
        torus.grid.edges = life_simulator::setup::EdgeOption::Wrapped;
        assert_eq!(fate(GLIDER, &torus), (0, Some(period), 5));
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
        let (surface, width, height) = (if wrap { 'T' } else { 'P' }, first[0].len(), first.len());
        let file =
            format!("!Rule: {rule}:{surface}{width},{height}\n{}", reference::picture(&first));
        assert_eq!(fate(&file, &Options::default()), (start, period, population));
    }
}

/// Only the edge keeps this still.
#[test]
fn a_cycle_counts_as_going_on_for_ever() {
    let fate = support::fate("!Rule: B3/S12:P3,1\nOOO", &Options::default());
    assert_eq!(["generation", "edge_generation"].map(|key| fate[key].as_u64()), [Some(0), Some(1)]);
}
