//! Checks each SIMD instruction set against the reference implementation, and checks that a leap
//! over many generations gives the same cells as single steps.

use std::{
    io::{Write, stderr},
    mem::swap,
};

use fastrand::Rng;
use fearless_simd::Level;
use life_core::{
    grid::CellBuffer,
    internal::{Kernel, NextStep, Playable, ScalarKernel},
    world::{Plan, World},
};
use life_simulator::kernel::{HeapStorage, TiledKernel};

use crate::{
    reference::{self, RULES},
    worlds::{TORUS, plan_of, world_of, world_with},
};

/// The side of a grid that is large enough for leaps.
const LARGE: u32 = 512;

fn levels() -> Vec<(&'static str, Option<Level>)> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    return vec![
        ("SSE2", best.as_sse2().map(Level::Sse2)),
        ("SSE4.2", best.as_sse4_2().map(Level::Sse4_2)),
        ("AVX2", best.as_avx2().map(Level::Avx2)),
        ("AVX-512", best.as_avx512().map(Level::Avx512)),
    ];
    #[cfg(target_arch = "aarch64")]
    return vec![("NEON", best.as_neon().map(Level::Neon))];
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    return vec![("vectors", Some(best))];
}

/// The first step goes by tiles, and the rest, while the grid is busy, by whole strips.
#[test]
fn each_kernel_that_this_processor_has_agrees_with_the_reference() {
    for (name, _) in levels().iter().filter(|it| it.1.is_none()) {
        // Past the capture of a test's output, so that it is always seen.
        writeln!(stderr(), "skipped: this processor has no {name}").unwrap();
    }
    let rng = &mut Rng::with_seed(11);
    let sizes = [(1, 1), (1, 40), (70, 1), (63, 17), (256, 64), (193, 275), (200, 1030)];
    for (width, height) in sizes {
        let rules = if height > 1000 { &RULES[..1] } else { &RULES[..] };
        for (rule, wrap) in rules.iter().flat_map(|rule| [(rule, false), (rule, true)]) {
            let (first, plan) = (reference::random(width, height, rng), plan_of(rule, wrap));
            let last = (0..5).fold(first.clone(), |cells, _| reference::step(&cells, rule, wrap));
            let world = world_of(&first, plan);
            for (name, level) in levels().into_iter().filter(|it| it.1.is_some()) {
                let (mut now, mut tiles) = (CellBuffer::<HeapStorage>::EMPTY, TiledKernel::INIT);
                now.reset(world.cells().size()).unwrap();
                now.copy_from(world.cells());
                let mut before = now.clone();
                tiles.level = level;
                tiles.restart(world.cells());
                for _ in 0..5 {
                    tiles.step(now.cells(), before.words_mut(), plan.rule, plan.edges);
                    swap(&mut now, &mut before);
                }
                let case = format!("{name}, {rule}, wrap {wrap}, {width}x{height}");
                assert!(now.cells().to_string() == reference::picture(&last), "{case}");
            }
        }
    }
}

fn soup<K: Kernel>(size: (u32, u32), plan: Plan) -> World<HeapStorage, K> {
    let mut world = World::EMPTY;
    world.set_up(size.into(), Plan { is_soup: true, seed: 27, ..plan }, |_| {}).unwrap();
    world
}

fn is_still_evolving(world: &impl Playable) -> bool {
    world.state().period.is_none() && world.state().next == NextStep::Generation
}

/// Runs to generation `last`, leaping where it can, and returns the number of leaps.
fn run_with_leaps(world: &mut World<HeapStorage, TiledKernel>, last: u64) -> u32 {
    let mut leaps = 0;
    while world.generation() < last && is_still_evolving(world) {
        if TiledKernel::leap(world, last - world.generation()) { leaps += 1 } else { world.step() }
    }
    leaps
}

