//! The `life` command. It adds flags, files, a window, a terminal and a clock to the library.
#![forbid(unsafe_code)]

mod advice;
mod args;
mod atomic;
mod console;
mod every;
mod follow;
mod input;
mod interrupt;
mod results;
mod save;
mod stdio;
mod terminal;
mod window;

use std::process::ExitCode;

use life_simulator::{play::Host, setup::Options};

use crate::{
    args::Args,
    console::Console,
    every::print_every,
    results::{explain_early_end, print_outcome, print_result},
    save::save,
    stdio::{Failure, print},
};

/// How long the game runs when there is neither a window nor a terminal to stop it from.
const GENERATIONS_WITHOUT_DISPLAY: u64 = 10_000;

fn main() -> ExitCode {
    match Args::from_command_line().and_then(|args| run(&args)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            failure.print();
            if interrupt::is_requested() {
                interrupt::EXIT_STATUS.into()
            } else {
                ExitCode::FAILURE
            }
        }
    }
}

fn run(args: &Args) -> Result<(), Failure> {
    if let Some(shell) = args.completions {
        return print(|out| out.write_all(&args::completions(shell)));
    }
    let is_watched = args.output.is_none() && !args.is_headless();
    let display = (is_watched && !args.terminal).then(window::connect).flatten();
    let has_terminal = is_watched && display.is_none() && terminal::is_there();
    let lacks_display = is_watched && display.is_none() && !has_terminal;
    let options = Options { is_headless: args.is_headless() || lacks_display, ..args.options() };
    let (inputs, console) = (args.inputs(), &mut Console::new());
    let mut session = input::load(&inputs, options, console)?;

    if let Some(output) = &args.output {
        return save(output, args, &inputs, &mut session, console);
    } else if let Some(events) = display {
        return window::play(events, inputs, session, &|session| print_outcome(args, session));
    } else if has_terminal {
        let failure = |error| Failure::new(format_args!("the terminal failed: {error}"));
        terminal::play(inputs, &mut session).map_err(failure)?;
        return print_outcome(args, &session);
    } else if lacks_display {
        let lack = if args.terminal {
            "no terminal"
        } else {
            "no display, or not the libraries that a window needs"
        };
        console.notice(&format!(
            "{lack}, so running as --headless for at most {GENERATIONS_WITHOUT_DISPLAY} generations"
        ));
    }
    if let Some(every) = args.every {
        return print_every(every.get(), args, &mut session, console);
    }
    let report = session.run(lacks_display.then_some(GENERATIONS_WITHOUT_DISPLAY), console)?;
    explain_early_end(&session, &report, console);
    console.clear_progress();
    print_result(args, &session, &report)
}
