//! Several patterns, one after another.

use super::{
    cue::Cue,
    plan::Sequel,
    playable::{Next, Playable, Sight},
};
use crate::lazy::Lazy;

/// The patterns of a [`Show`].
pub trait Items<W> {
    /// How many there are.
    fn count(&self) -> usize;

    /// Makes `world` that of the item at `index`, at its first grid.
    fn deal(&self, index: usize, world: &mut W) -> Cue;
}

/// A world that goes on to the next item when its grid dies, repeats or has had its time.
///
/// After the last item comes that item's own sequel, but a loop is of the whole list.
#[derive(Clone)]
pub struct Show<W, I> {
    /// That of the item on show, which counts its own generations.
    pub world: W,
    /// All of them.
    pub items: I,
    index: usize,
    cue: Lazy<Cue>,
    earlier: u64,
}

impl<W: Playable, I: Items<W>> Show<W, I> {
    /// With the `world` of the first item, and no cue.
    pub const fn new(world: W, items: I) -> Self {
        Self { world, items, index: 0, cue: Lazy::Fresh, earlier: 0 }
    }

    /// Gives the first item its cue.
    pub fn with_cue(self, cue: Cue) -> Self {
        Self { cue: Lazy::Changed(cue), ..self }
    }

    /// Takes up other items, from the first.
    pub fn begin(&mut self, items: I) {
        self.items = items;
        self.deal(0, 0);
    }

    /// Which item is on show.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The show's generation at that item's first grid.
    pub fn earlier(&self) -> u64 {
        self.earlier
    }

    fn successor(&self, sequel: Sequel) -> Option<usize> {
        let (next, count) = (self.index + 1, self.items.count());
        if next < count {
            Some(next)
        } else {
            (count > 1 && sequel == Sequel::FirstGrid).then_some(0)
        }
    }

    fn deal(&mut self, index: usize, earlier: u64) {
        (self.index, self.earlier) = (index, earlier);
        *self.cue = self.items.deal(index, &mut self.world);
    }
}

impl<W: Playable, I: Items<W>> Playable for Show<W, I> {
    fn sight(&self) -> Sight<'_> {
        let mut sight = self.world.sight();
        let mut has_ended = self.cue.is_up(sight.age);
        if self.successor(sight.sequel).is_some() {
            has_ended |= sight.next != Next::Generation || sight.period.is_some();
            sight.sequel = Sequel::Item;
        }
        if has_ended {
            sight.next = if sight.sequel == Sequel::Nothing { Next::End } else { Next::Sequel };
        }
        Sight { generation: sight.generation.saturating_add(self.earlier), ..sight }
    }

    fn cue(&self) -> Cue {
        *self.cue
    }

    // Out of line, so that the firmware's benchmark can find and time it.
    #[inline(never)]
    fn step(&mut self) {
        if self.sight().next == Next::Sequel { self.skip() } else { self.world.step() }
    }

    fn skip(&mut self) {
        match self.successor(self.world.sight().sequel) {
            Some(index) => self.deal(index, self.sight().generation.saturating_add(1)),
            None => self.world.skip(),
        }
    }

    fn restart(&mut self) {
        self.earlier = 0;
        if self.index == 0 { self.world.restart() } else { self.deal(0, 0) }
    }

    fn skip_cycles(&mut self, generation: u64) {
        let sight = self.sight();
        let left =
            self.cue.last_age.map_or(u64::MAX, |last| u64::from(last).saturating_sub(sight.age));
        if sight.next == Next::Generation {
            let end = generation.min(sight.generation.saturating_add(left));
            self.world.skip_cycles(end.saturating_sub(self.earlier));
        }
    }
}
