//! Who chooses the view: the grid's size, the live cells as they move, or the player.

use embedded_graphics::{prelude::*, primitives::Rectangle};

use super::{face::HAS_DESKTOP, layout::Layout, sight::Sight, view::View};
use crate::{grid::storage::DEFAULT_SIZE, world::moved};

/// How much of the endless plane the player can pan over: twice the largest grid.
const OPEN_STAGE: Size = Size::new_equal(1 << 15);

/// A view that follows stays until the live cells leave it, or could be shown this much larger.
const SLACK: u32 = 3;

#[derive(Clone, Copy)]
pub(super) struct Camera {
    /// `None` for the whole grid.
    view: Option<View>,
    follows: bool,
    /// Of the grid that was last followed, since finding the live cells takes a while.
    revision: u64,
}

impl Camera {
    pub const WHOLE: Self = Self { view: None, follows: false, revision: 0 };
    pub const FOLLOWING: Self = Self { follows: true, ..Self::WHOLE };

    pub fn view(&mut self, sight: &Sight<'_>, layout: &Layout) -> View {
        let grid = sight.cells.size;
        if sight.play.settings.led_matrix {
            return View::unmagnified(grid, layout);
        }
        let is_open = HAS_DESKTOP && sight.origin.is_some();
        self.view = self.view.filter(|view| match view.origin {
            Some(_) => is_open,
            None => !is_open && view.grid == grid,
        });
        // With no edges, there is no whole grid to show.
        self.follows |= is_open && self.view.is_none();
        let is_stale = self.view.is_none() || self.revision != sight.play.revision;
        if HAS_DESKTOP && self.follows && is_stale {
            (self.view, self.revision) = (Some(self.followed(sight, layout)), sight.play.revision);
        }
        self.view.unwrap_or_else(|| View::fit(grid, layout))
    }

    /// Lets the player change the view.
    pub fn steer(&mut self, sight: &Sight<'_>, layout: &Layout, change: impl FnOnce(View) -> View) {
        let view = self.view(sight, layout);
        let farthest = view.origin.map(|_| view);
        *self = Self { view: change(view).if_zoomed_in(layout).or(farthest), ..Self::WHOLE };
    }

    pub fn move_to(&mut self, layout: &Layout) {
        let kept = self.view.filter(|_| !self.follows);
        self.view = kept.and_then(|view| view.moved_to(layout).if_zoomed_in(layout));
    }

    fn followed(&self, sight: &Sight<'_>, layout: &Layout) -> View {
        let live = sight.shape.trimmed().area;
        let frame = Rectangle::with_center(live.center(), framed(live.size));
        let fresh = match sight.origin {
            Some(origin) => {
                let on_stage = Point::zero() + (OPEN_STAGE - frame.size) / 2;
                let Point { x, y } = frame.top_left - on_stage;
                let view = View::around(Rectangle::new(on_stage, frame.size), OPEN_STAGE, layout);
                View { origin: Some(moved(origin, [x.into(), y.into()], 1)), ..view }
            }
            None => {
                let grid = sight.cells.size;
                let frame = frame.intersection(&Rectangle::new(Point::zero(), grid));
                let closer = View::around(frame, grid, layout).if_zoomed_in(layout);
                closer.filter(|_| !live.is_zero_sized()).unwrap_or(View::fit(grid, layout))
            }
        };
        let still_suits = |view: &View| {
            view.shows(live.translate(-view.offset(sight.origin)))
                && fresh.zoom.pitch * view.zoom.cells < SLACK * view.zoom.pitch * fresh.zoom.cells
        };
        self.view.filter(|view| live.is_zero_sized() || still_suits(view)).unwrap_or(fresh)
    }
}

/// What to show of the plane, around live cells of this size.
pub(crate) fn framed(live: Size) -> Size {
    let margin = 2 + live.width.max(live.height) / 8;
    (live + Size::new_equal(2 * margin)).component_max(DEFAULT_SIZE)
}
