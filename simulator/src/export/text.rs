//! Letting the core's writers, which know only `fmt`, write bytes.

use std::{fmt, io};

/// Keeps the error of `out`, which `fmt` alone would lose.
pub fn write_text(
    out: &mut dyn io::Write,
    write: impl Fn(&mut dyn fmt::Write) -> fmt::Result,
) -> io::Result<()> {
    struct Text<F>(F);
    impl<F: Fn(&mut dyn fmt::Write) -> fmt::Result> fmt::Display for Text<F> {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            self.0(f)
        }
    }
    write!(out, "{}", Text(write))
}
