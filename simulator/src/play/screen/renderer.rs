//! [`DesktopRenderer`]: draws the grid and its caption for a window, a web page or a picture file.

use embedded_graphics::{prelude::*, primitives::Rectangle};
use life_core::internal::{
    ColorDisplay, GridRenderer, HelpContext, HelpLine, Layout, MIN_SCREEN_SIZE, Painter, Paragraph,
    Pen, Playable, RainbowColors, Renderer, Viewport,
};

use super::{
    camera::{Camera, ViewCommand},
    caption::{self, Caption},
    explain, font, help,
    viewport::snapped_to_characters,
    visible::VisibleCells,
};
use crate::{kernel::HeapStorage, plane::Plane, play::timeline::Timeline, setup::Options};

/// The text columns that the help's table of keys needs. The bars are never narrowed below this.
const MIN_BAR_COLUMNS: u32 = 80;

/// What the session tells the renderer, beyond the world. A change repaints the whole screen.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Presentation {
    pub caption: Caption,
    /// The sentence that says how to get back to the pattern after panning.
    pub way_back: &'static str,
    /// The sentences that say where the grid came from, and how to change it.
    pub source: String,
    /// How many times text and spacing are magnified.
    pub scale: u32,
    /// The size of the grid, if it has edges and is shown whole at first.
    pub whole_grid: Option<Size>,
}

/// What the renderer must know of a terminal.
#[derive(Clone, Copy)]
pub struct TerminalScreen {
    /// The characters that the help may fill.
    pub help_area: Rectangle,
    pub has_colors: bool,
}

/// The desktop's [`Renderer`]. The core draws the status line and the buttons, and calls on this
/// for everything between them.
pub struct DesktopRenderer {
    /// Whether each cell shows its number of live neighbours, and what is about to happen to it.
    pub explains: bool,
    pub(crate) presentation: Presentation,
    /// The layout in which the grid was last drawn.
    pub layout: Layout,
    /// Set if the game is played in a terminal.
    pub(crate) terminal: Option<TerminalScreen>,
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
            presentation: Presentation { scale: 1, ..Presentation::default() },
            layout: Layout::new(Rectangle::zero(), 1, false),
            terminal: None,
            velocity: None,
            is_board: options.board.is_some(),
            camera: Camera::default(),
            grid_renderer: GridRenderer::EMPTY,
        }
    }

    /// Moves the camera for the next picture, and returns what that picture shows.
    pub(crate) fn update_view(&mut self, world: &Timeline, layout: &Layout) -> VisibleCells {
        (self.layout, self.velocity) = (*layout, world.current.world.velocity());
        let (mut view, offset) = self.camera.update(world, layout, self.terminal.is_some());
        if self.terminal.is_some() {
            view = snapped_to_characters(view);
        }
        match world.current.world.plane().and_then(Plane::sparse) {
            Some(ash) => VisibleCells::computed(ash, world.state().age, view, self.camera.origin),
            None => VisibleCells::on_grid(view, offset),
        }
    }

    /// Returns how to get back to the pattern, if the view was panned when it was last updated.
    pub(crate) fn way_back(&self) -> Option<&'static str> {
        self.camera.is_panned().then_some(self.presentation.way_back)
    }

    /// Returns the margin for the text and the buttons. They line up with the sides of a grid that is
    /// shown whole, unless that grid is too narrow.
    fn side_margin(&self, layout: Layout) -> u32 {
        // With no buttons there is no gap around the grid, but the text still needs one.
        let min_margin = if layout.has_bars { layout.gap() } else { layout.glyph.width };
        let Some(grid) = self.presentation.whole_grid else { return min_margin };
        // Messages come and go, and must not move the buttons.
        let footer_height = caption::height(&Caption::default(), false, &layout);
        let pixels = Viewport::whole(grid, &Layout { footer_height, ..layout }).pixels();
        let min_width = (MIN_BAR_COLUMNS * layout.glyph.width).max(layout.display.size.width / 2);
        let margin = (layout.display.size.width.saturating_sub(pixels.size.width)) / 2;
        if pixels.size.width >= min_width { margin.max(min_margin) } else { min_margin }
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
        let layout = painter.layout;
        let visible = self.update_view(world, &layout);
        let (state, view, offset) = (visible.state(world), visible.view, visible.offset);
        let has_caption = layout.footer_height > 0;
        let has_repainted = self.grid_renderer.prepare(&view, is_blank, painter)?;
        if has_repainted && has_caption {
            let caption = &self.presentation.caption;
            caption::draw(caption, self.way_back(), state.rule, &view, self.explains, painter)?;
        }
        if has_caption && self.explains && explain::is_legible(&view) {
            return explain::draw(&state, &view, offset, painter);
        }
        if let Some(hues) = world.hues() {
            let colors = RainbowColors::new(state.cells, hues, painter.palette);
            return self.grid_renderer.update_rainbow(&colors, &view, offset, painter);
        }
        self.grid_renderer.update([state.cells, state.previous], &view, offset, painter)
    }

    fn adjust_layout(&self, plain: Layout, is_on_help: bool) -> Layout {
        if let Some(TerminalScreen { help_area, .. }) = self.terminal {
            return Layout {
                glyph: Size::new(1, 1),
                line_height: 1,
                ..Layout::new(help_area, 1, false)
            };
        } else if self.is_board {
            return plain;
        }
        // Magnification must leave room for the status line and the buttons.
        let max_scale = plain.display.size.component_div(MIN_SCREEN_SIZE);
        let scale = self.presentation.scale.min(max_scale.width).min(max_scale.height).max(1);
        let mut layout = Layout::new(plain.display, scale, plain.has_bars);
        font::make_smooth(&mut layout);
        if !font::is_roomy(&layout) {
            return layout;
        }
        layout.side_margin = Some(self.side_margin(layout));
        if !is_on_help {
            layout.footer_height =
                caption::height(&self.presentation.caption, self.explains, &layout);
        } else if !help::fits_on_one_page(&layout) {
            font::make_smaller(&mut layout);
        }
        layout
    }

    fn message(&self) -> Option<&str> {
        Some(&*self.presentation.caption.message).filter(|message| !message.is_empty())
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
        help::help_paragraphs(context, &self.presentation.source, self.terminal, say);
    }

    fn draw_help_line<D: ColorDisplay>(
        line: &HelpLine<'_>,
        context: &HelpContext<'_>,
        painter: &mut Painter<'_, D>,
    ) -> Result<(), D::Error> {
        help::draw_help_line(line, context, painter)
    }
}
