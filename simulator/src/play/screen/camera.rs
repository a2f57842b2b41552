//! [`Camera`]: chooses which part of the world the screen shows.
//!
//! The camera shows everything, follows the action, or stays where the player has panned it. A
//! [`Viewport`] needs a grid of a finite size, so with no edges the camera uses a *virtual grid*: a
//! large square of the plane, which it moves along with the cells that it follows. The box around
//! those cells is its *subject*.
//!
//! A view's [`Zoom`] draws `cells` cells in `pitch` pixels, along each side. At least one of the two
//! numbers is 1: either a cell is several pixels wide, or a pixel stands for several cells.

use std::mem::take;

use embedded_graphics::{prelude::*, primitives::Rectangle};
use life_core::{
    grid::DEFAULT_SIZE,
    internal::{Layout, Playable, Viewport, Zoom},
};

use super::{
    subject::{action_bounds, widest_bounds},
    viewport::{
        centered_on, fitted_to, is_zoomed_in, panned, pixels_of, shows_all, snapped_to_characters,
        zoomed,
    },
};
use crate::{
    plane::{Bounds, Position},
    play::timeline::Timeline,
    setup::AnyWorld,
};

/// The size of the virtual grid, over which the player can pan. It is four times the largest real
/// grid, so that its sides stay out of a wide window that shows such a grid whole.
const VIRTUAL_GRID: Size = Size::new_equal(1 << 16);

/// Cells that are this far from the virtual grid cannot be visible, so a greater distance is cut to
/// this one, which leaves room in an `i32`.
const MAX_OFFSET: i64 = 1 << 20;

/// A fitted view stays still until its subject leaves it, or could be shown this many times larger.
const REFIT_FACTOR: f64 = 2.0;

/// A change of view that the player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewCommand {
    /// Show the whole grid or, with no edges, all the live cells.
    Fit,
    /// Fit the live cells, apart from escaping ships, and keep them in view until the player pans.
    Follow,
    /// Zoom in (if `closer`) or out by one notch, about the pixel `at` or else about the middle.
    Zoom { closer: bool, at: Option<Point> },
    /// Move the grid by this many pixels.
    Drag(Point),
    /// Look this many quarters of the view further to the right, and down.
    Pan(i32, i32),
}

/// What decides where the camera points.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Mode {
    /// The whole grid or, with no edges, all the live cells.
    #[default]
    Everything,
    /// The live cells, apart from escaping ships.
    Action,
    /// The player has panned, and the camera stays there.
    Panned,
}

/// The state of the view.
#[derive(Default)]
pub struct Camera {
    /// Commands wait here until the next picture, because only then is its layout known.
    pub(super) pending: Vec<ViewCommand>,
    mode: Mode,
    /// Whether the player has zoomed or panned, so that the camera must keep the scale.
    keeps_zoom: bool,
    /// The current view, or `None` if it is the whole grid or has yet to be fitted.
    view: Option<Viewport>,
    /// With no edges, where the virtual grid's top left corner is on the plane.
    pub(super) origin: Position,
    /// The zoom of the last picture.
    pub zoom: Zoom,
    /// Whether the last picture could be zoomed in further.
    pub can_zoom_in: bool,
    /// Whether the last picture could be zoomed out further.
    pub can_zoom_out: bool,
}

impl Camera {
    /// Returns whether the view is what [`ViewCommand::Follow`] would make it.
    pub fn is_fitted_to_action(&self) -> bool {
        self.mode == Mode::Action && !self.keeps_zoom
    }

    /// Returns whether the player has panned, so that the view follows nothing.
    pub fn is_panned(&self) -> bool {
        self.mode == Mode::Panned
    }

    /// Carries out the pending commands. Returns the view for the next picture, and where the
    /// view's first cell is among the world's cells.
    pub(super) fn update(
        &mut self,
        timeline: &Timeline,
        layout: &Layout,
        is_terminal: bool,
    ) -> (Viewport, Point) {
        self.adapt_to_window(layout);
        for command in take(&mut self.pending) {
            self.apply(command, timeline, layout, is_terminal);
        }
        let view = self.current_view(timeline, layout);
        self.can_zoom_in = zoomed(view, true, view.window.center(), layout).zoom != view.zoom;
        self.zoom = view.zoom;
        self.can_zoom_out = is_zoomed_in(&view, layout);
        let offset = match timeline.current.world.plane() {
            Some(plane) => relative_to(self.origin, plane.origin()),
            None => Point::zero(),
        };
        (view, offset)
    }

