//! Stepping a world, compared with the simple implementation in `reference.rs`.
//!
//! The simulator runs these tests too. Its kernel divides the grid into tiles, and lets those sleep
//! in which nothing changes.

use fastrand::Rng;
use life_core::internal::{NextStep, Playable};

use crate::{
    reference::{self, Cells, RULES},
    worlds::{CONWAY, load, load_on, plan_of, world_of},
};

fn assert_agrees(mut cells: Cells, rule: &str, wrap: bool, generations: u32) {
    let mut world = world_of(&cells, plan_of(rule, wrap));
    for generation in 1..=generations {
        world.step();
        cells = reference::step(&cells, rule, wrap);
        let case = format!("{} {rule}, wrap {wrap}, generation {generation}", world.cells().size());
        assert!(world.cells().to_string() == reference::picture(&cells), "{case}");
        let population = cells.iter().flatten().filter(|&&alive| alive).count();
        assert_eq!(world.cells().population() as usize, population, "{case}");
        assert_eq!(world.state().next == NextStep::End, population == 0, "{case}");
    }
}

#[test]
fn soups_agree_on_both_sides_of_every_word_and_tile_boundary() {
    let rng = &mut Rng::with_seed(1);
    for width in [1, 2, 3, 31, 32, 33, 63, 64, 65, 95, 96, 97, 127, 128, 129, 193] {
        for height in [1, 2, 3, 15, 16, 17, 33, 63, 64, 65] {
            for wrap in [false, true] {
                for rule in [RULES[0], rng.choice(&RULES[1..]).unwrap()] {
                    assert_agrees(reference::random(width, height, rng), rule, wrap, 5);
                }
            }
        }
    }
}

#[test]
fn tall_soups_agree_across_runs_and_sections() {
    let rng = &mut Rng::with_seed(2);
    for height in [255, 256, 257, 1023, 1024, 1025, 2047, 2048, 2049] {
        for wrap in [false, true] {
            assert_agrees(reference::random(5, height, rng), RULES[0], wrap, 12);
        }
    }
}

#[test]
fn random_rules_agree_with_the_reference() {
    let rng = &mut Rng::with_seed(3);
    for _ in 0..200 {
        let mut digits = |all: &str| all.chars().filter(|_| rng.bool()).collect::<String>();
        let rule = format!("B{}/S{}", digits("12345678"), digits("012345678"));
        assert_agrees(reference::random(70, 18, rng), &rule, rng.bool(), 3);
    }
}

/// Small soups on the corners of tiles, in empty space: tiles fall asleep and must be woken.
#[test]
fn sparse_grids_agree_while_tiles_sleep_and_wake() {
    let rng = &mut Rng::with_seed(4);
    let sizes = [(130, 70), (192, 64), (65, 129), (100, 49), (66, 1030), (34, 2050)];
    for (width, height) in sizes.into_iter().cycle().take(30) {
        let mut cells = vec![vec![false; width]; height];
        for _ in 0..3 {
            let left = width + 32 * rng.usize(0..=width / 32) - rng.usize(0..8);
            let rows = [0, 16, 64, height / 1024 * 1024];
            let top = height + rng.choice(rows).unwrap() - rng.usize(0..8);
            for index in 0..36 {
                cells[(top + index / 6) % height][(left + index % 6) % width] = rng.bool();
            }
        }
        let generations = if height > 1000 { 40 } else { 200 };
        assert_agrees(cells, rng.choice(&RULES[..2]).unwrap(), rng.bool(), generations);
    }
}

#[test]
fn a_row_along_the_top_edge_becomes_two_cells_and_then_none() {
    let mut world = load_on(".OOO.\n.....\n.....", (5, 3), CONWAY);
    world.step();
    assert_eq!(world.cells().to_string(), "..O..\n..O..\n.....\n");
    world.step();
    assert_eq!(world.state().next, NextStep::End);
}

#[test]
fn three_cells_in_the_bottom_right_corner_become_a_block() {
    let mut world = load("x = 20, y = 10\n8$19bo$18b2o!");
    world.step();
    assert!(world.cells().live_cells().eq([(18, 8), (19, 8), (18, 9), (19, 9)]));
}

/// For some steps after most tiles have changed, the sweep no longer looks at which of them do.
#[test]
fn soups_agree_while_they_are_busy_and_as_they_calm_down() {
    let rng = &mut Rng::with_seed(21);
    for (width, height) in [(192, 20), (200, 33), (256, 18)] {
        for (rule, wrap) in [(RULES[0], false), (RULES[0], true), ("B678/S45678", true)] {
            assert_agrees(reference::random(width, height, rng), rule, wrap, 140);
        }
    }
}
