//! A few live cells as a list, and one still life, oscillator or spaceship at any generation.

use std::sync::Arc;

use life_core::Rule;

use crate::plane::position::{Bounds, Cell};

/// Cells any further apart share no neighbour.
pub(super) const REACH: i64 = 2;

/// Sorted. The cells must span no more than a grid can.
pub(super) fn step(cells: &[Cell], rule: Rule) -> Vec<Cell> {
    // A cell votes for itself and its neighbours. One number, of row, column and a bit for itself,
    // sorts far sooner than three.
    const ROW: i64 = 1 << 32;
    let (top, left) = cells.first().map_or((0, 0), |&(y, x)| (y, x - ROW / 4));
    let mut votes = Vec::with_capacity(9 * cells.len());
    for own in cells.iter().map(|(y, x)| (y - top) * ROW + (x - left) * 2) {
        votes
            .extend([-ROW - 2, -ROW, -ROW + 2, -2, 1, 2, ROW - 2, ROW, ROW + 2].map(|it| own + it));
    }
    votes.sort_unstable();
    let lives = |votes: &&[i64]| {
        let is_alive = votes[votes.len() - 1] & 1 == 1;
        rule.lives(is_alive, votes.len() as u32 - u32::from(is_alive))
    };
    let cell =
        |votes: &[i64]| (top + votes[0].div_euclid(ROW), left + votes[0].rem_euclid(ROW) / 2);
    votes.chunk_by(|a, b| a >> 1 == b >> 1).filter(lives).map(cell).collect()
}

pub(super) fn shifted(cells: &[Cell], (down, right): Cell) -> impl Iterator<Item = Cell> {
    cells.iter().map(move |&(y, x)| (y + down, x + right))
}

/// The indices of the sorted `cells` that are at most `reach` from a cell.
pub(super) fn around(cells: &[Cell], (y, x): Cell, reach: i64) -> impl Iterator<Item = usize> {
    (y - reach..=y + reach).flat_map(move |y| {
        let first = cells.partition_point(|&it| (it.0 < y) | (it.0 == y) & (it.1 < x - reach));
        (first..cells.len()).take_while(move |&index| cells[index] <= (y, x + reach))
    })
}

#[derive(Clone)]
pub(super) struct Object {
    /// Each is sorted, and none is empty.
    pub phases: Arc<[Vec<Cell>]>,
    /// How far it moves in a period.
    pub drift: Cell,
    /// The generation of the first phase, and what is added to its cells then.
    pub since: u64,
    pub offset: Cell,
    /// Of all the phases.
    bounds: Bounds,
}

impl Object {
    pub fn new(phases: Vec<Vec<Cell>>, drift: Cell, since: u64) -> Option<Self> {
        let bounds = Bounds::enclosing(phases.iter().flatten().copied())?;
        Some(Self { phases: phases.into(), drift, since, offset: (0, 0), bounds })
    }

    /// What sorted `cells` are by themselves, if they recur within `most` generations.
    pub fn identify(cells: Vec<Cell>, rule: Rule, most: usize) -> Option<Self> {
        let mut phases = vec![cells];
        loop {
            let (first, next) = (&phases[0], step(phases.last()?, rule));
            let drift = (next.first()?.0 - first[0].0, next[0].1 - first[0].1);
            if shifted(first, drift).eq(next.iter().copied()) {
                return Self::new(phases, drift, 0);
            }
            (phases.len() < most && next.len() < 8 * first.len()).then(|| phases.push(next))?;
        }
    }

    pub fn is_ship(&self) -> bool {
        self.drift != (0, 0)
    }

    fn period(&self) -> i64 {
        self.phases.len() as i64
    }

    /// Its cells in any generation, even one before it formed, and what is added to them.
    pub fn at(&self, generation: u64) -> (&[Cell], Cell) {
        let (time, period) = (generation as i64 - self.since as i64, self.period());
        let turns = time.div_euclid(period);
        let shift = (self.offset.0 + self.drift.0 * turns, self.offset.1 + self.drift.1 * turns);
        (&self.phases[time.rem_euclid(period) as usize], shift)
    }

    pub fn cells(&self, generation: u64) -> impl Iterator<Item = Cell> {
        let (cells, shift) = self.at(generation);
        shifted(cells, shift)
    }

    /// Of the whole period that `generation` is in.
    pub fn bounds(&self, generation: u64) -> Bounds {
        let ((_, (down, right)), Bounds([rows, columns])) = (self.at(generation), self.bounds);
        Bounds([rows.map(|it| it + down), columns.map(|it| it + right)])
    }

    /// Whether the two have cells with a neighbour in common. `self` is the smaller.
    pub fn is_near(&self, other: &Self, generation: u64) -> bool {
        let (theirs, (down, right)) = other.at(generation);
        let is_near = |(y, x)| around(theirs, (y - down, x - right), REACH).next().is_some();
        self.bounds(generation).is_within(REACH, other.bounds(generation))
            && self.cells(generation).any(is_near)
    }

    /// How fast `other` draws away on each axis, over the product of the periods.
    fn gain(&self, other: &Self) -> [i64; 2] {
        let gain = |ours, theirs| theirs * self.period() - ours * other.period();
        [gain(self.drift.0, other.drift.0), gain(self.drift.1, other.drift.1)]
    }

    pub fn keeps_pace_with(&self, other: &Self) -> bool {
        self.gain(other) == [0, 0]
    }

    /// Whether they are sure never to be [near](Self::is_near) from `generation` on.
    pub fn never_meets(&self, other: &Self, generation: u64) -> bool {
        let (ours, theirs) = (self.bounds(generation), other.bounds(generation));
        // A box moves by whole periods, and so is at most one period's drift from a steady course.
        let slack =
            [self.drift, other.drift].iter().map(|it| it.0.abs().max(it.1.abs())).sum::<i64>();
        let reach = REACH + slack + 1;
        if self.keeps_pace_with(other) {
            let mut turn = generation..generation + (self.period() * other.period()) as u64;
            return !ours.is_within(reach, theirs) || turn.all(|it| !self.is_near(other, it));
        }
        let (mut from, mut until) = (0.0, f64::INFINITY);
        for (axis, gain) in self.gain(other).into_iter().enumerate() {
            let ([first, last], [start, end]) = (ours.0[axis], theirs.0[axis]);
            let gaps = [first - reach - end, last + reach - start];
            if gain == 0 && (gaps[0] > 0 || gaps[1] < 0) {
                return true;
            } else if gain != 0 {
                let [a, b] = gaps.map(|gap| gap as f64 / gain as f64);
                (from, until) = (a.min(b).max(from), a.max(b).min(until));
            }
        }
        from > until
    }
}
