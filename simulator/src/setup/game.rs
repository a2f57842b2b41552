//! The one path from a pattern and the player's options to a game, which every shell takes.
//!
//! An *item* is one pattern of a show. Its *hold* is the pause before it steps, and its `max_age` is
//! the most steps that it may take. Its *sequel* is what follows when it has died or repeated:
//! nothing, its first grid again, or a new soup. A *record* is a show as a board stores it.

use life_core::{
    Controls, Edges, Settings, Theme,
    board::{PanelConfig, Pixels, RecordItem},
    grid::{CellBuffer, Cells, OutOfMemory},
    internal::{CellColors, ItemOptions, Playable, ShowPosition, SoupKind, WorldState},
    world::{Plan, Sequel},
};

use super::{
    any_world::AnyWorld,
    defaults::{ItemKind, share_time},
    edge_check::fit_example,
    error::SetupError,
    first_grid::FirstGrid,
    grid_limits::GridLimits,
    options::{Options, Overridden},
    placement::Placement,
    rainbow::can_have_rainbow,
    show::Recipe,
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
    /// Which of the file's rule, size and edges the player's options have replaced.
    pub overridden: Overridden,
    /// The first grid's top left cell, in the file's own coordinates.
    corner: Position,
    /// The item to store for a board. It lacks the board's defaults, which the board applies itself.
    record_item: RecordItem,
    seed: Option<u64>,
    /// Whether an example has been cut short so that the grid's edge cannot change it.
    ends_at_edge: bool,
    /// The whole of a text that scrolls.
    banner: Option<CellBuffer<HeapStorage>>,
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
    let mut first = first_grid(source, &options, &limits)?;
    let Placement { size, mut edges, .. } = first.placement;
    let mut notices = notices_for(&first, &options, &limits);

    // A run with nothing drawn ignores the theme, unless it goes on to save a picture.
    if settings.theme() == Theme::Rainbow && !options.is_headless {
        can_have_rainbow(size, edges.is_some(), options.board.as_ref())
            .map_err(SetupError::Other)?;
    }

    let has_soups = seed.is_some() || options.sequel == Sequel::Soup;
    let (own, asked) = (first.metadata.item_options, options.item_options);
    let mut item_options = ItemOptions {
        hold_millis: own.hold_millis.or(asked.hold_millis),
        max_age: own.max_age.or(asked.max_age),
        colors: own.colors.or(asked.colors),
        scroll: first.banner.as_ref().map(|banner| banner.scroll),
        // `Even` is the default kind, in which a cell is as likely to be alive as dead.
        soups: if has_soups { options.soup_kind() } else { SoupKind::Even },
        renews_soup: false,
    };
    let mut ends_at_edge = false;
    // A text is only a picture, so it does not matter how the edge changes what becomes of it.
    let is_famous = is_example && first.metadata.text.is_empty();
    if pixels.is_matrix() && is_famous && options.grid.is_default() {
        let (best_edges, max_age) =
            fit_example(first.cells.cells(), first.rule, item_options.max_age)?;
        if let Some(last) = max_age.filter(|_| max_age != item_options.max_age) {
            ends_at_edge = true;
            notices.push(format!(
                "this example is shown only up to generation {last}, since the edge would then \
                 spoil it; to see it play on, set its size yourself"
            ));
        }
        (edges, item_options.max_age) = (Some(best_edges), max_age);
    }

    let plan = Plan {
        is_soup: seed.is_some(),
        seed: seed.unwrap_or(SEED_AFTER_FILE),
        sequel: options.sequel,
        ..Plan::new(first.rule, edges.unwrap_or_default())
    };
    // A matrix loops by itself, which would keep a headless run from ever reaching its end.
    let sequel = if options.waits_for_end() { plan.sequel } else { pixels.sequel(plan.sequel) };
    let record_item =
        RecordItem { size, plan, has_fresh_seed: options.board_picks_seed, item_options };
    // This is the item as it plays here, with a matrix's looping. A board adds that by itself.
    let played = RecordItem { plan: Plan { sequel, ..plan }, ..record_item };
    // A soup, or the first screenful of a scrolling text (a banner), is drawn as a board draws it.
    let banner = first.banner.map(|banner| banner.cells);
    if banner.is_some() || plan.is_soup {
        let banner_cell = |x, y| banner.as_ref().is_some_and(|it| it.cells().get(x, y));
        played.draw_at(ShowPosition::START, banner_cell, &mut first.cells);
    }
    let world =
        AnyWorld::new(first.cells.cells(), played.plan_at(ShowPosition::START), edges.is_some())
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
        record_item,
        banner,
    };
    Ok((world, setup))
}

