//! The game's screen: a status line at the top, three buttons at the bottom, and between them the
//! content area, which shows the grid or the help.
//!
//! Each draw describes the wanted picture as a small [`Scene`], compares that with the scene of the
//! last draw, and paints only the parts that differ.

mod alert;
mod buttons;
pub(crate) mod grid_renderer;
pub(crate) mod help;
mod help_text;
pub(crate) mod layout;
pub(crate) mod painter;
pub(crate) mod palette;
pub(crate) mod pointer;
pub(crate) mod rainbow;
pub(crate) mod renderer;
pub(crate) mod status;
pub(crate) mod viewport;

use embedded_graphics::primitives::Rectangle;

use self::{
    buttons::{ButtonStyle, PointerContact},
    help::{HelpContext, HelpLine, Typesetter},
    layout::{BUTTONS, Layout},
    painter::{ColorDisplay, Painter},
    palette::{ColorDepth, Palette},
    pointer::{Pointer, PointerState},
    renderer::Renderer,
    status::{StatusLine, StatusText},
};
use crate::{
    game::{
        keys::Button,
        settings::Controls,
        speed::Speed,
        state::{Mode, PlayState},
    },
    world::{CellColors, Playable},
    zero_init::InitialValue,
};

/// For how many generations an alert hides each new grid. It cannot wait for a press, because the
/// board may have no keys.
const ALERT_GENERATIONS: u64 = 3;

/// A callback for each line of the help.
type HelpVisitor<'a> = &'a mut dyn FnMut(&HelpLine<'_>, &HelpContext<'_>);

/// Everything that decides the picture, as long as the layout and the colours stay the same.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Scene {
    content: Content,
    buttons: [ButtonStyle; BUTTONS.len()],
    /// A counter that changes whenever the cells may have changed.
    revision: u32,
    mode: Mode,
    speed: Speed,
    notice: Option<&'static str>,
}

/// What the area between the status line and the buttons shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Grid,
    HelpPage(usize),
    /// An exclamation mark, which stands for a notice on a display with no room for text.
    Alert,
}

/// Draws the screen, and remembers what the display shows.
#[derive(Clone)]
pub(crate) struct Screen {
    /// Words that replace the status line until the game is started.
    pub notice: Option<&'static str>,
    /// The layout of the last draw.
    layout: Layout,
    /// How well the display of the last draw tells colours apart.
    depth: ColorDepth,
    /// The colours that replaced the theme's in the last draw.
    pub cell_colors: Option<CellColors>,
    pointer: PointerState,
    /// The scene on the display, or `None` if the next draw must paint everything.
    shown: Option<Scene>,
    status_line: StatusLine,
}

impl InitialValue for Screen {
    const INITIAL: &Self = &Self {
        notice: None,
        layout: Layout::SMALLEST,
        depth: ColorDepth::Full,
        cell_colors: None,
        pointer: PointerState::AWAY,
        shown: None,
        status_line: StatusLine::BLANK,
    };
}

impl Screen {
    /// Makes the next draw paint everything.
    pub fn invalidate(&mut self) {
        self.shown = None;
    }

    /// Whether the display of the last draw has no room for text.
    pub fn is_small(&self) -> bool {
        self.layout.is_small()
    }

    /// Tracks the pointer, and returns the button that it has just clicked, if any.
    pub fn point(&mut self, pointer: Pointer) -> Option<Button> {
        self.pointer.update(pointer, &self.layout)
    }

    pub fn is_pointer_down(&self) -> bool {
        self.pointer.is_down
    }

    /// The number of pages in the help, which is 0 on a display with no room for text.
    pub fn help_pages<W: Playable>(
        &self,
        play: &PlayState,
        world: &W,
        renderer: &impl Renderer<W>,
    ) -> usize {
        if self.is_small() { 0 } else { self.lay_out_help(play, world, renderer, &mut |_, _| ()) }
    }

