//! Short ways to set up a game.

use embedded_graphics::geometry::Size;
use life_core::internal::Playable;
use life_simulator::{
    export::Format,
    import::NoteKind,
    play::{Host, Session},
    setup::{AnyWorld, GridOptions, Options, SizeOption, Source, set_up},
};

pub use crate::worlds::GLIDER;

pub struct Unheard;

impl Host for Unheard {
    fn notice(&mut self, _: &str) {}
    fn should_continue(&mut self, _: &dyn Fn() -> String) -> bool {
        true
    }
}

pub fn options(change: impl FnOnce(&mut GridOptions)) -> Options {
    let mut options = Options::default();
    change(&mut options.grid);
    options
}

pub fn sized(width: u32, height: u32) -> Options {
    options(|options| options.size = Some(SizeOption::Cells(Size::new(width, height))))
}

pub fn session(file: impl AsRef<[u8]>, options: &Options) -> Session {
    let file = file.as_ref();
    Session::new(Source::File(file.into()), *options)
        .unwrap_or_else(|error| panic!("{error:?}, in {:?}", String::from_utf8_lossy(file)))
}

pub fn load_with(file: impl AsRef<[u8]>, options: &Options) -> AnyWorld {
    session(file, options).world().clone()
}

pub fn load(file: impl AsRef<[u8]>) -> AnyWorld {
    load_with(file, &Options::default())
}

/// How a file ends with nobody watching.
pub fn fate(file: &str, options: &Options) -> serde_json::Value {
    let mut session = session(file, options);
    session.run(Some(100_000), &mut Unheard).unwrap().to_json(session.setup())
}

pub fn saved(session: &mut Session, format: Format) -> String {
    let mut file = Vec::new();
    session.export(format, None, &mut Unheard).unwrap().1(&mut file).unwrap();
    String::from_utf8(file).unwrap()
}

pub fn notes(file: impl AsRef<[u8]>) -> Vec<(NoteKind, String)> {
    let lines = session(file, &Options::default()).setup().metadata.notes.clone();
    lines.into_iter().map(|note| (note.kind, note.text)).collect()
}

/// The error for a file, as `LINE:COLUMN: cause`.
pub fn refusal_with(file: impl AsRef<[u8]>, options: &Options) -> String {
    let Err(error) = set_up(Source::File(file.as_ref().into()), *options) else {
        panic!("accepted {:?}", String::from_utf8_lossy(file.as_ref()))
    };
    let (line, column) = error.position().unwrap();
    format!("{line}:{column}: {error}")
}

/// The live cells as (column, row), in reading order.
pub fn live_cells(world: &AnyWorld) -> Vec<(u32, u32)> {
    world.state().cells.live_cells().collect()
}

/// The live cells' own box, as rows joined by `/`.
pub fn shape(world: &AnyWorld) -> String {
    world.shape().trimmed().to_string().trim_end().replace('\n', "/")
}

/// Everything that a file must keep.
pub fn essence(world: &AnyWorld) -> String {
    format!("{} {:?}\n{}", world.state().rule, world.state().edges, world.shape())
}

/// Each case is a file, the place of its error, and some words of that.
#[track_caller]
pub fn assert_refused(cases: &[(&[u8], &str, &str)]) {
    let is_wrong = |&(file, place, words): &(&[u8], &str, &str)| {
        let error = match set_up(Source::File(file.into()), Options::default()) {
            Ok((world, _)) => format!("accepted as {}", shape(&world)),
            Err(_) => refusal_with(file, &Options::default()),
        };
        let is_right = error.starts_with(&format!("{place}: ")) && error.contains(words);
        (!is_right || error.contains(char::is_control))
            .then(|| format!("{}: {error}\n", file[..file.len().min(99)].escape_ascii()))
    };
    let wrong = String::from_iter(cases.iter().filter_map(is_wrong));
    assert!(wrong.is_empty(), "{wrong}");
}
