//! One generation, computed down each run of awake tiles.

use core::{fmt, hint::black_box};

use super::{
    activity::{Activity, Changes, rows_of},
    circuit::{AnyRule, Conway, Decide},
    strip::{RUN_TILES, Strip, Sums},
};
use crate::{
    grid::plane::Plane,
    grid::rule::{Edges, Rule},
    grid::word::{WORD_BITS, Word, runs},
};

/// Where a step has left the grid different from two generations ago.
#[derive(Clone, Copy, Default)]
pub(crate) struct Changed {
    /// Too many in a busy step, but never any if there are none.
    pub tiles: u32,
    pub on_edge: bool,
}

/// The work of one step, for a kernel to run: see [`set_kernel`](crate::World::set_kernel).
pub struct Sweep<'s> {
    pub(super) from: Plane<'s>,
    /// Holds the generation before `from`, and gets the one after it.
    pub(super) to: &'s mut [Word],
    pub(super) awake: Activity<&'s mut [Word]>,
    pub(super) awake_next: Activity<&'s mut [Word]>,
    pub(super) changed: &'s mut Changed,
    /// Whether so little can sleep that it does not pay to look for it.
    pub(super) is_busy: bool,
    /// Whether anyone asks if the edge has changed.
    pub(super) minds_edge: bool,
    pub(super) rule: Rule,
    pub(super) edges: Edges,
}

impl fmt::Debug for Sweep<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sweep").field("size", &self.from.size).finish_non_exhaustive()
    }
}

impl Sweep<'_> {
    /// Computes the next generation. All of it is inlined, and so compiled for the instruction
    /// set of the function that calls it.
    #[inline(always)]
    pub fn run(self) {
        self.run_for::<false>();
    }

    /// Whether most of the grid is changing. Otherwise runs are short, and wide vectors do not pay.
    pub fn is_busy(&self) -> bool {
        self.is_busy
    }

    /// As [`run`](Self::run), for an instruction set that can shift words from one vector into the
    /// next as cheaply as it loads them, as AVX-512 can.
    #[inline(always)]
    pub fn run_wide(self) {
        self.run_for::<true>();
    }

    #[inline(always)]
    fn run_for<const IS_WIDE: bool>(self) {
        match self.rule {
            Rule::CONWAY => self.run_with(&Conway, IS_WIDE),
            // Its terms leave no registers for carrying sums.
            rule => self.run_with(&AnyRule::new(rule), false),
        }
    }

    #[inline(always)]
    fn run_with(mut self, rule: &impl Decide, in_one_pass: bool) {
        let mut sums = Sums::ZERO;
        let mut cursor = 0;
        while let Some((index, first_tile, tiles)) = self.awake.take_next(&mut cursor) {
            let strip = Strip::new(self.from, index, self.edges);
            let next = &mut self.to[index * self.from.height()..][..self.from.height()];
            // Knowing how that was sliced would cost a microcontroller a register in the loops.
            let next = if cfg!(target_os = "none") { black_box(next) } else { next };
            let is_inner = index > 0 && index + 1 < self.from.strips();
            let is_narrow = self.from.last_bit(index) + 1 < WORD_BITS;
            let may_assume = self.is_busy && (is_inner || !self.minds_edge && !is_narrow);
            let in_one_pass = in_one_pass && may_assume && is_inner && self.changed.tiles > 0;
            let mut changes = Changes::default();
            for run in runs(tiles, if in_one_pass { WORD_BITS } else { RUN_TILES }) {
                let rows = rows_of(first_tile + run.start..first_tile + run.end, next.len());
                let ends = [rows.start, rows.end - 1].map(|y| (y, next[y]));
                if in_one_pass {
                    strip.decide_in_one_pass(rule, rows, next);
                } else {
                    strip.add_across(rows.clone(), &mut sums);
                    // Whether anything has changed at all must stay exact.
                    if !may_assume || self.changed.tiles == 0 && changes.anywhere == 0 {
                        strip.decide(rule, &sums, rows, next, 1 << run.start, &mut changes);
                        continue;
                    }
                    strip.decide_unwatched(rule, &sums, rows, next);
                }
                changes.assume(run, ends.map(|(y, old)| next[y] != old));
            }
            self.changed.tiles += changes.anywhere.count_ones();
            self.changed.on_edge |= self.awake.is_on_edge(index, first_tile, &changes);
            self.awake_next.wake_around(index, first_tile, &changes);
        }
    }
}
