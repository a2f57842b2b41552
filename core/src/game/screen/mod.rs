//! The screen: a status line, the grid or the help, and three buttons.
//!
//! Each draw describes the wanted picture as a small [`Scene`], compares that with the last one,
//! and paints only the parts that differ.

mod alert;
mod buttons;
mod camera;
mod desktop;
mod face;
mod help;
mod help_text;
mod layout;
mod painter;
mod palette;
mod pointer;
mod shown;
mod sight;
mod status;
mod view;
mod words;

use embedded_graphics::{pixelcolor::raw::RawData, prelude::*, primitives::Rectangle};

use self::{
    buttons::{Look, Touch},
    camera::Camera,
    desktop::{caption, explain},
    face::HAS_DESKTOP,
    layout::{BUTTONS, Layout},
    painter::{Display, Painter},
    palette::Palette,
    pointer::{Gesture, Hand},
    status::{Message, Status},
    view::View,
    words::MOST_COLUMNS,
};
pub(crate) use self::{camera::framed, layout::grid_area_size, shown::Shown, sight::Sight};
pub use self::{pointer::Pointer, view::picture_size};
use crate::{
    game::keys::Button,
    game::play::{Mode, Play},
    game::settings::{Controls, Settings},
    game::speed::Speed,
    grid::lazy::Fresh,
    grid::rule::{Edges, Rule},
    grid::storage::Storage,
};

/// An alert hides so many generations of each new grid. A board with no keys must still play.
const ALERT_AGES: u64 = 3;

const MOST_MESSAGE_BYTES: usize = if HAS_DESKTOP { 400 } else { 0 };

/// All that decides the picture.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Scene {
    layout: Layout,
    is_monochrome: bool,
    middle: Middle,
    /// What the caption and the help tell of, and whether the cells explain themselves.
    facts: (Rule, Edges, bool),
    buttons: [Look; BUTTONS.len()],
    revision: u64,
    mode: Mode,
    speed: Speed,
    notice: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Middle {
    Grid(View),
    Help {
        page: usize,
        pages: usize,
    },
    /// Stands for a notice, where there is no room for its words.
    Alert,
}

#[derive(Clone)]
pub(crate) struct Screen {
    /// For the display of the last draw.
    layout: Layout,
    is_monochrome: bool,
    wanted_scale: u32,
    camera: Camera,
    hand: Hand,
    notice: Option<&'static str>,
    message: heapless::String<MOST_MESSAGE_BYTES>,
    /// What the display shows, if that is known.
    scene: Option<Scene>,
    status: Status,
}

impl Fresh for Screen {
    const FRESH: &Self = &Self {
        layout: Layout::SMALLEST,
        is_monochrome: false,
        wanted_scale: 1,
        camera: Camera::WHOLE,
        hand: Hand::AWAY,
        notice: None,
        message: heapless::String::new(),
        scene: None,
        status: Status::BLANK,
    };
}

impl Screen {
    /// Forgets the last game, but not the display or the pointer.
    pub fn begin(&mut self) {
        (self.camera, self.notice, self.scene) = (Camera::WHOLE, None, None);
    }

    pub fn show_notice(&mut self, notice: &'static str) {
        self.notice = Some(notice);
    }

    #[cfg(feature = "desktop")]
    pub fn show_message(&mut self, message: &str) {
        let mut plain = heapless::String::new();
        let _ = words::plain(message).try_for_each(|c| plain.push(c));
        if plain != self.message {
            (self.message, self.scene) = (plain, None);
        }
    }

    pub fn set_scale(&mut self, scale: u32) {
        self.wanted_scale = scale;
    }

    pub fn invalidate(&mut self) {
        self.scene = None;
    }

    pub fn help_pages(&self, sight: &Sight<'_>) -> usize {
        let layout = self.layout_for(self.layout.display, sight.play, true);
        if layout.is_small() { 0 } else { help::pages(sight, &layout, &self.palette(sight.play)) }
    }

    /// Does the screen's part of a press, which `play` has already acted on.
    pub fn follow_press(&mut self, button: Button, sight: &Sight<'_>) {
        let middle = self.layout.middle();
        let Point { x: across, y: down } = Point::zero() + middle.size / 4;
        match button {
            Button::Fit => self.camera = Camera::WHOLE,
            _ if !HAS_DESKTOP => {}
            Button::Follow if can_steer(sight.play) => self.camera = Camera::FOLLOWING,
            Button::ZoomIn | Button::ZoomOut => {
                self.steer(
                    Gesture::Zoom { closer: button == Button::ZoomIn, at: middle.center() },
                    sight,
                );
            }
            Button::PanLeft => self.steer(Gesture::Drag(Point::new(across, 0)), sight),
            Button::PanRight => self.steer(Gesture::Drag(Point::new(-across, 0)), sight),
            Button::PanUp => self.steer(Gesture::Drag(Point::new(0, down)), sight),
            Button::PanDown => self.steer(Gesture::Drag(Point::new(0, -down)), sight),
            _ => {}
        }
        if matches!(sight.play.mode(), Mode::Running | Mode::Paused) {
            self.notice = None;
        }
    }

    /// Follows the pointer, and returns the button that it has pressed, if any.
    pub fn point(&mut self, pointer: Pointer, sight: &Sight<'_>) -> Option<Button> {
        match self.hand.follow(pointer, &self.layout)? {
            Gesture::Press(button) => return Some(button),
            gesture => self.steer(gesture, sight),
        }
        None
    }

    fn steer(&mut self, gesture: Gesture, sight: &Sight<'_>) {
        if can_steer(sight.play) {
            self.camera.steer(sight, &self.layout, |view| match gesture {
                Gesture::Press(_) => view,
                Gesture::Drag(by) => view.panned(by),
                Gesture::Zoom { closer, at } => view.zoomed(closer, at, &self.layout),
            });
        }
    }

