//! Sharing jobs among the processor's cores. Only the command has threads.

#[cfg(feature = "command")]
use {rayon::prelude::*, std::sync::LazyLock};

/// Rayon's own pool would panic where the system has no threads to give.
#[cfg(feature = "command")]
static POOL: LazyLock<Option<rayon::ThreadPool>> = LazyLock::new(|| {
    let pool = rayon::ThreadPoolBuilder::new();
    // The main thread puts signals off while it saves, so none may come to these.
    #[cfg(unix)]
    let pool = pool.start_handler(|_| _ = nix::sys::signal::SigSet::all().thread_block());
    pool.build().ok().filter(|pool| pool.current_num_threads() > 1)
});

/// Does every job, and says whether `work` was true of any.
pub(super) fn share<T: Send>(jobs: Vec<T>, work: impl Fn(T) -> bool + Send + Sync) -> bool {
    #[cfg(feature = "command")]
    if let Some(pool) = &*POOL {
        return pool.install(|| jobs.into_par_iter().map(work).reduce(|| false, |a, b| a | b));
    }
    jobs.into_iter().fold(false, |any, job| any | work(job))
}
