//! Telling apart the objects that only stand near each other.

use std::{collections::BTreeMap, iter::zip};

use life_core::Rule;

use super::object::{Object, around, shifted, step};
use crate::plane::position::Cell;

/// The first phase of each smallest part that does by itself what it does among the rest.
pub(super) fn parts(whole: &Object, rule: Rule) -> impl Iterator<Item = Vec<Cell>> {
    let phases = &whole.phases;
    let starts = Vec::from_iter(
        phases.iter().scan(0, |sum, it| Some(std::mem::replace(sum, *sum + it.len()))),
    );
    let mut groups = Groups((0..phases.iter().map(Vec::len).sum()).collect());
    // The first phase follows the last, moved.
    let again = Vec::from_iter(shifted(&phases[0], whole.drift));
    for (phase, (cells, &start)) in zip(phases.iter(), &starts).enumerate() {
        let next = (phases.get(phase + 1).unwrap_or(&again), *starts.get(phase + 1).unwrap_or(&0));
        for (others, first) in [(cells, start), next] {
            for_each_touch(cells, others, |ours, theirs| {
                _ = groups.join(start + ours, first + theirs)
            });
        }
    }
    // A part that would go another way alone needs those around the place where it would.
    loop {
        let mut parts = BTreeMap::<_, Vec<Vec<Cell>>>::new();
        for (phase, cells) in phases.iter().enumerate() {
            for (&cell, number) in cells.iter().zip(starts[phase]..) {
                parts.entry(groups.root(number)).or_insert_with(|| vec![Vec::new(); phases.len()])
                    [phase]
                    .push(cell);
            }
        }
        let mut has_joined = false;
        for (&root, own) in &parts {
            // Most are still lifes, whose phases are all alike.
            let is_still = !whole.is_ship() && own.iter().all(|cells| *cells == own[0]);
            for (phase, cells) in own.iter().enumerate().filter(|it| it.0 == 0 || !is_still) {
                let wanted = own
                    .get(phase + 1)
                    .cloned()
                    .unwrap_or_else(|| shifted(&own[0], whole.drift).collect());
                for stray in
                    step(cells, rule).into_iter().filter(|it| wanted.binary_search(it).is_err())
                {
                    let near = around(&phases[phase], stray, 1).map(|index| starts[phase] + index);
                    near.for_each(|other| has_joined |= groups.join(root, other));
                }
            }
        }
        if !has_joined {
            return parts
                .into_values()
                .map(|mut own| own.swap_remove(0))
                .filter(|it| !it.is_empty());
        }
    }
}

/// Calls `visit` with the indices of each two cells, of two sorted lists, that are at most one apart.
fn for_each_touch(ours: &[Cell], theirs: &[Cell], mut visit: impl FnMut(usize, usize)) {
    for down in -1..=1 {
        let mut first = 0;
        for (index, &(y, x)) in ours.iter().enumerate() {
            first += theirs[first..].iter().take_while(|&&it| it < (y + down, x - 1)).count();
            let near = (first..theirs.len()).take_while(|&it| theirs[it] <= (y + down, x + 1));
            near.for_each(|other| visit(index, other));
        }
    }
}

/// Sets of numbers. Each leads to another of its set, and in the end to the set's root.
struct Groups(Vec<usize>);

impl Groups {
    fn root(&mut self, mut number: usize) -> usize {
        while self.0[number] != number {
            (self.0[number], number) = (self.0[self.0[number]], self.0[number]);
        }
        number
    }

    /// Says whether they were apart.
    fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a] = b;
        a != b
    }
}
