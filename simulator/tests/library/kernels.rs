//! Each way to sweep tiles that ships, against the reference.

use std::{
    io::{Write, stderr},
    mem::swap,
};

use fastrand::Rng;
use life_core::grid::{CellBuffer, Kernel};
use life_simulator::kernel::{Heap, Sweep, Tally, Tiles};

use crate::{
    reference::{self, RULES},
    worlds::{plan_of, world_of},
};

type Run = fn(Sweep<'_>) -> Tally;

/// Any processor can run the first two, which are the others' code without their instructions.
fn kernels() -> Vec<(&'static str, Run, bool)> {
    vec![
        ("portable", |sweep| sweep.run(), true),
        ("portable, in one pass", |sweep| sweep.run_wide(), true),
        #[cfg(target_arch = "x86_64")]
        ("AVX2", life_simulator::kernel::vectors::avx2, is_x86_feature_detected!("avx2")),
        #[cfg(target_arch = "x86_64")]
        (
            "AVX-512",
            life_simulator::kernel::vectors::avx512,
            is_x86_feature_detected!("avx512vbmi2"),
        ),
    ]
}

#[test]
fn each_kernel_that_this_processor_has_agrees_with_the_reference() {
    let (here, missing): (Vec<_>, _) = kernels().into_iter().partition(|kernel| kernel.2);
    // Past the capture of a test's output, so that it is always seen.
    for (name, ..) in missing {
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
            for &(name, run, _) in &here {
                let (mut now, mut tiles) = (CellBuffer::<Heap>::EMPTY, Tiles::NEW);
                now.reset(world.cells().size()).unwrap();
                now.copy_from(world.cells());
                let mut before = now.clone();
                tiles.run = run;
                tiles.wake(world.cells().size());
                for _ in 0..5 {
                    tiles.sweep(now.cells(), before.words_mut(), plan.rule, plan.edges);
                    swap(&mut now, &mut before);
                }
                let case = format!("{name}, {rule}, wrap {wrap}, {width}x{height}");
                assert!(now.cells().to_string() == reference::picture(&last), "{case}");
            }
        }
    }
}
