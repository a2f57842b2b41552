//! One game, from its loading to its result.

use crate::import::pattern::write::Written;
use std::io;

use crate::import::pattern::{Note, NoteKind, Pattern, PatternError};
use either::{Either, for_both};
use embedded_graphics::geometry::Size;
use life_core::{Edges, FixedGame, Game, OutOfMemory, Plan, words_for};

use crate::{
    export::text::write_text,
    import::notes::Notes,
    kernel,
    kernel::heap::Heap,
    play::history::Rewindable,
    play::report::{Outcome, Report},
    play::run::{Goal, Host, run},
    setup::description::{Description, Source},
};

/// The soups that follow a file in an endless game. They are fixed, so that a run can be repeated.
const SEED_AFTER_FILE: u64 = 0;

/// The storage of the core's `FixedGame`, by its defaults.
type Fixed = life_core::storage::Fixed<20, 10, { words_for(32, 32) }>;

const _: fn(FixedGame) -> Game<Fixed> = |the_same| the_same;

/// The default game is the boards' own fixed one. Only a larger grid takes from the heap.
type AnyGame = Either<Box<Rewindable<Fixed>>, Box<Rewindable<Heap>>>;

pub enum LoadError {
    /// The wishes clash with each other, whatever the file.
    Wishes(PatternError),
    File(PatternError),
    OutOfMemory(OutOfMemory),
}

pub struct Session {
    pub(crate) game: AnyGame,
    pub(crate) description: Description,
    pub(crate) plan: Plan,
    pub(crate) notes: Notes,
    /// Whether the file was RLE with no closing `!`.
    pub is_unfinished: bool,
    pub(crate) is_a_held: bool,
    pub(crate) message: String,
}

impl Session {
    /// Sets up generation 0, and tells `host` of anything in it that may surprise.
    pub fn load(
        description: Description,
        source: Source,
        host: &mut dyn Host,
    ) -> Result<Self, LoadError> {
        let options = description.grid_options();
        let read = |file| match description.board {
            Some(_) => Description::read_pattern(file, &options),
            None => Pattern::read(file, &options),
        };
        let blank = read(b".").map_err(LoadError::Wishes)?;
        let (pattern, soup) = match &source {
            Source::File(bytes) => (read(bytes).map_err(LoadError::File)?, None),
            Source::Soup(seed) => (blank, Some(*seed)),
        };
        pattern.notices().for_each(|notice| host.doubt(notice.line(), &notice.to_string()));
        if pattern.has_grown() && !pattern.is_unbounded() {
            host.notice(&growth(&pattern, options.default_size));
        }
        if description.settings.explain && description.board.is_some() {
            host.notice("a board's cells are too small to explain, so its screen is as usual");
        }
        let mut plan = pattern.plan();
        (plan.is_soup, plan.seed) = (soup.is_some(), soup.unwrap_or(SEED_AFTER_FILE));
        plan.sequel = description.sequel;
        plan.is_unbounded &= description.board.is_none();

        let is_small = fits(pattern.size(), life_core::storage::DEFAULT_SIZE) && !plan.is_unbounded;
        let mut game: AnyGame =
            if is_small { Either::Left(Box::default()) } else { Either::Right(Box::default()) };
        for_both!(&mut game, game => {
            pattern.fill(game.world_mut().clear(pattern.size()).map_err(LoadError::OutOfMemory)?)
        });
        let (notes, is_unfinished) = (Notes::of(&pattern), pattern.is_unfinished());
        // The file may be larger than all the grids together, so it goes before they are written.
        drop(source);
        for_both!(&mut game, game => {
            game.world_mut().set_kernel(kernel::fastest);
            game.world_mut().begin(plan);
        });
        Ok(Self {
            game,
            description,
            plan,
            notes,
            is_unfinished,
            is_a_held: false,
            message: String::new(),
        })
    }

    pub fn description(&self) -> &Description {
        &self.description
    }

    /// The name that the file gives its pattern.
    pub fn name(&self) -> Option<&str> {
        self.notes.name()
    }

    /// The grid, or with no edges the live cells and a margin.
    pub fn grid_size(&self) -> Size {
        for_both!(&self.game, game => game.shown_size())
    }

    /// Runs with nobody watching, to the description's end but for at most `most` generations.
    pub fn run(&mut self, most: Option<u64>, host: &mut dyn Host) -> Result<Report, OutOfMemory> {
        let goal = Goal::new(self.description.settings.last_generation, most);
        for_both!(&mut self.game, game => run(game.world_mut(), goal, host))
    }

    /// The result, if the game were to end now.
    pub fn report(&self) -> Report {
        for_both!(&self.game, game => Report::new(game.world(), Outcome::Stopped))
    }

    /// The grid as a pattern file, with the lines of `words` as its comments.
    pub fn write_result(&self, words: &str, out: &mut dyn io::Write) -> io::Result<()> {
        let notes = Vec::from_iter(words.lines().map(|text| Note { kind: NoteKind::Remark, text }));
        write_text(
            out,
            |text| for_both!(&self.game, game => game.world().write_plaintext(text, &notes)),
        )
    }

    /// Has the world do what its board does when the grid dies. Only a game that is watched does.
    pub(crate) fn follow_board(&mut self) {
        let sequel = self.description.board.map(|board| board.sequel(self.plan.sequel));
        if let Some(sequel) = sequel.filter(|&sequel| sequel != self.plan.sequel) {
            self.plan.sequel = sequel;
            for_both!(&mut self.game, game => game.world_mut().begin(self.plan));
        }
    }
}

pub(crate) fn fits(size: Size, room: Size) -> bool {
    size.component_max(room) == room
}

fn growth(pattern: &Pattern<'_>, default: Size) -> String {
    let size = pattern.size();
    let edges = if pattern.edges() == Edges::Wrapped { "wrap around" } else { "are dead" };
    format!(
        "the pattern does not fit {}x{}, so the grid has grown to {}x{}; its edges {edges}",
        default.width, default.height, size.width, size.height
    )
}
