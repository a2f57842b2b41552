//! The screen: a status line, the grid or the help, and three buttons.
//!
//! Each draw describes the wanted picture as a small [`Scene`], compares that with the last one,
//! and paints only the parts that differ.

mod buttons;
mod cells;
mod help;
mod help_text;
mod layout;
mod painter;
mod palette;
mod pointer;
mod status;
mod view;

use embedded_graphics::{pixelcolor::raw::RawData, prelude::*, primitives::Rectangle};

pub(crate) use self::layout::grid_area_size;
use self::{
    buttons::{Look, Touch},
    cells::Cells,
    layout::{BUTTONS, Layout},
    painter::{Display, Painter},
    palette::Palette,
    pointer::{Gesture, Hand},
    status::{MOST_COLUMNS, Message, Status},
    view::View,
};
pub use self::{pointer::Pointer, view::picture_size};
use crate::{
    memory::{Memory, OutOfMemory},
    play::{Button, Mode, Motion, Play},
    settings::{Controls, Settings, Speed},
};

/// All that decides the picture.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Scene {
    layout: Layout,
    is_monochrome: bool,
    middle: Middle,
    buttons: [Look; BUTTONS.len()],
    revision: u64,
    mode: Mode,
    speed: Speed,
    notice: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Middle {
    Grid(View),
    Help { page: usize, pages: usize },
}

pub(crate) struct Screen<'a> {
    /// For the display of the last draw.
    layout: Layout,
    is_monochrome: bool,
    wanted_scale: u32,
    view: View,
    hand: Hand,
    notice: Option<&'static str>,
    /// What the display shows, if that is known.
    shown: Option<Scene>,
    cells: Cells<'a>,
    status: Status,
}

impl<'a> Screen<'a> {
    pub fn new(
        grid: Size,
        settings: &Settings,
        memory: &mut Memory<'a>,
    ) -> Result<Self, OutOfMemory> {
        let layout = Layout::new(Rectangle::zero(), 1, settings.controls != Controls::Hidden);
        Ok(Self {
            layout,
            is_monochrome: false,
            wanted_scale: 1,
            view: View::fit(grid, &layout),
            hand: Hand::default(),
            notice: None,
            shown: None,
            cells: Cells::new(grid, memory)?,
            status: Status::BLANK,
        })
    }

    pub fn show_notice(&mut self, notice: &'static str) {
        self.notice = Some(notice);
    }

    pub fn set_scale(&mut self, scale: u32) {
        self.wanted_scale = scale;
    }

    pub fn invalidate(&mut self) {
        self.shown = None;
    }

    pub fn help_pages(&self, play: &Play<'_>) -> usize {
        help::pages(play, &self.layout, self.palette(play))
    }

    /// Does the screen's part of a press, which `play` has already acted on.
    pub fn follow_press(&mut self, button: Button, play: &Play<'_>) {
        if button == Button::Fit {
            self.view = View::fit(play.world.grid().size(), &self.layout);
        }
        if matches!(play.mode, Mode::Grid(Motion::Running | Motion::Paused)) {
            self.notice = None;
        }
    }

    /// Follows the pointer, and returns the button that it has pressed, if any.
    pub fn point(&mut self, pointer: Pointer, play: &Play<'_>) -> Option<Button> {
        let can_move =
            matches!(play.mode, Mode::Grid(_)) && play.settings.controls != Controls::Abxy;
        match self.hand.follow(pointer, &self.layout)? {
            Gesture::Press(button) => return Some(button),
            _ if !can_move => {}
            Gesture::Drag(by) => self.view = self.view.panned(by).or_fit(&self.layout),
            Gesture::Zoom { closer, at } => self.view = self.view.zoomed(closer, at, &self.layout),
        }
        None
    }

