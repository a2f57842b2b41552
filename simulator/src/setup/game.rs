//! The one way from a pattern and wishes to a game.

use life_core::{
    Controls, Edges, Settings,
    board::{Policy, Record},
    grid::{CellBuffer, DEFAULT_SIZE, MAX_SIZE, OutOfMemory, Storage},
    world::{Plan, Sequel, Sight},
};

use super::{
    any_world::{AnyWorld, Drawing},
    wishes::Wishes,
};
use crate::import::{
    EXAMPLES,
    notes::Notes,
    pattern::{GridOptions, Notice, Pattern, PatternError, PatternErrorKind},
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

#[derive(Debug)]
pub enum SetupError {
    /// The wishes clash with each other, whatever the file.
    Wishes(PatternError),
    File(PatternError),
    OutOfMemory,
}

/// All that there is to know of a game, but for its world.
pub struct Setup {
    pub wishes: Wishes,
    /// As they are played, which on a board is not quite as they were wished.
    pub settings: Settings,
    /// What may surprise the player.
    pub notices: Vec<String>,
    pub doubts: Vec<Notice>,
    /// Whether the file was RLE with no closing `!`.
    pub is_unfinished: bool,
    pub(crate) notes: Notes,
    /// As it was wished, since a board applies its own policy.
    plan: Plan,
}

pub fn set_up(source: Source, wishes: Wishes) -> Result<(AnyWorld, Setup), SetupError> {
    let settings = wishes.settings.with_last_generation(wishes.generations.unwrap_or(u64::MAX));
    let desktop = Policy {
        settings: settings.with_controls(Controls::Desktop),
        sequel: Sequel::Nothing,
        default_grid: DEFAULT_SIZE,
        largest_grid: MAX_SIZE,
    };
    let policy = wishes.board.map_or(desktop, |board| board.policy(settings));
    let (default_size, max_size) = (policy.default_grid, policy.largest_grid);
    let options = GridOptions { default_size, max_size, ..wishes.grid };
    let read = |file| match Pattern::read(file, &options) {
        // A board cannot grow, and a famous pattern's own grid is only a suggestion.
        Ok(pattern) if !pattern.is_unbounded() || wishes.board.is_none() => Ok(pattern),
        Err(error)
            if !matches!(error.kind(), PatternErrorKind::GridTooLarge { .. })
                || !EXAMPLES.iter().any(|example| example.text.as_bytes() == file) =>
        {
            Err(error)
        }
        _ => Pattern::read(file, &GridOptions { size: options.size.or(Some(max_size)), ..options }),
    };
    let blank = read(b".").map_err(SetupError::Wishes)?;
    let (pattern, soup) = match &source {
        Source::File(bytes) => (read(bytes).map_err(SetupError::File)?, None),
        Source::Soup(seed) => (blank, Some(*seed)),
    };
    let has_edges = !pattern.is_unbounded() || wishes.board.is_some();

    let mut notices = Vec::new();
    if pattern.has_grown() && has_edges {
        let edges = if pattern.edges() == Edges::Wrapped { "wrap around" } else { "are dead" };
        let [default, grown] =
            [default_size, pattern.size()].map(|it| format!("{}x{}", it.width, it.height));
        notices.push(format!(
            "the pattern does not fit {default}, so the grid has grown to {grown}; its edges {edges}"
        ));
    }
    if wishes.explain && wishes.board.is_some() {
        notices.push("a board's cells are too small to explain, so its screen is as usual".into());
    }
    let plan = Plan {
        is_soup: soup.is_some(),
        seed: soup.unwrap_or(SEED_AFTER_FILE),
        sequel: wishes.sequel,
        ..Plan::new(pattern.rule(), pattern.edges())
    };
    // A matrix's loop would keep a run from ever reaching its fate.
    let runs_to_fate = wishes.is_headless && wishes.generations.is_none();
    let sequel = if runs_to_fate { plan.sequel } else { plan.sequel.or(policy.sequel) };
    let setup = Setup {
        wishes,
        settings: policy.settings,
        notices,
        doubts: pattern.notices().collect(),
        is_unfinished: pattern.is_unfinished(),
        notes: Notes::of(&pattern),
        plan,
    };
    let world = AnyWorld::new(pattern.size(), Plan { sequel, ..plan }, has_edges, pattern);
    Ok((world.map_err(|OutOfMemory| SetupError::OutOfMemory)?, setup))
}

impl Drawing for Pattern<'_> {
    fn draw(self, cells: &mut CellBuffer<impl Storage>) {
        self.fill(cells);
    }
}

impl Setup {
    /// The name that the file gives its pattern.
    pub fn name(&self) -> Option<&str> {
        self.notes.name()
    }

    /// The grid as it is now and the settings, as a board stores them.
    pub fn record(&self, world: &AnyWorld) -> Vec<u8> {
        let Sight { cells, generation, .. } = world.sight();
        let plan = Plan { is_soup: self.plan.is_soup && generation == 0, ..self.plan };
        let Wishes { leaves_seed_to_board, settings, .. } = self.wishes;
        let mut record = Vec::new();
        Record::write(cells, plan, leaves_seed_to_board, settings, |bytes| record.extend(bytes));
        record
    }
}