    /// If the window has been resized, keeps the player's view centred on the same cell. Any other
    /// view is dropped, so that it is fitted again.
    fn adapt_to_window(&mut self, layout: &Layout) {
        let window = layout.content_area();
        if let Some(old) = self.view.filter(|view| view.window != window) {
            let view = panned(Viewport { window, ..old }, window.center() - old.window.center());
            if self.keeps_zoom && is_zoomed_in(&view, layout) {
                self.view = Some(view);
            } else {
                self.refit(if self.is_panned() { Mode::Everything } else { self.mode });
            }
        }
    }

    fn refit(&mut self, mode: Mode) {
        (self.mode, self.keeps_zoom, self.view) = (mode, false, None);
    }

    fn apply(
        &mut self,
        command: ViewCommand,
        timeline: &Timeline,
        layout: &Layout,
        is_terminal: bool,
    ) {
        let view = self.current_view(timeline, layout);
        match command {
            ViewCommand::Fit => self.refit(Mode::Everything),
            ViewCommand::Follow => self.refit(Mode::Action),
            ViewCommand::Zoom { closer, at } => {
                let zoom = if is_terminal { zoomed_in_terminal } else { zoomed };
                let zoomed = zoom(view, closer, at.unwrap_or(view.window.center()), layout);
                self.set_zoomed_view(zoomed, &timeline.current.world, layout);
            }
            ViewCommand::Drag(by) => self.pan(view, by, layout),
            ViewCommand::Pan(right, down) => {
                let quarter = Point::zero() + view.window.size / 4;
                self.pan(view, quarter.component_mul(-Point::new(right, down)), layout);
            }
        }
    }

    fn set_zoomed_view(&mut self, view: Viewport, world: &AnyWorld, layout: &Layout) {
        if is_zoomed_in(&view, layout) {
            (self.view, self.keeps_zoom) = (Some(view), true);
        } else if world.plane().is_none() {
            // Zooming out ends at the whole grid. With no edges there is none, so the view stays.
            if self.mode == Mode::Action {
                (self.view, self.keeps_zoom) = (Some(Viewport::whole(view.grid, layout)), true);
            } else {
                self.refit(Mode::Everything);
            }
        }
    }

    fn pan(&mut self, view: Viewport, by: Point, layout: &Layout) {
        if is_zoomed_in(&view, layout) {
            (self.mode, self.keeps_zoom, self.view) = (Mode::Panned, true, Some(panned(view, by)));
        }
    }

    fn current_view(&mut self, timeline: &Timeline, layout: &Layout) -> Viewport {
        let world = &timeline.current.world;
        match self.mode {
            Mode::Action => self.follow(action_bounds(timeline), world, layout),
            Mode::Everything if world.plane().is_some() => {
                self.follow(widest_bounds(timeline), world, layout);
            }
            Mode::Everything | Mode::Panned => {}
        }
        self.view.unwrap_or_else(|| Viewport::whole(world.state().cells.size(), layout))
    }

    /// Moves the view to `subject`, unless it shows that well enough already. With no subject, an
    /// existing view stays.
    fn follow(&mut self, subject: Option<Bounds>, world: &AnyWorld, layout: &Layout) {
        let (mut fitted, mut origin) = fitted_view(subject, with_margin, world, layout);
        let has_room_for_grid_lines = fitted.zoom.is_lined();
        if self.mode == Mode::Action && !has_room_for_grid_lines {
            // Cells are a whole number of pixels wide, so here the usual margin could shrink them from
            // two pixels to one. A margin of two cells is used instead.
            (fitted, origin) =
                fitted_view(subject, |size| size + Size::new_equal(4), world, layout);
        }
        let new_view = match (self.view, subject) {
            (None, _) => fitted,
            (Some(_), None) => return,
            (Some(view), Some(subject)) if self.keeps_zoom => {
                if !has_strayed(&view, to_rectangle(subject, self.origin)) {
                    return;
                }
                centered_on(view, to_rectangle(subject, origin).center())
            }
            (Some(view), Some(subject)) => {
                let is_large_enough =
                    pixels_per_cell(fitted.zoom) < REFIT_FACTOR * pixels_per_cell(view.zoom);
                if is_large_enough && shows_all(&view, to_rectangle(subject, self.origin)) {
                    return;
                }
                fitted
            }
        };
        (self.view, self.origin) = (Some(new_view), origin);
    }
}

