//! Who chooses the view: the grid's size, the live cells as they move, or the player.

use std::{iter, mem::take};

use embedded_graphics::{prelude::*, primitives::Rectangle};
use life_core::{
    grid::DEFAULT_SIZE,
    internal::{Layout, Playable, Viewport, Zoom},
};

use super::viewport::{around, coarse, is_zoomed_in, panned, shows, zoomed};
use crate::{
    plane::{Bounds, Position, translated},
    setup::AnyWorld,
};

/// How much of the endless plane the player can pan over: twice the largest grid.
const OPEN_STAGE: Size = Size::new_equal(1 << 15);

/// From so many cells away, nothing of a grid can show.
const FAR: i64 = 1 << 20;

/// A view that follows stays until the live cells leave it, or could be shown this much larger.
const SLACK: u32 = 3;

/// What the player can ask of the view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewCommand {
    /// Show the whole grid.
    Fit,
    /// Fit the live cells, and keep them in view until the player zooms or pans.
    Follow,
    /// About a pixel, or else about the middle.
    Zoom { closer: bool, at: Option<Point> },
    /// Move the grid by so many pixels.
    Drag(Point),
    /// Look so many quarters of the view further to the right, and down.
    Pan(i32, i32),
}

#[derive(Default)]
pub struct Camera {
    /// They take effect in the next picture, whose layout is only then known.
    pub(super) pending: Vec<ViewCommand>,
    /// `None` for the whole grid.
    view: Option<Viewport>,
    /// With no edges, the view is of a stretch of the plane, which starts here.
    origin: Position,
    pub follows: bool,
    /// What stays of a pattern that has settled, which is then all that is followed.
    pub(super) debris: Option<Bounds>,
    /// That of the last view, and whether it could be zoomed out, and in.
    pub zoom: Zoom,
    pub can_zoom: [bool; 2],
}

impl Camera {
    /// The view, and where its first cell is among the world's.
    pub(super) fn aim(
        &mut self,
        world: &AnyWorld,
        layout: &Layout,
        is_coarse: bool,
    ) -> (Viewport, Point) {
        let window = layout.content_area();
        if let Some(view) = self.view.filter(|view| view.window != window) {
            let view = panned(Viewport { window, ..view }, window.center() - view.window.center());
            self.view = Some(view).filter(|view| !self.follows && is_zoomed_in(view, layout));
        }
        for steer in take(&mut self.pending) {
            let view = self.view(world, layout);
            let quarter = Point::zero() + window.size / 4;
            let steered = match steer {
                ViewCommand::Fit | ViewCommand::Follow => None,
                ViewCommand::Zoom { closer, at } => {
                    let notch = |it: &Viewport| {
                        Some(zoomed(*it, closer, at.unwrap_or(window.center()), layout))
                    };
                    let shows = |it: &Viewport| !is_coarse || coarse(*it).zoom != coarse(view).zoom;
                    iter::successors(notch(&view), notch).take(3).find(shows).or(Some(view))
                }
                ViewCommand::Drag(by) => Some(panned(view, by)),
                ViewCommand::Pan(x, y) => {
                    Some(panned(view, quarter.component_mul(-Point::new(x, y))))
                }
            };
            // With no edges, there is no whole grid to fall back on.
            let farthest = steered.and(world.plane()).map(|_| view);
            self.view = steered.filter(|view| is_zoomed_in(view, layout)).or(farthest);
            self.follows = steer == ViewCommand::Follow;
        }
        let view = self.view(world, layout);
        let can_zoom_in = zoomed(view, true, window.center(), layout).zoom != view.zoom;
        (self.zoom, self.can_zoom) = (view.zoom, [is_zoomed_in(&view, layout), can_zoom_in]);
        (view, self.offset(world))
    }

    fn view(&mut self, world: &AnyWorld, layout: &Layout) -> Viewport {
        self.follows |= world.plane().is_some() && self.view.is_none();
        if self.follows {
            self.follow(world, layout);
        }
        self.view.unwrap_or_else(|| Viewport::whole(world.state().cells.size(), layout))
    }

    fn offset(&self, world: &AnyWorld) -> Point {
        let apart =
            world.plane().map_or([0; 2], |plane| translated(self.origin, plane.origin(), -1));
        apart.map(|distance| distance.clamp(-FAR, FAR) as i32).into()
    }

    fn follow(&mut self, world: &AnyWorld, layout: &Layout) {
        let debris = self.debris.zip(world.plane()).map(|(debris, plane)| {
            let on_grid = |x, y| translated([x, y], plane.origin(), -1).map(|it| it as i32).into();
            Rectangle::with_corners(
                on_grid(debris.left, debris.top),
                on_grid(debris.right, debris.bottom),
            )
        });
        let live = debris.unwrap_or_else(|| world.shape().trimmed().area);
        let grid = world.state().cells.size();
        let frame = Rectangle::with_center(live.center(), framed(live.size));
        let (fresh, origin) = match world.plane() {
            Some(plane) => {
                let on_stage = Point::zero() + (OPEN_STAGE - frame.size) / 2;
                let Point { x, y } = frame.top_left - on_stage;
                let view = around(Rectangle::new(on_stage, frame.size), OPEN_STAGE, layout);
                (view, translated(plane.origin(), [x.into(), y.into()], 1))
            }
            None => {
                let frame = frame.intersection(&Rectangle::new(Point::zero(), grid));
                let view = around(frame, grid, layout);
                let is_closer = is_zoomed_in(&view, layout) && !live.is_zero_sized();
                (if is_closer { view } else { Viewport::whole(grid, layout) }, [0; 2])
            }
        };
        let still_suits = |view: Viewport| {
            shows(&view, live.translate(-self.offset(world)))
                && fresh.zoom.pitch * view.zoom.cells < SLACK * view.zoom.pitch * fresh.zoom.cells
        };
        if !self.view.is_some_and(|view| live.is_zero_sized() || still_suits(view)) {
            (self.view, self.origin) = (Some(fresh), origin);
        }
    }
}

/// What to show of the plane, around live cells of this size.
pub(crate) fn framed(live: Size) -> Size {
    let margin = 2 + live.width.max(live.height) / 8;
    (live + Size::new_equal(2 * margin)).component_max(DEFAULT_SIZE)
}
