//! Sharing jobs among the processor's cores. Only the command has threads.
#![cfg_attr(not(feature = "command"), expect(unused_variables))]

use life_core::grid::word::Word;
#[cfg(feature = "command")]
use {rayon::prelude::*, std::sync::LazyLock};

/// Rayon's own pool would panic where the system has no threads to give.
#[cfg(feature = "command")]
static POOL: LazyLock<Option<rayon::ThreadPool>> = LazyLock::new(|| {
    let pool = rayon::ThreadPoolBuilder::new();
    // The main thread puts signals off while it saves, so none may come to these.
    #[cfg(unix)]
    let pool = pool.start_handler(|_| _ = nix::sys::signal::SigSet::all().thread_block());
    pool.build().ok()
});

/// How many are to work on a grid.
pub(super) fn thread_count(grid: &[Word]) -> usize {
    // One of less than a megabyte gains too little from a second.
    #[cfg(feature = "command")]
    if size_of_val(grid) >= 1 << 20
        && let Some(pool) = &*POOL
    {
        return pool.current_num_threads();
    }
    1
}

/// Does every job, and says whether `work` was true of any.
pub(super) fn share<T: Send>(
    cores: usize,
    jobs: impl Iterator<Item = T>,
    work: impl Fn(T) -> bool + Send + Sync,
) -> bool {
    #[cfg(feature = "command")]
    if cores > 1
        && let Some(pool) = &*POOL
    {
        let jobs = Vec::from_iter(jobs).into_par_iter();
        return pool.install(|| jobs.map(work).reduce(|| false, |a, b| a | b));
    }
    jobs.fold(false, |any, job| any | work(job))
}
