//! [`DesktopRenderer`]: draws the grid and its caption for a window, a web page or a picture file.

use embedded_graphics::{prelude::*, primitives::Rectangle};
use life_core::internal::{
    ColorDisplay, GridRenderer, HelpContext, HelpLine, Layout, MIN_SCREEN_SIZE, Painter, Paragraph,
    Pen, Playable, Renderer, Viewport,
};

use super::{
    camera::{Camera, ViewCommand},
    caption, explain, font, help,
};
use crate::{kernel::HeapStorage, plane::Ash, play::timeline::Timeline, setup::Options};

/// The desktop's [`Renderer`]. The core draws the status line and the buttons, and calls on this
/// for everything between them.
pub struct DesktopRenderer {
    /// Whether each cell shows its number of live neighbours, and what is about to happen to it.
    pub explains: bool,
    /// The message under the grid, or an empty string.
    pub(crate) message: String,
    /// How many times text and spacing are magnified.
    pub(crate) scale: u32,
    /// The layout in which the grid was last drawn.
    pub layout: Layout,
    /// In a terminal, the characters that the help may fill. Elsewhere it is `None`.
    pub(crate) text_area: Option<Rectangle>,
    /// The generation in which the current pattern settled, if it has.
    pub(crate) settled: Option<u64>,
    /// The pattern's speed and direction, if it is a spaceship.
    velocity: Option<String>,
    /// Whether a board is being simulated. Nothing is then added, so that the pixels are the board's.
    is_board: bool,
    pub camera: Camera,
    grid_renderer: GridRenderer<HeapStorage>,
}

impl DesktopRenderer {
    pub(crate) fn new(options: &Options) -> Self {
        Self {
            explains: options.explain,
            message: String::new(),
            scale: 1,
            layout: Layout::new(Rectangle::zero(), 1, false),
            text_area: None,
            settled: None,
            velocity: None,
            is_board: options.board.is_some(),
            camera: Camera::default(),
            grid_renderer: GridRenderer::EMPTY,
        }
    }

    /// Returns the view for the next picture, and where its first cell is among the world's cells.
    pub(crate) fn update_view(&mut self, world: &Timeline, layout: &Layout) -> (Viewport, Point) {
        (self.layout, self.velocity) = (*layout, world.current.world.velocity());
        self.camera.debris = world.settled().and_then(Ash::debris);
        self.camera.update(&world.current.world, layout, self.text_area.is_some())
    }

    /// Queues `command` for the next picture.
    pub(crate) fn move_view(&mut self, command: ViewCommand) {
        self.camera.pending.push(command);
    }
}

impl Renderer<Timeline> for DesktopRenderer {
    fn draw<D: ColorDisplay>(
        &mut self,
        world: &Timeline,
        is_blank: bool,
        painter: &mut Painter<'_, D>,
    ) -> Result<(), D::Error> {
        let (state, layout) = (world.state(), painter.layout);
        let (view, offset) = self.update_view(world, &layout);
        let has_caption = layout.footer_height > 0;
        let has_repainted = self.grid_renderer.prepare(&view, is_blank, painter)?;
        if has_repainted && has_caption {
            let description = caption::describe_grid(&state, self.settled);
            caption::draw(&state, &description, &view, &self.message, self.explains, painter)?;
        }
        if has_caption && self.explains && explain::is_legible(&view) {
            return explain::draw(&state, &view, offset, painter);
        }
        self.grid_renderer.update([state.cells, state.previous], &view, offset, painter)
    }

    fn adjust_layout(&self, plain: Layout, is_on_help: bool) -> Layout {
        if let Some(page) = self.text_area {
            return Layout {
                glyph: Size::new(1, 1),
                line_height: 1,
                ..Layout::new(page, 1, false)
            };
        } else if self.is_board {
            return plain;
        }
        // Magnification must leave room for the status line and the buttons.
        let max_scale = plain.display.size.component_div(MIN_SCREEN_SIZE);
        let scale = self.scale.min(max_scale.width).min(max_scale.height).max(1);
        let mut layout = Layout::new(plain.display, scale, plain.has_bars);
        font::make_smooth(&mut layout);
        if font::is_roomy(&layout) && !is_on_help {
            layout.footer_height = caption::height(&self.message, self.explains, &layout);
        }
        layout
    }

    fn message(&self) -> Option<&str> {
        Some(&*self.message).filter(|message| !message.is_empty())
    }

    fn velocity(&self) -> Option<&str> {
        self.velocity.as_ref()?.split(' ').next()
    }

    fn write<D: ColorDisplay>(
        painter: &mut Painter<'_, D>,
        text: &str,
        top_left: Point,
        pen: Pen,
    ) -> Result<(), D::Error> {
        font::write(painter, text, top_left, pen)
    }

    fn help_paragraphs(&self, context: &HelpContext<'_>, say: &mut dyn FnMut(Paragraph<'_>)) {
        help::help_paragraphs(context, say);
    }

    fn draw_help_line<D: ColorDisplay>(
        line: &HelpLine<'_>,
        context: &HelpContext<'_>,
        painter: &mut Painter<'_, D>,
    ) -> Result<(), D::Error> {
        help::draw_help_line(line, context, painter)
    }
}
