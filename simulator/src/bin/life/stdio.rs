//! Printing results and failures, without panicking when a pipe is closed.

use std::{
    ffi::OsStr,
    fmt::Display,
    io::{self, BufWriter, Write},
};

use life_core::grid::OutOfMemory;

/// An error that ends the program. Its message starts with the file or the program to blame.
pub struct Failure(pub String);

impl Failure {
    pub fn new(cause: impl Display) -> Self {
        Self::at("life", cause)
    }

    /// A failure at `place`, which is a file, perhaps with a line and a column.
    pub fn at(place: impl Display, cause: impl Display) -> Self {
        Self(format!("{place}: {cause}"))
    }

    pub fn print(&self) {
        let _ = writeln!(io::stderr(), "{}", self.0);
    }
}

impl From<OutOfMemory> for Failure {
    fn from(error: OutOfMemory) -> Self {
        Self::new(format_args!("{error}; use a smaller --size"))
    }
}

/// Writes to standard output. A reader that has gone, such as `head`, is not a failure.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        // This is a refusal by `write` itself, and says nothing about the output.
        Err(error) if error.get_ref().is_some() => Err(Failure::new(error)),
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::new(format_args!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

/// A path or an argument without any character that could steer a terminal.
pub fn printable(text: impl AsRef<OsStr>) -> String {
    text.as_ref().to_string_lossy().replace(char::is_control, "\u{fffd}")
}
