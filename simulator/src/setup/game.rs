//! The one path from a pattern and the player's options to a game, which every shell takes.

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
    edge_check::fit_example,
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

/// The seed of the soups that follow a file in an endless game. It is fixed, so that a run can be
/// repeated.
const SEED_AFTER_FILE: u64 = 0;

/// Where a game's first grid comes from.
#[derive(Clone)]
pub enum Source {
    /// A pattern file's bytes, unpacked.
    File(Vec<u8>),
    /// The text of a built-in example, perhaps with directives added. It is fitted to a small board.
    Example(Vec<u8>),
    /// The first random soup of this seed.
    Soup(u64),
}

/// Everything about a game that does not change while it plays.
pub struct Setup {
    /// What the player asked for.
    pub options: Options,
    /// The settings in force, which a board may have changed from those in `options`.
    pub settings: Settings,
    /// The hold, the length and the colors in force, from the file, the options or the board.
    pub item_options: ItemOptions,
    /// Messages about decisions that may surprise the player, such as a grid that has grown.
    pub notices: Vec<String>,
    /// Whether the file was RLE with no closing `!`.
    pub is_unfinished: bool,
    /// The file's name, comments and directives.
    pub metadata: Metadata,
    pub overridden: Overridden,
    /// The first grid's top left cell, in the file's own coordinates.
    corner: Position,
    /// The item to store for a board. It lacks the board's defaults, which the board applies itself.
    record_item: RecordItem,
    seed: Option<u64>,
    /// Whether an example has been cut short so that the grid's edge cannot change it.
    ends_at_edge: bool,
}

/// Builds the world for one pattern, and describes how it has been set up.
pub fn set_up(source: Source, options: Options) -> Result<(AnyWorld, Setup), SetupError> {
    let settings = options.settings.with_last_generation(options.generations.unwrap_or(u64::MAX));
    let limits = GridLimits::new(options.board.as_ref(), settings);
    let settings = match options.board {
        Some(board) => board.policy(settings).settings,
        None => settings.with_controls(Controls::Desktop),
    };
    let pixels = options.board.map_or(Pixels::Lcd, |board| board.pixels);
    let is_example = matches!(source, Source::Example(_));
    let seed = if let Source::Soup(seed) = source { Some(seed) } else { None };
    // This consumes the source, so a large file is freed before the world takes its memory.
    let first = first_grid(source, &options, &limits)?;
    let Placement { size, mut edges, .. } = first.placement;
    let mut notices = notices_for(&first, &options, &limits);

    let (own, asked) = (first.metadata.item_options, options.item_options);
    let mut item_options = ItemOptions {
        hold_millis: own.hold_millis.or(asked.hold_millis),
        max_age: own.max_age.or(asked.max_age),
        colors: own.colors.or(asked.colors),
    };
    let mut ends_at_edge = false;
    if pixels.is_matrix() && is_example && options.grid.is_default() {
        let (best_edges, max_age) =
            fit_example(first.cells.cells(), first.rule, item_options.max_age)?;
        if let Some(last) = max_age.filter(|_| max_age != item_options.max_age) {
            ends_at_edge = true;
            notices.push(format!(
                "it ends at generation {last}, before the edge would spoil it; with a size of \
                 your own it plays on"
            ));
        }
        (edges, item_options.max_age) = (Some(best_edges), max_age);
    }

    let plan = Plan {
        is_soup: seed.is_some() && options.unusual_density().is_none(),
        seed: seed.unwrap_or(SEED_AFTER_FILE),
        sequel: options.sequel,
        ..Plan::new(first.rule, edges.unwrap_or_default())
    };
    // A matrix loops by itself, which would keep a headless run from ever reaching its end.
    let sequel = if options.waits_for_end() { plan.sequel } else { pixels.sequel(plan.sequel) };
    let world = AnyWorld::new(first.cells.cells(), Plan { sequel, ..plan }, edges.is_some())
        .map_err(|OutOfMemory| SetupError::OutOfMemory)?;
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
        seed,
        record_item: RecordItem {
            size,
            plan,
            has_fresh_seed: options.board_picks_seed,
            item_options,
        },
    };
    Ok((world, setup))
}

