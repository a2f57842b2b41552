//! Printing a game's result: as a pattern file or JSON for a pipe, and to be read on a terminal.

use std::io::{self, IsTerminal, Write};

use life_simulator::play::{Host, Report, Session};

use crate::{
    advice::describe_result,
    args::Args,
    console::Console,
    stdio::{Failure, print},
    terminal,
};

/// A terminal scrolls, but nobody reads more rows than this.
const MAX_READABLE_ROWS: u64 = 200;

/// Prints how a game ended that was watched in the window or the terminal.
pub fn print_outcome(args: &Args, session: &Session) -> Result<(), Failure> {
    let report = session.report();
    explain_early_end(session, &report, &mut Console::new());
    let line = match args.json {
        true => report.to_json(session.setup()).to_string(),
        false => describe_result(&session.describe_outcome(), &report, args.board.is_some()),
    };
    print(|out| writeln!(out, "{line}"))
}

/// Prints how a headless run ended, with its last grid.
pub fn print_result(args: &Args, session: &Session, report: &Report) -> Result<(), Failure> {
    let result = describe_result(report, report, args.board.is_some());
    if !args.json {
        let advise = |error| Failure::new(format_args!("{error}; --json prints only the numbers"));
        session.check_listable().map_err(advise)?;
    }
    print(|out| {
        if args.json {
            writeln!(out, "{}", report.to_json(session.setup()))
        } else if io::stdout().is_terminal() {
            // The result comes last, where it stays in view.
            write_grid_for_terminal(session, out)?;
            writeln!(out, "{result}")
        } else {
            session.write_result(&result, out)
        }
    })
}

/// Whether the grid can be read on the terminal that standard output goes to.
pub fn fits_terminal(session: &Session) -> bool {
    let [width, height] = session.world().sides();
    width <= terminal::size().width.into() && height <= MAX_READABLE_ROWS
}

/// Writes the grid, or how to save it if it is too large to read.
pub fn write_grid_for_terminal(session: &Session, out: &mut dyn Write) -> io::Result<()> {
    if fits_terminal(session) {
        return session.write_result("", out);
    }
    let [width, height] = session.world().sides();
    let flags = format!("--generations {} --output NAME.rle", session.report().generation);
    writeln!(out, "A grid of {width}x{height} is too large to show here; {flags} saves it.")
}

/// Says why a game ended, if that was neither its own fate nor the generation that was asked for.
pub fn explain_early_end(session: &Session, report: &Report, console: &mut Console) {
    let (generation, setup) = (report.generation, session.setup());
    if let Some(reason) = report.halt {
        console.notice(&format!("stopped at generation {generation}, since after it {reason}"));
    } else if session.has_run_out_of_time() && setup.options.generations != Some(generation) {
        let cause = match (setup.metadata.item_options.max_age, setup.options.item_options.max_age)
        {
            (Some(each), _) => format!("the file has the line '!Each: {each}'"),
            (_, Some(each)) if setup.options.generations.is_some() => format!("--each is {each}"),
            _ => return,
        };
        console.notice(&format!("stopped at generation {generation}, because {cause}"));
    }
}
