//! Putting a text's pattern on a grid.

use embedded_graphics::geometry::Point;

use super::{error::PatternError, parse::Pattern};
use crate::grid::{Grid, Kernel, Storage, rule::Edges};

impl<S: Storage, K: Kernel> Grid<S, K> {
    /// Replaces the cells with a pattern in plaintext or RLE, centred.
    ///
    /// A rule or edges that the text names hold until the next `load`. Otherwise those hold that
    /// were [set](Self::set_edges).
    ///
    /// # Errors
    ///
    /// If the text is malformed, or its live cells do not fit. The grid then stays as it was.
    pub fn load(&mut self, text: &str) -> Result<(), PatternError> {
        let pattern = Pattern::parse(text, self.cells().size())?;
        self.override_rules(pattern.rule, pattern.edges());
        self.clear();
        pattern.draw(self.edit());
        Ok(())
    }

    /// Adds a pattern's live cells, with its top left corner on a cell. Those that fall beyond a
    /// wrapped edge come round. The rule and the edges stay as they are.
    ///
    /// # Errors
    ///
    /// As for [`load`](Self::load).
    pub fn place(&mut self, text: &str, top_left: Point) -> Result<(), PatternError> {
        let (size, wraps) = (self.cells().size(), self.edges() == Edges::Wrapped);
        let onto = |at: i32, side: u32| if wraps { at.rem_euclid(side as i32) } else { at };
        let pattern = Pattern::parse(text, size)?;
        let (left, top) = (onto(top_left.x, size.width), onto(top_left.y, size.height));
        pattern.for_each_run(&mut |x, y, length| {
            let y = onto(y.saturating_add(top), size.height);
            for x in x..x + length {
                self.edit().set_run(onto(x.saturating_add(left), size.width), y, 1);
            }
        });
        Ok(())
    }
}
