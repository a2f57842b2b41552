//! The census of a grid that repeats, whose objects may lean on an edge or lie across a seam.

use std::{collections::BTreeSet, iter::zip, mem::swap};

use life_core::{
    Edges,
    grid::CellBuffer,
    internal::{Kernel, WorldState},
};

use super::{
    census::{BY_THE_EDGE, Census},
    lookahead::Lookahead,
    object::{Object, REACH},
};
use crate::{
    kernel::{HeapStorage, TiledKernel},
    plane::position::Cell,
};

impl Census {
    /// Of cells that are known to recur, unless they do so only on their own grid.
    pub fn from_cycle(state: &WorldState<'_>) -> Option<Self> {
        let (rows, columns) =
            (i64::from(state.cells.size().height), i64::from(state.cells.size().width));
        let mut left = BTreeSet::from_iter(
            envelope(state)?.cells().live_cells().map(|(x, y)| (y.into(), x.into())),
        );
        let (mut cells, mut held) = (Vec::new(), 0);
        // Each group is lifted off whole, also across the seams of a torus.
        while let Some(seed) = left.pop_first() {
            let (mut group, mut done) = (vec![seed], 0);
            while let Some(&(y, x)) = group.get(done) {
                let near = (-REACH..=REACH)
                    .flat_map(|dy| (-REACH..=REACH).map(move |dx| (y + dy, x + dx)));
                group.extend(near.filter(|&(y, x): &Cell| match state.edges {
                    Some(Edges::Wrapped) => {
                        left.remove(&(y.rem_euclid(rows), x.rem_euclid(columns)))
                    }
                    _ => left.remove(&(y, x)),
                }));
                done += 1;
            }
            group.sort_unstable();
            let is_at_edge = |&(y, x): &Cell| y.min(rows - 1 - y).min(x).min(columns - 1 - x) < 1;
            let touches_edge = state.edges == Some(Edges::Dead) && group.iter().any(is_at_edge);
            group.retain(|&(y, x)| {
                state.cells.get(x.rem_euclid(columns) as u32, y.rem_euclid(rows) as u32)
            });
            let is_held = touches_edge
                && Object::identify(group.clone(), state.rule, state.period? as usize).is_none();
            if is_held { held += 1 } else { cells.extend(group) }
        }
        let mut lookahead = Lookahead::new(cells, state.rule);
        let patience = 1000 + 8 * state.period?.max(rows.max(columns) as u64);
        while lookahead.generation().is_some_and(|it| it < patience) {
            lookahead.advance();
        }
        let mut census = lookahead.ash.filter(|ash| ash.generation == 0)?.census().clone();
        census.counts.extend((held > 0).then(|| (BY_THE_EDGE.into(), held)));
        Some(census)
    }
}

/// The live cells, and within dead edges those of every phase, since an oscillator may fall apart
/// in some. Elsewhere ships would leave tracks.
fn envelope(state: &WorldState<'_>) -> Option<CellBuffer<HeapStorage>> {
    let (mut all, mut tiles) = (CellBuffer::<HeapStorage>::EMPTY, TiledKernel::INIT);
    all.reset(state.cells.size()).ok()?;
    all.copy_from(state.cells);
    let [mut now, mut before] = [all.clone(), all.clone()];
    tiles.restart(state.cells);
    for _ in 1..state.period.filter(|_| state.edges == Some(Edges::Dead)).unwrap_or(1) {
        tiles.step(now.cells(), before.words_mut(), state.rule, Edges::Dead);
        swap(&mut now, &mut before);
        zip(all.words_mut(), now.words_mut()).for_each(|(all, now)| *all |= *now);
    }
    Some(all)
}
