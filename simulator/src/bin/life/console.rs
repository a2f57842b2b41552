//! Standard error during a run: notices, a line of progress, and stopping on Ctrl-C.

use std::{
    io::{self, IsTerminal, Write},
    time::{Duration, Instant},
};

use life_simulator::play::Host;

use crate::interrupt;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(500);

/// A run listens for Ctrl-C only after this long. That takes a thread, which is a large part of
/// the time of a run too short for anyone to interrupt.
const LISTENING_DELAY: Duration = Duration::from_millis(10);

/// Reading the clock costs as much as a small grid's step, so it is read only this often.
const CALLS_PER_CLOCK: u32 = 16;

/// The [`Host`] for a run on the command line.
pub struct Console {
    /// When to show progress next. It is `None` if standard error is not a terminal.
    next_update: Option<Instant>,
    /// When to start listening for Ctrl-C. It is `None` once that is done.
    listen_at: Option<Instant>,
    calls: u32,
    /// The length of the line of progress that is showing.
    width: usize,
}

impl Console {
    pub fn new() -> Self {
        let next_update = io::stderr().is_terminal().then(|| Instant::now() + PROGRESS_INTERVAL);
        Self { next_update, listen_at: Some(Instant::now() + LISTENING_DELAY), calls: 0, width: 0 }
    }

    /// Erases the line of progress, and the terminal's own "^C" after it.
    pub fn clear_progress(&mut self) {
        if self.width > 0 {
            let _ = write!(io::stderr(), "\r{:1$}\r", "", self.width + 2);
            self.width = 0;
        }
    }
}

impl Host for Console {
    fn notice(&mut self, words: &str) {
        self.clear_progress();
        let _ = writeln!(io::stderr(), "life: {words}");
    }

    fn should_continue(&mut self, progress: &dyn Fn() -> String) -> bool {
        let reads_clock = self.calls.is_multiple_of(CALLS_PER_CLOCK);
        self.calls = self.calls.wrapping_add(1);
        let is_due =
            |time: Option<Instant>| reads_clock && time.is_some_and(|it| it <= Instant::now());
        if is_due(self.listen_at) {
            self.listen_at = None;
            interrupt::listen(|| ());
        }
        if is_due(self.next_update) {
            let line = format!("life: {} (Ctrl-C ends the run)", progress());
            self.width = self.width.max(line.len());
            let _ = write!(io::stderr(), "\r{line:0$}", self.width);
            self.next_update = Some(Instant::now() + PROGRESS_INTERVAL);
        }
        !interrupt::is_requested()
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.clear_progress();
    }
}
