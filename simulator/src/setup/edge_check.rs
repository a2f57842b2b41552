//! Fitting a built-in example to a small LED matrix, so that it plays as it does with no edges.

use std::collections::HashSet;

use life_core::{
    Edges, Rule,
    grid::{Cells, OutOfMemory},
    internal::{NextStep, Playable},
    world::Plan,
};

use super::{any_world::AnyWorld, error::SetupError};

/// The shortest run that is worth showing. A gun takes this many generations to fire.
const MIN_GENERATIONS: u32 = 30;

/// Chooses the edges for an example's `first` grid, and the last generation to show.
///
/// Edges that never change the pattern are best, and the game then ends at `max_age` as asked.
/// Otherwise it ends just before dead edges would change it, unless that is too soon.
pub(super) fn fit_example(
    first: Cells<'_>,
    rule: Rule,
    max_age: Option<u32>,
) -> Result<(Edges, Option<u32>), SetupError> {
    let last_true =
        |edges| last_true_generation(first, rule, edges).map_err(|_| SetupError::OutOfMemory);
    let Some(last) = last_true(Edges::Dead)? else { return Ok((Edges::Dead, max_age)) };
    if last_true(Edges::Wrapped)?.is_none() {
        return Ok((Edges::Wrapped, max_age));
    }
    let max_age = max_age.unwrap_or(u32::MAX);
    if last >= max_age.min(MIN_GENERATIONS) {
        return Ok((Edges::Dead, Some(max_age.min(last))));
    }
    let (width, height) = first.size().into();
    Err(SetupError::Other(format!(
        "on {width}x{height} the edge would spoil this example in generation {}; choose a smaller \
         one, or set its size or its edges yourself",
        last + 1
    )))
}

/// The last generation in which a grid with these `edges` has the same cells as a plane with none.
///
/// It is `None` if they never differ. On a torus, the plane's cells are wrapped for the comparison.
fn last_true_generation(
    first: Cells<'_>,
    rule: Rule,
    edges: Edges,
) -> Result<Option<u32>, OutOfMemory> {
    let world = |has_edges| AnyWorld::new(first, Plan::new(rule, edges), has_edges);
    let (mut bounded, mut plane) = (world(true)?, world(false)?);
    let sides = [first.size().width, first.size().height].map(i64::from);
    // A pattern that repeats does nothing new, unless it is flying towards a dead edge.
    let may_yet_differ = |plane: &AnyWorld| {
        let flies_to_edge = edges == Edges::Dead && plane.velocity().is_some();
        plane.state().next == NextStep::Generation
            && (plane.state().period.is_none() || flies_to_edge)
    };
    let mut generation = 0;
    while may_yet_differ(&plane) {
        bounded.step();
        plane.step();
        let origin = plane.plane().map_or([0; 2], |plane| plane.origin());
        let wrap =
            |axis: usize, at: u32| (origin[axis] + i64::from(at)).rem_euclid(sides[axis]) as u32;
        let (on_grid, on_plane) = (bounded.state().cells, plane.state().cells);
        let wrapped =
            HashSet::<_>::from_iter(on_plane.live_cells().map(|(x, y)| (wrap(0, x), wrap(1, y))));
        if on_grid.population() != on_plane.population()
            || wrapped != on_grid.live_cells().collect()
        {
            return Ok(Some(generation));
        }
        generation += 1;
    }
    Ok(None)
}
