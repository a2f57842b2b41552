//! Standard output and standard error, where a closed pipe is no panic.

use std::{
    fmt::{self, Display},
    io::{self, BufWriter, Write},
    path::Path,
};

use life_core::OutOfMemory;

/// What ends the program with status 1.
#[derive(Debug)]
pub struct Failure {
    place: String,
    cause: String,
}

impl Failure {
    pub fn new(cause: impl Display) -> Self {
        Self::at("life", cause)
    }

    /// `place` is a file, perhaps with a line and a column.
    pub fn at(place: impl Display, cause: impl Display) -> Self {
        Self { place: place.to_string(), cause: cause.to_string() }
    }

    pub fn print(&self) {
        let _ = writeln!(io::stderr(), "{}: {}", self.place, self.cause);
    }
}

impl From<OutOfMemory> for Failure {
    fn from(error: OutOfMemory) -> Self {
        Self::new(format_args!("{error}; use a smaller --size"))
    }
}

pub fn notice(words: impl Display) {
    let _ = writeln!(io::stderr(), "life: {words}");
}

/// Writes to standard output. A reader that has gone, such as `head`, is not a failure.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::new(format_args!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Lets the core's writers, which know only `fmt`, write to `out` without losing its error.
pub fn write_text(
    out: &mut dyn Write,
    write: impl Fn(&mut dyn fmt::Write) -> fmt::Result,
) -> io::Result<()> {
    struct Text<F>(F);
    impl<F: Fn(&mut dyn fmt::Write) -> fmt::Result> Display for Text<F> {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            self.0(f)
        }
    }
    write!(out, "{}", Text(write))
}

/// A path without any character that could steer a terminal.
pub fn printable(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "\u{fffd}")
}
