//! `--output`: running the game, making a file of it, and putting that in place whole.

use std::{
    fs::File,
    io::{self, BufWriter, Seek, Write},
    path::Path,
};

use life_core::{Board, grid::MAX_SIZE};
use life_simulator::{
    export::{FileWriter, FirmwareImage, Format},
    import::{MAX_FILE_BYTES, unpack},
    play::{Host, Report, Session},
    setup::WiringTest,
};

use crate::{
    args::{Args, Output, flags_for},
    atomic::AtomicFile,
    console::Console,
    every::write_table,
    input::Input,
    interrupt,
    results::{explain_early_end, print_result},
    stdio::{Failure, print, printable},
};

/// A larger table waits for the end of its run in a temporary file.
const MAX_TABLE_BYTES_IN_MEMORY: usize = 1 << 24;

pub fn save(
    Output { path, format }: &Output,
    args: &Args,
    inputs: &[Input],
    session: &mut Session,
    console: &mut Console,
) -> Result<(), Failure> {
    let failure = |cause: &str| Failure::at(printable(path), cause);
    let write_failure = |error| failure(&format!("cannot write it: {error}; nothing was changed"));
    interrupt::listen(|| ());
    // A path that cannot be written is better found before a long run than after it.
    interrupt::with_signals_blocked(|| AtomicFile::new(path).map(drop)).map_err(write_failure)?;
    let replaces_input = inputs.iter().any(|input| input.is_at(path));
    let loss =
        if args.every.is_some() { Some("its pattern") } else { session.loss_on_saving(*format) };
    if let Some(loss) = loss.filter(|_| replaces_input) {
        return Err(failure(&format!(
            "saving onto the file that was read would lose {loss}; choose another name"
        )));
    }
    let firmware = args.panel.firmware.as_ref().zip(args.board).filter(|_| format.is_for_board());
    let image = firmware.map(|(path, board)| read_image(path, &board)).transpose()?;

    let (report, contents) = match args.every {
        Some(every) => make_table(every.get(), session, console).map_err(write_failure)??,
        None => session.export(*format, image.as_ref(), console)?,
    };
    console.clear_progress();
    // An animation's frames are all true so far, but any other file would be of a chance moment.
    if interrupt::is_requested() && *format != Format::Gif {
        let generation = report.generation;
        return Err(failure(&format!("interrupted at generation {generation}; nothing was saved")));
    }
    let is_pattern = args.every.is_none() && format.is_pattern();
    let mut too_large = None;
    let saved = interrupt::with_signals_blocked(|| {
        let file = AtomicFile::new(path)?;
        let bytes = file.write(contents)?;
        too_large = why_too_large_to_load(&report, bytes).filter(|_| is_pattern);
        if too_large.is_some() && replaces_input { Ok(()) } else { file.commit() }
    });
    explain_early_end(session, &report, console);
    let prints = args.json || args.headless;
    let printed = if prints { print_result(args, session, &report) } else { Ok(()) };
    saved.map_err(write_failure).and(printed)?;
    match too_large {
        Some(why) if replaces_input => {
            return Err(failure(&format!(
                "life could not load the new file, since {why}, so the file that was read is \
                 unchanged; choose another name"
            )));
        }
        Some(why) => console.notice(&format!(
            "{} is for another program, such as Golly; life cannot load it, since {why}",
            printable(path)
        )),
        None => {}
    }
    args.wiring_test().map_or(Ok(()), |test| print(|out| write_candidates(&test, out)))
}

/// Runs the game for `--every N --output NAME.csv`. The outer error is a failure to write.
fn make_table(
    every: u64,
    session: &mut Session,
    console: &mut Console,
) -> io::Result<Result<(Report, FileWriter<'static>), Failure>> {
    let mut table = BufWriter::new(tempfile::spooled_tempfile(MAX_TABLE_BYTES_IN_MEMORY));
    let report = write_table(every, session, console, &mut table)?;
    let mut table = table.into_inner()?;
    table.rewind()?;
    let copy: FileWriter<'_> = Box::new(move |out| io::copy(&mut table, out).map(drop));
    Ok(report.map(|report| (report, copy)).map_err(Failure::from))
}

/// The limit that a pattern file of the reported generation, with so many `bytes`, is beyond.
fn why_too_large_to_load(report: &Report, bytes: u64) -> Option<String> {
    if report.exceeds_largest_grid() {
        let [width, height] = report.sides;
        let limit = format!("{}x{}", MAX_SIZE.width, MAX_SIZE.height);
        return Some(format!("its cells span {width}x{height}, and the size limit is {limit}"));
    }
    let limit = MAX_FILE_BYTES / 1_000_000;
    (bytes > MAX_FILE_BYTES as u64).then(|| format!("it is larger than the limit of {limit} MB"))
}

fn read_image(path: &Path, board: &Board) -> Result<FirmwareImage, Failure> {
    let file = File::open(path).and_then(unpack).map_err(|error| {
        let advice = format!("build it with firmware/build {}", board.name);
        Failure::at(printable(path), format_args!("cannot read it: {error}; {advice}"))
    })?;
    FirmwareImage::read(&file, board)
        .map_err(|error| Failure::at(printable(path), format_args!("cannot use it: {error}")))
}

/// Lists each picture that the wiring test may show, below the flags that go with it.
fn write_candidates(test: &WiringTest, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "Copy the file to the board, and hold the panel as it will hang.")?;
    writeln!(out, "Then use the flags above the picture that it shows.")?;
    for (panel, picture) in test.candidates() {
        write!(out, "\n{}\n{picture}", flags_for(panel))?;
    }
    if let [(_, usual), others @ ..] = &test.colors()[..] {
        writeln!(
            out,
            "\nThe picture should be {usual}. If it is not, add the flag for its colour:"
        )?;
        for (order, color) in others {
            writeln!(out, "{color:17}--colour-order {order}")?;
        }
    }
    Ok(())
}