fn first_grid(
    source: Source,
    options: &Options,
    limits: &GridLimits,
) -> Result<FirstGrid, SetupError> {
    let empty_grid = || {
        FirstGrid::read(b".", false, options, limits).map_err(|error| match error {
            SetupError::Pattern(size_error) => SetupError::Options(size_error),
            other => other,
        })
    };
    let is_example = matches!(source, Source::Example(_));
    match source {
        // If even one dead cell has no place, the options are at fault and not the file.
        Source::File(bytes) | Source::Example(bytes) => {
            FirstGrid::read(&bytes, is_example, options, limits)
                .or_else(|error| empty_grid().and(Err(error)))
        }
        Source::Soup(_) => {
            Ok(FirstGrid { corner: [0; 2], overridden: Overridden::default(), ..empty_grid()? })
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
    if let Some(banner) = first.banner.as_ref().filter(|_| options.board.is_none()) {
        notices.push(format!(
            "the text is wider than the grid, so it scrolls until generation {}",
            banner.scroll.columns
        ));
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
        // This is the corner plus 1 times the position.
        translated(self.corner, position, 1)
    }

    /// Adapts an item to being one of several in a show.
    pub(super) fn join_show(&mut self, is_last: bool) {
        let pixels = self.options.board.map_or(Pixels::Lcd, |board| board.pixels);
        let sequel = self.options.sequel;
        let options = &mut self.record_item.item_options;
        options.renews_soup = self.seed.is_some() && pixels.sequel(sequel) == Sequel::FirstGrid;

        let has_own_length =
            self.metadata.item_options.max_age.or(self.options.item_options.max_age).is_some();
        // The soups that follow the last item have its timing, and must not be cut short.
        let plays_to_its_end = self.options.waits_for_end() || (is_last && sequel == Sequel::Soup);
        if pixels.is_matrix() && !has_own_length && !plays_to_its_end {
            let kind = match self.seed {
                Some(_) => ItemKind::Soup,
                None if self.metadata.text.is_empty() => ItemKind::Pattern,
                None => ItemKind::Text,
            };
            let hold_millis = self.item_options.hold_millis.unwrap_or(0);
            share_time(options, kind, hold_millis, self.settings.speed());
        }
        self.item_options = pixels.item_options(*options);
    }

    /// How to draw the item's first grid, unless that is always the one that `world` is at.
    pub(super) fn recipe(&self, world: &AnyWorld) -> Option<Recipe> {
        let ItemOptions { scroll, soups, renews_soup, .. } = self.item_options;
        let WorldState { cells: first_grid, sequel, edges, .. } = world.state();
        let has_own_soups = soups != SoupKind::Even && sequel == Sequel::Soup;
        (scroll.is_some() || renews_soup || has_own_soups).then(|| {
            let mut cells = self.banner.clone().unwrap_or_default();
            if self.banner.is_none()
                && self.seed.is_none()
                && cells.reset(first_grid.size()).is_ok()
            {
                cells.copy_from(first_grid);
            }
            let plan = Plan { sequel, ..self.record_item.plan };
            let item = RecordItem { plan, item_options: self.item_options, ..self.record_item };
            Recipe { item, cells, has_edges: edges.is_some() }
        })
    }

    /// The settings to store for a board. They leave out a rainbow that the board cannot show, so
    /// that older firmware takes the record.
    pub(crate) fn record_settings(&self) -> Settings {
        let settings = self.options.settings;
        let is_unseen = settings.theme() == Theme::Rainbow && self.is_monochrome();
        if is_unseen { settings.with_theme(Theme::Dark) } else { settings }
    }

    fn is_monochrome(&self) -> bool {
        self.options.board.is_some_and(|board| board.pixels.is_monochrome())
    }

    /// The current cells of `world`, as an item of a board's record and that item's cells. A soup
    /// or a scrolling text is stored as such only if the game `is_at_start`.
    pub(crate) fn to_record_item<'a>(
        &'a self,
        world: &'a AnyWorld,
        is_at_start: bool,
    ) -> (RecordItem, Cells<'a>) {
        let (WorldState { cells, age, .. }, mut item) = (world.state(), self.record_item);
        let (options, is_endless) = (&mut item.item_options, item.plan.sequel == Sequel::Soup);

        // A soup may be new in each round of a loop (`renews_soup`), or at each power-on
        // (`has_fresh_seed`).
        let has_many_soups = is_endless || options.renews_soup || item.has_fresh_seed;
        // Whatever makes no difference on the board is left out, so that older firmware takes the
        // record. A single soup of an unusual kind is as well stored as cells.
        item.plan.is_soup &= is_at_start && (options.soups == SoupKind::Even || has_many_soups);
        if !item.plan.is_soup && !is_endless {
            options.soups = SoupKind::Even;
        }
        let has_shades = self.settings.theme() == Theme::Age && !self.is_monochrome();
        options.colors = options.colors.map(|colors| CellColors { has_shades, ..colors });

        if self.ends_at_edge {
            options.max_age = options.max_age.map(|last| last.saturating_sub(age as u32));
        }
        let banner = self.banner.as_ref().filter(|_| is_at_start);
        options.scroll = options.scroll.filter(|_| is_at_start);
        (item, banner.map_or(cells, CellBuffer::cells))
    }
}
