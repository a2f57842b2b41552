//! What is particular to a world with no edges.

use embedded_graphics::primitives::Rectangle;

use super::{
    World,
    frontier::{Halt, Place},
    plan::Sequel,
};
use crate::{grid::shape::Shape, grid::storage::Storage};

impl<S: Storage> World<S> {
    /// Whether there are no edges.
    pub fn is_unbounded(&self) -> bool {
        S::CAN_GROW && self.is_unbounded
    }

    /// The part of the [grid](Self::grid) that counts: all of it, or with no edges the box around
    /// the live cells.
    pub fn area(&self) -> Rectangle {
        self.shape().area
    }

    /// Why a world with no edges has stopped for good, if it has. Steps then do nothing.
    pub fn halt(&self) -> Option<Halt> {
        self.halt.filter(|_| self.is_unbounded() && self.sequel() == Sequel::Nothing)
    }

    /// How far the live cells move in a [period](Self::period), rightwards and downwards. Only with
    /// no edges can that be anything but zero.
    pub fn drift(&self) -> (i64, i64) {
        self.cycle.drift.into()
    }

    /// The [area](Self::area), with its cells.
    pub fn shape(&self) -> Shape<'_> {
        match self.is_unbounded() {
            true => self.frontier.shape(&self.grid),
            false => Shape::whole(self.grid().plane()),
        }
    }

    /// With no edges, where the grid's top left cell is.
    pub(crate) fn origin(&self) -> Option<Place> {
        self.is_unbounded().then_some(self.frontier.origin)
    }

    pub(super) fn step_with_no_edges(&mut self) {
        match self.halt.map_or_else(|| self.frontier.advance(&mut self.grid), Err) {
            Ok(changed) => {
                self.count_step();
                let Self { grid, frontier, .. } = self;
                self.cycle.observe_shape(grid, frontier, self.age, changed.tiles > 0);
                let first = Shape { cells: self.first.plane(), area: self.first_area };
                self.dealer.observe(|_| frontier.is_surveyed() && frontier.shape(grid) == first);
            }
            Err(halt) => self.halt = Some(halt),
        }
    }

    /// Undoes any growing, before a new grid comes.
    pub(super) fn take_first_size(&mut self) {
        let has_grown = self.halt.take().is_some()
            || [self.grid.size(), self.cycle.snapshot.size()] != [self.first.size(); 2];
        if S::CAN_GROW && has_grown && self.make_room().is_err() {
            self.make_blank();
            self.halt = Some(Halt::OutOfMemory);
        }
    }
}
