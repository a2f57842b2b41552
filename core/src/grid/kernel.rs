//! The trait for code that computes a grid's next generation.

use super::{
    cells::Cells,
    rule::{Edges, Rule},
    word::Word,
};

/// Where a new generation differs from the one two steps earlier, which it has overwritten.
#[derive(Clone, Copy, Debug, Default)]
pub struct GridChange {
    /// Whether any cell differs. If none does, the grid is still or has period 2.
    pub anywhere: bool,
    /// Whether a cell on the grid's edge may differ. A kernel that does not know says `true`.
    pub on_edge: bool,
}

/// A way to compute generations. Microcontrollers use `ScalarKernel`, and the simulator has a
/// faster one that keeps state between steps.
pub trait Kernel {
    /// A kernel that has not stepped any grid yet.
    const INIT: Self;

    /// Tells the kernel that the cells were edited, and that both generations now equal `cells`.
    fn restart(&mut self, _cells: Cells<'_>) {}

    /// Computes the generation after `from` into `to`, which holds the generation before `from`.
    fn step(&mut self, from: Cells<'_>, to: &mut [Word], rule: Rule, edges: Edges) -> GridChange;
}
