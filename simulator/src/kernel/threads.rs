//! Runs jobs on several threads. Without the `command` feature, all jobs run on the caller's.
#![cfg_attr(not(feature = "command"), expect(unused_variables))]

use life_core::grid::word::Word;
#[cfg(feature = "command")]
use {rayon::prelude::*, std::sync::LazyLock};

/// The worker threads, if the system allows any. Rayon's global pool would panic if it does not.
#[cfg(feature = "command")]
static POOL: LazyLock<Option<rayon::ThreadPool>> = LazyLock::new(|| {
    let pool = rayon::ThreadPoolBuilder::new();
    // The main thread blocks signals while it saves a file, so no worker may receive one instead.
    #[cfg(unix)]
    let pool = pool.start_handler(|_| _ = nix::sys::signal::SigSet::all().thread_block());
    pool.build().ok()
});

/// Returns how many threads should work on `grid`.
pub(super) fn thread_count(grid: &[Word]) -> usize {
    // A grid of less than a megabyte gains too little from a second thread.
    #[cfg(feature = "command")]
    if size_of_val(grid) >= 1 << 20
        && let Some(pool) = &*POOL
    {
        return pool.current_num_threads();
    }
    1
}

/// Calls `work` on every job, in parallel if `threads` is above 1. Returns whether any call
/// returned true.
pub(super) fn run_jobs<T: Send>(
    threads: usize,
    jobs: impl Iterator<Item = T>,
    work: impl Fn(T) -> bool + Send + Sync,
) -> bool {
    #[cfg(feature = "command")]
    if threads > 1
        && let Some(pool) = &*POOL
    {
        let jobs = Vec::from_iter(jobs).into_par_iter();
        return pool.install(|| jobs.map(work).reduce(|| false, |a, b| a | b));
    }
    jobs.fold(false, |any, job| any | work(job))
}