    pub fn draw<D: Display>(&mut self, play: &Play<'_>, display: &mut D) -> Result<bool, D::Error> {
        self.is_monochrome = <D::Color as PixelColor>::Raw::BITS_PER_PIXEL == 1;
        self.lay_out(display.bounding_box(), play.world.grid().size());
        let scene = self.scene(play);
        if self.shown == Some(scene) {
            return Ok(false);
        }
        // Until the last stroke has succeeded, nothing is known of the display.
        let shown = self.shown.take();
        let shown =
            shown.filter(|s| (s.layout, s.is_monochrome) == (scene.layout, scene.is_monochrome));
        let mut painter = Painter { display, layout: self.layout, palette: self.palette(play) };
        if shown.is_none() {
            painter.fill(self.layout.display, painter.palette.page)?;
            self.status = Status::BLANK;
        }
        self.draw_middle(&scene, shown.as_ref(), play, &mut painter)?;
        if self.layout.has_bars {
            self.status.draw(&self.message(&scene, play), &mut painter)?;
            for (index, look) in scene.buttons.into_iter().enumerate() {
                if shown.is_none_or(|shown| shown.buttons[index] != look) {
                    buttons::draw(index, look, play.settings.controls, &mut painter)?;
                }
            }
        }
        self.shown = Some(scene);
        Ok(true)
    }

    fn draw_middle<D: Display>(
        &mut self,
        scene: &Scene,
        shown: Option<&Scene>,
        play: &Play<'_>,
        painter: &mut Painter<'_, D>,
    ) -> Result<(), D::Error> {
        let kept = shown.filter(|shown| shown.middle == scene.middle);
        if shown.is_some() && kept.is_none() {
            painter.fill(self.layout.middle(), painter.palette.page)?;
        }
        match (scene.middle, kept) {
            (Middle::Help { page, .. }, None) => help::draw(page, play, painter),
            (Middle::Grid(view), None) => {
                self.cells.draw_empty(&view, painter)?;
                self.cells.draw(&play.world, &view, painter)
            }
            (Middle::Grid(view), Some(kept)) if kept.revision != scene.revision => {
                self.cells.draw(&play.world, &view, painter)
            }
            (_, Some(_)) => Ok(()),
        }
    }

    fn lay_out(&mut self, display: Rectangle, grid: Size) {
        let layout = Layout::new(display, self.wanted_scale, self.layout.has_bars);
        if layout != self.layout {
            let was_fitted = self.view == View::fit(grid, &self.layout);
            self.view =
                if was_fitted { View::fit(grid, &layout) } else { self.view.moved_to(&layout) };
            self.layout = layout;
        }
    }

    fn scene(&self, play: &Play<'_>) -> Scene {
        let middle = match play.mode {
            Mode::Help { page, .. } => {
                // The display may have grown since the page was turned.
                let pages = self.help_pages(play);
                Middle::Help { page: page.min(pages - 1), pages }
            }
            _ => Middle::Grid(self.view),
        };
        // A board has no pointer, so its simulation shows no trace of one.
        let touch = |button| match play.settings.controls {
            Controls::Abxy => Touch::None,
            _ => self.hand.touch(button, &self.layout),
        };
        let is_running = play.mode == Mode::Grid(Motion::Running);
        Scene {
            layout: self.layout,
            is_monochrome: self.is_monochrome,
            middle,
            buttons: BUTTONS.map(|button| Look::of(button, touch(button), is_running)),
            revision: play.revision,
            mode: play.mode,
            speed: play.speed,
            notice: self.notice,
        }
    }

    fn message(&self, scene: &Scene, play: &Play<'_>) -> Message {
        let (_, columns) = self.layout.text_columns(self.layout.status(), MOST_COLUMNS);
        match (scene.middle, self.notice) {
            (Middle::Help { page, pages }, _) => Message::help(page, pages, play.settings.controls),
            (Middle::Grid(_), Some(notice)) => Message::notice(notice),
            (Middle::Grid(_), None) => Message::progress(play, columns),
        }
    }

    fn palette(&self, play: &Play<'_>) -> &'static Palette {
        Palette::of(play.settings.theme, self.is_monochrome)
    }
}
