//! The seam between the screen that every display has, and what a larger one adds.

use embedded_graphics::prelude::*;

use super::{
    help::{self, Line, Paragraph, Topic},
    help_text,
    layout::Layout,
    painter::{Display, Painter, Pen},
    shown::Shown,
    view::View,
};
use crate::{
    grid::Storage,
    world::{Playable, Sight},
};

/// What shows a world in the middle of the screen. [`Shown`] shows the whole grid, as a board does.
///
/// The other methods let a stage restyle the rest, and by default do as a board does.
pub trait Stage<W> {
    /// Brings the grid up to date. If `is_blank`, nothing of it is on the display yet.
    fn draw<D: Display>(
        &mut self,
        world: &W,
        is_blank: bool,
        painter: &mut Painter<'_, D>,
    ) -> Result<(), D::Error>;

    /// The layout to use in place of the `plain` one.
    fn lay_out(&self, plain: Layout, _is_on_help: bool) -> Layout {
        plain
    }

    /// Words for the player. Unless the layout has a footer, they go in the status line.
    fn message(&self) -> Option<&str> {
        None
    }

    /// How fast the cells of the last draw move, as in `c/4`, if they are a spaceship.
    fn velocity(&self) -> Option<&str> {
        None
    }

    /// Writes any of the screen's text, in glyphs of the layout's size.
    fn write<D: Display>(
        painter: &mut Painter<'_, D>,
        text: &str,
        top_left: Point,
        pen: Pen,
    ) -> Result<(), D::Error> {
        painter.write_bitmap(text, top_left, pen)
    }

    /// Calls `say` with each paragraph of the help.
    fn tell(&self, topic: &Topic<'_>, say: &mut dyn FnMut(Paragraph<'_>)) {
        help_text::tell(topic, say);
    }

    /// Paints a line of the help.
    fn draw_line<D: Display>(
        line: &Line<'_>,
        _topic: &Topic<'_>,
        painter: &mut Painter<'_, D>,
    ) -> Result<(), D::Error> {
        help::draw_line(line, painter)
    }
}

impl<S: Storage, W: Playable> Stage<W> for Shown<S> {
    fn draw<D: Display>(
        &mut self,
        world: &W,
        is_blank: bool,
        painter: &mut Painter<'_, D>,
    ) -> Result<(), D::Error> {
        let Sight { cells, previous, .. } = world.sight();
        let view = View::whole(cells.size(), &painter.layout);
        self.prepare(&view, is_blank, painter)?;
        self.update([cells, previous], &view, Point::zero(), painter)
    }
}
