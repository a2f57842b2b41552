//! Switches the terminal to the game's screen, and restores it however the program ends.

use std::{io, panic, sync::atomic::AtomicBool};

use crossterm::{
    cursor::{Hide, Show},
    event::{DisableMouseCapture, EnableMouseCapture},
    execute,
    style::ResetColor,
    terminal::{self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen},
};

/// Runs `work` with the terminal in raw mode and on its alternate screen.
pub fn with_game_screen<T>(work: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    // A panic's message would otherwise vanish with the game's screen.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        leave();
        usual_hook(panic);
    }));
    let result = enter().and_then(|()| work());
    leave();
    result
}

/// Suspends the program as Ctrl-Z usually does. Returns true once the shell has brought it back to
/// the foreground, or false if a signal sets `is_told_to_end` first.
#[cfg(unix)]
pub fn suspend(is_told_to_end: &AtomicBool) -> io::Result<bool> {
    use std::{sync::atomic::Ordering, thread::sleep, time::Duration};

    use nix::unistd::{getpgrp, tcgetpgrp};

    /// How long the thread that receives signals is given to report one.
    const SIGNAL_DELAY: Duration = Duration::from_millis(100);

    leave();
    loop {
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        let is_in_background =
            tcgetpgrp(io::stdout()).is_ok_and(|foreground| foreground != getpgrp());
        if !is_in_background {
            return enter().map(|()| true);
        }
        // `kill %1` resumes the program in the background, to let it end. Taking the terminal from
        // there would suspend it again before it could.
        sleep(SIGNAL_DELAY);
        if is_told_to_end.load(Ordering::Relaxed) {
            return Ok(false);
        }
    }
}

/// Does nothing, since only Unix can suspend a program.
#[cfg(not(unix))]
pub fn suspend(_is_told_to_end: &AtomicBool) -> io::Result<bool> {
    Ok(true)
}

/// Sleeps until the terminal goes away, and returns true. Returns false if that cannot be watched.
#[cfg(unix)]
pub fn wait_for_hangup() -> bool {
    use std::os::fd::AsFd;

    use nix::{
        errno::Errno,
        poll::{PollFd, PollFlags, PollTimeout, poll},
    };

    let terminal = io::stdout();
    // A hangup is reported even when no event is asked for.
    let mut watched = [PollFd::new(terminal.as_fd(), PollFlags::empty())];
    while poll(&mut watched, PollTimeout::NONE) == Err(Errno::EINTR) {}
    watched[0].revents().is_some_and(|events| events.contains(PollFlags::POLLHUP))
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Hide, DisableLineWrap, EnableMouseCapture)
}

fn leave() {
    if terminal::is_raw_mode_enabled().unwrap_or(false) {
        let _ = execute!(io::stdout(), DisableMouseCapture, ResetColor, EnableLineWrap, Show);
        let _ = (execute!(io::stdout(), LeaveAlternateScreen), terminal::disable_raw_mode());
    }
}
