//! The one way from a pattern and wishes to a game.

use embedded_graphics::geometry::Size;
use life_core::{
    Controls, Edges, Settings,
    board::{PanelConfig, Pixels, RecordItem},
    grid::{CellBuffer, Cells, OutOfMemory},
    internal::{ItemOptions, Playable, SoupGenerator, WorldState},
    world::Plan,
};

use super::{
    any_world::AnyWorld,
    edge_check::unspoiled,
    error::SetupError,
    first_grid::FirstGrid,
    grid_limits::GridLimits,
    options::{Options, Overridden},
    placement::Placement,
};
use crate::{
    import::Metadata,
    kernel::HeapStorage,
    plane::{Position, translated},
};

/// The soups that follow a file in an endless game. They are fixed, so that a run can be repeated.
const SEED_AFTER_FILE: u64 = 0;

/// Where the first grid comes from.
#[derive(Clone)]
pub enum Source {
    /// A pattern file's bytes, unpacked.
    File(Vec<u8>),
    /// The text of a built-in example, perhaps with directives added. It is fitted to a small board.
    Example(Vec<u8>),
    /// The first soup of this seed.
    Soup(u64),
}

/// All that there is to know of a game, but for its world.
pub struct Setup {
    pub options: Options,
    /// As they are played, which on a board is not quite as they were wished.
    pub settings: Settings,
    pub item_options: ItemOptions,
    /// What may surprise the player.
    pub notices: Vec<String>,
    /// Whether the file was RLE with no closing `!`.
    pub is_unfinished: bool,
    pub metadata: Metadata,
    pub overridden: Overridden,
    /// Where the first grid has its top left cell, in the file's own coordinates.
    corner: Position,
    /// As it was wished, since a board applies its own policy.
    item: RecordItem,
    seed: Option<u64>,
    /// Whether its last generation is the last that the edge leaves true.
    ends_at_edge: bool,
}

pub fn set_up(source: Source, options: Options) -> Result<(AnyWorld, Setup), SetupError> {
    let settings = options.settings.with_last_generation(options.generations.unwrap_or(u64::MAX));
    let room = GridLimits::of(options.board.as_ref(), settings);
    let desktop = settings.with_controls(Controls::Desktop);
    let settings = options.board.map_or(desktop, |board| board.policy(settings).settings);
    let pixels = options.board.map_or(Pixels::Lcd, |board| board.pixels);
    let mut blank = FirstGrid::read(b".", false, &options, &room).map_err(|error| match error {
        SetupError::Pattern(size_error) => SetupError::Options(size_error),
        other => other,
    })?;
    let density = options.density.filter(|&percent| percent != 50.0);
    let is_example = matches!(source, Source::Example(_));
    // A large file is dropped here, before the world takes its memory.
    let (first, soup) = match source {
        Source::File(bytes) | Source::Example(bytes) => {
            (FirstGrid::read(&bytes, is_example, &options, &room)?, None)
        }
        Source::Soup(seed) => {
            if let Some(percent) = density {
                sprinkle(&mut blank.cells, seed, percent);
            }
            (FirstGrid { corner: [0; 2], overridden: Overridden::default(), ..blank }, Some(seed))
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
    if options.explain && options.board.is_some() {
        notices.push("a board's cells are too small to explain, so its screen is as usual".into());
    }
    notices.extend(first.metadata.notice.clone());
    let (own, asked) = (first.metadata.item_options, options.item_options);
    let mut item_options = ItemOptions {
        hold_millis: own.hold_millis.or(asked.hold_millis),
        max_age: own.max_age.or(asked.max_age),
        colors: own.colors.or(asked.colors),
    };
    let is_matrix = pixels.is_matrix();
    let mut ends_at_edge = false;
    if is_matrix && is_example && options.grid.is_default() {
        let (best, max_age) = unspoiled(first.cells.cells(), first.rule, item_options.max_age)?;
        if let Some(last) = max_age.filter(|_| max_age != item_options.max_age) {
            ends_at_edge = true;
            notices.push(format!("it ends at generation {last}, before the edge would spoil it; with a size of your own it plays on"));
        }
        (edges, item_options.max_age) = (Some(best), max_age);
    }
    if let Some(board) = options.board.filter(|it| is_matrix && it.screen != size)
        && board.panel_config == PanelConfig::DEFAULT
        && board.with_panel(PanelConfig { size: Some(size), ..board.panel_config }).is_ok()
    {
        notices.push(
            "the grid is smaller than the usual panel; if yours is too, set the panel's size"
                .into(),
        );
    }
    let plan = Plan {
        is_soup: soup.is_some() && density.is_none(),
        seed: soup.unwrap_or(SEED_AFTER_FILE),
        sequel: options.sequel,
        ..Plan::new(first.rule, edges.unwrap_or_default())
    };
    // A matrix's loop would keep a run from ever reaching its fate.
    let runs_to_fate = options.is_headless && options.generations.is_none();
    let sequel = if runs_to_fate { plan.sequel } else { pixels.sequel(plan.sequel) };
    let world = AnyWorld::new(first.cells.cells(), Plan { sequel, ..plan }, edges.is_some());
    let FirstGrid { is_unfinished, metadata, corner, overridden, .. } = first;
    let setup = Setup {
        options,
        settings,
        item_options: pixels.item_options(item_options),
        notices,
        is_unfinished,
        metadata,
        overridden,
        corner,
        ends_at_edge,
        seed: soup,
        item: RecordItem { size, plan, has_fresh_seed: options.board_picks_seed, item_options },
    };
    Ok((world.map_err(|OutOfMemory| SetupError::OutOfMemory)?, setup))
}

/// Each cell takes the next of the seed's numbers, in reading order.
fn sprinkle(cells: &mut CellBuffer<HeapStorage>, seed: u64, percent: f64) {
    let (mut numbers, Size { width, height }) = (SoupGenerator::new(seed), cells.cells().size());
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        cells.set(x, y, ((numbers.next_number() >> 32) as f64) < percent / 100.0 * 2_f64.powi(32));
    }
}

impl Setup {
    /// The name that the file gives its pattern.
    pub fn name(&self) -> Option<&str> {
        self.metadata.name()
    }

    /// The seed of a first grid that is a soup.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// A place on the first grid, or beyond it, in the file's own coordinates.
    pub fn to_file_position(&self, place: Position) -> Position {
        translated(self.corner, place, 1)
    }

    /// The grid as it is now, as a board stores it.
    pub(crate) fn to_record_item<'a>(&self, world: &'a AnyWorld) -> (RecordItem, Cells<'a>) {
        let (WorldState { cells, generation, age, .. }, mut item) = (world.state(), self.item);
        item.plan.is_soup &= generation == 0;
        if self.ends_at_edge {
            item.item_options.max_age =
                item.item_options.max_age.map(|last| last.saturating_sub(age as u32));
        }
        (item, cells)
    }
}
