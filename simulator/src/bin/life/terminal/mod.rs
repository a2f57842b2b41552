//! Plays a game in a terminal.

mod input;
mod paint;
mod tty;

use std::{
    env,
    io::{self, IsTerminal},
    sync::{
        atomic::AtomicBool,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use crossterm::{
    event::{self, Event, KeyCode, KeyEvent, KeyModifiers},
    terminal::{disable_raw_mode, enable_raw_mode},
};
use embedded_graphics::geometry::Size;
use life_simulator::play::Session;

use crate::{
    follow::{Follower, Loaded},
    input::{Input, file_names},
};

/// Set when a signal asks the program to end.
static IS_TOLD_TO_END: AtomicBool = AtomicBool::new(false);

/// What the other threads send to the one that plays.
enum Message {
    Input(Event),
    /// A game that has been loaded again, because its files changed.
    Loaded(Box<Loaded>),
}

/// Returns whether standard output is a terminal that can be played in.
pub fn is_there() -> bool {
    let is_able = io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|it| it != "dumb");
    is_able && enable_raw_mode().and_then(|()| disable_raw_mode()).is_ok()
}

/// Returns the terminal's columns and rows. One that does not report them, such as a serial line,
/// is taken to be 80 by 24.
pub fn size() -> Size {
    let size = crossterm::terminal::size().ok().filter(|&(columns, _)| columns > 0);
    size.map_or(Size::new(80, 24), |(columns, rows)| Size::new(columns.into(), rows.into()))
}

/// Plays until the game is over, and loads `inputs` again whenever they change.
pub fn play(inputs: Vec<Input>, session: &mut Session) -> io::Result<()> {
    let (sender, messages) = mpsc::channel();
    start_input_threads(&sender)?;
    let send = move |loaded| _ = sender.send(Message::Loaded(Box::new(loaded)));
    session.file_names = file_names(&inputs);
    let _follower = Follower::suits(&inputs)
        .then(|| Follower::new(inputs.into(), session.setup().options, false, send));
    session.begin(Duration::ZERO);
    tty::with_game_screen(|| event_loop(session, &messages))
}

fn event_loop(session: &mut Session, messages: &Receiver<Message>) -> io::Result<()> {
    let (epoch, colors) = (Instant::now(), paint::color_count());
    // What the terminal shows, unless something else may have drawn over it.
    let mut last_screen = None;
    let mut drag = None;
    loop {
        let due = session.advance(|| epoch.elapsed());
        if session.game.is_over() {
            return Ok(());
        }
        let screen = session.draw_text(size(), colors > 0);
        paint::paint(&screen, last_screen.as_ref(), colors)?;

        let timeout = due.map_or(Duration::MAX, |due| due.saturating_sub(epoch.elapsed()));
        let mut must_repaint = false;
        for message in messages.recv_timeout(timeout).into_iter().chain(messages.try_iter()) {
            let now = epoch.elapsed();
            match message {
                _ if session.game.is_over() => break,
                Message::Input(Event::Mouse(event)) => {
                    input::handle_mouse(event, &mut drag, &screen, session, now)
                }
                Message::Input(Event::Key(event)) => {
                    must_repaint |= input::handle_key(event, session, now)?
                }
                Message::Input(_) => must_repaint = true,
                Message::Loaded(loaded) => {
                    // Loading may have printed notices over the game.
                    must_repaint = true;
                    session.message = loaded.problem().unwrap_or_default();
                    if let Ok(mut next) = loaded.session {
                        next.file_names = file_names(&loaded.inputs);
                        session.replace_with(next, now);
                    }
                }
            }
        }
        last_screen = (!must_repaint).then_some(screen);
    }
}

/// Starts the threads that wait for input, for signals and for the terminal to go away. The last two
/// arrive as Ctrl-C or Ctrl-Z.
fn start_input_threads(sender: &Sender<Message>) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::sync::atomic::Ordering;

        use signal_hook::{consts::*, iterator::Signals};

        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
        let signal_sender = sender.clone();
        thread::spawn(move || {
            for signal in signals.forever() {
                IS_TOLD_TO_END.fetch_or(signal != SIGTSTP, Ordering::Relaxed);
                let _ = signal_sender.send(control_key(if signal == SIGTSTP { 'z' } else { 'c' }));
            }
        });
        // A terminal can go away with no SIGHUP, and crossterm would then try to read it for ever.
        let hangup_sender = sender.clone();
        thread::spawn(move || {
            if tty::wait_for_hangup() {
                let _ = hangup_sender.send(control_key('c'));
            }
        });
    }
    let sender = sender.clone();
    thread::spawn(move || {
        while event::read().is_ok_and(|event| sender.send(Message::Input(event)).is_ok()) {}
        let _ = sender.send(control_key('c'));
    });
    Ok(())
}

fn control_key(letter: char) -> Message {
    Message::Input(Event::Key(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL)))
}
