//! Going back. Life cannot run backwards, so that is a replay from the nearest copy of the world.

use std::{
    ops::{Deref, DerefMut},
    time::Duration,
};

use life_core::{Game, World, storage::Storage};

const MOST_COPIES: usize = 32;
const MOST_BYTES: u64 = 128 << 20;

/// While a game runs or replays, a copy is kept this often, or less often if it is large.
const LEAST_INTERVAL: Duration = Duration::from_millis(250);
const NANOS_PER_BYTE: u64 = 20;

/// A game that can go back.
#[derive(Default)]
pub struct Rewindable<S: Storage + Default> {
    game: Game<S>,
    /// In the order of their generations, which lie closest together near the present.
    copies: Vec<World<S>>,
    next_copy: Duration,
    /// The generation that is being replayed to.
    target: Option<u64>,
}

impl<S: Storage + Default + Clone> Rewindable<S> {
    pub fn target(&self) -> Option<u64> {
        self.target
    }

    /// Sets out for `generation`, which [`Self::work`] then reaches.
    pub fn seek(&mut self, generation: u64) {
        self.target = Some(generation);
        if generation < self.world().generation() {
            self.copies.retain(|copy| copy.generation() <= generation);
            match self.copies.last() {
                Some(copy) => self.game.world_mut().clone_from(copy),
                None => self.game.world_mut().restart(),
            }
        }
    }

    pub fn give_up(&mut self) {
        self.target = None;
    }

    /// Replays one step if there is a target, and otherwise lets the game tick.
    pub fn work(&mut self, now: Duration) {
        match self.target {
            Some(target) => {
                let world = self.game.world_mut();
                world.skip_cycles(target);
                if world.generation() < target {
                    world.step();
                }
                if world.generation() >= target || world.halt().is_some() {
                    self.target = None;
                }
            }
            None => self.game.tick(now),
        }
        if now >= self.next_copy {
            let bytes = bytes_of(self.world());
            self.next_copy = now + LEAST_INTERVAL.max(Duration::from_nanos(bytes * NANOS_PER_BYTE));
            if bytes <= MOST_BYTES {
                self.keep_copy(bytes);
            }
        }
    }

    fn keep_copy(&mut self, bytes: u64) {
        let present = self.world().generation();
        self.copies.retain(|copy| copy.generation() < present);
        while self.copies.len() >= MOST_COPIES
            || self.copies.iter().map(bytes_of).sum::<u64>() + bytes > MOST_BYTES
        {
            // The one to go leaves the least gap, for how long ago it is.
            let at = |index: usize| self.copies.get(index).map_or(present, World::generation);
            let loss = |&index: &usize| {
                let gap = at(index + 1) - index.checked_sub(1).map_or(0, at);
                gap as f64 / (present - at(index)) as f64
            };
            let least = (0..self.copies.len()).min_by(|a, b| loss(a).total_cmp(&loss(b)));
            self.copies.remove(least.unwrap_or(0));
        }
        self.copies.push(self.game.world().clone());
    }
}

/// A world has four grids, of a bit a cell.
fn bytes_of(world: &World<impl Storage>) -> u64 {
    let size = world.grid().size();
    u64::from(size.width.next_multiple_of(64)) * u64::from(size.height) / 2
}

impl<S: Storage + Default> Deref for Rewindable<S> {
    type Target = Game<S>;

    fn deref(&self) -> &Game<S> {
        &self.game
    }
}

impl<S: Storage + Default> DerefMut for Rewindable<S> {
    fn deref_mut(&mut self) -> &mut Game<S> {
        &mut self.game
    }
}
