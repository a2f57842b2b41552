//! Finds the cells that a following view should show.
//!
//! The results are in the plane's coordinates or, on a grid with edges, in the grid's. None of them
//! is larger than the largest grid.

use life_core::{grid::MAX_SIZE, internal::Playable};

use crate::{
    plane::{Bounds, Plane, active_bounds},
    play::timeline::Timeline,
};

/// Returns the bounding box of all the live cells. If they span more than the largest grid, it is an
/// area of that size around the action.
pub(super) fn widest_bounds(timeline: &Timeline) -> Option<Bounds> {
    live_bounds(timeline).or_else(|| {
        let (y, x) = action_bounds(timeline)?.corner();
        let [across, down] = [MAX_SIZE.width, MAX_SIZE.height].map(|side| i64::from(side / 2));
        Some(Bounds {
            top: y - down,
            bottom: y + down - 1,
            left: x - across,
            right: x + across - 1,
        })
    })
}

/// Returns the bounding box of all the live cells, unless there are none or they span too much.
fn live_bounds(timeline: &Timeline) -> Option<Bounds> {
    let world = &timeline.current.world;
    Bounds::from_area(world.shape().trimmed().area, world.plane().map_or([0; 2], Plane::origin))
}

/// Returns the bounding box of the action, which is the live cells apart from escaping ships.
///
/// If there are only ships, it is the box around them all. Once they are too far apart for that, it
/// is the box around the largest.
pub fn action_bounds(timeline: &Timeline) -> Option<Bounds> {
    let world = &timeline.current.world;
    let state = world.state();
    match timeline.settled() {
        Some(ash) => ash
            .stationary_bounds()
            .or_else(|| live_bounds(timeline))
            .or_else(|| ash.largest_ship_bounds(state.age)),
        None => active_bounds(
            world.shape().trimmed(),
            world.plane().map_or([0; 2], Plane::origin),
            state.rule,
        ),
    }
}
