//! Each instruction set that ships, against the reference. The core's tests cover the baseline.

use std::io::{Write, stderr};

use fastrand::Rng;
use life_core::{FixedGame, Sweep, words_for};
use life_simulator::kernel;

use crate::reference::{self, RULES};

#[test]
fn each_kernel_that_this_processor_has_agrees_with_the_reference() {
    let kernels: [(_, fn(Sweep<'_>), _); 2] = [
        ("AVX2", kernel::avx2, is_x86_feature_detected!("avx2")),
        ("AVX-512", kernel::avx512, is_x86_feature_detected!("avx512vbmi2")),
    ];
    // Past the capture of a test's output, so that it is always seen.
    for (name, ..) in kernels.iter().filter(|(.., is_here)| !is_here) {
        writeln!(stderr(), "skipped: this processor has no {name}").unwrap();
    }
    let rng = &mut Rng::with_seed(11);
    let mut game = Box::new(FixedGame::<260, 1030, { words_for(260, 1030) }>::new());
    for (width, height) in [(1, 1), (1, 40), (70, 1), (63, 17), (256, 64), (193, 275), (130, 1030)]
    {
        let rules = if height > 1000 { &RULES[..1] } else { &RULES[..] };
        for (rule, surface) in rules.iter().flat_map(|rule| [(rule, 'P'), (rule, 'T')]) {
            let first = reference::random(width, height, rng);
            let last = (0..5)
                .fold(first.clone(), |cells, _| reference::step(&cells, rule, surface == 'T'));
            let file =
                format!("!Rule: {rule}:{surface}{width},{height}\n{}", reference::picture(&first));
            let pattern = life_simulator::import::pattern::Pattern::read(
                file.as_bytes(),
                &Default::default(),
            )
            .unwrap();
            for (name, kernel, _) in kernels.iter().filter(|(.., is_here)| *is_here) {
                let world = game.world_mut();
                pattern.fill(world.clear(pattern.size()).unwrap());
                world.set_kernel(*kernel);
                world.begin(pattern.plan());
                (0..5).for_each(|_| world.step());
                assert!(
                    world.grid().to_string() == reference::picture(&last),
                    "{name}, {rule}:{surface}{width},{height}"
                );
            }
        }
    }
}