    // Out of line, its locals are not on a small chip's stack during the step.
    #[inline(never)]
    pub fn draw<D: Display>(
        &mut self,
        sight: &Sight<'_>,
        shown: &mut Shown<impl Storage>,
        display: &mut D,
    ) -> Result<bool, D::Error> {
        let controls = sight.play.settings.controls;
        self.is_monochrome = <D::Color as PixelColor>::Raw::BITS_PER_PIXEL == 1;
        self.lay_out(display.bounding_box(), sight.play);
        let scene = self.scene(sight);
        if self.scene == Some(scene) {
            return Ok(false);
        }
        // Until the last stroke has succeeded, nothing is known of the display.
        let last = self.scene.take();
        let last =
            last.filter(|s| (s.layout, s.is_monochrome) == (scene.layout, scene.is_monochrome));
        let palette = &self.palette(sight.play);
        let painter = &mut Painter { display, layout: self.layout, palette };
        let kept = last.filter(|last| (last.middle, last.facts) == (scene.middle, scene.facts));
        if last.is_none() {
            painter.fill(self.layout.display, palette.page)?;
            self.status = Status::BLANK;
        } else if kept.is_none() {
            painter.fill(self.layout.middle(), palette.page)?;
        }
        match scene.middle {
            Middle::Help { page, .. } if kept.is_none() => help::draw(page, sight, painter)?,
            Middle::Alert if kept.is_none() => alert::draw(painter)?,
            Middle::Grid(view) if kept.is_none_or(|kept| kept.revision != scene.revision) => {
                if kept.is_none() {
                    shown.draw_empty(&view, painter)?;
                }
                let has_caption = HAS_DESKTOP && self.layout.caption_lines > 0;
                if has_caption && kept.is_none() {
                    painter.fill(self.layout.caption(), palette.page)?;
                    caption::draw(sight, &view, &self.message, painter)?;
                }
                if has_caption && sight.play.explains && explain::is_legible(&view) {
                    explain::draw(sight, &view, painter)?;
                } else {
                    shown.draw(sight, &view, painter)?;
                }
            }
            _ => {}
        }
        if self.layout.has_bars {
            self.status.draw(&self.message(&scene, sight), painter)?;
            for (index, look) in scene.buttons.into_iter().enumerate() {
                if last.is_none_or(|last| last.buttons[index] != look) {
                    buttons::draw(index, look, controls, painter)?;
                }
            }
        }
        self.scene = Some(scene);
        Ok(true)
    }

    fn layout_for(&self, display: Rectangle, play: &Play, is_on_help: bool) -> Layout {
        let Settings { controls, grid_only, .. } = play.settings;
        let has_words = is_on_help || self.notice.is_some() || !self.message.is_empty();
        let wants_bars = controls != Controls::Hidden && (has_words || !grid_only);
        let is_desktop = matches!(controls, Controls::Desktop | Controls::Hidden);
        let mut layout =
            Layout::new(display, self.wanted_scale, wants_bars, is_desktop && !self.is_monochrome);
        if layout.has_smooth_text() && !is_on_help {
            let message_lines = caption::message_lines(&self.message, &layout).count() as u32;
            layout.caption_lines = message_lines + u32::from(layout.has_bars || play.explains);
        }
        layout
    }

    fn lay_out(&mut self, display: Rectangle, play: &Play) {
        let layout = self.layout_for(display, play, play.help_page.is_some());
        if layout != self.layout {
            self.camera.move_to(&layout);
            self.layout = layout;
        }
    }

    fn scene(&mut self, sight: &Sight<'_>) -> Scene {
        let play = sight.play;
        let middle = match play.help_page {
            Some(page) if !self.layout.is_small() => {
                // The display may have grown since the page was turned.
                let pages = self.help_pages(sight);
                Middle::Help { page: page.min(pages - 1), pages }
            }
            _ if self.layout.is_small() && self.notice.is_some() && sight.age < ALERT_AGES => {
                Middle::Alert
            }
            _ => Middle::Grid(self.camera.view(sight, &self.layout)),
        };
        // A board has no pointer, so its simulation shows no trace of one.
        let touch = |button| match play.settings.controls {
            Controls::Abxy => Touch::None,
            _ => self.hand.touch(button, &self.layout),
        };
        let is_running = play.mode() == Mode::Running;
        Scene {
            layout: self.layout,
            is_monochrome: self.is_monochrome,
            middle,
            facts: (sight.rule, sight.edges, play.explains),
            buttons: BUTTONS.map(|button| Look::of(button, touch(button), is_running)),
            revision: play.revision,
            mode: play.mode(),
            speed: play.speed,
            notice: self.notice,
        }
    }

    fn message(&self, scene: &Scene, sight: &Sight<'_>) -> Message {
        let (_, columns) = self.layout.text_columns(self.layout.status(), MOST_COLUMNS);
        let controls = sight.play.settings.controls;
        match (scene.middle, self.notice) {
            (Middle::Help { page, pages }, _) => Message::help(page, pages, controls),
            (_, Some(notice)) => Message::notice(notice),
            _ if HAS_DESKTOP && !self.message.is_empty() && self.layout.caption_lines == 0 => {
                Message::notice(&self.message)
            }
            (_, None) => Message::progress(sight, columns),
        }
    }

    fn palette(&self, play: &Play) -> Palette {
        Palette::of(&play.settings, &self.layout, self.is_monochrome)
    }
}

/// A board's screen always shows the whole grid.
fn can_steer(play: &Play) -> bool {
    !matches!(play.mode(), Mode::Help | Mode::Over) && play.settings.controls != Controls::Abxy
}
