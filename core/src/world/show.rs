//! Several patterns, one after another.

use super::{
    item_options::ItemOptions,
    plan::Sequel,
    playable::{NextStep, Playable, WorldState},
};
use crate::zero_init::ZeroInit;

/// The patterns of a [`Show`].
pub trait Playlist<W> {
    /// How many there are.
    fn count(&self) -> usize;

    /// Makes `world` that of the item at `index`, at its first grid.
    fn load_item(&self, index: usize, world: &mut W) -> ItemOptions;
}

/// A world that goes on to the next item when its grid dies, repeats or has had its time.
///
/// After the last item comes that item's own sequel, but a loop is of the whole list.
#[derive(Clone)]
pub struct Show<W, I> {
    /// That of the item on show, which counts its own generations.
    pub world: W,
    /// All of them.
    pub playlist: I,
    index: usize,
    item_options: ZeroInit<ItemOptions>,
    item_start: u64,
}

impl<W: Playable, I: Playlist<W>> Show<W, I> {
    /// With the `world` of the first item, and no cue.
    pub const fn new(world: W, playlist: I) -> Self {
        Self { world, playlist, index: 0, item_options: ZeroInit::Initial, item_start: 0 }
    }

    /// Gives the first item its cue.
    pub fn with_item_options(self, item_options: ItemOptions) -> Self {
        Self { item_options: ZeroInit::Changed(item_options), ..self }
    }

    /// Takes up other items, from the first.
    pub fn set_playlist(&mut self, playlist: I) {
        self.playlist = playlist;
        self.load_item(0, 0);
    }

    /// Which item is on show.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The show's generation at that item's first grid.
    pub fn item_start(&self) -> u64 {
        self.item_start
    }

    fn successor(&self, sequel: Sequel) -> Option<usize> {
        let (next, count) = (self.index + 1, self.playlist.count());
        if next < count {
            Some(next)
        } else {
            (count > 1 && sequel == Sequel::FirstGrid).then_some(0)
        }
    }

    fn load_item(&mut self, index: usize, item_start: u64) {
        (self.index, self.item_start) = (index, item_start);
        *self.item_options = self.playlist.load_item(index, &mut self.world);
    }
}

impl<W: Playable, I: Playlist<W>> Playable for Show<W, I> {
    fn state(&self) -> WorldState<'_> {
        let mut state = self.world.state();
        let mut has_ended = self.item_options.has_expired(state.age);
        if self.successor(state.sequel).is_some() {
            has_ended |= state.next != NextStep::Generation || state.period.is_some();
            state.sequel = Sequel::NextItem;
        }
        if has_ended {
            state.next =
                if state.sequel == Sequel::Nothing { NextStep::End } else { NextStep::Sequel };
        }
        WorldState { generation: state.generation.saturating_add(self.item_start), ..state }
    }

    fn item_options(&self) -> ItemOptions {
        *self.item_options
    }

    // Out of line, so that the firmware's benchmark can find and time it.
    #[inline(never)]
    fn step(&mut self) {
        if self.state().next == NextStep::Sequel { self.skip() } else { self.world.step() }
    }

    fn skip(&mut self) {
        match self.successor(self.world.state().sequel) {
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
        let left = self
            .item_options
            .max_age
            .map_or(u64::MAX, |last| u64::from(last).saturating_sub(state.age));
        if state.next == NextStep::Generation {
            let end = generation.min(state.generation.saturating_add(left));
            self.world.skip_cycles(end.saturating_sub(self.item_start));
        }
    }
}
