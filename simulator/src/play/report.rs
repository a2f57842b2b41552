//! How a game ended: in words, or as JSON.

use std::fmt;

use embedded_graphics::geometry::Size;
use life_core::{Edges, Rule, world::Next};
use serde_json::{Value, json};

use crate::{
    plane::{Halt, Place, Plane},
    setup::{AnyWorld, Setup},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Extinct,
    /// The generation is the first of a cycle of this length.
    Periodic(u64),
    Stopped,
}

/// It prints in words.
pub struct Report {
    pub(crate) outcome: Outcome,
    pub generation: u64,
    pub population: u32,
    pub(super) size: Size,
    pub(super) rule: Rule,
    pub(super) edges: Option<Edges>,
    /// How far a cycle moves the cells.
    pub(super) drift: (i64, i64),
    /// With no edges, the top left of the live cells, if there are any.
    pub(super) corner: Option<Place>,
    pub edge_generation: Option<u64>,
    /// Why a game with no edges could go no further.
    pub halt: Option<Halt>,
}

impl Report {
    /// `outcome` holds unless every cell has died.
    pub(crate) fn new(world: &AnyWorld, outcome: Outcome) -> Self {
        let (sight, halt) = (world.sight(), world.plane().and_then(Plane::halt));
        let population = sight.cells.population();
        Self {
            outcome: if sight.next == Next::End && halt.is_none() {
                Outcome::Extinct
            } else {
                outcome
            },
            generation: sight.generation,
            population,
            size: world.shape().area.size,
            rule: sight.rule,
            edges: sight.edges,
            drift: world.plane().map_or((0, 0), |plane| plane.drift().into()),
            corner: (sight.edges.is_none() && population > 0).then(|| world.corner()),
            edge_generation: world.edge_generation(),
            halt,
        }
    }

    /// Whether the run has only been stopped at `generation`, and could go on.
    pub fn is_paused_at(&self, generation: u64) -> bool {
        (self.outcome, self.generation, self.halt) == (Outcome::Stopped, generation, None)
    }

    fn is_spaceship(&self) -> bool {
        matches!(self.outcome, Outcome::Periodic(_)) && self.drift != (0, 0)
    }

    /// The keys are a promise to users' scripts.
    pub fn to_json(&self, setup: &Setup) -> Value {
        let (outcome, period) = match self.outcome {
            Outcome::Extinct => ("extinct", None),
            Outcome::Periodic(period) if self.is_spaceship() => ("spaceship", Some(period)),
            Outcome::Periodic(period) => ("periodic", Some(period)),
            Outcome::Stopped => ("stopped", None),
        };
        let corner = self.corner.map(|corner| setup.in_file(corner));
        json!({
            "width": self.size.width,
            "height": self.size.height,
            "rule": self.rule.to_string(),
            "wrap": self.edges == Some(Edges::Wrapped),
            "generation": self.generation,
            "population": self.population,
            "outcome": outcome,
            "period": period,
            "edge_generation": self.edge_generation,
            "dx": self.is_spaceship().then_some(self.drift.0),
            "dy": self.is_spaceship().then_some(self.drift.1),
            "x": corner.map(|[x, _]| x),
            "y": corner.map(|[_, y]| y),
            // A double may not hold it.
            "seed": setup.seed().map(|seed| seed.to_string()),
        })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { generation, population, .. } = self;
        match self.outcome {
            Outcome::Extinct => return write!(f, "Extinct at generation {generation}."),
            Outcome::Periodic(period) if self.is_spaceship() => {
                let velocity = velocity(self.drift, period);
                write!(f, "Spaceship of period {period} from generation {generation}, {velocity}")
            }
            Outcome::Periodic(1) => write!(f, "Still from generation {generation}"),
            Outcome::Periodic(period) => write!(f, "Period {period} from generation {generation}"),
            Outcome::Stopped => write!(f, "Stopped at generation {generation}"),
        }?;
        write!(f, ", population {population}.")
    }
}

/// As people say it, where c is a cell a generation.
fn velocity((dx, dy): (i64, i64), period: u64) -> String {
    let (dx, dy) = (dx.unsigned_abs(), dy.unsigned_abs());
    let (far, near) = (dx.max(dy), dx.min(dy));
    let direction = match near {
        0 => "orthogonal",
        _ if near == far => "diagonal",
        _ => return format!("({far},{near})c/{period}"),
    };
    let common = (1..=far).rfind(|&it| far.is_multiple_of(it) && period.is_multiple_of(it));
    match (far / common.unwrap_or(1), period / common.unwrap_or(1)) {
        (1, 1) => format!("c {direction}"),
        (1, generations) => format!("c/{generations} {direction}"),
        (cells, generations) => format!("{cells}c/{generations} {direction}"),
    }
}

#[test]
fn velocities_are_in_lowest_terms_unless_oblique() {
    let ships = [((1, -1), 4), ((-2, 0), 4), ((0, 4), 10), ((0, 1), 1), ((-1, -2), 6)];
    let words = ["c/4 diagonal", "c/2 orthogonal", "2c/5 orthogonal", "c orthogonal", "(2,1)c/6"];
    assert_eq!(ships.map(|(drift, period)| velocity(drift, period)), words);
}
