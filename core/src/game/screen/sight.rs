//! What the screen sees of a game, whatever storage that is in.

use crate::{
    game::play::Play,
    grid::plane::Plane,
    grid::rule::{Edges, Rule},
    grid::shape::Shape,
    world::{Place, Sequel},
};

pub(crate) struct Sight<'a> {
    pub play: &'a Play,
    pub cells: Plane<'a>,
    pub previous: Plane<'a>,
    /// Holds the live cells.
    pub shape: Shape<'a>,
    /// With no edges, where the first of `cells` is.
    pub origin: Option<Place>,
    pub rule: Rule,
    pub edges: Edges,
    pub sequel: Sequel,
    /// Generations since the latest grid was dealt.
    pub age: u64,
    pub edge_age: Option<u64>,
    pub period: Option<u64>,
}
