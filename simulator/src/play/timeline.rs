//! [`Timeline`]: a game's world, together with what is known of its past and its future.
//!
//! Life cannot run backwards, so going back means replaying from an earlier generation. A timeline
//! keeps copies of past generations, which make that replay short.
//!
//! With no edges it also runs a [`Lookahead`], which plays ahead of the game to find the pattern's
//! [`Ash`]: the still lifes, oscillators, spaceships and guns that it ends as. Any later generation
//! can be computed from the ash. A *watched* game, which is one that is drawn as it plays, advances
//! the lookahead a little in each tick. A headless run drives the lookahead itself.
//!
//! A pattern's *age* is the number of generations since its own first grid.

use std::{sync::Arc, time::Duration};

use life_core::{
    internal::{Hues, ItemOptions, Playable, ShowPosition, WorldState},
    world::Sequel,
};

use crate::{
    kernel::TiledKernel,
    plane::{Ash, HaltReason, Lookahead, Plane},
    setup::{AnyShow, AnyWorld},
};

/// How many generations the lookahead stays ahead of the game. That is usually enough to prove that
/// a pattern has settled by the time it does.
pub(super) const LOOKAHEAD_LEAD: u64 = 4096;
/// A watched game has a lookahead only if that is cheap: if its first grid has at most this many
/// cells, live or dead, or else at most this many live ones.
const MAX_LOOKAHEAD_AREA: u32 = 1 << 20;
const MAX_LOOKAHEAD_POPULATION: u32 = 10_000;
/// How many times the lookahead may advance in one tick, so that it never holds up a frame for long.
const MAX_ADVANCES_PER_TICK: usize = 8;

/// The limits on the number of copies, and on their total size.
const MAX_COPIES: usize = 32;
const MAX_COPY_BYTES: u64 = 128 << 20;

/// The least time between two copies, while a game runs or replays.
const MIN_COPY_INTERVAL: Duration = Duration::from_millis(250);
/// A large world is copied less often: the wait is at least this long for each of its bytes.
const COPY_INTERVAL_NANOS_PER_BYTE: u64 = 20;

/// A show (a list of patterns, called its items) at its current generation, with copies of earlier ones.
pub struct Timeline {
    pub current: AnyShow,
    /// The generations at which the player skipped to the next pattern. A replay skips there too.
    pub skips: Vec<u64>,
    /// The period that a headless run has found. It is reported even after a replay to a generation
    /// in which the world had not noticed it yet.
    pub(super) period: Option<u64>,
    /// Copies of earlier generations, the oldest first. They lie closest together near the present.
    copies: Vec<AnyShow>,
    next_copy_time: Duration,
    /// The lookahead, with the first grid that it has grown from.
    lookahead: Option<(ShowPosition, Lookahead)>,
}

impl Timeline {
    pub(super) fn new(current: AnyShow) -> Self {
        Self {
            current,
            skips: Vec::new(),
            period: None,
            copies: Vec::new(),
            next_copy_time: Duration::ZERO,
            lookahead: None,
        }
    }

    /// Returns the current world, if it is one that a lookahead can predict. It must have no edges,
    /// and must have grown from its first grid, which the later soups of a series have not.
    fn predictable_plane(&self) -> Option<&Plane> {
        self.current.world.plane().filter(|_| self.current.state().sequel != Sequel::Soup)
    }

    /// Returns the current item's lookahead, if it has been started.
    fn started_lookahead(&self) -> Option<&Lookahead> {
        let (position, lookahead) = self.lookahead.as_ref()?;
        (*position == self.current.position()).then_some(lookahead)
    }

    /// Returns the current item's lookahead, and starts it if necessary. Returns `None` if the item
    /// cannot have one.
    pub(super) fn lookahead(&mut self) -> Option<&mut Lookahead> {
        if self.started_lookahead().is_none() {
            self.lookahead = Some((self.current.position(), self.predictable_plane()?.lookahead()));
        }
        self.lookahead.as_mut().map(|(_, lookahead)| lookahead)
    }

    /// Returns whether a watched game has a lookahead to start, or one that is not far enough ahead.
    pub(super) fn lookahead_lags(&self) -> bool {
        let is_cheap = |plane: &Plane| {
            let size = plane.first_grid().size();
            size.width * size.height <= MAX_LOOKAHEAD_AREA
                || plane.first_population() <= MAX_LOOKAHEAD_POPULATION
        };
        let target = self.current.state().age.saturating_add(LOOKAHEAD_LEAD);
        let reached = self.started_lookahead().map_or(Some(0), Lookahead::generation);
        self.predictable_plane().is_some_and(is_cheap) && reached.is_some_and(|it| it < target)
    }

    /// Advances the lookahead a little, if it [lags](Self::lookahead_lags).
    pub(super) fn keep_lookahead_ahead(&mut self) {
        for _ in 0..MAX_ADVANCES_PER_TICK {
            if !self.lookahead_lags() {
                break;
            } else if let Some(lookahead) = self.lookahead() {
                lookahead.advance();
            }
        }
    }

    /// Returns the current item's ash as soon as the lookahead has found it, which may be long before
    /// the game gets there.
    ///
    /// Only an ash that spreads for ever counts. Any other pattern dies out or repeats as a whole, which
    /// its world notices without help.
    pub(super) fn ash(&self) -> Option<&Arc<Ash>> {
        self.started_lookahead()?.ash.as_ref().filter(|ash| ash.spreads_for_ever())
    }

    /// Returns the [`ash`](Self::ash) only once the game has reached it, so that the pattern on the
    /// screen has settled or become a gun.
    pub fn settled(&self) -> Option<&Ash> {
        let ash = self.ash()?;
        (self.current.state().age >= ash.generation).then_some(ash)
    }

