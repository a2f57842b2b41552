//! What the player asks of a pattern's grid.

use embedded_graphics::geometry::Size;

use super::rule_spec::{RuleSpec, Surface};
use life_core::grid::{DEFAULT_SIZE, MAX_SIZE};

/// What the player asks of the grid. Each wish overrides the file.
#[derive(Clone, Copy, Debug)]
pub struct GridOptions {
    /// The grid's size.
    pub size: Option<Size>,
    /// The rule, and any grid that goes with it.
    pub rule: Option<RuleSpec>,
    /// Join opposite edges.
    pub wrap: bool,
    /// Play with no edges, as if the file's rule ended in `:P0,0`.
    pub unbounded: bool,
    /// Drop live cells that fall outside the grid, which is otherwise an error.
    pub crop: bool,
    /// The grid's size if nothing names one and the pattern fits.
    ///
    /// For an LED matrix, make both this and `max_size` the whole matrix. A pattern's dead border
    /// then gives way, if its live cells would not fit otherwise and are not to be cropped.
    pub default_size: Size,
    /// The largest grid that there is room for.
    pub max_size: Size,
}

impl GridOptions {
    /// The grid that goes with the rule.
    pub(super) fn surface(&self) -> Option<Surface> {
        self.rule.and_then(|spec| spec.surface)
    }
}

impl Default for GridOptions {
    fn default() -> Self {
        Self {
            size: None,
            rule: None,
            wrap: false,
            unbounded: false,
            crop: false,
            default_size: DEFAULT_SIZE,
            max_size: MAX_SIZE,
        }
    }
}
