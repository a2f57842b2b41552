//! The one way from a pattern and wishes to a game.

use embedded_graphics::geometry::Size;
use life_core::{
    Controls, Edges, Settings, Theme,
    board::{Fitting, Item, Pixels},
    grid::{CellBuffer, Cells, OutOfMemory, Soups},
    world::{Cue, Plan, Playable, Sight},
};

use super::{
    any_world::AnyWorld,
    cue::{cue_in, with_contrast},
    error::SetupError,
    first::First,
    placement::Placement,
    room::Room,
    unspoiled::unspoiled,
    wishes::{Overridden, Wishes},
};
use crate::{
    import::{NoteKind, Notes},
    kernel::Heap,
    plane::{Place, moved},
};

/// The soups that follow a file in an endless game. They are fixed, so that a run can be repeated.
const SEED_AFTER_FILE: u64 = 0;

/// Where the first grid comes from.
#[derive(Clone)]
pub enum Source {
    /// A pattern file's bytes, unpacked.
    File(Vec<u8>),
    /// The first soup of this seed.
    Soup(u64),
}

/// All that there is to know of a game, but for its world.
pub struct Setup {
    pub wishes: Wishes,
    /// As they are played, which on a board is not quite as they were wished.
    pub settings: Settings,
    pub cue: Cue,
    /// What may surprise the player.
    pub notices: Vec<String>,
    /// Whether the file was RLE with no closing `!`.
    pub is_unfinished: bool,
    pub notes: Notes,
    pub overridden: Overridden,
    /// Where the first grid has its top left cell, in the file's own coordinates.
    corner: Place,
    /// As it was wished, since a board applies its own policy.
    item: Item,
    seed: Option<u64>,
    /// Whether its last generation is the last that the edge leaves true.
    ends_at_edge: bool,
}

pub fn set_up(source: Source, wishes: Wishes) -> Result<(AnyWorld, Setup), SetupError> {
    let settings = wishes.settings.with_last_generation(wishes.generations.unwrap_or(u64::MAX));
    let room = Room::of(wishes.board.as_ref(), settings);
    let desktop = settings.with_controls(Controls::Desktop);
    let settings = wishes.board.map_or(desktop, |board| board.policy(settings).settings);
    let pixels = wishes.board.map_or(Pixels::Lcd, |board| board.pixels);
    let mut blank = First::of(b".", &wishes, &room).map_err(|error| match error {
        SetupError::Pattern(misfit) => SetupError::Wishes(misfit),
        other => other,
    })?;
    let density = wishes.density.filter(|&percent| percent != 50.0);
    // A large file is dropped here, before the world takes its memory.
    let (first, soup) = match source {
        Source::File(bytes) => (First::of(&bytes, &wishes, &room)?, None),
        Source::Soup(seed) => {
            if let Some(percent) = density {
                sprinkle(&mut blank.cells, seed, percent);
            }
            (First { corner: [0; 2], overridden: Overridden::default(), ..blank }, Some(seed))
        }
    };
    let Placement { size, mut edges, has_grown, .. } = first.placement;

    let mut notices = Vec::new();
    if let Some(edges) = edges.filter(|_| has_grown) {
        let edges = if edges == Edges::Wrapped { "wrap around" } else { "are dead" };
        let [default, grown] =
            [room.default_grid, size].map(|it| format!("{}x{}", it.width, it.height));
        notices.push(format!(
            "the pattern does not fit {default}, so the grid has grown to {grown}; its edges {edges}"
        ));
    }
    if wishes.explain && wishes.board.is_some() {
        notices.push("a board's cells are too small to explain, so its screen is as usual".into());
    }
    let mut cue = cue_in(&first.notes, wishes.cue, &mut notices);
    let is_matrix = pixels.is_matrix();
    let mut ends_at_edge = false;
    if is_matrix && first.is_plain_example {
        let (best, last_age) = unspoiled(first.cells.cells(), first.rule, cue.last_age)?;
        if let Some(last) = last_age.filter(|_| last_age != cue.last_age) {
            ends_at_edge = true;
            notices.push(format!("it ends at generation {last}, before the edge would spoil it; with a size of your own it plays on"));
        }
        (edges, cue.last_age) = (Some(best), last_age);
    }
    let is_on_black = is_matrix || settings.theme() != Theme::Classic;
    cue.colours = cue.colours.map(|colours| with_contrast(colours, is_on_black));
    if let Some(board) = wishes.board.filter(|it| is_matrix && it.screen != size)
        && board.fitting == Fitting::USUAL
        && board.fitted(Fitting { size: Some(size), ..board.fitting }).is_ok()
    {
        notices.push(
            "the grid is smaller than the usual panel; if yours is too, set the panel's size"
                .into(),
        );
    }
    let plan = Plan {
        is_soup: soup.is_some() && density.is_none(),
        seed: soup.unwrap_or(SEED_AFTER_FILE),
        sequel: wishes.sequel,
        ..Plan::new(first.rule, edges.unwrap_or_default())
    };
    // A matrix's loop would keep a run from ever reaching its fate.
    let runs_to_fate = wishes.is_headless && wishes.generations.is_none();
    let sequel = if runs_to_fate { plan.sequel } else { pixels.sequel(plan.sequel) };
    let world = AnyWorld::new(first.cells.cells(), Plan { sequel, ..plan }, edges.is_some());
    let First { is_unfinished, notes, corner, overridden, .. } = first;
    let setup = Setup {
        wishes,
        settings,
        cue: pixels.cue(cue),
        notices,
        is_unfinished,
        notes,
        overridden,
        corner,
        ends_at_edge,
        seed: soup,
        item: Item { size, plan, draws_seed: wishes.leaves_seed_to_board, cue },
    };
    Ok((world.map_err(|OutOfMemory| SetupError::OutOfMemory)?, setup))
}

/// Each cell takes the next of the seed's numbers, in reading order.
fn sprinkle(cells: &mut CellBuffer<Heap>, seed: u64, percent: f64) {
    let (mut numbers, Size { width, height }) = (Soups::new(seed), cells.cells().size());
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        cells.set(x, y, ((numbers.next_number() >> 32) as f64) < percent / 100.0 * 2_f64.powi(32));
    }
}

impl Setup {
    /// The name that the file gives its pattern.
    pub fn name(&self) -> Option<&str> {
        self.notes.first(NoteKind::Name)
    }

    /// The seed of a first grid that is a soup.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// A place on the first grid, or beyond it, in the file's own coordinates.
    pub fn in_file(&self, place: Place) -> Place {
        moved(self.corner, place, 1)
    }

    /// The grid as it is now, as a board stores it.
    pub(crate) fn stored<'a>(&self, world: &'a AnyWorld) -> (Item, Cells<'a>) {
        let (Sight { cells, generation, age, .. }, mut item) = (world.sight(), self.item);
        item.plan.is_soup &= generation == 0;
        if self.ends_at_edge {
            item.cue.last_age = item.cue.last_age.map(|last| last.saturating_sub(age as u32));
        }
        (item, cells)
    }
}