/// Returns whether `subject` has moved out of a view whose scale the player has chosen.
fn has_strayed(view: &Viewport, subject: Rectangle) -> bool {
    let (pixels, window) = (pixels_of(view, subject), view.window);
    // The spare cells keep a subject that only just fits from moving the view in every generation.
    let needed = pixels.size + Size::new_equal(4 * view.zoom.pitch);
    if needed.width <= window.size.width && needed.height <= window.size.height {
        return !shows_all(view, subject);
    }
    // The player has zoomed in on a part, and any part will do.
    let middle = Rectangle::with_center(window.center(), window.size / 2);
    middle.intersection(&pixels).is_zero_sized()
}

/// Returns the view that best shows `subject`, enlarged by `add_margin`, and where that view puts the
/// virtual grid if there is one.
fn fitted_view(
    subject: Option<Bounds>,
    add_margin: fn(Size) -> Size,
    world: &AnyWorld,
    layout: &Layout,
) -> (Viewport, Position) {
    let grid_origin = world.plane().map_or([0; 2], |plane| plane.origin());
    let corner = subject.map_or(grid_origin, |subject| [subject.left, subject.top]);
    // These two are relative to that corner.
    let cells = subject.map_or(Rectangle::zero(), |subject| to_rectangle(subject, corner));
    let frame = Rectangle::with_center(cells.center(), add_margin(cells.size));
    if world.plane().is_some() {
        let centered = Rectangle::new(Point::zero() + (VIRTUAL_GRID - frame.size) / 2, frame.size);
        let Point { x, y } = frame.top_left - centered.top_left;
        let origin = [corner[0].wrapping_add(x.into()), corner[1].wrapping_add(y.into())];
        return (fitted_to(centered, VIRTUAL_GRID, layout), origin);
    }
    let grid = Rectangle::new(Point::zero(), world.state().cells.size());
    let view = fitted_to(
        frame.translate(relative_to(corner, [0; 2])).intersection(&grid),
        grid.size,
        layout,
    );
    let is_worth_zooming = subject.is_some() && is_zoomed_in(&view, layout);
    (if is_worth_zooming { view } else { Viewport::whole(grid.size, layout) }, [0; 2])
}

fn pixels_per_cell(zoom: Zoom) -> f64 {
    f64::from(zoom.pitch) / f64::from(zoom.cells)
}

/// Returns `position` minus `origin`, cut to at most [`MAX_OFFSET`] on each axis.
fn relative_to(position: Position, origin: Position) -> Point {
    let difference =
        |axis: usize| position[axis].wrapping_sub(origin[axis]).clamp(-MAX_OFFSET, MAX_OFFSET);
    Point::new(difference(0) as i32, difference(1) as i32)
}

/// Returns where `bounds` are on a grid whose top left corner is at `origin`.
fn to_rectangle(bounds: Bounds, origin: Position) -> Rectangle {
    let top_left = relative_to([bounds.left, bounds.top], origin);
    Rectangle::with_corners(top_left, relative_to([bounds.right, bounds.bottom], origin))
}

/// Zooms by as many notches as it takes to make a difference in a terminal, which has few cell sizes.
fn zoomed_in_terminal(view: Viewport, closer: bool, at: Point, layout: &Layout) -> Viewport {
    const MAX_NOTCHES: usize = 3;
    let mut candidate = view;
    for _ in 0..MAX_NOTCHES {
        candidate = zoomed(candidate, closer, at, layout);
        if snapped_to_characters(candidate).zoom != snapped_to_characters(view).zoom {
            return candidate;
        }
    }
    view
}

/// Returns how much of the plane to show around live cells that span `size`.
pub(crate) fn with_margin(size: Size) -> Size {
    let margin = 2 + size.width.max(size.height) / 8;
    (size + Size::new_equal(2 * margin)).component_max(DEFAULT_SIZE)
}
