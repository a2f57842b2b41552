//! Switches the terminal to the game's screen, and restores it however the program ends.

use std::{io, panic};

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

/// Suspends the program as Ctrl-Z usually does, and returns when the shell has resumed it.
pub fn suspend() -> io::Result<()> {
    leave();
    #[cfg(unix)]
    signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
    enter()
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
