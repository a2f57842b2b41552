//! A show: a world that plays several patterns, one after another.

use core::time::Duration;

use super::{
    item_options::{ItemOptions, Scroll},
    plan::Sequel,
    playable::{NextStep, Playable, WorldState},
    rainbow::{Hues, NoHues, Rainbow},
    soups::SoupKind,
};
use crate::{grid::Storage, zero_init::ZeroInit};

/// The list of patterns, called items, that a [`Show`] plays in a world of type `W`.
pub trait Playlist<W> {
    /// The number of items.
    fn count(&self) -> usize;

    /// Sets `world` up with the first grid for `position`, and returns that item's options.
    fn load_item(&self, position: ShowPosition, world: &mut W) -> ItemOptions;
}

/// Identifies one first grid of a show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShowPosition {
    /// The index of the item.
    pub index: usize,
    /// How many times the show has looped. In an endless show, this counts the soups that have
    /// followed the last item instead.
    pub round: u32,
    /// The number of columns by which the item has scrolled.
    pub scrolled: u16,
}

impl ShowPosition {
    /// The position of generation 0.
    pub const START: Self = Self { index: 0, round: 0, scrolled: 0 };
}

/// A world that moves on to the next item of a playlist when its grid dies, repeats or reaches the
/// item's maximum age.
///
/// The last item is followed by its own sequel. If that is a loop, the whole playlist starts again.
///
/// An item that is wider than its grid first scrolls by one column in each step, and its last
/// screenful then plays as a pattern. `H` is the storage for the hues of the rainbow theme.
#[derive(Clone, Debug)]
pub struct Show<W, P, H = NoHues> {
    /// The world of the current item. It counts generations from that item's first grid.
    pub world: W,
    /// All of the show's items.
    pub playlist: P,
    position: ShowPosition,
    item_options: ZeroInit<ItemOptions>,
    item_start: u64,
    rainbow: Rainbow<H>,
}

impl<W: Playable, P: Playlist<W>, H: Storage> Show<W, P, H> {
    /// Creates a show whose first item is already loaded into `world`, with default options.
    pub const fn new(world: W, playlist: P) -> Self {
        Self {
            world,
            playlist,
            position: ShowPosition::START,
            item_options: ZeroInit::Initial,
            item_start: 0,
            rainbow: Rainbow::OFF,
        }
    }

    /// Sets the options of the first item, which [`new`](Self::new) does not load.
    pub fn with_item_options(self, item_options: ItemOptions) -> Self {
        Self { item_options: ZeroInit::Changed(item_options), ..self }
    }

    /// Replaces the playlist, and loads its first item.
    pub fn set_playlist(&mut self, playlist: P) {
        self.playlist = playlist;
        self.load_item(ShowPosition::START, 0);
    }

    /// Starts or stops keeping a hue for each cell. The current cells get the hues of a first grid.
    pub fn set_rainbow(&mut self, is_on: bool) {
        self.rainbow.is_on = is_on;
        self.color_first_grid();
    }

    /// The index of the current item.
    pub fn index(&self) -> usize {
        self.position.index
    }

    /// Identifies the first grid from which the current cells have grown.
    pub fn position(&self) -> ShowPosition {
        self.position
    }

    /// The generation of the whole show at which the current item started, after any scrolling.
    pub fn item_start(&self) -> u64 {
        self.item_start
    }

    /// The current item's scroll, if that has columns left to show.
    fn unfinished_scroll(&self) -> Option<Scroll> {
        self.item_options.scroll.filter(|scroll| self.position.scrolled < scroll.columns)
    }

    /// The start of the item that follows the current one, whose own sequel is `sequel`.
    fn next_item(&self, sequel: Sequel) -> Option<ShowPosition> {
        let ShowPosition { index, round, .. } = self.position;
        let count = self.playlist.count();
        // A lone pattern loops by itself, unless it has to scroll again.
        let loops =
            sequel == Sequel::FirstGrid && (count > 1 || self.item_options.scroll.is_some());
        if index + 1 < count {
            Some(ShowPosition { index: index + 1, round, scrolled: 0 })
        } else {
            loops.then_some(ShowPosition { index: 0, round: round.wrapping_add(1), scrolled: 0 })
        }
    }

