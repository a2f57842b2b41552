//! The seam between the screen that every display has, and what a larger one adds.

use embedded_graphics::prelude::*;

use super::{
    grid_renderer::GridRenderer,
    help::{self, HelpContext, HelpLine, Paragraph},
    help_text,
    layout::Layout,
    painter::{ColorDisplay, Painter, Pen},
    viewport::Viewport,
};
use crate::{
    grid::Storage,
    world::{Playable, WorldState},
};

/// What shows a world in the middle of the screen. [`GridRenderer`] shows the whole grid, as a board does.
///
/// The other methods let a stage restyle the rest, and by default do as a board does.
pub trait Renderer<W> {
    /// Brings the grid up to date. If `is_blank`, nothing of it is on the display yet.
    fn draw<D: ColorDisplay>(
        &mut self,
        world: &W,
        is_blank: bool,
        painter: &mut Painter<'_, D>,
    ) -> Result<(), D::Error>;

    /// The layout to use in place of the `plain` one.
    fn adjust_layout(&self, plain: Layout, _is_on_help: bool) -> Layout {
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
    fn write<D: ColorDisplay>(
        painter: &mut Painter<'_, D>,
        text: &str,
        top_left: Point,
        pen: Pen,
    ) -> Result<(), D::Error> {
        painter.write_bitmap(text, top_left, pen)
    }

    /// Calls `say` with each paragraph of the help.
    fn help_paragraphs(&self, context: &HelpContext<'_>, say: &mut dyn FnMut(Paragraph<'_>)) {
        help_text::help_paragraphs(context, say);
    }

    /// Paints a line of the help.
    fn draw_help_line<D: ColorDisplay>(
        line: &HelpLine<'_>,
        _topic: &HelpContext<'_>,
        painter: &mut Painter<'_, D>,
    ) -> Result<(), D::Error> {
        help::draw_help_line(line, painter)
    }
}

impl<S: Storage, W: Playable> Renderer<W> for GridRenderer<S> {
    fn draw<D: ColorDisplay>(
        &mut self,
        world: &W,
        is_blank: bool,
        painter: &mut Painter<'_, D>,
    ) -> Result<(), D::Error> {
        let WorldState { cells, previous, .. } = world.state();
        let view = Viewport::whole(cells.size(), &painter.layout);
        self.prepare(&view, is_blank, painter)?;
        self.update([cells, previous], &view, Point::zero(), painter)
    }
}
