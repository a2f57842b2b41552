//! Printing results: for a pipe as a pattern file or JSON, and for a terminal to be read.

use std::io::{self, IsTerminal, Write};

use life_simulator::play::{Host, Report, Session};

use crate::{
    advice::in_words,
    args::Args,
    console::Console,
    stdio::{Failure, print},
    terminal,
};

/// A terminal scrolls, but nobody reads more rows than these.
const MAX_READABLE_ROWS: u64 = 200;

/// How a window's game has ended.
pub fn print_outcome(args: &Args, session: &Session) -> Result<(), Failure> {
    let report = session.report();
    tell_of_halt(&report, &mut Console::new());
    print(|out| match args.json {
        true => writeln!(out, "{}", report.to_json(session.setup())),
        false => writeln!(
            out,
            "{}",
            in_words(&session.describe_outcome(), &report, args.board.is_some())
        ),
    })
}

pub fn print_result(args: &Args, session: &Session, report: &Report) -> Result<(), Failure> {
    print(|out| match args.json {
        true => writeln!(out, "{}", report.to_json(session.setup())),
        false => write_grid(session, &in_words(report, report, args.board.is_some()), out),
    })
}

/// Prints generation 0 and each multiple of `every` that the run reaches, and then how it ended.
pub fn print_every(
    every: u64,
    args: &Args,
    session: &mut Session,
    console: &mut Console,
) -> Result<(), Failure> {
    let mut ended = None;
    print(|out| {
        for generation in (0..=u64::MAX / every).map(|count| count * every) {
            let report = ended.insert(session.run(Some(generation), console));
            let Ok(report) = report else { break };
            if report.generation != generation {
                break;
            }
            console.wipe();
            write_generation(args, session, report, out)?;
            // A reader that has gone is noticed only by writing.
            out.flush()?;
            if !report.is_paused_at(generation) {
                break;
            }
        }
        Ok(())
    })?;
    let Some(report) = ended.transpose()? else { return Ok(()) };
    tell_of_halt(&report, console);
    console.wipe();
    let words = in_words(&report, &report, args.board.is_some());
    if args.json {
        // Each line of standard output is a generation.
        words.lines().for_each(|line| console.notice(line));
        return Ok(());
    }
    let mark = if io::stdout().is_terminal() { "" } else { "!" };
    print(|out| words.lines().try_for_each(|line| writeln!(out, "{mark}{line}")))
}

fn write_generation(
    args: &Args,
    session: &Session,
    report: &Report,
    out: &mut dyn Write,
) -> io::Result<()> {
    if !args.json {
        let words = format!("Generation {}, population {}.", report.generation, report.population);
        return write_grid(session, &words, out).and_then(|()| writeln!(out));
    }
    let (mut object, (births, deaths)) =
        (report.to_json(session.setup()), session.births_and_deaths());
    (object["births"], object["deaths"]) = (births.into(), deaths.into());
    writeln!(out, "{object}")
}

/// On a terminal `words` come last, where they stay in view.
fn write_grid(session: &Session, words: &str, out: &mut dyn Write) -> io::Result<()> {
    if !io::stdout().is_terminal() {
        return session.write_result(words, out);
    }
    let columns = terminal::size().width;
    let [width, height] = session.world().sides();
    if width <= columns.into() && height <= MAX_READABLE_ROWS {
        session.write_result("", out)?;
    } else {
        let flags = format!("--generations {} --output NAME.rle", session.report().generation);
        writeln!(out, "A grid of {width}x{height} is too large to show here; {flags} saves it.")?;
    }
    writeln!(out, "{words}")
}

pub fn tell_of_halt(report: &Report, console: &mut Console) {
    if let Some(why) = report.halt {
        console
            .notice(&format!("stopped at generation {}, since after it {why}", report.generation));
    }
}
