//! Operations on a small pattern that is held as a sorted list of its live cells.

use std::collections::BTreeSet;

use life_core::Rule;

use crate::plane::position::Cell;

/// Two cells that are more than this many rows or columns apart have no neighbour in common, so they
/// cannot affect each other in the next step.
pub(super) const INTERACTION_DISTANCE: i64 = 2;

/// Returns the next generation of `cells`, sorted. They must span no more than the largest grid.
pub(super) fn step(cells: &[Cell], rule: Rule) -> Vec<Cell> {
    // Each live cell casts a vote for itself and for each of its neighbours. A vote is one number,
    // which sorts far quicker than a tuple: `row * ROW + column * COLUMN`, plus 1 if it is the
    // cell's vote for itself.
    const ROW: i64 = 1 << 32;
    const COLUMN: i64 = 2;
    const VOTES: [i64; 9] =
        [-ROW - COLUMN, -ROW, -ROW + COLUMN, -COLUMN, 1, COLUMN, ROW - COLUMN, ROW, ROW + COLUMN];

    // Columns are counted from far to the left, so that none is negative.
    let (top, left) = cells.first().map_or((0, 0), |&(y, x)| (y, x - ROW / 4));
    let mut votes = Vec::with_capacity(VOTES.len() * cells.len());
    for (y, x) in cells {
        let voter = (y - top) * ROW + (x - left) * COLUMN;
        votes.extend(VOTES.map(|vote| voter + vote));
    }
    votes.sort_unstable();

    let mut next = Vec::new();
    for votes in votes.chunk_by(|a, b| a >> 1 == b >> 1) {
        let is_alive = votes[votes.len() - 1] & 1 == 1;
        let neighbors = votes.len() as u32 - u32::from(is_alive);
        if rule.lives(is_alive, neighbors) {
            next.push((top + votes[0].div_euclid(ROW), left + votes[0].rem_euclid(ROW) / COLUMN));
        }
    }
    next
}

/// Returns `cells`, moved down and to the right.
pub(super) fn shifted(cells: &[Cell], (down, right): Cell) -> impl Iterator<Item = Cell> {
    cells.iter().map(move |&(y, x)| (y + down, x + right))
}

/// Returns `cells`, which must not be empty, moved so that the first one is at (0, 0).
pub(super) fn normalized(cells: &[Cell]) -> Vec<Cell> {
    let (y, x) = cells[0];
    shifted(cells, (-y, -x)).collect()
}

/// Removes one group from `cells`, and returns it sorted. A group is the cells that are connected by
/// gaps of at most `max_gap` rows and columns.
///
/// On a torus, `wrap` maps a cell beyond an edge to the cell of the grid that it stands for. A group
/// that crosses the seam is then returned in one piece, and so reaches beyond the edge.
pub(super) fn take_group(
    cells: &mut BTreeSet<Cell>,
    max_gap: i64,
    wrap: impl Fn(Cell) -> Cell,
) -> Option<Vec<Cell>> {
    let mut group = vec![cells.pop_first()?];
    let mut visited = 0;
    while let Some(&(y, x)) = group.get(visited) {
        for down in -max_gap..=max_gap {
            for right in -max_gap..=max_gap {
                let nearby = (y + down, x + right);
                if cells.remove(&wrap(nearby)) {
                    group.push(nearby);
                }
            }
        }
        visited += 1;
    }
    group.sort_unstable();
    Some(group)
}

/// Returns the indices of the `cells` that are at most `distance` rows and columns from `(y, x)`.
pub(super) fn indices_near(
    cells: &[Cell],
    (y, x): Cell,
    distance: i64,
) -> impl Iterator<Item = usize> {
    (y - distance..=y + distance).flat_map(move |row| {
        // This is `cell < (row, x - distance)`, written so that the search has no branches.
        let first = cells
            .partition_point(|cell| (cell.0 < row) | ((cell.0 == row) & (cell.1 < x - distance)));
        (first..cells.len()).take_while(move |&index| cells[index] <= (row, x + distance))
    })
}
