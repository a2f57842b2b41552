//! The sweep, compiled for several instruction sets. Each falls back on the next if the
//! processor lacks its own.

use multiversion::{multiversion, target::target_cfg_f};

use super::sweep::{Sweep, Tally};

pub fn fastest(sweep: Sweep<'_>) -> Tally {
    if sweep.is_busy { avx512(sweep) } else { avx2(sweep) }
}

#[multiversion(targets(
    "x86_64+avx512f+avx512vl+avx512bw+avx512dq+avx512vbmi2+bmi1+bmi2+lzcnt+popcnt"
))]
pub fn avx512(sweep: Sweep<'_>) -> Tally {
    if target_cfg_f!(target_feature = "avx512vbmi2") { sweep.run_wide() } else { avx2(sweep) }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn avx2(sweep: Sweep<'_>) -> Tally {
    sweep.run()
}
