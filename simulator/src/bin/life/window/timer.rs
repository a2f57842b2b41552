//! A timer thread, which wakes the window when the game's deadline has come.

use std::{
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::Instant,
};

/// Calls a function when a deadline passes. Dropping the timer ends its thread.
pub struct Timer {
    deadlines: Sender<Option<Instant>>,
}

impl Timer {
    /// Starts a timer with no deadline yet, which will call `wake`.
    pub fn new(wake: impl Fn() + Send + 'static) -> Self {
        let (deadlines, receiver) = mpsc::channel();
        thread::spawn(move || {
            let mut deadline: Option<Instant> = None;
            loop {
                let received = match deadline {
                    Some(due) => {
                        receiver.recv_timeout(due.saturating_duration_since(Instant::now()))
                    }
                    None => receiver.recv().map_err(RecvTimeoutError::from),
                };
                deadline = match received {
                    Ok(replacement) => replacement,
                    Err(RecvTimeoutError::Timeout) => {
                        wake();
                        None
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                };
            }
        });
        Self { deadlines }
    }

    /// Replaces the deadline. With `None` the thread sleeps until it is given another.
    pub fn set(&self, deadline: Option<Instant>) {
        let _ = self.deadlines.send(deadline);
    }
}
