//! `--output`: making a file, and putting it in place whole.

use std::{fs::File, io::Write, path::Path};

use life_core::Board;
use life_simulator::{export::FirmwareImage, import::unpack, play::Session, setup::WiringTest};

use crate::{
    args::{Args, Output, flags_for},
    atomic::Draft,
    console::Console,
    input::Input,
    interrupt,
    results::{print_result, tell_of_halt},
    stdio::{Failure, print, printable},
};

pub fn save(
    Output { path, format }: &Output,
    args: &Args,
    inputs: &[Input],
    session: &mut Session,
    console: &mut Console,
) -> Result<(), Failure> {
    let failure = |error| {
        Failure::at(printable(path), format_args!("cannot write it: {error}; nothing was changed"))
    };
    interrupt::listen(|| ());
    // A path that cannot be written is better found before a long run than after it.
    interrupt::postponed(|| Draft::new(path).map(drop)).map_err(failure)?;
    if let Some(loss) =
        session.loss_on_saving(*format).filter(|_| inputs.iter().any(|it| it.is_at(path)))
    {
        let cause =
            format!("saving onto the file that was read would lose {loss}; choose another name");
        return Err(Failure::at(printable(path), cause));
    }
    let firmware = args.panel.firmware.as_ref().zip(args.board);
    let image = firmware.map(|(path, board)| read_image(path, &board)).transpose()?;
    let (report, contents) = session.export(*format, image.as_ref(), console)?;
    tell_of_halt(&report, console);
    console.wipe();
    let saved = interrupt::postponed(|| Draft::new(path)?.finish(contents));
    let printed =
        if args.json || args.is_headless() { print_result(args, session, &report) } else { Ok(()) };
    saved.map_err(failure).and(printed)?;
    args.wiring_test()
        .map_or(Ok(()), |wiring_test| print(|out| write_candidates(&wiring_test, out)))
}

fn read_image(path: &Path, board: &Board) -> Result<FirmwareImage, Failure> {
    let image =
        File::open(path).and_then(unpack).and_then(|file| FirmwareImage::read(&file, board));
    image.map_err(|error| Failure::at(printable(path), format_args!("cannot use it: {error}")))
}

fn write_candidates(wiring_test: &WiringTest, out: &mut dyn Write) -> std::io::Result<()> {
    writeln!(out, "Copy the file to the board, and hold the panel as it will hang.")?;
    writeln!(out, "Then use the flags above the picture that it shows.")?;
    wiring_test
        .candidates()
        .iter()
        .try_for_each(|(it, seen)| write!(out, "\n{}\n{seen}", flags_for(*it)))
}
