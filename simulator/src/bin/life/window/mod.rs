//! Plays a game in a window, which winit opens.

mod app;
mod game_window;
mod gestures;
mod surface;
mod timer;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

use std::{env, panic};

use life_simulator::play::Session;
use winit::event_loop::EventLoop;

use self::app::{App, Finish, UserEvent};
use crate::{input::Input, interrupt, stdio::Failure};

/// Connects to the display, or returns `None` if no window can be opened.
pub fn connect() -> Option<EventLoop<UserEvent>> {
    // These systems always have a display, but someone who has logged in over SSH cannot see it.
    if cfg!(any(target_os = "macos", windows)) && env::var_os("SSH_CONNECTION").is_some() {
        return None;
    }
    // Where a keyboard library is missing, winit panics instead of returning an error.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let connection = panic::catch_unwind(|| EventLoop::with_user_event().build());
    panic::set_hook(usual_hook);
    connection.ok()?.ok()
}

/// Plays until the game is over or the window is closed.
///
/// `finish` is called as the window closes. It is a callback because, after Cmd-Q on macOS, this
/// function never returns.
pub fn play(
    events: EventLoop<UserEvent>,
    inputs: Vec<Input>,
    session: Session,
    finish: Finish<'_>,
) -> Result<(), Failure> {
    let proxy = events.create_proxy();
    interrupt::listen(move || _ = proxy.send_event(None));
    let mut app = App::new(session, inputs, events.create_proxy(), finish);
    let ended = events.run_app(&mut app);
    app.result.and(ended.map_err(app::failure))
}
