//! [`Camera`]: chooses which part of the world the screen shows.
//!
//! The camera shows the whole grid, follows the live cells, or stays where the player has put it. A
//! [`Viewport`] needs a grid of a finite size, so with no edges the camera uses a *virtual grid*: a
//! large square of the plane, which it moves along with the cells that it follows.

use std::mem::take;

use embedded_graphics::{prelude::*, primitives::Rectangle};
use life_core::{
    grid::DEFAULT_SIZE,
    internal::{Layout, Playable, Viewport, Zoom},
};

use super::viewport::{fitted_to, is_zoomed_in, panned, shows_all, snapped_to_characters, zoomed};
use crate::{
    plane::{Bounds, Position, translated},
    setup::AnyWorld,
};

/// The size of the virtual grid, over which the player can pan: twice the largest real grid.
const VIRTUAL_GRID: Size = Size::new_equal(1 << 15);

/// A world's cells that are this far from the virtual grid cannot be visible, so a greater distance
/// is cut to this one, which fits an `i32`.
const MAX_OFFSET: i64 = 1 << 20;

/// A following view stays still until the live cells leave it, or could be this many times larger.
const REFIT_FACTOR: u32 = 3;

/// A change of view that the player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewCommand {
    /// Show the whole grid.
    Fit,
    /// Fit the live cells, and keep them in view until the player zooms or pans.
    Follow,
    /// Zoom in (if `closer`) or out by one notch, about the pixel `at` or else about the middle.
    Zoom { closer: bool, at: Option<Point> },
    /// Move the grid by this many pixels.
    Drag(Point),
    /// Look this many quarters of the view further to the right, and down.
    Pan(i32, i32),
}

/// The state of the view.
#[derive(Default)]
pub struct Camera {
    /// Commands wait here until the next picture, because only then is its layout known.
    pub(super) pending: Vec<ViewCommand>,
    /// The current view, or `None` for the whole grid.
    view: Option<Viewport>,
    /// With no edges, where the virtual grid's top left corner is on the plane.
    origin: Position,
    /// Whether the view follows the live cells.
    pub follows: bool,
    /// Once a pattern has settled, the box around what stays in place. Only that is then followed.
    pub(super) debris: Option<Bounds>,
    /// The zoom of the last picture.
    pub zoom: Zoom,
    /// Whether the last picture could be zoomed out, and whether it could be zoomed in.
    pub can_zoom: [bool; 2],
}

impl Camera {
    /// Carries out the pending commands. Returns the view for the next picture, and where the
    /// view's first cell is among the world's cells.
    pub(super) fn update(
        &mut self,
        world: &AnyWorld,
        layout: &Layout,
        is_terminal: bool,
    ) -> (Viewport, Point) {
        self.adapt_to_window(layout);
        for command in take(&mut self.pending) {
            self.apply(command, world, layout, is_terminal);
        }
        let view = self.current_view(world, layout);
        let can_zoom_in = zoomed(view, true, view.window.center(), layout).zoom != view.zoom;
        self.zoom = view.zoom;
        self.can_zoom = [is_zoomed_in(&view, layout), can_zoom_in];
        (view, self.offset(world))
    }

    /// If the window has been resized, keeps the player's view centred on the same cell. Any other
    /// view is dropped, so that it is fitted again.
    fn adapt_to_window(&mut self, layout: &Layout) {
        let window = layout.content_area();
        if let Some(old) = self.view.filter(|view| view.window != window) {
            let view = panned(Viewport { window, ..old }, window.center() - old.window.center());
            self.view = (!self.follows && is_zoomed_in(&view, layout)).then_some(view);
        }
    }

    fn apply(
        &mut self,
        command: ViewCommand,
        world: &AnyWorld,
        layout: &Layout,
        is_terminal: bool,
    ) {
        let view = self.current_view(world, layout);
        self.follows = command == ViewCommand::Follow;
        let moved = match command {
            ViewCommand::Fit | ViewCommand::Follow => {
                self.view = None;
                return;
            }
            ViewCommand::Zoom { closer, at } => {
                let at = at.unwrap_or(view.window.center());
                if is_terminal {
                    zoomed_in_terminal(view, closer, at, layout)
                } else {
                    zoomed(view, closer, at, layout)
                }
            }
            ViewCommand::Drag(by) => panned(view, by),
            ViewCommand::Pan(right, down) => {
                let quarter = Point::zero() + view.window.size / 4;
                panned(view, quarter.component_mul(-Point::new(right, down)))
            }
        };
        self.view = if is_zoomed_in(&moved, layout) {
            Some(moved)
        } else {
            // Zooming out ends at the whole grid. With no edges there is none, so the view stays.
            world.plane().map(|_| view)
        };
    }

    fn current_view(&mut self, world: &AnyWorld, layout: &Layout) -> Viewport {
        // With no edges, the nearest thing to the whole grid is the live cells.
        self.follows |= world.plane().is_some() && self.view.is_none();
        if self.follows {
            self.follow(world, layout);
        }
        self.view.unwrap_or_else(|| Viewport::whole(world.state().cells.size(), layout))
    }

    /// Returns where the view's first cell is among the world's cells.
    fn offset(&self, world: &AnyWorld) -> Point {
        let Some(plane) = world.plane() else { return Point::zero() };
        let offset = translated(self.origin, plane.origin(), -1);
        offset.map(|distance| distance.clamp(-MAX_OFFSET, MAX_OFFSET) as i32).into()
    }

    /// Fits the view to the cells that are followed, unless the current view is good enough.
    fn follow(&mut self, world: &AnyWorld, layout: &Layout) {
        let target = self.target(world);
        let (best, origin) = best_view(target, world, layout);
        let is_good_enough = |view: Viewport| {
            let is_large_enough = best.zoom.pitch * view.zoom.cells
                < REFIT_FACTOR * view.zoom.pitch * best.zoom.cells;
            target.is_zero_sized()
                || (is_large_enough && shows_all(&view, target.translate(-self.offset(world))))
        };
        if !self.view.is_some_and(is_good_enough) {
            self.view = Some(best);
            self.origin = origin;
        }
    }

    /// Returns the part of the world's cells to follow.
    fn target(&self, world: &AnyWorld) -> Rectangle {
        let (Some(debris), Some(plane)) = (self.debris, world.plane()) else {
            return world.shape().trimmed().area;
        };
        let on_grid = |x, y| translated([x, y], plane.origin(), -1).map(|at| at as i32).into();
        Rectangle::with_corners(
            on_grid(debris.left, debris.top),
            on_grid(debris.right, debris.bottom),
        )
    }
}

/// Returns the view that best shows `target`, and where it puts the virtual grid if there is one.
fn best_view(target: Rectangle, world: &AnyWorld, layout: &Layout) -> (Viewport, Position) {
    let frame = Rectangle::with_center(target.center(), with_margin(target.size));
    if let Some(plane) = world.plane() {
        let centered = Rectangle::new(Point::zero() + (VIRTUAL_GRID - frame.size) / 2, frame.size);
        let Point { x, y } = frame.top_left - centered.top_left;
        let origin = translated(plane.origin(), [x.into(), y.into()], 1);
        return (fitted_to(centered, VIRTUAL_GRID, layout), origin);
    }
    let grid = world.state().cells.size();
    let view = fitted_to(frame.intersection(&Rectangle::new(Point::zero(), grid)), grid, layout);
    let is_worth_zooming = is_zoomed_in(&view, layout) && !target.is_zero_sized();
    (if is_worth_zooming { view } else { Viewport::whole(grid, layout) }, [0; 2])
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
