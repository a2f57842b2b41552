//! A world with copies of its past, from which going back is a short replay.

use std::{sync::Arc, time::Duration};

use life_core::{
    internal::{ItemOptions, Playable, WorldState},
    world::Sequel,
};

use crate::{
    kernel::TiledKernel,
    plane::{Ash, Lookahead, Plane},
    setup::{AnyShow, AnyWorld},
};

/// That a pattern has settled is usually proved within so many generations.
pub(super) const LOOKAHEAD_LEAD: u64 = 4096;
/// A game that is watched is scouted only if its first grid has at most so many cells.
const MAX_WATCHED: u32 = 1 << 20;

const MAX_COPIES: usize = 32;
const MAX_BYTES: u64 = 128 << 20;

/// While a game runs or replays, a copy is kept this often, or less often if it is large.
const MIN_INTERVAL: Duration = Duration::from_millis(250);
const NANOS_PER_BYTE: u64 = 20;

pub struct Timeline {
    pub current: AnyShow,
    /// The generations that the player has skipped on from, as a replay must too.
    pub skips: Vec<u64>,
    /// Once it is known, it shows even in a generation that is replayed before its noticing.
    pub(super) period: Option<u64>,
    /// In the order of their generations, which lie closest together near the present.
    copies: Vec<AnyShow>,
    next_copy: Duration,
    /// With the index of the item that it is of.
    lookahead: Option<(usize, Lookahead)>,
}

impl Timeline {
    pub(super) fn new(current: AnyShow) -> Self {
        Self {
            current,
            skips: Vec::new(),
            period: None,
            copies: Vec::new(),
            next_copy: Duration::ZERO,
            lookahead: None,
        }
    }

    /// The grid on show, if it has no edges and has come from its first grid, as a later soup has not.
    fn scouted_plane(&self) -> Option<&Plane> {
        self.current.world.plane().filter(|_| self.current.state().sequel != Sequel::Soup)
    }

    /// Its scout, if that has set out.
    fn own_lookahead(&self) -> Option<&Lookahead> {
        self.lookahead.as_ref().filter(|it| it.0 == self.current.index()).map(|it| &it.1)
    }

    /// The same, which sets out now if it has not.
    pub(super) fn lookahead(&mut self) -> Option<&mut Lookahead> {
        if self.own_lookahead().is_none() {
            self.lookahead = Some((self.current.index(), self.scouted_plane()?.lookahead()));
        }
        self.lookahead.as_mut().map(|it| &mut it.1)
    }

    /// Whether a game that is watched would learn too late that it has settled.
    pub(super) fn is_lookahead_behind(&self) -> bool {
        let first = self.scouted_plane().map(|plane| plane.first_grid().size());
        let reached = self.own_lookahead().map_or(Some(0), Lookahead::generation);
        first.is_some_and(|first| first.width * first.height <= MAX_WATCHED)
            && reached.is_some_and(|it| it < self.current.state().age + LOOKAHEAD_LEAD)
    }

    /// What it settles into, once that is known, unless it is extinct, periodic or one spaceship.
    pub(super) fn ash(&self) -> Option<&Arc<Ash>> {
        self.own_lookahead()?.ash.as_ref().filter(|ash| ash.scatters())
    }

    /// The same, if it has done so by now.
    pub fn settled(&self) -> Option<&Ash> {
        self.ash().map(|ash| &**ash).filter(|ash| self.current.state().age >= ash.generation)
    }

    /// May pass many generations of a large, busy grid, but fewer than `limit`. Says if it has.
    /// It is only for the last item of a show.
    pub(super) fn leap(&mut self, limit: u64) -> bool {
        let is_open = self.current.item_options().max_age.is_none() && self.skips.is_empty();
        let AnyWorld::Large(world) = &mut self.current.world else { return false };
        is_open && TiledKernel::leap(world, limit)
    }

    /// Goes to `generation` at one go.
    pub(crate) fn seek(&mut self, generation: u64) {
        while self.step_toward(generation) {}
    }

    pub(super) fn keep_copy_if_due(&mut self, now: Duration) {
        if now >= self.next_copy {
            let bytes = bytes_of(&self.current);
            self.next_copy = now + MIN_INTERVAL.max(Duration::from_nanos(bytes * NANOS_PER_BYTE));
            if bytes <= MAX_BYTES {
                self.keep_copy(bytes);
            }
        }
    }

    fn forget_after(&mut self, generation: u64) {
        self.copies.retain(|copy| generation_of(copy) <= generation);
        self.skips.retain(|&skip| skip < generation);
    }

    fn keep_copy(&mut self, bytes: u64) {
        let current = generation_of(&self.current);
        self.copies.retain(|copy| generation_of(copy) < current);
        while self.copies.len() >= MAX_COPIES
            || self.copies.iter().map(bytes_of).sum::<u64>() + bytes > MAX_BYTES
        {
            // The one to go leaves the least gap, for how long ago it is.
            let at = |index: usize| self.copies.get(index).map_or(current, generation_of);
            let loss = |&index: &usize| {
                let gap = at(index + 1) - index.checked_sub(1).map_or(0, at);
                gap as f64 / (current - at(index)) as f64
            };
            let least = (0..self.copies.len()).min_by(|a, b| loss(a).total_cmp(&loss(b)));
            self.copies.remove(least.unwrap_or(0));
        }
        self.copies.push(self.current.clone());
    }
}

impl Playable for Timeline {
    fn state(&self) -> WorldState<'_> {
        let state = self.current.state();
        WorldState { period: state.period.or(self.period), ..state }
    }

    fn item_options(&self) -> ItemOptions {
        self.current.item_options()
    }

    fn step(&mut self) {
        let has_skipped = self.skips.iter().any(|&it| it == generation_of(&self.current));
        if has_skipped { self.current.skip() } else { self.current.step() }
    }

    fn skip(&mut self) {
        self.forget_after(generation_of(&self.current));
        self.skips.push(generation_of(&self.current));
        self.current.skip();
    }

    fn restart(&mut self) {
        self.period = None;
        self.forget_after(0);
        self.current.restart();
    }

    fn skip_cycles(&mut self, generation: u64) {
        let ahead = self.skips.iter().filter(|&&it| it >= generation_of(&self.current));
        self.current.skip_cycles(ahead.fold(generation, |end, &skip| end.min(skip)));
    }

    fn rewind(&mut self, generation: u64) {
        self.forget_after(generation);
        match self.copies.last() {
            Some(copy) => self.current.clone_from(copy),
            None => self.current.restart(),
        }
    }
}

fn generation_of(world: &AnyShow) -> u64 {
    world.state().generation
}

/// A world has four grids, of a bit a cell.
fn bytes_of(world: &AnyShow) -> u64 {
    let size = world.state().cells.size();
    u64::from(size.width.next_multiple_of(64)) * u64::from(size.height) / 2
}
