//! How a world repeats, and which soup or loop follows when its grid has died or repeated.

use fastrand::Rng;
use life_core::{
    internal::{NextStep, Playable},
    world::{Plan, Sequel},
};

use crate::{
    reference::{self, RULES},
    worlds::{CONWAY, GLIDER, TORUS, endless, load, load_on, plan_of, world_of},
};

#[test]
fn the_t_tetromino_has_the_known_population_in_each_generation() {
    let mut world = load("3o$bo!");
    for population in [4, 7, 6, 6, 8, 8, 12, 12, 20, 12] {
        assert_eq!(world.cells().population(), population);
        world.step();
    }
}

#[test]
fn skipping_cycles_lands_on_the_right_phase() {
    let (mut world, mut expected) =
        (load_on(GLIDER, (20, 10), TORUS), load_on(GLIDER, (20, 10), TORUS));
    let last = 80 * 1_000_000_000_000 + 37;
    while world.generation() < last {
        world.step();
        world.skip_cycles(last);
    }
    (0..37).for_each(|_| expected.step());
    assert_eq!((world.generation(), world.cells()), (last, expected.cells()));
}

/// The first numbers of SplitMix64 for the seed 1234567, as Rosetta Code lists them.
#[test]
fn soups_are_the_bits_of_splitmix64() {
    let numbers: [u64; 4] =
        [6457827717110365317, 3203168211198807973, 9817491932198370423, 4593380528125082431];
    let world = load_on(".", (100, 2), Plan { is_soup: true, seed: 1234567, ..CONWAY });
    let grid = world.cells();
    for (x, y) in (0..200).map(|index| (index % 100, index / 100)) {
        assert_eq!(grid.get(x, y), numbers[(2 * y + x / 64) as usize] >> (x % 64) & 1 == 1);
    }
    assert_eq!(grid.population() as usize, grid.to_string().matches('O').count());
}

#[test]
fn an_endless_world_brings_a_soup_only_after_death_or_a_repeat() {
    let mut world = load_on(GLIDER, (20, 10), endless(TORUS, 9));
    // A soup of 60 times the height is 60 soups, one under the other.
    let supply = load_on(".", (20, 600), Plan { is_soup: true, seed: 9, ..CONWAY });
    for next_soup in supply.cells().to_string().as_bytes().chunks(21 * 10) {
        let mut seen = Vec::new();
        while world.cells().to_string().as_bytes() != next_soup {
            seen.push(world.cells().to_string());
            assert!(seen.len() < 3000 && world.state().next != NextStep::End);
            world.step();
        }
        let last = seen.pop().unwrap();
        assert!(seen.contains(&last) || !last.contains('O'), "cut short at\n{last}");
    }
}

#[test]
fn a_loop_restarts_unless_its_cycle_includes_the_first_grid() {
    let rng = &mut Rng::with_seed(14);
    let (mut went_back, mut went_on) = (0, 0);
    for _ in 0..300 {
        let wrap = rng.bool();
        let first = reference::random(rng.usize(1..6), rng.usize(1..6), rng);
        let plan = Plan { sequel: Sequel::FirstGrid, ..plan_of(RULES[0], wrap) };
        let mut world = world_of(&first, plan);

        let (mut seen, mut has_gone_back) = (vec![first.clone()], false);
        for _ in 0..200 {
            world.step();
            let last = seen.pop().unwrap();
            let next = reference::step(&last, RULES[0], wrap);
            if world.cells().to_string() == reference::picture(&next) {
                seen.extend([last, next]);
                continue;
            }
            assert_eq!(world.cells().to_string(), reference::picture(&first));
            assert!(!last.concat().contains(&true) || seen.contains(&last), "cut short");
            assert!(!seen.iter().skip(1).any(|cells| *cells == first), "its cycle held it");
            (seen, has_gone_back) = (vec![first.clone()], true);
        }
        assert!(
            world.state().next != NextStep::End && (has_gone_back || seen[1..].contains(&first))
        );
        *(if has_gone_back { &mut went_back } else { &mut went_on }) += 1;
    }
    assert!(went_back > 100 && went_on > 10, "{went_back}, {went_on}");
}

/// Under this rule a soup settles within a few steps, while the sweep still takes it to be busy.
#[test]
fn a_busy_grid_that_settles_quickly_is_seen_to_repeat_without_delay() {
    let rng = &mut Rng::with_seed(22);
    for (rule, wrap) in [("B5678/S45678", false), ("B5678/S45678", true)] {
        let first = reference::random(256, 40, rng);
        let mut history = vec![first.clone(), reference::step(&first, rule, wrap)];
        while history.len() < 3 || history[history.len() - 1] != history[history.len() - 3] {
            assert!(history.len() < 60);
            history.push(reference::step(&history[history.len() - 1], rule, wrap));
        }
        let mut world = world_of(&first, plan_of(rule, wrap));
        let noticed = (1..).find(|_| (world.step(), world.state().period.is_some()).1);
        assert_eq!(noticed, Some(history.len() - 1));
    }
}
