//! Playing in a window.

mod app;
mod frame;
mod keys;
mod timer;

use std::{panic, time::Duration};

use life_core::{Controls, Game};
use winit::event_loop::EventLoop;

use self::{app::App, timer::Timer};
use crate::{
    args::Args,
    interrupt,
    load::Loaded,
    report::{Outcome, Report},
    terminal::Failure,
};

const LONGEST_NAME: usize = 80;

/// Reaches the display, or says in a few words why not.
pub fn connect() -> Result<EventLoop<()>, String> {
    // Where a keyboard library is missing, winit panics instead of returning an error.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let connection = panic::catch_unwind(EventLoop::new);
    panic::set_hook(usual_hook);
    let reason = match connection {
        Ok(Ok(events)) => return Ok(events),
        // What comes before the last colon is a place in winit's source.
        Ok(Err(error)) => error.to_string().rsplit(": ").next().unwrap_or_default().into(),
        Err(panic) => match panic.downcast::<String>() {
            Ok(message) => *message,
            Err(_) => "a system library is missing".to_string(),
        },
    };
    Err(reason.lines().next().unwrap_or_default().trim_end_matches('.').into())
}

pub fn play(events: EventLoop<()>, args: &Args, mut loaded: Loaded<'_>) -> Result<(), Failure> {
    let title = match loaded.notes.name() {
        Some(name) => format!("{name:.LONGEST_NAME$} ({}) - Life", loaded.source),
        None => format!("{} - Life", loaded.source),
    };
    let waker = || {
        let proxy = events.create_proxy();
        move || _ = proxy.send_event(())
    };
    interrupt::listen(waker());
    let settings = args.settings(Controls::Desktop);
    let game = Game::new(loaded.world, settings, Duration::ZERO, &mut loaded.memory)?;
    let mut app = App::new(game, title, args.board, Timer::new(waker()));

    let ended = events.run_app(&mut app);
    if let Some(error) = app.failure.or(ended.err().map(Into::into)) {
        return Err(Failure::new(format_args!("the window failed: {error}; try --headless")));
    }
    let world = app.game.world();
    let report = Report { world, outcome: Outcome::of_ended(world) };
    if args.json { report.print_json() } else { report.print_line() }
}
