//! A world with copies of its past, from which going back is a short replay.

use std::{sync::Arc, time::Duration};

use life_core::world::{Cue, Playable, Sequel, Sight};

use crate::{
    kernel::Tiles,
    plane::{Ash, Plane, Scout},
    setup::{AnyShow, AnyWorld},
};

/// That a pattern has settled is usually proved within so many generations.
pub(super) const SCOUT_LEAD: u64 = 4096;
/// A game that is watched is scouted only if its first grid has at most so many cells.
const MOST_WATCHED: u32 = 1 << 20;

const MOST_COPIES: usize = 32;
const MOST_BYTES: u64 = 128 << 20;

/// While a game runs or replays, a copy is kept this often, or less often if it is large.
const LEAST_INTERVAL: Duration = Duration::from_millis(250);
const NANOS_PER_BYTE: u64 = 20;

pub struct Timeline {
    pub present: AnyShow,
    /// The generations that the player has skipped on from, as a replay must too.
    pub skips: Vec<u64>,
    /// Once it is known, it shows even in a generation that is replayed before its noticing.
    pub(super) period: Option<u64>,
    /// In the order of their generations, which lie closest together near the present.
    copies: Vec<AnyShow>,
    next_copy: Duration,
    /// With the index of the item that it is of.
    scout: Option<(usize, Scout)>,
}

impl Timeline {
    pub(super) fn new(present: AnyShow) -> Self {
        Self {
            present,
            skips: Vec::new(),
            period: None,
            copies: Vec::new(),
            next_copy: Duration::ZERO,
            scout: None,
        }
    }

    /// The grid on show, if it has no edges and has come from its first grid, as a later soup has not.
    fn scouted_plane(&self) -> Option<&Plane> {
        self.present.world.plane().filter(|_| self.present.sight().sequel != Sequel::Soup)
    }

    /// Its scout, if that has set out.
    fn own_scout(&self) -> Option<&Scout> {
        self.scout.as_ref().filter(|it| it.0 == self.present.index()).map(|it| &it.1)
    }

    /// The same, which sets out now if it has not.
    pub(super) fn scout(&mut self) -> Option<&mut Scout> {
        if self.own_scout().is_none() {
            self.scout = Some((self.present.index(), self.scouted_plane()?.scout()));
        }
        self.scout.as_mut().map(|it| &mut it.1)
    }

    /// Whether a game that is watched would learn too late that it has settled.
    pub(super) fn is_scout_behind(&self) -> bool {
        let first = self.scouted_plane().map(|plane| plane.first().size());
        let reached = self.own_scout().map_or(Some(0), Scout::generation);
        first.is_some_and(|first| first.width * first.height <= MOST_WATCHED)
            && reached.is_some_and(|it| it < self.present.sight().age + SCOUT_LEAD)
    }

    /// What it settles into, once that is known, unless it is extinct, periodic or one spaceship.
    pub(super) fn ash(&self) -> Option<&Arc<Ash>> {
        self.own_scout()?.ash.as_ref().filter(|ash| ash.scatters())
    }

    /// The same, if it has done so by now.
    pub fn settled(&self) -> Option<&Ash> {
        self.ash().map(|ash| &**ash).filter(|ash| self.present.sight().age >= ash.generation)
    }

    /// May pass many generations of a large, busy grid, but fewer than `limit`. Says if it has.
    /// It is only for the last item of a show.
    pub(super) fn leap(&mut self, limit: u64) -> bool {
        let is_open = self.present.cue().last_age.is_none() && self.skips.is_empty();
        let AnyWorld::Large(world) = &mut self.present.world else { return false };
        is_open && Tiles::leap(world, limit)
    }

    /// Goes to `generation` at one go.
    pub(crate) fn seek(&mut self, generation: u64) {
        while self.approach(generation) {}
    }

    pub(super) fn keep_copy_if_due(&mut self, now: Duration) {
        if now >= self.next_copy {
            let bytes = bytes_of(&self.present);
            self.next_copy = now + LEAST_INTERVAL.max(Duration::from_nanos(bytes * NANOS_PER_BYTE));
            if bytes <= MOST_BYTES {
                self.keep_copy(bytes);
            }
        }
    }

    fn forget_after(&mut self, generation: u64) {
        self.copies.retain(|copy| generation_of(copy) <= generation);
        self.skips.retain(|&skip| skip < generation);
    }

    fn keep_copy(&mut self, bytes: u64) {
        let present = generation_of(&self.present);
        self.copies.retain(|copy| generation_of(copy) < present);
        while self.copies.len() >= MOST_COPIES
            || self.copies.iter().map(bytes_of).sum::<u64>() + bytes > MOST_BYTES
        {
            // The one to go leaves the least gap, for how long ago it is.
            let at = |index: usize| self.copies.get(index).map_or(present, generation_of);
            let loss = |&index: &usize| {
                let gap = at(index + 1) - index.checked_sub(1).map_or(0, at);
                gap as f64 / (present - at(index)) as f64
            };
            let least = (0..self.copies.len()).min_by(|a, b| loss(a).total_cmp(&loss(b)));
            self.copies.remove(least.unwrap_or(0));
        }
        self.copies.push(self.present.clone());
    }
}

impl Playable for Timeline {
    fn sight(&self) -> Sight<'_> {
        let sight = self.present.sight();
        Sight { period: sight.period.or(self.period), ..sight }
    }

    fn cue(&self) -> Cue {
        self.present.cue()
    }

    fn step(&mut self) {
        let has_skipped = self.skips.iter().any(|&it| it == generation_of(&self.present));
        if has_skipped { self.present.skip() } else { self.present.step() }
    }

    fn skip(&mut self) {
        self.forget_after(generation_of(&self.present));
        self.skips.push(generation_of(&self.present));
        self.present.skip();
    }

    fn restart(&mut self) {
        self.period = None;
        self.forget_after(0);
        self.present.restart();
    }

    fn skip_cycles(&mut self, generation: u64) {
        let ahead = self.skips.iter().filter(|&&it| it >= generation_of(&self.present));
        self.present.skip_cycles(ahead.fold(generation, |end, &skip| end.min(skip)));
    }

    fn rewind(&mut self, generation: u64) {
        self.forget_after(generation);
        match self.copies.last() {
            Some(copy) => self.present.clone_from(copy),
            None => self.present.restart(),
        }
    }
}

fn generation_of(world: &AnyShow) -> u64 {
    world.sight().generation
}

/// A world has four grids, of a bit a cell.
fn bytes_of(world: &AnyShow) -> u64 {
    let size = world.sight().cells.size();
    u64::from(size.width.next_multiple_of(64)) * u64::from(size.height) / 2
}
