//! The screen: a status line, the grid or the help, and three buttons.

mod alert;
mod buttons;
pub(crate) mod grid_renderer;
pub(crate) mod help;
mod help_text;
pub(crate) mod layout;
pub(crate) mod painter;
pub(crate) mod palette;
pub(crate) mod pointer;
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

/// An alert hides so many generations of each new grid. A board with no keys must still play.
const ALERT_AGES: u64 = 3;

/// All that decides the picture, for one layout and one palette.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Scene {
    middle: Content,
    buttons: [ButtonStyle; BUTTONS.len()],
    revision: u32,
    mode: Mode,
    speed: Speed,
    notice: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Grid,
    Help(usize),
    /// Stands for a notice, where there is no room for its words.
    Alert,
}

#[derive(Clone)]
pub(crate) struct Screen {
    pub notice: Option<&'static str>,
    /// These three are of the last draw.
    layout: Layout,
    depth: ColorDepth,
    pub colors: Option<CellColors>,
    hand: PointerState,
    /// What the display shows, if that is known.
    scene: Option<Scene>,
    status: StatusLine,
}

impl InitialValue for Screen {
    const INITIAL: &Self = &Self {
        notice: None,
        layout: Layout::SMALLEST,
        depth: ColorDepth::Full,
        colors: None,
        hand: PointerState::AWAY,
        scene: None,
        status: StatusLine::BLANK,
    };
}

impl Screen {
    pub fn invalidate(&mut self) {
        self.scene = None;
    }

    pub fn is_small(&self) -> bool {
        self.layout.is_small()
    }

    /// Follows the pointer, and returns the button that it has pressed, if any.
    pub fn point(&mut self, pointer: Pointer) -> Option<Button> {
        self.hand.follow(pointer, &self.layout)
    }

    pub fn help_pages<W: Playable>(
        &self,
        play: &PlayState,
        world: &W,
        renderer: &impl Renderer<W>,
    ) -> usize {
        if self.is_small() { 0 } else { self.typeset(play, world, renderer, &mut |_, _| ()) }
    }

    // Out of line, its locals are not on a small chip's stack during the step.
    #[inline(never)]
    pub fn draw<W: Playable, S: Renderer<W>, D: ColorDisplay>(
        &mut self,
        play: &PlayState,
        world: &W,
        renderer: &mut S,
        display: &mut D,
    ) -> Result<bool, D::Error> {
        let layout =
            self.layout_for(display.bounding_box(), play, renderer, play.help_page.is_some());
        let depth = ColorDepth::new::<D::Color>(play.settings.theme());
        let colors = world.item_options().colors.or(play.settings.cell_colors);
        let look = (layout, depth, colors);
        // Until the last stroke has succeeded, nothing is known of the display.
        let last = self.scene.take().filter(|_| look == (self.layout, self.depth, self.colors));
        (self.layout, self.depth, self.colors) = look;
        let pages = play.help_page.map_or(0, |_| self.help_pages(play, world, renderer));
        let scene = self.scene(play, world, pages);
        if last == Some(scene) {
            self.scene = last;
            return Ok(false);
        }

        let palette = &Palette::new(&play.settings, colors, &layout, depth);
        let painter = &mut Painter { display, layout, palette, write: S::write };
        let is_blank = last.is_none_or(|last| last.middle != scene.middle);
        if last.is_none() {
            painter.fill(layout.display, palette.background)?;
            self.status = StatusLine::BLANK;
        } else if is_blank {
            painter.fill(layout.content_area(), palette.background)?;
        }
        match scene.middle {
            Content::Grid if is_blank || last.is_some_and(|it| it.revision != scene.revision) => {
                renderer.draw(world, is_blank, painter)?;
            }
            Content::Help(page) if is_blank => {
                let mut result = Ok(());
                self.typeset(play, world, renderer, &mut |line, context| {
                    if line.page == page && result.is_ok() {
                        result = S::draw_help_line(line, context, painter);
                    }
                });
                result?;
            }
            Content::Alert if is_blank => alert::draw(painter)?,
            _ => {}
        }
        if layout.has_bars {
            let controls = play.settings.controls();
            let words = self.notice.or(renderer.message().filter(|_| layout.footer_height == 0));
            let mut message = StatusText::default();
            match (scene.middle, words) {
                (Content::Help(page), _) => message.help(page, pages, controls),
                (_, Some(words)) => message.notice(words),
                _ => message.progress(
                    play,
                    &world.state(),
                    renderer.velocity(),
                    layout.text_columns().1,
                ),
            }
            self.status.draw(&message, painter)?;
            for (index, look) in scene.buttons.into_iter().enumerate() {
                if last.is_none_or(|last| last.buttons[index] != look) {
                    buttons::draw(index, look, controls, painter)?;
                }
            }
        }
        self.scene = Some(scene);
        Ok(true)
    }

    fn layout_for<W>(
        &self,
        display: Rectangle,
        play: &PlayState,
        renderer: &impl Renderer<W>,
        is_on_help: bool,
    ) -> Layout {
        let (controls, grid_only, led_matrix) =
            (play.settings.controls(), play.settings.grid_only(), play.settings.led_matrix());
        let has_words = is_on_help || self.notice.is_some() || renderer.message().is_some();
        let wants_bars = controls != Controls::Hidden && (has_words || !grid_only);
        let plain = Layout { is_matrix: led_matrix, ..Layout::new(display, 1, wants_bars) };
        renderer.adjust_layout(plain, is_on_help)
    }

    fn scene(&self, play: &PlayState, world: &impl Playable, help_pages: usize) -> Scene {
        let age = || world.state().age;
        let middle = match play.help_page {
            // The display may have grown since the page was turned.
            Some(page) if help_pages > 0 => Content::Help(page.min(help_pages - 1)),
            _ if self.is_small() && self.notice.is_some() && age() < ALERT_AGES => Content::Alert,
            _ => Content::Grid,
        };
        // A board has no pointer, so its simulation shows no trace of one.
        let touch = |button| match play.settings.controls() {
            Controls::Abxy => PointerContact::None,
            _ => self.hand.touch(button),
        };
        Scene {
            middle,
            buttons: BUTTONS.map(|button| {
                ButtonStyle::new(button, touch(button), play.is_enabled(world, button))
            }),
            revision: play.revision,
            mode: play.mode(),
            speed: play.settings.speed(),
            notice: self.notice,
        }
    }

    /// Calls `visit` with each line of the help, and returns the number of its pages.
    pub fn typeset<W: Playable>(
        &self,
        play: &PlayState,
        world: &W,
        renderer: &impl Renderer<W>,
        visit: &mut dyn FnMut(&HelpLine<'_>, &HelpContext<'_>),
    ) -> usize {
        let layout = self.layout_for(self.layout.display, play, renderer, true);
        let legend = Palette::new(&play.settings, self.colors, &layout, self.depth).legend;
        let context = HelpContext {
            state: world.state(),
            controls: play.settings.controls(),
            legend,
            layout,
        };
        let set = |breaks_at, visit: &mut dyn FnMut(&HelpLine<'_>, &HelpContext<'_>)| {
            let mut typesetter = Typesetter::new(&layout, breaks_at);
            renderer.help_paragraphs(&context, &mut |text| {
                typesetter.set(text, |line| visit(&line, &context))
            });
            (typesetter.page + 1, typesetter.split)
        };
        // The last section starts a page rather than leave a few rows there, if that adds no page.
        let (pages, split) = set(None, &mut |_, _| ());
        set(split.filter(|_| set(split, &mut |_, _| ()).0 == pages), visit).0
    }
}
