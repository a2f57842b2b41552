//! Showing a famous pattern on a small matrix as it is on the endless plane, or not at all.

use std::collections::HashSet;

use life_core::{
    Edges, Rule,
    grid::{Cells, OutOfMemory},
    internal::{NextStep, Playable},
    world::Plan,
};

use super::{any_world::AnyWorld, error::SetupError};

/// A gun takes so many generations to fire.
const MIN_GENERATIONS: u32 = 30;

/// The edges for `first`, and the last generation to show unless they never spoil it. A spaceship
/// flies round a torus. A game that ends at `wished` need last no longer.
pub(super) fn unspoiled(
    first: Cells<'_>,
    rule: Rule,
    wished: Option<u32>,
) -> Result<(Edges, Option<u32>), SetupError> {
    let last_on = |edges| last_true(first, rule, edges).map_err(|_| SetupError::OutOfMemory);
    let Some(last) = last_on(Edges::Dead)? else { return Ok((Edges::Dead, wished)) };
    if last_on(Edges::Wrapped)?.is_none() {
        return Ok((Edges::Wrapped, wished));
    } else if last >= wished.unwrap_or(u32::MAX).min(MIN_GENERATIONS) {
        return Ok((Edges::Dead, Some(wished.unwrap_or(last).min(last))));
    }
    let (width, height) = first.size().into();
    Err(SetupError::Other(format!(
        "on {width}x{height} the edge would spoil this example in generation {}; choose a smaller \
         one, or set its size or its edges yourself",
        last + 1
    )))
}

/// The last generation that has the cells of the plane's, unless all do.
fn last_true(first: Cells<'_>, rule: Rule, edges: Edges) -> Result<Option<u32>, OutOfMemory> {
    let world = |has_edges| AnyWorld::new(first, Plan::new(rule, edges), has_edges);
    let (mut bounded, mut plane) = (world(true)?, world(false)?);
    let sides = [first.size().width, first.size().height].map(i64::from);
    let mut generation = 0;
    // Once it repeats there is nothing new, unless it is on its way to a dead edge.
    while plane.state().next == NextStep::Generation
        && (plane.state().period.is_none() || edges == Edges::Dead && plane.velocity().is_some())
    {
        bounded.step();
        plane.step();
        let origin = plane.plane().map_or([0; 2], |plane| plane.origin());
        let fold =
            |axis: usize, at: u32| (origin[axis] + i64::from(at)).rem_euclid(sides[axis]) as u32;
        let (ours, theirs) = (bounded.state().cells, plane.state().cells);
        let folded =
            HashSet::<_>::from_iter(theirs.live_cells().map(|(x, y)| (fold(0, x), fold(1, y))));
        if ours.population() != theirs.population() || folded != ours.live_cells().collect() {
            return Ok(Some(generation));
        }
        generation += 1;
    }
    Ok(None)
}
