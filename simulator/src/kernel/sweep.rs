//! One generation, computed down each run of awake tiles.

use life_core::{
    Edges, Rule,
    grid::{
        Cells,
        circuit::{AnyRule, Conway, Decide},
        word::{WORD_BITS, Word, runs},
    },
};

use super::{
    activity::{Activity, Changes, rows_of},
    strip::{RUN_TILES, Strip, Sums},
};

/// Where a step has left the grid different from two generations ago.
#[derive(Default)]
pub struct Tally {
    /// Too many in a busy step, but never any if there are none.
    pub(super) tiles: u32,
    pub(super) on_edge: bool,
}

/// The work of one step.
pub struct Sweep<'s> {
    pub(super) from: Cells<'s>,
    /// Holds the generation before `from`, and gets the one after it.
    pub(super) to: &'s mut [Word],
    pub(super) awake: &'s mut Activity,
    pub(super) awake_next: &'s mut Activity,
    /// Whether so little can sleep that it does not pay to look for it. Otherwise runs are short,
    /// and wide vectors do not pay.
    pub(super) is_busy: bool,
    pub(super) rule: Rule,
    pub(super) edges: Edges,
}

impl Sweep<'_> {
    /// Computes the next generation. All of it is inlined, and so compiled for the instruction
    /// set of the function that calls it.
    #[inline(always)]
    pub fn run(self) -> Tally {
        self.run_for::<false>()
    }

    /// As [`run`](Self::run), for an instruction set that can shift words from one vector into the
    /// next as cheaply as it loads them, as AVX-512 can.
    #[inline(always)]
    pub fn run_wide(self) -> Tally {
        self.run_for::<true>()
    }

    #[inline(always)]
    fn run_for<const IS_WIDE: bool>(self) -> Tally {
        match self.rule {
            Rule::CONWAY => self.run_with(&Conway, IS_WIDE),
            // Its terms leave no registers for carrying sums.
            rule => self.run_with(AnyRule::default().wire(rule), false),
        }
    }

    #[inline(always)]
    fn run_with(self, rule: &impl Decide, in_one_pass: bool) -> Tally {
        let (mut sums, mut tally, mut cursor) = (Sums::ZERO, Tally::default(), 0);
        while let Some((index, first_tile, tiles)) = self.awake.take_next(&mut cursor) {
            let strip = Strip::new(self.from, index, self.edges);
            let next = &mut self.to[index * self.from.height()..][..self.from.height()];
            let is_inner = index > 0 && index + 1 < self.from.strips();
            let is_narrow = self.from.last_bit(index) + 1 < WORD_BITS;
            let may_assume = self.is_busy && !is_narrow;
            let in_one_pass = in_one_pass && may_assume && is_inner && tally.tiles > 0;
            let mut changes = Changes::default();
            for run in runs(tiles, if in_one_pass { WORD_BITS } else { RUN_TILES }) {
                let rows = rows_of(first_tile + run.start..first_tile + run.end, next.len());
                let ends = [rows.start, rows.end - 1].map(|y| (y, next[y]));
                if in_one_pass {
                    strip.decide_in_one_pass(rule, rows, next);
                } else {
                    strip.add_across(rows.clone(), &mut sums);
                    // Whether anything has changed at all must stay exact.
                    if !may_assume || tally.tiles == 0 && changes.anywhere == 0 {
                        strip.decide(rule, &sums, rows, next, 1 << run.start, &mut changes);
                        continue;
                    }
                    strip.decide_unwatched(rule, &sums, rows, next);
                }
                changes.assume(run, ends.map(|(y, old)| next[y] != old));
            }
            tally.tiles += changes.anywhere.count_ones();
            tally.on_edge |= self.awake.is_on_edge(index, first_tile, &changes);
            self.awake_next.wake_around(index, first_tile, &changes);
        }
        tally
    }
}
