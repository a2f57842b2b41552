//! Takes the census of a bounded grid that repeats.
//!
//! The grid's objects are copied to the unbounded plane and identified there. That needs care where
//! an object lies across the seam of a torus, or is stable only because of a dead edge.

use std::{collections::BTreeSet, iter::zip, mem::swap};

use life_core::{
    Edges,
    grid::CellBuffer,
    internal::{Kernel, WorldState},
};

use super::{
    cell_list::{INTERACTION_DISTANCE, take_group},
    census::{Census, HELD_BY_EDGE},
    lookahead::Lookahead,
    object::Object,
};
use crate::{
    kernel::{HeapStorage, TiledKernel},
    plane::position::Cell,
};

impl Census {
    /// Counts the objects in `state`, whose period must be known. Returns `None` if the cells repeat
    /// only because of the grid's shape, as a line around a torus does.
    pub fn from_cycle(state: &WorldState<'_>) -> Option<Self> {
        let period = state.period?;
        let size = state.cells.size();
        let (height, width) = (i64::from(size.height), i64::from(size.width));
        let wrapped = |(y, x): Cell| (y.rem_euclid(height), x.rem_euclid(width));
        let on_grid = |cell| if state.edges == Some(Edges::Wrapped) { wrapped(cell) } else { cell };
        let is_on_edge = |&(y, x): &Cell| y == 0 || x == 0 || y == height - 1 || x == width - 1;

        let occupied = occupied_cells(state)?;
        let mut ungrouped =
            BTreeSet::from_iter(occupied.cells().live_cells().map(|(x, y)| (y.into(), x.into())));
        let mut cells = Vec::new();
        let mut held_by_edge = 0;
        while let Some(mut group) = take_group(&mut ungrouped, INTERACTION_DISTANCE, on_grid) {
            let touches_dead_edge =
                state.edges == Some(Edges::Dead) && group.iter().any(is_on_edge);
            group.retain(|&cell| {
                let (y, x) = wrapped(cell);
                state.cells.get(x as u32, y as u32)
            });
            if touches_dead_edge
                && Object::identify(group.clone(), state.rule, period as usize).is_none()
            {
                held_by_edge += 1;
            } else {
                cells.extend(group);
            }
        }

        let mut lookahead = Lookahead::new(cells, state.rule);
        let last_generation = 1000 + 8 * period.max(height.max(width) as u64);
        while lookahead.generation().is_some_and(|generation| generation < last_generation) {
            lookahead.advance();
        }
        let mut census = lookahead
            .ash
            .filter(|ash| ash.generation == 0 && ash.gun().is_none())?
            .census()
            .clone();
        if held_by_edge > 0 {
            census.counts.push((HELD_BY_EDGE.into(), held_by_edge));
        }
        Some(census)
    }
}

/// Returns the cells by which objects are grouped.
///
/// With dead edges these are the live cells of every phase, because an oscillator may fall into
/// pieces in some phases. Otherwise they are the current live cells, because ships would leave trails.
fn occupied_cells(state: &WorldState<'_>) -> Option<CellBuffer<HeapStorage>> {
    let mut occupied = CellBuffer::<HeapStorage>::EMPTY;
    occupied.reset(state.cells.size()).ok()?;
    occupied.copy_from(state.cells);
    if state.edges == Some(Edges::Dead) {
        let (mut current, mut previous) = (occupied.clone(), occupied.clone());
        let mut kernel = TiledKernel::INIT;
        kernel.restart(state.cells);
        for _ in 1..state.period? {
            kernel.step(current.cells(), previous.words_mut(), state.rule, Edges::Dead);
            swap(&mut current, &mut previous);
            for (occupied, live) in zip(occupied.words_mut(), current.words_mut()) {
                *occupied |= *live;
            }
        }
    }
    Some(occupied)
}
