//! Taking the terminal over, and leaving it as it was found however the program ends.

use std::{io, panic};

use crossterm::{
    cursor::{Hide, Show},
    event::{DisableMouseCapture, EnableMouseCapture},
    execute,
    style::ResetColor,
    terminal::{self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen},
};

/// Does `work` with the terminal as the game's.
pub fn with<T>(work: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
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

/// Does as Ctrl-Z does, and returns when the shell has resumed the program.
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
