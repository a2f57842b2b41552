//! The simulator's tests, as one program. They run the real `life`.
//!
//! Those that need Golly or an X server are ignored unless `--ignored` is given.

mod command_line;
mod docs;
mod edges;
mod examples;
mod golly;
mod input;
#[cfg(target_os = "linux")]
mod manual;
mod output;
#[path = "../../../core/tests/core/reference.rs"]
#[expect(dead_code, reason = "only its rules are needed")]
mod reference;
mod results;
mod shows;
#[cfg(unix)]
mod signals;
#[path = "../support/mod.rs"]
mod support;
#[cfg(target_os = "linux")]
mod terminal;
#[cfg(target_os = "linux")]
mod window;
