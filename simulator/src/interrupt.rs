//! Ctrl-C, which ends a game as Stop does.

use std::sync::atomic::{AtomicBool, Ordering};

static IS_REQUESTED: AtomicBool = AtomicBool::new(false);

/// What shells report for a program that Ctrl-C has killed.
const KILLED: i32 = 130;

/// From now on Ctrl-C sets the flag and calls `wake`. A second one does not wait.
pub fn listen(wake: impl Fn() + Send + 'static) {
    // If this fails, Ctrl-C keeps its usual meaning, which is no reason not to play.
    let _ = ctrlc::set_handler(move || {
        if IS_REQUESTED.swap(true, Ordering::Relaxed) {
            std::process::exit(KILLED);
        }
        wake();
    });
}

pub fn is_requested() -> bool {
    IS_REQUESTED.load(Ordering::Relaxed)
}
