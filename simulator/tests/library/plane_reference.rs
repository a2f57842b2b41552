//! A reference implementation of Life with no edges, which shares no code with the core.

use std::collections::{BTreeSet, HashMap};

/// Live cells as (row, column), so that they are in reading order.
pub type CellSet = BTreeSet<(i64, i64)>;

pub fn from_picture(picture: &str) -> CellSet {
    let cells = picture
        .lines()
        .zip(0..)
        .flat_map(|(row, y)| row.chars().zip(0..).map(move |(c, x)| (c, y, x)));
    cells.filter(|&(c, ..)| c == 'O').map(|(_, y, x)| (y, x)).collect()
}

/// `rule` is written like `B3/S23`.
pub fn step(cells: &CellSet, rule: &str) -> CellSet {
    let (birth, survival) = rule.split_once('/').unwrap();
    let mut counts: HashMap<_, u8> = cells.iter().map(|&cell| (cell, 0)).collect();
    for (y, x) in cells {
        for (dy, dx) in [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)] {
            *counts.entry((y + dy, x + dx)).or_default() += 1;
        }
    }
    counts.retain(|cell, count| {
        (if cells.contains(cell) { survival } else { birth }).contains(char::from(b'0' + *count))
    });
    counts.into_keys().collect()
}

/// Returns the cells relative to their bounding box, and that box's left column and top row.
pub fn normalized(cells: &CellSet) -> (CellSet, (i64, i64)) {
    let top = cells.first().map_or(0, |cell| cell.0);
    let left = cells.iter().map(|cell| cell.1).min().unwrap_or(0);
    (cells.iter().map(|(y, x)| (y - top, x - left)).collect(), (left, top))
}
