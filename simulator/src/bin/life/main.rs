//! `life`: the desktop shell. It brings flags, files, a terminal, a window and the time.
#![forbid(unsafe_code)]

mod advice;
mod args;
mod atomic;
mod console;
mod input;
mod interrupt;
mod results;
mod terminal;
mod window;

use std::process::ExitCode;

use life_simulator::{
    play::{Host, Session},
    setup::Wishes,
};

use crate::{
    args::{Args, Output},
    atomic::Draft,
    console::Console,
    input::Input,
    results::{print_every, print_outcome, print_result, tell_of_halt},
    terminal::{Failure, print, printable},
};

/// How long the game runs where there is no window to stop it from.
const GENERATIONS_WITHOUT_DISPLAY: u64 = 10_000;

fn main() -> ExitCode {
    match Args::from_command_line().and_then(|args| run(&args)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            failure.print();
            ExitCode::FAILURE
        }
    }
}

fn run(args: &Args) -> Result<(), Failure> {
    if let Some(shell) = args.completions {
        return print(|out| out.write_all(&args::completions(shell)));
    }
    let wants_window = args.output.is_none() && !args.is_headless();
    let display = wants_window.then(window::connect).flatten();
    let lacks_display = wants_window && display.is_none();
    let wishes = Wishes { is_headless: args.is_headless() || lacks_display, ..args.wishes() };
    let (input, console) = (args.input(), &mut Console::new());
    let mut session = input.load(wishes, console)?;

    if let Some(output) = &args.output {
        return save(output, args, &input, &mut session, console);
    } else if let Some(events) = display {
        return window::play(events, &input, session, &|session| print_outcome(args, session));
    } else if lacks_display {
        console.notice(&format!(
            "no display, or not the libraries that a window needs, so running as --headless for \
             at most {GENERATIONS_WITHOUT_DISPLAY} generations"
        ));
    }
    interrupt::listen(|| ());
    if let Some(every) = args.every {
        return print_every(every.get(), args, &mut session, console);
    }
    let report = session.run(lacks_display.then_some(GENERATIONS_WITHOUT_DISPLAY), console)?;
    tell_of_halt(&report, console);
    console.wipe();
    print_result(args, &session, &report)
}

fn save(
    Output { path, format }: &Output,
    args: &Args,
    input: &Input,
    session: &mut Session,
    console: &mut Console,
) -> Result<(), Failure> {
    let failure = |error| {
        Failure::at(printable(path), format_args!("cannot write it: {error}; nothing was changed"))
    };
    interrupt::listen(|| ());
    // A path that cannot be written is better found before a long run than after it.
    interrupt::postponed(|| Draft::new(path).map(drop)).map_err(failure)?;
    if let Some(loss) = session.loss(*format).filter(|_| input.is_at(path)) {
        let cause =
            format!("saving onto the file that was read would lose {loss}; choose another name");
        return Err(Failure::at(printable(path), cause));
    }
    let (report, contents) = session.export(*format, console)?;
    tell_of_halt(&report, console);
    console.wipe();
    let saved = interrupt::postponed(|| Draft::new(path)?.finish(contents));
    let printed =
        if args.json || args.is_headless() { print_result(args, session, &report) } else { Ok(()) };
    saved.map_err(failure).and(printed)
}
