//! Handling Ctrl-C, and keeping any signal from cutting a save short.

use std::sync::{
    Mutex,
    atomic::{AtomicBool, Ordering},
};

static IS_REQUESTED: AtomicBool = AtomicBool::new(false);
/// Held during a save, and by the handler before it exits.
static MAY_EXIT: Mutex<()> = Mutex::new(());

/// The status that shells report for a program that Ctrl-C has ended.
pub const EXIT_STATUS: u8 = 130;

/// From now on, Ctrl-C makes [`is_requested`] true and calls `wake`.
///
/// A second Ctrl-C exits at once, or as soon as any save is complete.
pub fn listen(wake: impl Fn() + Send + 'static) {
    let handler = move || {
        if IS_REQUESTED.swap(true, Ordering::Relaxed) {
            let _permission = MAY_EXIT.lock();
            std::process::exit(EXIT_STATUS.into());
        }
        wake();
    };
    // The handler's thread inherits the blocked signals, so they can only come to this thread.
    // If this fails, Ctrl-C keeps its usual meaning, which is no reason not to play.
    let _ = with_signals_blocked(|| ctrlc::set_handler(handler));
}

/// Whether Ctrl-C has been pressed.
pub fn is_requested() -> bool {
    IS_REQUESTED.load(Ordering::Relaxed)
}

/// Runs `work` to its end. A signal that would end the program meanwhile does so afterwards.
pub fn with_signals_blocked<T>(work: impl FnOnce() -> T) -> T {
    let _no_exit = MAY_EXIT.lock();
    #[cfg(unix)]
    let old_mask = {
        use nix::sys::signal::{SigSet, SigmaskHow, Signal::*};
        SigSet::from_iter([SIGHUP, SIGQUIT, SIGTERM, SIGXFSZ])
            .thread_swap_mask(SigmaskHow::SIG_BLOCK)
    };
    let result = work();
    #[cfg(unix)]
    let _ = old_mask.map(|mask| mask.thread_set_mask());
    result
}
