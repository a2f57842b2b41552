//! An index of spaceships, which finds the few that a given ship could meet.
//!
//! Comparing every pair would take quadratic time, and a pattern may have thousands of ships. But
//! nearly all of them fly in one of a few *fleets*, each with a single velocity. A ship can meet
//! only its neighbours in its own fleet, and only those other fleets whose course crosses its own.

use std::{collections::HashMap, ops::Range};

use super::course::{Course, NEAR};

/// The side of the squares into which the ships of a fleet are sorted.
const SQUARE_SIDE: f64 = 32.0;

/// The courses of some ships, which are numbered from 0 in the order in which they are added.
#[derive(Default)]
pub(super) struct ShipIndex {
    fleets: Vec<Fleet>,
    count: usize,
}

/// The ships that have one velocity.
struct Fleet {
    /// The course of a box that holds all the ships.
    course: Course,
    ships: Vec<usize>,
    /// The ships whose box touches each square of the plane in generation 0.
    ships_by_square: HashMap<(i64, i64), Vec<usize>>,
}

impl ShipIndex {
    /// Adds the next ship.
    pub fn push(&mut self, course: Course) {
        let known = self.fleets.iter().position(|fleet| fleet.course.velocity == course.velocity);
        let position = known.unwrap_or_else(|| {
            self.fleets.push(Fleet { course, ships: Vec::new(), ships_by_square: HashMap::new() });
            self.fleets.len() - 1
        });
        let fleet = &mut self.fleets[position];
        fleet.course = fleet.course.union(course);
        fleet.ships.push(self.count);
        for square in squares(course, 0.0) {
            fleet.ships_by_square.entry(square).or_default().push(self.count);
        }
        self.count += 1;
    }

    /// Returns the ships that may come near `course` from generation `start` on.
    pub fn candidates(&self, course: Course, start: u64) -> impl Iterator<Item = usize> {
        self.alongside(course).chain(self.crossing(course, start..u64::MAX))
    }

    /// Returns the ships that have the velocity of `course` and may be near it. A ship may be
    /// returned more than once.
    fn alongside(&self, course: Course) -> impl Iterator<Item = usize> {
        let fleet = self.fleets.iter().find(|fleet| fleet.course.velocity == course.velocity);
        let in_square = move |square| fleet?.ships_by_square.get(&square);
        squares(course, NEAR).filter_map(in_square).flatten().copied()
    }

    /// Returns the ships of other velocities that may come near `course` during `generations`.
    pub fn crossing(&self, course: Course, generations: Range<u64>) -> impl Iterator<Item = usize> {
        let is_crossing = move |fleet: &&Fleet| {
            fleet.course.velocity != course.velocity
                && !course.generations_near(&fleet.course).within(generations.clone()).is_empty()
        };
        self.fleets.iter().filter(is_crossing).flat_map(|fleet| fleet.ships.iter().copied())
    }
}

impl FromIterator<Course> for ShipIndex {
    fn from_iter<I: IntoIterator<Item = Course>>(courses: I) -> Self {
        let mut index = Self::default();
        courses.into_iter().for_each(|course| index.push(course));
        index
    }
}

/// Returns the squares that the box of `course`, with a `margin` around it, touches in generation 0.
fn squares(course: Course, margin: f64) -> impl Iterator<Item = (i64, i64)> {
    let square = |coordinate: f64| (coordinate / SQUARE_SIDE).floor() as i64;
    let [rows, columns] =
        [0, 1].map(|axis| square(course.min[axis] - margin)..=square(course.max[axis] + margin));
    rows.flat_map(move |row| columns.clone().map(move |column| (row, column)))
}
