//! What a grid needs of whatever computes its generations.

use super::{
    cells::Cells,
    rule::{Edges, Rule},
    word::Word,
};

/// How a step has left the grid different from two generations ago.
#[derive(Clone, Copy, Debug, Default)]
pub struct GridChange {
    /// Whether it has at all.
    pub anywhere: bool,
    /// False only if no cell on the grid's edge has.
    pub on_edge: bool,
}

/// A way to compute generations. `ScalarKernel` is the one for a microcontroller.
pub trait Kernel {
    /// One that has seen no grid yet.
    const INIT: Self;

    /// Forgets all that it knows of the cells, which are now these in both generations.
    fn restart(&mut self, _cells: Cells<'_>) {}

    /// Overwrites `to`, which holds the generation before `from`, with the one after it.
    fn step(&mut self, from: Cells<'_>, to: &mut [Word], rule: Rule, edges: Edges) -> GridChange;
}