fn first_grid(
    source: Source,
    options: &Options,
    limits: &GridLimits,
) -> Result<FirstGrid, SetupError> {
    // If even one dead cell has no place, the options are at fault and not the file.
    let mut empty = FirstGrid::read(b".", false, options, limits).map_err(|error| match error {
        SetupError::Pattern(size_error) => SetupError::Options(size_error),
        other => other,
    })?;
    match source {
        Source::File(bytes) => FirstGrid::read(&bytes, false, options, limits),
        Source::Example(bytes) => FirstGrid::read(&bytes, true, options, limits),
        Source::Soup(seed) => {
            // The world fills a soup of the usual density itself, as a board does.
            if let Some(percent) = options.unusual_density() {
                fill_randomly(&mut empty.cells, seed, percent);
            }
            Ok(FirstGrid { corner: [0; 2], overridden: Overridden::default(), ..empty })
        }
    }
}

/// Makes each cell alive with a chance of `percent`, from one random number each, in reading order.
fn fill_randomly(cells: &mut CellBuffer<HeapStorage>, seed: u64, percent: f64) {
    let (mut numbers, Size { width, height }) = (SoupGenerator::new(seed), cells.cells().size());
    let threshold = percent / 100.0 * 2_f64.powi(32);
    for y in 0..height {
        for x in 0..width {
            cells.set(x, y, ((numbers.next_number() >> 32) as f64) < threshold);
        }
    }
}

/// What the player should be told about how the first grid has come out.
fn notices_for(first: &FirstGrid, options: &Options, limits: &GridLimits) -> Vec<String> {
    let Placement { size, edges, has_grown, .. } = first.placement;
    let mut notices = Vec::new();
    if let Some(edges) = edges.filter(|_| has_grown) {
        let edges = if edges == Edges::Wrapped { "wrap around" } else { "are dead" };
        let [default, grown] =
            [limits.default_grid, size].map(|it| format!("{}x{}", it.width, it.height));
        notices.push(format!(
            "the pattern does not fit {default}, so the grid has grown to {grown}; its edges {edges}"
        ));
    }
    if options.explain && options.board.is_some() && !options.is_headless {
        notices.push("a board's cells are too small to explain, so its screen is as usual".into());
    }
    notices.extend(first.metadata.notice.clone());
    if let Some(board) = options.board.filter(|it| it.pixels.is_matrix() && it.screen != size)
        && board.panel_config == PanelConfig::DEFAULT
        && board.with_panel(PanelConfig { size: Some(size), ..board.panel_config }).is_ok()
    {
        let advice = "if yours is too, set the panel's size";
        notices.push(format!("the grid is smaller than the usual panel; {advice}"));
    }
    notices
}

impl Setup {
    /// The name that the file gives its pattern.
    pub fn name(&self) -> Option<&str> {
        self.metadata.name()
    }

    /// The seed, if the first grid is a soup.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// Converts a position, counted from the first grid's top left, to the file's own coordinates.
    pub fn to_file_position(&self, position: Position) -> Position {
        translated(self.corner, position, 1)
    }

    /// The current generation of `world`, as an item of a board's record and that item's cells.
    pub(crate) fn to_record_item<'a>(&self, world: &'a AnyWorld) -> (RecordItem, Cells<'a>) {
        let (WorldState { cells, generation, age, .. }, mut item) =
            (world.state(), self.record_item);
        // A seed gives only generation 0 of its soup, so a later one is stored as cells.
        item.plan.is_soup &= generation == 0;
        if self.ends_at_edge {
            let max_age = &mut item.item_options.max_age;
            *max_age = max_age.map(|last| last.saturating_sub(age as u32));
        }
        (item, cells)
    }
}
