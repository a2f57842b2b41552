//! Short ways to set up a game.

use embedded_graphics::geometry::Size;
use life_simulator::{
    import::pattern::GridOptions,
    play::{Host, Report, Session},
    setup::{AnyWorld, SetupError, Source, Wishes, set_up},
};

pub use crate::worlds::GLIDER;

pub struct Unheard;

impl Host for Unheard {
    fn notice(&mut self, _: &str) {}
    fn proceed(&mut self, _: &dyn Fn() -> String) -> bool {
        true
    }
}

pub fn options(change: impl FnOnce(&mut GridOptions)) -> Wishes {
    let mut wishes = Wishes::default();
    change(&mut wishes.grid);
    wishes
}

pub fn sized(width: u32, height: u32) -> Wishes {
    options(|options| options.size = Some(Size::new(width, height)))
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
    let report: Report = session(file, wishes).run(Some(100_000), &mut Unheard).unwrap();
    serde_json::from_str(&report.to_json()).unwrap()
}

/// The error for a file, as `LINE:COLUMN: cause`.
pub fn refusal_with(file: impl AsRef<[u8]>, wishes: &Wishes) -> String {
    let Err(SetupError::File(error)) = set_up(Source::File(file.as_ref().into()), *wishes) else {
        panic!("accepted {:?}", String::from_utf8_lossy(file.as_ref()))
    };
    let (line, column) = error.position();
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
