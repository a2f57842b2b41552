//! The first generation in which a dead edge changes anything.

use fastrand::Rng;
use life_core::{
    internal::Playable,
    world::{Plan, Sequel},
};

use crate::{
    reference::{self, Cells, RULES},
    worlds::{CONWAY, GLIDER, TORUS, endless, load, load_on, plan_of, world_of},
};

/// Whether `rule` would give birth just outside a grid with dead edges.
fn is_born_outside(cells: &Cells, rule: &str) -> bool {
    let blank = vec![false; cells[0].len() + 2];
    let rows = cells.iter().map(|row| [&[false], &row[..], &[false]].concat());
    let padded: Cells = [blank.clone()].into_iter().chain(rows).chain([blank]).collect();
    let population = |cells: Cells| cells.concat().iter().filter(|&&alive| alive).count();
    population(reference::step(&padded, rule, false))
        > population(reference::step(cells, rule, false))
}

/// Returns the edge generation, if that is within 30.
fn assert_agrees(mut cells: Cells, rule: &str) -> Option<u64> {
    let mut world = world_of(&cells, plan_of(rule, false));
    let expected = (1..=30).find(|_| {
        world.step();
        let is_born_outside = is_born_outside(&cells, rule);
        cells = reference::step(&cells, rule, false);
        is_born_outside
    });
    assert_eq!(world.edge_generation(), expected, "{rule}\n{}", world.cells());
    expected
}

#[test]
fn famous_patterns_first_reach_the_edge_in_the_expected_generation() {
    for (rle, expected) in [
        (GLIDER, Some(13)),
        ("b2o$2o$bo!", Some(21)),
        ("6bo$2o$bo3b3o!", Some(12)),
        ("bo$bo$obo$bo$bo$bo$bo$obo$bo$bo!", Some(5)),
        ("3o!", None),
        ("2bo4bo$2ob4ob2o$2bo4bo!", None),
    ] {
        let mut world = load(rle);
        for generation in 0..100 {
            assert_eq!(
                world.edge_generation(),
                expected.filter(|&edge| edge <= generation),
                "{rle}"
            );
            world.step();
        }
    }
    let mut torus = load_on(GLIDER, (20, 10), TORUS);
    (0..100).for_each(|_| torus.step());
    assert_eq!(torus.edge_generation(), None);
}

/// Small soups near each edge and corner, and where strips and tiles meet them.
#[test]
fn the_edge_generation_agrees_with_the_reference() {
    let rng = &mut Rng::with_seed(15);
    let (mut late, mut never) = (0, 0);
    for _ in 0..500 {
        let sizes = [(1, 1), (2, 9), (9, 9), (64, 16), (66, 18), (40, 66)];
        let (width, height) =
            if rng.u8(..60) == 0 { (12, 1030) } else { rng.choice(sizes).unwrap() };
        let mut place = |side: usize| {
            let near = rng.choice([4, 16, 32, 64, 1024, side.saturating_sub(4)]).unwrap();
            (near + rng.usize(0..5)).saturating_sub(4).min(side - 1)
        };
        let (left, top) = (place(width), place(height));
        let mut cells = vec![vec![false; width]; height];
        for row in cells.iter_mut().skip(top).take(4) {
            row.iter_mut().skip(left).take(4).for_each(|cell| *cell = rng.bool());
        }
        let rule = if rng.bool() { RULES[0] } else { rng.choice(RULES).unwrap() };
        let expected = assert_agrees(cells, rule);
        late += usize::from(expected > Some(2));
        never += usize::from(expected.is_none());
    }
    assert!(late > 20 && never > 40, "{late}, {never}");
}

#[test]
fn the_edge_generation_counts_through_earlier_soups() {
    let mut world = load_on("O", (20, 10), endless(CONWAY, 1));
    (0..500).for_each(|_| world.step());
    assert_eq!(world.edge_generation(), Some(3));
}

/// The glider first reaches past the edge in its thirteenth step.
#[test]
fn a_pattern_that_starts_again_just_in_time_has_not_reached_the_edge() {
    let mut world = load_on(GLIDER, (20, 10), Plan { sequel: Sequel::FirstGrid, ..CONWAY });
    (0..12).for_each(|_| world.step());
    world.skip();
    for _ in 0..13 {
        assert_eq!(world.edge_generation(), None);
        world.step();
    }
    assert_eq!(world.edge_generation(), Some(26));
}

#[test]
fn the_edge_generation_is_exact_on_a_busy_grid_with_a_margin() {
    let rng = &mut Rng::with_seed(23);
    for _ in 0..8 {
        let mut cells = reference::random(256, 60, rng);
        let [left, right, top, bottom] = [(); 4].map(|()| rng.usize(3..9));
        for (y, row) in cells.iter_mut().enumerate() {
            let kept = if (top..60 - bottom).contains(&y) { left..256 - right } else { 0..0 };
            row.iter_mut().enumerate().for_each(|(x, cell)| *cell &= kept.contains(&x));
        }
        assert!(assert_agrees(cells, RULES[0]) > Some(3));
    }
}
