//! `--every N`: printing every Nth generation, or saving a table of their populations.

use std::io::{self, IsTerminal, Write};

use life_core::grid::OutOfMemory;
use life_simulator::play::{Host, Report, Session};

use crate::{
    advice::describe_result,
    args::Args,
    console::Console,
    results::{explain_early_end, fits_terminal, write_grid_for_terminal},
    stdio::{Failure, print},
};

/// Runs the game, and calls `visit` at generation 0 and at each multiple of `every`.
///
/// Returns how the run ended, unless `visit` failed first.
fn visit_generations(
    every: u64,
    session: &mut Session,
    console: &mut Console,
    mut visit: impl FnMut(&Session, &Report, &mut Console) -> io::Result<()>,
) -> io::Result<Result<Report, OutOfMemory>> {
    let (mut generation, mut is_gun) = (0, false);
    loop {
        let report = match is_gun {
            true => session.run_to_generation(generation, console),
            false => session.run(Some(generation), console),
        };
        let Ok(report) = report else { return Ok(Err(OutOfMemory)) };
        // A gun is often proved at generation 0, but goes on changing. So it is listed until it has
        // outgrown the largest grid.
        if report.is_gun() {
            is_gun = true;
            continue;
        }
        if report.generation == generation {
            visit(session, &report, console)?;
        }
        let has_outgrown = is_gun && report.exceeds_largest_grid();
        match generation.checked_add(every) {
            Some(next) if report.is_paused_at(generation) && !has_outgrown => generation = next,
            _ => return Ok(Ok(report)),
        }
    }
}

/// Prints generation 0 and each multiple of `every` that the run reaches, and then how it ended.
pub fn print_every(
    every: u64,
    args: &Args,
    session: &mut Session,
    console: &mut Console,
) -> Result<(), Failure> {
    let mut ending = None;
    print(|out| {
        let print_one = |session: &Session, report: &Report, console: &mut Console| {
            console.clear_progress();
            match args.json {
                true => write_json(session, report, args.explain, out)?,
                false => write_generation(session, report, args.explain, out)?,
            }
            // A reader that has gone is noticed only by writing.
            out.flush()
        };
        ending = Some(visit_generations(every, session, console, print_one)?);
        Ok(())
    })?;
    let Some(report) = ending.transpose()? else { return Ok(()) };
    explain_early_end(session, &report, console);
    console.clear_progress();
    let result = describe_result(&report, &report, args.board.is_some());
    if args.json {
        // Each line of standard output is a generation, so the result goes to standard error.
        result.lines().for_each(|line| console.notice(line));
        return Ok(());
    }
    let mark = if io::stdout().is_terminal() { "" } else { "!" };
    print(|out| result.lines().try_for_each(|line| writeln!(out, "{mark}{line}")))
}

/// Runs the game, and writes a line of CSV for generation 0 and each multiple of `every`.
pub fn write_table(
    every: u64,
    session: &mut Session,
    console: &mut Console,
    out: &mut dyn Write,
) -> io::Result<Result<Report, OutOfMemory>> {
    writeln!(out, "generation,population,births,deaths")?;
    visit_generations(every, session, console, |session, report, _| {
        let (births, deaths) = session.births_and_deaths();
        writeln!(out, "{},{},{births},{deaths}", report.generation, report.population)
    })
}

fn write_json(
    session: &Session,
    report: &Report,
    explains: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut object = report.to_json(session.setup());
    let (births, deaths) = session.births_and_deaths();
    (object["births"], object["deaths"]) = (births.into(), deaths.into());
    if explains {
        let counts =
            |row: Vec<(bool, u32)>| Vec::from_iter(row.into_iter().map(|(_, count)| count));
        let rows =
            session.neighbor_counts().map(|rows| Vec::from_iter(rows.into_iter().map(counts)));
        object["neighbours"] = rows.into();
    }
    writeln!(out, "{object}")
}

/// Writes a heading, the grid, any numbers of neighbors, and a blank line.
fn write_generation(
    session: &Session,
    report: &Report,
    explains: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    let heading = format!("Generation {}, population {}.", report.generation, report.population);
    let is_terminal = io::stdout().is_terminal();
    if is_terminal {
        writeln!(out, "{heading}")?;
        write_grid_for_terminal(session, out)?;
    } else {
        session.write_result(&heading, out)?;
    }
    if explains && (!is_terminal || fits_terminal(session)) {
        // In a pipe these are comments, so that each generation is still a pattern file.
        write_neighbor_counts(session, if is_terminal { "" } else { "!" }, out)?;
    }
    writeln!(out)
}

fn write_neighbor_counts(session: &Session, mark: &str, out: &mut dyn Write) -> io::Result<()> {
    let Some(rows) = session.neighbor_counts() else {
        return writeln!(out, "{mark}The grid is too large to list its cells' neighbours.");
    };
    writeln!(out, "{mark}Live neighbours of each cell, with live cells in brackets:")?;
    let cell = |&(is_alive, count): &(bool, u32)| match is_alive {
        true => format!("[{count}]"),
        false => format!(" {count} "),
    };
    rows.iter().try_for_each(|row| {
        writeln!(out, "{mark}{}", String::from_iter(row.iter().map(cell)).trim_end())
    })
}
