//! Checks worlds with no edges against a reference implementation and published figures.

use std::{
    collections::HashMap,
    ops::{Deref, DerefMut},
};

use embedded_graphics::geometry::Size;
use fastrand::Rng;
use life_core::{
    grid::{OutOfMemory, Storage, word::Word},
    internal::Playable,
    world::Sequel,
};
use life_simulator::{
    export::Format,
    plane::{HaltReason, Plane},
    setup::{AnyWorld, EdgeOption, Options},
};

use crate::{
    plane_reference,
    reference::{self, RULES},
    support::{self, GLIDER, load, load_with, options},
    worlds::CONWAY,
};

/// Storage that grows, up to a number of words.
struct LimitedStorage<const MAX_WORDS: usize>(Vec<Word>);

impl<const MAX_WORDS: usize> Storage for LimitedStorage<MAX_WORDS> {
    const EMPTY: Self = Self(Vec::new());

    fn renew(&mut self, count: usize) -> Result<(), OutOfMemory> {
        self.0 = Vec::new();
        (count <= MAX_WORDS).then(|| self.0 = vec![0; count]).ok_or(OutOfMemory)
    }
}

impl<const MAX_WORDS: usize> Deref for LimitedStorage<MAX_WORDS> {
    type Target = [Word];

    fn deref(&self) -> &[Word] {
        &self.0
    }
}

impl<const MAX_WORDS: usize> DerefMut for LimitedStorage<MAX_WORDS> {
    fn deref_mut(&mut self) -> &mut [Word] {
        &mut self.0
    }
}

fn with_limited_storage<const MAX_WORDS: usize>(file: &str) -> Plane<LimitedStorage<MAX_WORDS>> {
    let first = load(file);
    Plane::new(Size::new(20, 10), CONWAY, |cells| cells.copy_from(first.state().cells)).unwrap()
}

pub fn no_edges() -> Options {
    options(|options| options.edges = EdgeOption::Unbounded)
}

fn unbounded(file: &str) -> AnyWorld {
    load_with(file, &no_edges())
}

/// Returns the first generation, the period and the drift of a cycle. Extinction has period 0.
fn fate(file: &str) -> (i64, i64, (i64, i64)) {
    let fate = support::fate(file, &no_edges());
    let number = |key| fate[key].as_i64().unwrap_or(0);
    (number("generation"), number("period"), (number("dx"), number("dy")))
}

/// Under B1 and B2 a soup spreads at the speed of light, which is the test of the margins.
#[test]
fn soups_agree_through_growth_in_every_direction() {
    let rng = &mut Rng::with_seed(16);
    for (rule, generations) in
        [("B3/S23", 900), ("B36/S23", 400), ("B2/S", 130), ("B1357/S1357", 128)]
    {
        let picture = reference::picture(&reference::random(16, 16, rng));
        let (mut world, mut cells) = (
            unbounded(&format!("!Rule: {rule}\n{picture}")),
            plane_reference::from_picture(&picture),
        );
        let mut sizes = vec![];
        for generation in 1..=generations {
            world.step();
            cells = plane_reference::step(&cells, rule);
            assert!(
                plane_reference::from_picture(&world.shape().to_string())
                    == plane_reference::normalized(&cells).0,
                "{rule}, generation {generation}"
            );
            sizes.push(world.state().cells.size());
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
        assert_eq!((world.state().cells.population(), world.state().period), (population, None));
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
        assert_eq!(fate(rle), expected, "{rle}");
    }
}

#[test]
fn random_fates_are_those_of_a_full_history() {
    let rng = &mut Rng::with_seed(17);
    let mut ships = 0;
    for _ in 0..600 {
        let rule = rng.choice(&RULES[..2]).unwrap();
        let picture = reference::picture(&reference::random(rng.usize(2..6), rng.usize(2..6), rng));
        let (mut cells, mut history) = (plane_reference::from_picture(&picture), HashMap::new());
        let expected = (0..80).find_map(|generation| {
            let (shape, (x, y)) = plane_reference::normalized(&cells);
            if cells.is_empty() {
                return Some((generation, 0, (0, 0)));
            }
            cells = plane_reference::step(&cells, rule);
            let (start, (left, top)) = history.insert(shape, (generation, (x, y)))?;
            Some((start, generation - start, (x - left, y - top)))
        });
        if let Some(expected) = expected {
            assert_eq!(fate(&format!("!Rule: {rule}\n{picture}")), expected, "{picture}");
            ships += usize::from(expected.2 != (0, 0));
        }
    }
    assert!(ships >= 3, "{ships}");
}

#[test]
fn a_lone_spaceship_flies_for_ever_in_the_same_memory() {
    let mut world = with_limited_storage::<1000>(GLIDER);
    (0..10_000).for_each(|_| world.step());
    world.skip_cycles(u64::MAX);
    assert_eq!((world.state().generation, world.halt()), (u64::MAX - 3, None));
    assert_eq!(
        plane_reference::from_picture(&world.shape().to_string()),
        plane_reference::from_picture(GLIDER)
    );
}

/// A glider's box of 3 by 3 moves right at generations 3, 7 and so on, away from the block.
#[test]
fn the_last_generation_within_the_limit_is_kept_whole() {
    let mut world = unbounded("2o16370bo$2o16371bo$16371b3o!");
    (0..100).for_each(|_| world.step());
    assert_eq!(
        (world.state().generation, world.plane().unwrap().halt()),
        (42, Some(HaltReason::TooLarge))
    );
    assert_eq!((world.shape().area.size.width, world.state().cells.population()), (16384, 9));
    world.restart();
    assert_eq!(
        (world.shape().area.size, world.plane().unwrap().halt()),
        (Size::new(16374, 3), None)
    );
}

#[test]
fn with_no_memory_to_grow_no_cell_is_lost() {
    let gliders = "OOO......O.\nO.........O\n.O......OOO";
    let (mut world, mut cells) =
        (with_limited_storage::<3000>(gliders), plane_reference::from_picture(gliders));
    (0..2000).for_each(|_| world.step());
    (0..world.state().generation).for_each(|_| cells = plane_reference::step(&cells, RULES[0]));
    assert!(world.halt() == Some(HaltReason::OutOfMemory) && world.state().generation > 50);
    assert_eq!(
        plane_reference::from_picture(&world.shape().to_string()),
        plane_reference::normalized(&cells).0
    );
}

#[test]
fn a_loop_lets_a_spaceship_fly_but_not_what_has_become_one() {
    // The lone cell is gone after a step.
    for (file, goes_back) in [(GLIDER, false), (".O.....O\n..O\nOOO", true)] {
        let mut world = load_with(file, &Options { sequel: Sequel::FirstGrid, ..no_edges() });
        let populations = (0..300).map(|_| (world.step(), world.state().cells.population()).1);
        assert_eq!(populations.max() == Some(6), goes_back);
    }
}

#[test]
fn a_saved_world_is_its_live_cells_and_has_no_edges() {
    for (file, plaintext, rle) in [
        (GLIDER, "O.O\n.OO\n.O.\n", "x = 3, y = 3, rule = B3/S23:P0,0\nobo$b2o$bo!\n"),
        ("O", ".\n", "x = 1, y = 1, rule = B3/S23:P0,0\n!\n"),
    ] {
        let later = &mut support::session(file, &Options { generations: Some(1001), ..no_edges() });
        assert_eq!(
            support::saved(later, Format::Plaintext),
            format!("!Rule: B3/S23:P0,0\n{plaintext}")
        );
        assert_eq!(support::saved(later, Format::Rle).split_once('\n').unwrap().1, rle);
    }
}