    /// Paints what has changed since the last draw, and returns whether anything had.
    // Not inlined, so that its locals are not on a small chip's stack while the world steps.
    #[inline(never)]
    pub fn draw<W: Playable, R: Renderer<W>, D: ColorDisplay>(
        &mut self,
        play: &PlayState,
        world: &W,
        renderer: &mut R,
        display: &mut D,
    ) -> Result<bool, D::Error> {
        let is_help_open = play.help_page.is_some();
        let layout = self.layout_for(display.bounding_box(), play, renderer, is_help_open);
        let depth = ColorDepth::new::<D::Color>(play.settings.theme());
        let cell_colors = world.item_options().colors.or(play.settings.cell_colors);
        if (layout, depth, cell_colors) != (self.layout, self.depth, self.cell_colors) {
            (self.layout, self.depth, self.cell_colors) = (layout, depth, cell_colors);
            self.invalidate();
        }

        let help_pages = if is_help_open { self.help_pages(play, world, renderer) } else { 0 };
        let scene = self.scene(play, world, help_pages);
        if self.shown == Some(scene) {
            return Ok(false);
        }
        // `shown` stays `None` if the display fails half-way, so the next draw paints everything.
        let last = self.shown.take();

        let palette = &Palette::new(&play.settings, cell_colors, &layout, depth);
        // The renderer supplies the function that draws text, so a desktop can use smooth fonts.
        let painter = &mut Painter { display, layout, palette, write: R::write };
        let is_new_content = last.is_none_or(|last| last.content != scene.content);
        if last.is_none() {
            painter.fill(layout.display, palette.background)?;
            self.status_line = StatusLine::BLANK;
        } else if is_new_content {
            painter.fill(layout.content_area(), palette.background)?;
        }

        let have_cells_changed = last.is_some_and(|last| last.revision != scene.revision);
        match scene.content {
            Content::Grid if is_new_content || have_cells_changed => {
                renderer.draw(world, is_new_content, painter)?;
            }
            Content::HelpPage(page) if is_new_content => {
                self.draw_help_page(page, play, world, renderer, painter)?;
            }
            Content::Alert if is_new_content => alert::draw(painter)?,
            _ => {}
        }

        if layout.has_bars {
            let controls = play.settings.controls();
            // A large screen has a footer, a line of text under the grid, for the renderer's message.
            let message = renderer.message().filter(|_| layout.footer_height == 0);
            let mut text = StatusText::default();
            match (scene.content, self.notice.or(message)) {
                (Content::HelpPage(page), _) => text.describe_help(page, help_pages, controls),
                (_, Some(notice)) => text.show_notice(notice),
                (_, None) => {
                    let (_, columns) = layout.text_columns();
                    text.describe_game(play, world, renderer.velocity(), columns);
                }
            }
            self.status_line.draw(&text, painter)?;

            for (index, &style) in scene.buttons.iter().enumerate() {
                if last.is_none_or(|last| last.buttons[index] != style) {
                    buttons::draw(index, style, controls, painter)?;
                }
            }
        }
        self.shown = Some(scene);
        Ok(true)
    }

    fn draw_help_page<W: Playable, R: Renderer<W>, D: ColorDisplay>(
        &self,
        page: usize,
        play: &PlayState,
        world: &W,
        renderer: &R,
        painter: &mut Painter<'_, D>,
    ) -> Result<(), D::Error> {
        let mut result = Ok(());
        self.lay_out_help(play, world, renderer, &mut |line, context| {
            if line.page == page && result.is_ok() {
                result = R::draw_help_line(line, context, painter);
            }
        });
        result
    }

    /// Lays the screen out for a display, and lets the renderer adjust the result.
    // Not inlined, because a copy for each caller would take flash.
    #[inline(never)]
    fn layout_for<W>(
        &self,
        display: Rectangle,
        play: &PlayState,
        renderer: &impl Renderer<W>,
        is_help_open: bool,
    ) -> Layout {
        let settings = &play.settings;
        let has_text = is_help_open || self.notice.is_some() || renderer.message().is_some();
        // The bars are the status line above the grid and the row of buttons below it.
        let wants_bars =
            settings.controls() != Controls::Hidden && (has_text || !settings.grid_only());
        let scale = 1;
        let layout =
            Layout { is_matrix: settings.led_matrix(), ..Layout::new(display, scale, wants_bars) };
        renderer.adjust_layout(layout, is_help_open)
    }

    /// Describes the picture that the display should show now.
    fn scene(&self, play: &PlayState, world: &impl Playable, help_pages: usize) -> Scene {
        let needs_alert =
            self.is_small() && self.notice.is_some() && world.state().age < ALERT_GENERATIONS;
        let content = match play.help_page {
            // The help may have fewer pages by now, if the display has grown.
            Some(page) if help_pages > 0 => Content::HelpPage(page.min(help_pages - 1)),
            _ if needs_alert => Content::Alert,
            _ => Content::Grid,
        };
        let style_of = |button| {
            // A board has no pointer, so its simulation does not highlight buttons either.
            let contact = match play.settings.controls() {
                Controls::Abxy => PointerContact::None,
                _ => self.pointer.contact_with(button),
            };
            ButtonStyle::new(button, contact, play.is_enabled(world, button))
        };
        Scene {
            content,
            buttons: BUTTONS.map(style_of),
            revision: play.revision,
            mode: play.mode(),
            speed: play.settings.speed(),
            notice: self.notice,
        }
    }

    /// Breaks the help into lines and pages, and calls `visit` with each line. Returns the number
    /// of pages.
    pub fn lay_out_help<W: Playable>(
        &self,
        play: &PlayState,
        world: &W,
        renderer: &impl Renderer<W>,
        visit: HelpVisitor<'_>,
    ) -> usize {
        let layout = self.layout_for(self.layout.display, play, renderer, true);
        let palette = Palette::new(&play.settings, self.cell_colors, &layout, self.depth);
        let has_hues = world.hues().is_some() && self.cell_colors.is_none();
        let context = HelpContext {
            state: world.state(),
            controls: play.settings.controls(),
            legend: if has_hues { rainbow::LEGEND } else { palette.legend },
            layout,
        };
        let typeset = |new_page_at: Option<usize>, visit: HelpVisitor<'_>| {
            let mut typesetter = Typesetter::new(&layout, new_page_at);
            renderer.help_paragraphs(&context, &mut |paragraph| {
                typesetter.add(paragraph, |line| visit(&line, &context));
            });
            typesetter
        };

        // If the last section is split over two pages, try giving it a page of its own. That is
        // kept only if the help gets no longer.
        let first_try = typeset(None, &mut |_, _| ());
        let second_try = typeset(first_try.split_section, &mut |_, _| ());
        let new_page_at = first_try.split_section.filter(|_| second_try.page == first_try.page);
        typeset(new_page_at, visit).page + 1
    }
}