fn assert_leaps_as_steps(size: (u32, u32), rule: &str, levels: &[(&str, Option<Level>)]) {
    for plan in [false, true].map(|wrap| plan_of(rule, wrap)) {
        let mut plain = soup::<ScalarKernel>(size, plan);
        (0..70).for_each(|_| plain.step());
        for &(name, level) in levels {
            let (mut world, case) =
                (soup::<TiledKernel>(size, plan), format!("{name} {size:?} {plan:?}"));
            world.leap(|tiles, _, _| {
                tiles.level = level;
                None
            });
            assert_eq!(run_with_leaps(&mut world, 70), 2, "{case}");
            let [ours, theirs] = [world.state(), plain.state()];
            assert!(ours.cells == theirs.cells && ours.previous == theirs.previous, "{case}");
            assert_eq!((ours.generation, ours.edge_age), (theirs.generation, theirs.edge_age));
        }
    }
}

#[test]
fn each_kernel_leaps_to_where_the_plain_steps_lead() {
    let levels = Vec::from_iter(levels().into_iter().filter(|it| it.1.is_some()));
    for (size, rule) in [
        ((64, 384), "B3/S23"),
        ((5, 385), "B1357/S1357"),
        ((256, 512), "B36/S23"),
        ((193, 1030), "B3/S23"),
        ((130, 415), "B2/S"),
    ] {
        assert_leaps_as_steps(size, rule, &levels);
    }
}

#[test]
fn leaps_in_many_bands_on_all_cores_agree_with_plain_steps() {
    for (size, rule) in [((16_001, 803), "B3/S23"), ((4161, 3008), "B36/S23")] {
        assert_leaps_as_steps(size, rule, &[("the best", None)]);
    }
}

/// In these rules a soup is busy at first, and soon dead or still.
#[test]
fn no_leap_passes_a_death_or_the_start_of_a_short_cycle() {
    let mut leaps = 0;
    for rule in ["B/S234", "B/S23", "B5678/S45678", "B4/S4", "B345/S012345678", "B4678/S35678"] {
        let plan = plan_of(rule, true);
        let (mut steps, mut world) =
            (soup::<TiledKernel>((LARGE, LARGE), plan), soup((LARGE, LARGE), plan));
        leaps += run_with_leaps(&mut world, 200);
        while steps.generation() < 200 && is_still_evolving(&steps) {
            steps.step();
        }
        let fate = |it: &World<HeapStorage, TiledKernel>| {
            (it.generation(), it.state().period, it.state().next)
        };
        assert!(fate(&world) == fate(&steps) && world.cells() == steps.cells(), "{rule}");
    }
    assert!(leaps > 0);
}

/// In this rule a soup soon has a period above 2.
#[test]
fn a_longer_cycle_is_noticed_later_but_is_the_same() {
    let [mut steps, mut world] = [(); 2].map(|()| soup((LARGE, LARGE), plan_of("B45/S12", true)));
    run_with_leaps(&mut world, 200);
    (1..world.generation()).for_each(|_| steps.step());
    assert!(steps.state().period > Some(2) && world.state().period == steps.state().period);
    steps.step();
    assert!(world.cells() == steps.cells());
}

/// A torus that is tiled with gliders, 32 columns apart, has period 128. If they are 8 rows apart,
/// the rows that the kernel watches repeat. If they are 32 rows apart, those rows go quiet first.
#[test]
fn leaps_give_way_to_steps_after_one_turn_of_a_long_cycle() {
    let glider = |(x, y): (u32, u32)| {
        [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)].map(|(dx, dy)| (x + dx, y + dy))
    };
    for (down, leaps) in [(8, 4..=4), (32, 1..=9)] {
        let rows = (0..LARGE).step_by(down);
        let tiles = rows.flat_map(|y| (0..LARGE).step_by(32).map(move |x| (x, y)));
        let mut world = world_with((LARGE, LARGE), TORUS, tiles.flat_map(glider));
        assert!(leaps.contains(&run_with_leaps(&mut world, 5 * 128)), "{down}");
        assert_eq!(world.state().period, Some(128));
    }
}