    /// The position of the soup that follows the last item, unless the world makes that soup itself.
    fn next_soup(&self, sequel: Sequel) -> Option<ShowPosition> {
        let ShowPosition { index, round, .. } = self.position;
        let ItemOptions { soups, scroll, .. } = *self.item_options;
        let needs_playlist = soups != SoupKind::Even || scroll.is_some() || round > 0;
        let position = ShowPosition { index, round: round.saturating_add(1), scrolled: 0 };
        (sequel == Sequel::Soup && needs_playlist).then_some(position)
    }

    fn load_item(&mut self, position: ShowPosition, item_start: u64) {
        self.position = position;
        self.item_start = item_start;
        *self.item_options = self.playlist.load_item(position, &mut self.world);
        self.color_first_grid();
    }

    /// Loads the first grid for `position` as the next generation.
    fn go_to(&mut self, position: ShowPosition) {
        self.load_item(position, self.state().generation.saturating_add(1));
    }

    fn color_first_grid(&mut self) {
        let WorldState { cells, generation, .. } = self.world.state();
        let generation = generation.saturating_add(self.item_start);
        self.rainbow.color_first_grid(cells, generation, self.position.scrolled);
    }
}

impl<W: Playable, P: Playlist<W>, H: Storage> Playable for Show<W, P, H> {
    fn state(&self) -> WorldState<'_> {
        let mut state = self.world.state();
        let mut has_item_ended = self.item_options.has_expired(state.age);
        if self.next_item(state.sequel).is_some() {
            has_item_ended |= state.next != NextStep::Generation || state.period.is_some();
            state.sequel = Sequel::NextItem;
        }
        if self.unfinished_scroll().is_some() {
            state.next = NextStep::Generation;
        } else if has_item_ended {
            state.next =
                if state.sequel == Sequel::Nothing { NextStep::End } else { NextStep::Sequel };
        }
        state.generation = state.generation.saturating_add(self.item_start);
        state
    }

    fn item_options(&self) -> ItemOptions {
        *self.item_options
    }

    fn scroll_delay(&self) -> Option<Duration> {
        self.unfinished_scroll().map(|scroll| scroll.delay_at(self.position.scrolled))
    }

    fn hues(&self) -> Option<Hues<'_>> {
        self.rainbow.hues()
    }

    // Not inlined, so that the firmware's benchmark can find its symbol and time it.
    #[inline(never)]
    fn step(&mut self) {
        if self.unfinished_scroll().is_some() {
            self.go_to(ShowPosition { scrolled: self.position.scrolled + 1, ..self.position });
        } else if self.state().next == NextStep::Sequel {
            self.skip();
        } else {
            self.world.step();
            if self.rainbow.is_on {
                self.rainbow.follow_step(&self.world.state());
            }
        }
    }

    fn skip(&mut self) {
        let sequel = self.world.state().sequel;
        if let Some(position) = self.next_item(sequel).or(self.next_soup(sequel)) {
            self.go_to(position);
        } else {
            self.world.skip();
            self.color_first_grid();
        }
    }

    fn restart(&mut self) {
        if self.position == ShowPosition::START {
            self.item_start = 0;
            self.world.restart();
            self.color_first_grid();
        } else {
            self.load_item(ShowPosition::START, 0);
        }
    }

    fn skip_cycles(&mut self, generation: u64) {
        let state = self.state();
        // Hues may go on changing while the cells repeat.
        if state.next != NextStep::Generation || self.rainbow.is_on {
            return;
        }
        let steps_left = match self.item_options.max_age {
            Some(max_age) => u64::from(max_age).saturating_sub(state.age),
            None => u64::MAX,
        };
        let end = generation.min(state.generation.saturating_add(steps_left));
        self.world.skip_cycles(end.saturating_sub(self.item_start));
    }
}
