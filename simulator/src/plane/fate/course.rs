//! Predicts when objects that move in straight lines can come near each other.
//!
//! The predictions are generous: they include every generation in which two objects can interact,
//! and usually a few more. Callers then compare the actual cells in those generations.

use std::ops::Range;

use super::cell_list::INTERACTION_DISTANCE;
use crate::plane::position::Bounds;

/// How near two boxes must be to count as near. The extra half cell absorbs rounding errors.
pub(super) const NEAR: f64 = INTERACTION_DISTANCE as f64 + 0.5;

/// The two axes, as `[y, x]`, which is the order of every vector in this file.
const AXES: [[f64; 2]; 2] = [[1.0, 0.0], [0.0, 1.0]];

/// A box that moves at a steady velocity, and holds an object in every generation.
#[derive(Clone, Copy)]
pub(super) struct Course {
    /// The box's top left corner in generation 0.
    pub min: [f64; 2],
    /// The box's bottom right corner in generation 0.
    pub max: [f64; 2],
    /// How far the box moves in one generation.
    pub velocity: [f64; 2],
}

impl Course {
    /// Returns the course of a box that stays at `bounds`.
    pub fn fixed(bounds: Bounds) -> Self {
        Self {
            min: [bounds.top as f64, bounds.left as f64],
            max: [bounds.bottom as f64, bounds.right as f64],
            velocity: [0.0; 2],
        }
    }

    /// Returns the same box in generation 0, with another velocity.
    pub fn with_velocity(self, velocity: [f64; 2]) -> Self {
        Self { velocity, ..self }
    }

    /// Returns the course moved `by` a vector.
    pub fn shifted(self, by: [f64; 2]) -> Self {
        let shift = |[y, x]: [f64; 2]| [y + by[0], x + by[1]];
        Self { min: shift(self.min), max: shift(self.max), ..self }
    }

    /// Returns the course of a box that gets to each place some `generations` later.
    pub fn delayed(self, generations: f64) -> Self {
        self.shifted(self.velocity.map(|speed| -speed * generations))
    }

    /// Returns the course of the smallest box that holds both boxes, which must have one velocity.
    pub fn union(self, other: Self) -> Self {
        Self {
            min: [0, 1].map(|axis| self.min[axis].min(other.min[axis])),
            max: [0, 1].map(|axis| self.max[axis].max(other.max[axis])),
            ..self
        }
    }

    /// Returns the generations in which the two boxes are near each other.
    pub fn generations_near(&self, other: &Self) -> Generations {
        let mut generations = Generations::ALL;
        for axis in AXES {
            let (ours, theirs) = (self.projected(axis, NEAR), other.projected(axis, 0.0));
            generations.keep_overlap(ours, theirs);
        }
        generations
    }

    /// Returns the generations in which this box is near any place that `other` visits from
    /// generation `start` on.
    pub fn generations_near_path(&self, other: &Self, start: u64) -> Generations {
        // The path is a convex shape, whose sides run along the axes and along its direction. Two
        // convex shapes overlap if their projections do, at right angles to each of their sides.
        let across_path = [other.velocity[1], -other.velocity[0]];
        let mut generations = Generations::ALL;
        for axis in [AXES[0], AXES[1], across_path] {
            let Interval { min, max, speed } = other.projected(axis, 0.0);
            let path = Interval {
                min: if speed < 0.0 { f64::NEG_INFINITY } else { min + speed * start as f64 },
                max: if speed > 0.0 { f64::INFINITY } else { max + speed * start as f64 },
                speed: 0.0,
            };
            generations.keep_overlap(self.projected(axis, NEAR), path);
        }
        generations
    }

    /// Returns the projection on `axis` of the box with a `margin` around it.
    fn projected(&self, axis: [f64; 2], margin: f64) -> Interval {
        let mut interval = Interval { min: 0.0, max: 0.0, speed: 0.0 };
        for (index, factor) in axis.into_iter().enumerate() {
            let (a, b) = ((self.min[index] - margin) * factor, (self.max[index] + margin) * factor);
            interval.min += a.min(b);
            interval.max += a.max(b);
            interval.speed += self.velocity[index] * factor;
        }
        interval
    }
}

/// An interval that moves along a line. `min` and `max` are its ends in generation 0.
#[derive(Clone, Copy)]
struct Interval {
    min: f64,
    max: f64,
    speed: f64,
}

/// A span of time, which may be empty, and may have no start or no end.
#[derive(Clone, Copy)]
pub(super) struct Generations {
    first: f64,
    last: f64,
}

impl Generations {
    const ALL: Self = Self { first: f64::NEG_INFINITY, last: f64::INFINITY };

    /// Narrows the span to the time in which the two intervals overlap.
    fn keep_overlap(&mut self, a: Interval, b: Interval) {
        // They overlap while `b` has moved between these two distances, relative to `a`.
        let (least, most) = (a.min - b.max, a.max - b.min);
        let speed = b.speed - a.speed;
        if speed != 0.0 {
            let (one_end, other_end) = (least / speed, most / speed);
            self.first = self.first.max(one_end.min(other_end));
            self.last = self.last.min(one_end.max(other_end));
        } else if least > 0.0 || most < 0.0 {
            self.last = f64::NEG_INFINITY;
        }
    }

    /// Returns the whole generations that lie both in the span and in `range`.
    pub fn within(self, range: Range<u64>) -> Range<u64> {
        // A cast from a float saturates, so a span with no end ends at `u64::MAX`.
        let (start, end) = (self.first.ceil() as u64, (self.last.floor() + 1.0) as u64);
        start.max(range.start)..end.min(range.end)
    }
}
