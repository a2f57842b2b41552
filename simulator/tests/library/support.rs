//! Short ways to set up a game.

use embedded_graphics::geometry::Size;
use life_core::world::Playable;
use life_simulator::{
    export::Format,
    import::NoteKind,
    play::{Host, Session},
    setup::{AnyWorld, GridWishes, SizeWish, Source, Wishes, set_up},
};

pub use crate::worlds::GLIDER;

pub struct Unheard;

impl Host for Unheard {
    fn notice(&mut self, _: &str) {}
    fn proceed(&mut self, _: &dyn Fn() -> String) -> bool {
        true
    }
}

pub fn options(change: impl FnOnce(&mut GridWishes)) -> Wishes {
    let mut wishes = Wishes::default();
    change(&mut wishes.grid);
    wishes
}

pub fn sized(width: u32, height: u32) -> Wishes {
    options(|options| options.size = Some(SizeWish::Cells(Size::new(width, height))))
}

pub fn session(file: impl AsRef<[u8]>, wishes: &Wishes) -> Session {
    let file = file.as_ref();
    Session::new(Source::File(file.into()), *wishes)
        .unwrap_or_else(|error| panic!("{error:?}, in {:?}", String::from_utf8_lossy(file)))
}

pub fn load_with(file: impl AsRef<[u8]>, wishes: &Wishes) -> AnyWorld {
    session(file, wishes).world().clone()
}

pub fn load(file: impl AsRef<[u8]>) -> AnyWorld {
    load_with(file, &Wishes::default())
}

/// How a file ends with nobody watching.
pub fn fate(file: &str, wishes: &Wishes) -> serde_json::Value {
    let mut session = session(file, wishes);
    session.run(Some(100_000), &mut Unheard).unwrap().to_json(session.setup())
}

pub fn saved(session: &mut Session, format: Format) -> String {
    let mut file = Vec::new();
    session.export(format, None, &mut Unheard).unwrap().1(&mut file).unwrap();
    String::from_utf8(file).unwrap()
}

pub fn notes(file: impl AsRef<[u8]>) -> Vec<(NoteKind, String)> {
    let lines = session(file, &Wishes::default()).setup().notes.lines.clone();
    lines.into_iter().map(|note| (note.kind, note.text)).collect()
}

/// The error for a file, as `LINE:COLUMN: cause`.
pub fn refusal_with(file: impl AsRef<[u8]>, wishes: &Wishes) -> String {
    let Err(error) = set_up(Source::File(file.as_ref().into()), *wishes) else {
        panic!("accepted {:?}", String::from_utf8_lossy(file.as_ref()))
    };
    let (line, column) = error.place().unwrap();
    format!("{line}:{column}: {error}")
}

/// The live cells as (column, row), in reading order.
pub fn live_cells(world: &AnyWorld) -> Vec<(u32, u32)> {
    world.sight().cells.live_cells().collect()
}

/// The live cells' own box, as rows joined by `/`.
pub fn shape(world: &AnyWorld) -> String {
    world.shape().trimmed().to_string().trim_end().replace('\n', "/")
}

/// Everything that a file must keep.
pub fn essence(world: &AnyWorld) -> String {
    format!("{} {:?}\n{}", world.sight().rule, world.sight().edges, world.shape())
}

/// Each case is a file, the place of its error, and some words of that.
#[track_caller]
pub fn assert_refused(cases: &[(&[u8], &str, &str)]) {
    let is_wrong = |&(file, place, words): &(&[u8], &str, &str)| {
        let error = match set_up(Source::File(file.into()), Wishes::default()) {
            Ok((world, _)) => format!("accepted as {}", shape(&world)),
            Err(_) => refusal_with(file, &Wishes::default()),
        };
        let is_right = error.starts_with(&format!("{place}: ")) && error.contains(words);
        (!is_right || error.contains(char::is_control))
            .then(|| format!("{}: {error}\n", file[..file.len().min(99)].escape_ascii()))
    };
    let wrong = String::from_iter(cases.iter().filter_map(is_wrong));
    assert!(wrong.is_empty(), "{wrong}");
}
