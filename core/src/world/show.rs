//! A show: a world that plays several patterns, one after another.

use super::{
    item_options::ItemOptions,
    plan::Sequel,
    playable::{NextStep, Playable, WorldState},
};
use crate::zero_init::ZeroInit;

/// The list of patterns, called items, that a [`Show`] plays in a world of type `W`.
pub trait Playlist<W> {
    /// The number of items.
    fn count(&self) -> usize;

    /// Sets `world` up at the first grid of the item at `index`, and returns that item's options.
    fn load_item(&self, index: usize, world: &mut W) -> ItemOptions;
}

/// A world that moves on to the next item of a playlist when its grid dies, repeats or reaches the
/// item's maximum age.
///
/// The last item is followed by its own sequel. If that is a loop, the whole playlist starts again.
#[derive(Clone, Debug)]
pub struct Show<W, P> {
    /// The world of the current item. It counts generations from that item's first grid.
    pub world: W,
    /// All of the show's items.
    pub playlist: P,
    index: usize,
    item_options: ZeroInit<ItemOptions>,
    item_start: u64,
}

impl<W: Playable, P: Playlist<W>> Show<W, P> {
    /// Creates a show whose first item is already loaded into `world`, with default options.
    pub const fn new(world: W, playlist: P) -> Self {
        Self { world, playlist, index: 0, item_options: ZeroInit::Initial, item_start: 0 }
    }

    /// Sets the options of the first item, which [`new`](Self::new) does not load.
    pub fn with_item_options(self, item_options: ItemOptions) -> Self {
        Self { item_options: ZeroInit::Changed(item_options), ..self }
    }

    /// Replaces the playlist, and loads its first item.
    pub fn set_playlist(&mut self, playlist: P) {
        self.playlist = playlist;
        self.load_item(0, 0);
    }

    /// The index of the current item.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The generation of the whole show at which the current item started.
    pub fn item_start(&self) -> u64 {
        self.item_start
    }

    /// The index of the item that follows the current one, whose own sequel is `sequel`.
    fn next_index(&self, sequel: Sequel) -> Option<usize> {
        let count = self.playlist.count();
        if self.index + 1 < count {
            Some(self.index + 1)
        } else if count > 1 && sequel == Sequel::FirstGrid {
            Some(0)
        } else {
            None
        }
    }

    fn load_item(&mut self, index: usize, item_start: u64) {
        self.index = index;
        self.item_start = item_start;
        *self.item_options = self.playlist.load_item(index, &mut self.world);
    }
}

impl<W: Playable, P: Playlist<W>> Playable for Show<W, P> {
    fn state(&self) -> WorldState<'_> {
        let mut state = self.world.state();
        let mut has_item_ended = self.item_options.has_expired(state.age);
        if self.next_index(state.sequel).is_some() {
            has_item_ended |= state.next != NextStep::Generation || state.period.is_some();
            state.sequel = Sequel::NextItem;
        }
        if has_item_ended {
            state.next =
                if state.sequel == Sequel::Nothing { NextStep::End } else { NextStep::Sequel };
        }
        state.generation = state.generation.saturating_add(self.item_start);
        state
    }

    fn item_options(&self) -> ItemOptions {
        *self.item_options
    }

    // Not inlined, so that the firmware's benchmark can find its symbol and time it.
    #[inline(never)]
    fn step(&mut self) {
        if self.state().next == NextStep::Sequel { self.skip() } else { self.world.step() }
    }

    fn skip(&mut self) {
        match self.next_index(self.world.state().sequel) {
            Some(index) => self.load_item(index, self.state().generation.saturating_add(1)),
            None => self.world.skip(),
        }
    }

    fn restart(&mut self) {
        self.item_start = 0;
        if self.index == 0 { self.world.restart() } else { self.load_item(0, 0) }
    }

    fn skip_cycles(&mut self, generation: u64) {
        let state = self.state();
        if state.next != NextStep::Generation {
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
