//! The core's step, compiled for several instruction sets and chosen when the program runs.

use life_core::Sweep;

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt",))]
pub fn sweep(sweep: Sweep<'_, '_>) {
    sweep.run();
}
