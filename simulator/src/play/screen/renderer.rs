//! The stage of a window, a page and a picture.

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

pub struct DesktopRenderer {
    pub explains: bool,
    pub(crate) message: String,
    pub(crate) scale: u32,
    /// As the grid was last drawn.
    pub layout: Layout,
    /// In a terminal, the characters that the help has.
    pub(crate) text_page: Option<Rectangle>,
    /// The age at which the grid on show has settled, if it has.
    pub(crate) settled: Option<u64>,
    velocity: Option<String>,
    /// Then it adds nothing, so that the pixels are the board's.
    is_board: bool,
    pub camera: Camera,
    shown: GridRenderer<HeapStorage>,
}

impl DesktopRenderer {
    pub(crate) fn new(options: &Options) -> Self {
        Self {
            explains: options.explain,
            message: String::new(),
            scale: 1,
            layout: Layout::new(Rectangle::zero(), 1, false),
            text_page: None,
            settled: None,
            velocity: None,
            is_board: options.board.is_some(),
            camera: Camera::default(),
            shown: GridRenderer::EMPTY,
        }
    }

    /// The view of the next picture, and where its first cell is among the world's.
    pub(crate) fn aim(&mut self, world: &Timeline, layout: &Layout) -> (Viewport, Point) {
        (self.layout, self.velocity) = (*layout, world.current.world.velocity());
        self.camera.debris = world.settled().and_then(Ash::debris);
        self.camera.aim(&world.current.world, layout, self.text_page.is_some())
    }

    pub(crate) fn move_view(&mut self, steer: ViewCommand) {
        self.camera.pending.push(steer);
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
        let (view, offset) = self.aim(world, &layout);
        let has_caption = layout.footer_height > 0;
        if self.shown.prepare(&view, is_blank, painter)? && has_caption {
            caption::draw(
                &state,
                &caption::facts(&state, self.settled),
                &view,
                &self.message,
                self.explains,
                painter,
            )?;
        }
        if has_caption && self.explains && explain::is_legible(&view) {
            return explain::draw(&state, &view, offset, painter);
        }
        self.shown.update([state.cells, state.previous], &view, offset, painter)
    }

    fn adjust_layout(&self, plain: Layout, is_on_help: bool) -> Layout {
        if let Some(page) = self.text_page {
            return Layout {
                glyph: Size::new(1, 1),
                line_height: 1,
                ..Layout::new(page, 1, false)
            };
        } else if self.is_board {
            return plain;
        }
        let room = plain.display.size.component_div(MIN_SCREEN_SIZE);
        let scale = self.scale.min(room.width).min(room.height).max(1);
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
