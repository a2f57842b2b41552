//! Ctrl-C, which ends a game as Stop does, and keeping any signal from cutting a save short.

use std::sync::{
    Mutex,
    atomic::{AtomicBool, Ordering},
};

static IS_REQUESTED: AtomicBool = AtomicBool::new(false);
static MAY_EXIT: Mutex<()> = Mutex::new(());

/// What shells report for a program that Ctrl-C has killed.
pub const EXIT_STATUS: u8 = 130;

/// From now on Ctrl-C sets the flag and calls `wake`. A second one waits only for a save.
pub fn listen(wake: impl Fn() + Send + 'static) {
    let handler = move || {
        if IS_REQUESTED.swap(true, Ordering::Relaxed) {
            let _permission = MAY_EXIT.lock();
            std::process::exit(EXIT_STATUS.into());
        }
        wake();
    };
    // The handler's thread keeps the postponement, so those signals can only come to this one.
    // If this fails, Ctrl-C keeps its usual meaning, which is no reason not to play.
    let _ = postponed(|| ctrlc::set_handler(handler));
}

pub fn is_requested() -> bool {
    IS_REQUESTED.load(Ordering::Relaxed)
}

/// Does `work` whole. A signal that would end the program meanwhile does so afterwards.
pub fn postponed<T>(work: impl FnOnce() -> T) -> T {
    let _no_exit = MAY_EXIT.lock();
    #[cfg(unix)]
    let usual = {
        use nix::sys::signal::{SigSet, SigmaskHow, Signal::*};
        SigSet::from_iter([SIGHUP, SIGQUIT, SIGTERM, SIGXFSZ])
            .thread_swap_mask(SigmaskHow::SIG_BLOCK)
    };
    let result = work();
    #[cfg(unix)]
    let _ = usual.map(|mask| mask.thread_set_mask());
    result
}