    /// Returns the ash that the game has reached, for the caption to name. Unlike
    /// [`settled`](Self::settled), this includes an ash that does not spread, such as four blinkers.
    pub(super) fn reached_ash(&self) -> Option<&Ash> {
        let ash = self.started_lookahead()?.ash.as_deref()?;
        (self.current.state().age >= ash.generation).then_some(ash)
    }

    /// Returns why the world can go no further, if it has no edges and has reached a limit.
    pub(super) fn halt_reason(&self) -> Option<HaltReason> {
        self.current.world.plane()?.halt().filter(|_| self.state().sequel == Sequel::Nothing)
    }

    /// If the last step failed for lack of room but the future is known, takes that step by computing it.
    fn play_on_from_ash(&mut self) {
        let age = self.current.state().age;
        if let Some(ash) = self.ash().filter(|ash| ash.generation <= age).cloned()
            && let Some(plane) = self.current.world.plane_mut()
        {
            plane.jump_to(&ash, age + 1);
        }
    }

    /// Tries to advance a large, busy grid by many generations at once, but by fewer than `limit`.
    /// Returns whether it did. The current item must be the show's last.
    pub(super) fn leap(&mut self, limit: u64) -> bool {
        let has_no_scheduled_end =
            self.current.item_options().max_age.is_none() && self.skips.is_empty();
        let needs_each_step = self.scroll_delay().is_some() || self.hues().is_some();
        let AnyWorld::Large(world) = &mut self.current.world else { return false };
        has_no_scheduled_end && !needs_each_step && TiledKernel::leap(world, limit)
    }

    /// Starts or stops keeping the hues of the rainbow theme, from the current generation on.
    pub(crate) fn set_rainbow(&mut self, is_on: bool) {
        if is_on == self.hues().is_some() {
            return;
        }
        self.current.set_rainbow(is_on);
        self.copies.clear();
        if is_on {
            // A replay from an earlier generation would arrive here with other hues.
            self.keep_copy(bytes_of(&self.current));
        }
    }

    /// Goes forwards or back to `generation`, however long that takes.
    pub(crate) fn seek(&mut self, generation: u64) {
        while self.step_toward(generation) {}
    }

    /// Keeps a copy of the current generation, if enough time has passed since the last one.
    pub(super) fn keep_copy_if_due(&mut self, now: Duration) {
        if now >= self.next_copy_time {
            let bytes = bytes_of(&self.current);
            let interval = Duration::from_nanos(bytes * COPY_INTERVAL_NANOS_PER_BYTE);
            self.next_copy_time = now + interval.max(MIN_COPY_INTERVAL);
            if bytes <= MAX_COPY_BYTES {
                self.keep_copy(bytes);
            }
        }
    }

    fn forget_after(&mut self, generation: u64) {
        self.copies.retain(|copy| generation_of(copy) <= generation);
        self.skips.retain(|&skip| skip < generation);
    }

    /// Copies the current generation, which takes `bytes`, and drops older copies to make room.
    fn keep_copy(&mut self, bytes: u64) {
        let current = generation_of(&self.current);
        self.copies.retain(|copy| generation_of(copy) < current);
        while self.copies.len() >= MAX_COPIES
            || self.copies.iter().map(bytes_of).sum::<u64>() + bytes > MAX_COPY_BYTES
        {
            self.copies.remove(self.least_useful_copy());
        }
        self.copies.push(self.current.clone());
    }

    /// Returns the index of the copy whose loss leaves the smallest gap, relative to how old it is.
    fn least_useful_copy(&self) -> usize {
        let current = generation_of(&self.current);
        let generation_at = |index: usize| self.copies.get(index).map_or(current, generation_of);
        let loss = |&index: &usize| {
            let gap = generation_at(index + 1) - index.checked_sub(1).map_or(0, generation_at);
            gap as f64 / (current - generation_at(index)) as f64
        };
        (0..self.copies.len()).min_by(|a, b| loss(a).total_cmp(&loss(b))).unwrap_or(0)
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

    fn population(&self) -> u64 {
        self.current.world.population()
    }

    fn scroll_delay(&self) -> Option<Duration> {
        self.current.scroll_delay()
    }

    fn hues(&self) -> Option<Hues<'_>> {
        self.current.hues()
    }

    fn step(&mut self) {
        let has_skipped = self.skips.iter().any(|&skip| skip == generation_of(&self.current));
        if has_skipped {
            self.current.skip()
        } else {
            self.current.step()
        }
        if self.halt_reason().is_some() {
            self.play_on_from_ash();
        }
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

    /// If the pattern is known to repeat, moves on by as many whole periods as fit before `generation`.
    fn skip_cycles(&mut self, generation: u64) {
        // A replay must not jump past a generation at which the player skipped.
        let skips_ahead = self.skips.iter().filter(|&&skip| skip >= generation_of(&self.current));
        self.current.skip_cycles(skips_ahead.fold(generation, |end, &skip| end.min(skip)));
    }

    fn rewind(&mut self, generation: u64) {
        self.forget_after(generation);
        match self.copies.last() {
            Some(copy) => self.current.clone_from(copy),
            None => self.current.restart(),
        }
    }
}

fn generation_of(show: &AnyShow) -> u64 {
    show.state().generation
}

/// Estimates the memory that a copy takes. A world has four grids, each with a bit for each cell, and
/// any hues take a byte.
fn bytes_of(show: &AnyShow) -> u64 {
    let size = show.state().cells.size();
    let cells = u64::from(size.width.next_multiple_of(64)) * u64::from(size.height);
    cells / 2 + if show.hues().is_some() { cells } else { 0 }
}
