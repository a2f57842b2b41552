//! The trait through which the simulator replaces parts of the game's screen.

use embedded_graphics::prelude::*;

use super::{
    grid_renderer::GridRenderer,
    help::{self, HelpContext, HelpLine, Paragraph},
    help_text,
    layout::Layout,
    painter::{ColorDisplay, Painter, Pen},
    rainbow::RainbowColors,
    viewport::Viewport,
};
use crate::{
    grid::Storage,
    world::{Playable, WorldState},
};

/// Draws a world of type `W` in the screen's content area.
///
/// [`GridRenderer`] shows the whole grid, as a board does. The provided methods let another
/// renderer change the layout, the font and the help as well.
pub trait Renderer<W> {
    /// Brings the grid on the display up to date. `is_blank` says that the area was just cleared.
    fn draw<D: ColorDisplay>(
        &mut self,
        world: &W,
        is_blank: bool,
        painter: &mut Painter<'_, D>,
    ) -> Result<(), D::Error>;

    /// Returns the layout to use, given the one that a board would use.
    fn adjust_layout(&self, layout: Layout, _is_help_open: bool) -> Layout {
        layout
    }

    /// A message for the player. It replaces the status line, unless the layout has a footer.
    fn message(&self) -> Option<&str> {
        None
    }

    /// The velocity of the pattern that was last drawn, such as `c/4`, if it is a spaceship.
    fn velocity(&self) -> Option<&str> {
        None
    }

    /// Draws a piece of the screen's text. Each character must have the layout's `glyph` size.
    fn write<D: ColorDisplay>(
        painter: &mut Painter<'_, D>,
        text: &str,
        top_left: Point,
        pen: Pen,
    ) -> Result<(), D::Error> {
        painter.write_bitmap(text, top_left, pen)
    }

    /// Calls `visit` with each paragraph of the help.
    fn help_paragraphs(&self, context: &HelpContext<'_>, visit: &mut dyn FnMut(Paragraph<'_>)) {
        help_text::help_paragraphs(context, visit);
    }

    /// Paints one line of the help.
    fn draw_help_line<D: ColorDisplay>(
        line: &HelpLine<'_>,
        _context: &HelpContext<'_>,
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
        if let Some(hues) = world.hues() {
            let colors = RainbowColors::new(cells, hues, painter.palette);
            return self.update_rainbow(&colors, &view, Point::zero(), painter);
        }
        self.update([cells, previous], &view, Point::zero(), painter)
    }
}
