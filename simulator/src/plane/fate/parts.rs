//! Splits a repeating pattern into the separate objects that it consists of.
//!
//! Cells that touch, in one phase or from one phase to the next, belong to the same part. Parts are
//! then merged until each evolves alone exactly as it does within the whole. Two blocks side by side
//! thus count as two objects, but the two halves of an aircraft carrier count as one.

use std::collections::BTreeMap;

use life_core::Rule;

use super::{
    cell_list::{indices_near, shifted, step},
    object::Object,
};
use crate::plane::position::Cell;

/// Returns the cells that each separate object in `whole` has in the first phase.
pub(super) fn parts(whole: &Object, rule: Rule) -> impl Iterator<Item = Vec<Cell>> {
    let mut partition = Partition::new(whole);
    partition.merge_touching_cells();
    let parts = loop {
        let parts = partition.parts();
        if !partition.merge_dependent_parts(&parts, rule) {
            break parts;
        }
    };
    parts.into_values().map(|mut phases| phases.swap_remove(0)).filter(|cells| !cells.is_empty())
}

/// The cells of each part in each phase, keyed by the number of one of the part's cells.
type Parts = BTreeMap<usize, Vec<Vec<Cell>>>;

/// A division of a pattern's cells into parts. The cells of all phases are numbered consecutively.
struct Partition<'a> {
    whole: &'a Object,
    /// The number of the first cell of each phase.
    first_numbers: Vec<usize>,
    sets: DisjointSets,
}

impl<'a> Partition<'a> {
    /// Starts with each cell as a part by itself.
    fn new(whole: &'a Object) -> Self {
        let mut first_numbers = Vec::new();
        let mut count = 0;
        for cells in whole.phases.iter() {
            first_numbers.push(count);
            count += cells.len();
        }
        Self { whole, first_numbers, sets: DisjointSets { parents: (0..count).collect() } }
    }

    fn merge_touching_cells(&mut self) {
        let phases = &self.whole.phases;
        let after_last_phase = Vec::from_iter(shifted(&phases[0], self.whole.drift));
        for (phase, cells) in phases.iter().enumerate() {
            let next_cells = phases.get(phase + 1).unwrap_or(&after_last_phase);
            for (other_cells, other_phase) in
                [(cells, phase), (next_cells, (phase + 1) % phases.len())]
            {
                let (first, other_first) =
                    (self.first_numbers[phase], self.first_numbers[other_phase]);
                for_each_touching_pair(cells, other_cells, |index, other_index| {
                    self.sets.merge(first + index, other_first + other_index);
                });
            }
        }
    }

    fn parts(&mut self) -> Parts {
        let phases = &self.whole.phases;
        let mut parts = Parts::new();
        for (phase, cells) in phases.iter().enumerate() {
            for (&cell, number) in cells.iter().zip(self.first_numbers[phase]..) {
                let part = parts.entry(self.sets.root(number));
                part.or_insert_with(|| vec![Vec::new(); phases.len()])[phase].push(cell);
            }
        }
        parts
    }

    /// Steps each part alone. Where a cell lives that does not live within the whole, the part is
    /// merged with the cells around that place. Returns whether any parts were merged.
    fn merge_dependent_parts(&mut self, parts: &Parts, rule: Rule) -> bool {
        let mut has_merged = false;
        for (&root, phases) in parts {
            // Most parts are still lifes, for which one phase is enough to check.
            let is_still = !self.whole.is_ship() && phases.iter().all(|cells| *cells == phases[0]);
            let phases_to_check = if is_still { 1 } else { phases.len() };
            let after_last_phase = Vec::from_iter(shifted(&phases[0], self.whole.drift));
            for phase in 0..phases_to_check {
                let expected = phases.get(phase + 1).unwrap_or(&after_last_phase);
                for cell in step(&phases[phase], rule) {
                    if expected.binary_search(&cell).is_err() {
                        for index in indices_near(&self.whole.phases[phase], cell, 1) {
                            has_merged |= self.sets.merge(root, self.first_numbers[phase] + index);
                        }
                    }
                }
            }
        }
        has_merged
    }
}

/// Calls `visit(index, other_index)` for each pair of cells, one from each sorted list, that are the
/// same or neighbours.
fn for_each_touching_pair(cells: &[Cell], others: &[Cell], mut visit: impl FnMut(usize, usize)) {
    for down in -1..=1 {
        let mut first = 0;
        for (index, &(y, x)) in cells.iter().enumerate() {
            first += others[first..].iter().take_while(|&&other| other < (y + down, x - 1)).count();
            let touching =
                (first..others.len()).take_while(|&other| others[other] <= (y + down, x + 1));
            touching.for_each(|other_index| visit(index, other_index));
        }
    }
}

/// A union-find structure over the numbers from 0.
struct DisjointSets {
    /// Following these from any number leads to the root of its set, which is its own parent.
    parents: Vec<usize>,
}

impl DisjointSets {
    fn root(&mut self, mut number: usize) -> usize {
        while self.parents[number] != number {
            let parent = self.parents[number];
            // Pointing at the grandparent shortens the path for next time.
            self.parents[number] = self.parents[parent];
            number = parent;
        }
        number
    }

    /// Merges the sets of `a` and `b`, and returns whether they were separate.
    fn merge(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a] = b;
        a != b
    }
}
