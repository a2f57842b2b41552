//! Playing in a terminal.

mod input;
mod paint;
mod tty;

use std::{
    env,
    io::{self, IsTerminal},
    sync::mpsc::{self, Sender},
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
    input::Input,
};

enum Message {
    Input(Event),
    Loaded(Box<Loaded>),
}

/// Whether standard output is a terminal that can be played in.
pub fn is_there() -> bool {
    let is_able = io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|it| it != "dumb");
    is_able && enable_raw_mode().and_then(|()| disable_raw_mode()).is_ok()
}

/// In characters. One that does not tell, such as a serial line, is taken to be as usual.
pub fn size() -> Size {
    let size = crossterm::terminal::size().ok().filter(|&(columns, _)| columns > 0);
    size.map_or(Size::new(80, 24), |(columns, rows)| Size::new(columns.into(), rows.into()))
}

/// Plays until the game is over.
pub fn play(inputs: Vec<Input>, session: &mut Session) -> io::Result<()> {
    let (sender, news) = mpsc::channel();
    listen(&sender)?;
    let send = move |loaded| _ = sender.send(Message::Loaded(Box::new(loaded)));
    let _follower = Follower::suits(&inputs)
        .then(|| Follower::new(inputs.into(), session.setup().options, false, send));

    let (epoch, colors) = (Instant::now(), paint::color_count());
    let (mut shown, mut grip) = (None, None);
    session.begin(Duration::ZERO);
    tty::with(|| {
        loop {
            let due = session.advance(|| epoch.elapsed());
            if session.game.is_over() {
                return Ok(());
            }
            let screen = session.draw_text(size());
            paint::paint(&screen, shown.as_ref(), colors)?;

            let wait = due.map_or(Duration::MAX, |due| due.saturating_sub(epoch.elapsed()));
            let mut is_lost = false;
            for news in news.recv_timeout(wait).into_iter().chain(news.try_iter()) {
                let now = epoch.elapsed();
                match news {
                    _ if session.game.is_over() => break,
                    Message::Input(Event::Mouse(it)) => {
                        input::point(it, &mut grip, &screen, session, now)
                    }
                    Message::Input(Event::Key(key)) => is_lost |= input::press(key, session, now)?,
                    Message::Input(_) => is_lost = true,
                    // Its notices have been printed over the game.
                    Message::Loaded(loaded) => {
                        (session.message, is_lost) = (loaded.problem().unwrap_or_default(), true);
                        loaded.session.into_iter().for_each(|it| session.replace_with(it, now));
                    }
                }
            }
            shown = Some(screen).filter(|_| !is_lost);
        }
    })
}

/// Starts the threads that wait for input, and for signals, which act as Ctrl-C or Ctrl-Z does.
fn listen(sender: &Sender<Message>) -> io::Result<()> {
    let control =
        |it| Message::Input(Event::Key(KeyEvent::new(KeyCode::Char(it), KeyModifiers::CONTROL)));
    #[cfg(unix)]
    {
        use signal_hook::{consts::*, iterator::Signals};
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
        let (sender, key) =
            (sender.clone(), move |it| control(if it == SIGTSTP { 'z' } else { 'c' }));
        thread::spawn(move || signals.forever().try_for_each(|it| sender.send(key(it)).ok()));
    }
    let sender = sender.clone();
    thread::spawn(move || {
        while event::read().is_ok_and(|event| sender.send(Message::Input(event)).is_ok()) {}
        let _ = sender.send(control('c'));
    });
    Ok(())
}
