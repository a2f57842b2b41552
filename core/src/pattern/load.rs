//! The methods that put a pattern's text on a grid.

use embedded_graphics::geometry::Point;

use super::{error::PatternError, parse::Pattern};
use crate::grid::{Grid, Kernel, Storage, rule::Edges};

impl<S: Storage, K: Kernel> Grid<S, K> {
    /// Replaces the cells with a [pattern](crate::pattern) in plaintext or RLE, which is centred.
    ///
    /// If the text names a rule or edges, those apply until the next `load`. Otherwise the grid
    /// uses those from [`set_rule`](Self::set_rule) and [`set_edges`](Self::set_edges).
    ///
    /// ```
    /// let mut grid = life_core::FixedGrid::<5, 3>::new();
    /// grid.load("x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!")?;
    /// assert_eq!(grid.to_string(), "..O..\n...O.\n.OOO.\n");
    /// assert_eq!(grid.rule().to_string(), "B36/S23");
    /// # Ok::<(), life_core::pattern::PatternError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is malformed, or its live cells do not fit. The grid is then unchanged.
    pub fn load(&mut self, text: &str) -> Result<(), PatternError> {
        let pattern = Pattern::parse(text, self.cells().size())?;
        self.override_rules(pattern.rule(), pattern.edges());
        self.clear();
        pattern.draw(self.edit());
        Ok(())
    }

    /// Adds a pattern's live cells to the grid, with the pattern's top left corner at `top_left`.
    ///
    /// Cells that fall beyond a wrapped edge appear on the opposite side, and those beyond a dead
    /// edge are dropped. The grid's rule and edges do not change.
    ///
    /// ```
    /// use embedded_graphics::prelude::Point;
    ///
    /// let mut grid = life_core::FixedGrid::<6, 2>::new();
    /// grid.place("OO\nOO", Point::new(0, 0))?;
    /// grid.place("3o!", Point::new(3, 1))?;
    /// assert_eq!(grid.to_string(), "OO....\nOO.OOO\n");
    /// # Ok::<(), life_core::pattern::PatternError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is malformed, or the pattern is larger than the whole grid.
    pub fn place(&mut self, text: &str, top_left: Point) -> Result<(), PatternError> {
        let size = self.cells().size();
        let pattern = Pattern::parse(text, size)?;
        let is_torus = self.edges() == Edges::Wrapped;
        let wrap = |at: i32, side: u32| if is_torus { at.rem_euclid(side as i32) } else { at };
        let (left, top) = (wrap(top_left.x, size.width), wrap(top_left.y, size.height));
        pattern.for_each_run(&mut |x, y, length| {
            let y = wrap(y.saturating_add(top), size.height);
            for x in x..x + length {
                self.edit().set_run(wrap(x.saturating_add(left), size.width), y, 1);
            }
        });
        Ok(())
    }
}
