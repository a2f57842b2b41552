//! What a grid needs of whatever computes its generations.

use super::{
    cells::Cells,
    rule::{Edges, Rule},
    word::Word,
};

/// How a step has left the grid different from two generations ago.
#[derive(Clone, Copy, Debug, Default)]
pub struct Changed {
    /// Whether it has at all.
    pub anywhere: bool,
    /// False only if no cell on the grid's edge has.
    pub on_edge: bool,
}

/// A way to compute generations. [`Plain`](super::Plain) is the one for a microcontroller.
pub trait Kernel {
    /// One that has seen no grid yet.
    const NEW: Self;

    /// Forgets all that it knows of the cells, which are now these in both generations.
    fn wake(&mut self, _cells: Cells<'_>) {}

    /// Overwrites `to`, which holds the generation before `from`, with the one after it.
    fn sweep(&mut self, from: Cells<'_>, to: &mut [Word], rule: Rule, edges: Edges) -> Changed;
}
