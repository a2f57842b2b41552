//! [`GameWindow`]: the operating system's window, and the canvas that is copied to it.

use std::{error::Error, mem::replace, rc::Rc};

use embedded_graphics::{pixelcolor::Rgb888, prelude::*, primitives::Rectangle};
use life_core::{Board, FixedGrid};
use life_simulator::play::{Canvas, Magnifier, Session, picture_size};
use winit::{
    dpi::{LogicalSize, PhysicalPosition, PhysicalSize},
    event_loop::ActiveEventLoop,
    window::{Fullscreen, Icon, Window},
};

use super::surface::Surface;

/// A new window's width. This and the sizes below are in logical pixels.
const WIDTH: u32 = 800;
/// The room that the margins, the status line and the buttons take around the grid.
const AROUND_GRID: Size = Size::new(20, 135);
/// A new window is tall enough to show the help on one page, and short enough for a laptop.
const MIN_HEIGHT: u32 = 600;
const MAX_HEIGHT: u32 = 720;
/// The player cannot make the window smaller than this.
const MIN_SIZE: Size = Size::new(320, 200);

/// A window that shows a game.
pub struct GameWindow {
    window: Rc<Window>,
    surface: Surface,
    /// The window's size in physical pixels.
    size: Size,
    /// The board that is simulated, if any. Its screen is magnified by a whole number.
    board: Option<Board>,
    canvas: Canvas,
    /// The factor, up to 1, by which pixel values are multiplied to show the game's brightness.
    dimming: f32,
}

impl GameWindow {
    /// Opens a window whose size suits the screen of `board`, or else a grid of `grid` cells.
    pub fn open(
        events: &ActiveEventLoop,
        title: &str,
        board: Option<Board>,
        grid: Size,
    ) -> Result<Self, Box<dyn Error>> {
        let (size, smallest) = match board {
            Some(board) => (board.screen * WIDTH.div_ceil(board.screen.width), board.screen),
            None => {
                let height =
                    picture_size(grid, WIDTH - AROUND_GRID.width).height + AROUND_GRID.height;
                (Size::new(WIDTH, height.clamp(MIN_HEIGHT, MAX_HEIGHT)), MIN_SIZE)
            }
        };
        let size = size.component_min(room_on_monitor(events)).component_max(smallest);
        let attributes = Window::default_attributes()
            .with_title(title)
            .with_window_icon(icon())
            .with_inner_size(LogicalSize::new(size.width, size.height))
            .with_min_inner_size(LogicalSize::new(smallest.width, smallest.height));
        let window = Rc::new(events.create_window(attributes)?);
        let surface = Surface::new(&window)?;
        let PhysicalSize { width, height } = window.inner_size();
        let size = Size::new(width, height);
        Ok(Self { window, surface, size, board, canvas: Canvas::new(Size::zero()), dimming: 1.0 })
    }

    pub fn set_title(&self, title: &str) {
        self.window.set_title(title);
    }

    pub fn toggle_full_screen(&self) {
        let is_full_screen = self.window.fullscreen().is_some();
        self.window.set_fullscreen((!is_full_screen).then_some(Fullscreen::Borderless(None)));
    }

    pub fn resize(&mut self, size: PhysicalSize<u32>) {
        self.size = Size::new(size.width, size.height);
        self.request_redraw();
    }

    /// Draws the game on the canvas, at the window's resolution. Returns whether anything changed.
    pub fn draw(&mut self, session: &mut Session) -> bool {
        let (density, dimming) = (self.window.scale_factor().round() as u32, session.dimming());
        let has_changed = session.resize_and_draw(&mut self.canvas, self.size, density);
        has_changed | (replace(&mut self.dimming, dimming) != dimming)
    }

    pub fn request_redraw(&self) {
        self.window.request_redraw();
    }

    /// Copies the canvas to the screen.
    pub fn present(&mut self) -> Result<(), Box<dyn Error>> {
        let (area, scale) = self.canvas_area();
        let magnifier = Magnifier::new(self.board.as_ref(), scale);
        self.surface.present(self.size, |y, row| {
            if area.size != self.size {
                row.fill(0);
            }
            if area.rows().contains(&(y as i32)) {
                let (left, top) = (area.top_left.x as usize, area.top_left.y as u32);
                copy_row(&self.canvas, magnifier, y - top, &mut row[left..]);
            }
            if self.dimming < 1.0 {
                let dimmed = |channel: u8| (f32::from(channel) * self.dimming) as u8;
                for pixel in row {
                    *pixel = u32::from_le_bytes(pixel.to_le_bytes().map(dimmed));
                }
            }
        })
    }

    /// Returns the canvas's pixel at a `position` in the window.
    pub fn pixel_at(&self, position: PhysicalPosition<f64>) -> Point {
        let (area, scale) = self.canvas_area();
        let along =
            |at: f64, start: i32| ((at - f64::from(start)) / f64::from(scale)).floor() as i32;
        Point::new(along(position.x, area.top_left.x), along(position.y, area.top_left.y))
    }

    /// Returns where the canvas lies in the window, and the whole number that it is magnified by.
    fn canvas_area(&self) -> (Rectangle, u32) {
        let room = self.board.map_or(Size::zero(), |board| self.size.component_div(board.screen));
        let scale = room.width.min(room.height).max(1);
        let size = self.canvas.size() * scale;
        (Rectangle::new(Point::zero() + self.size.saturating_sub(size) / 2, size), scale)
    }
}

/// Copies row `y` of the magnified `canvas` to `row`, as far as it fits.
fn copy_row(canvas: &Canvas, magnifier: Magnifier, y: u32, row: &mut [u32]) {
    let colors = (0..canvas.size().width)
        .map(|x| canvas.get_pixel(Point::new(x as i32, (y / magnifier.scale) as i32)));
    // Only a board's screen is magnified, and a plain copy is much quicker.
    if magnifier.scale == 1 {
        row.iter_mut().zip(colors).for_each(|(pixel, color)| *pixel = color.into_storage());
    } else {
        for (run, color) in row.chunks_mut(magnifier.scale as usize).zip(colors) {
            magnifier.fill_run(run, y, magnifier.shown_color(color).into_storage(), 0);
        }
    }
}

/// Returns the largest logical size that keeps a window's buttons on the screen, above any task bar.
fn room_on_monitor(events: &ActiveEventLoop) -> Size {
    let monitor = events.primary_monitor().or_else(|| events.available_monitors().next());
    let size = monitor.map(|monitor| monitor.size().to_logical::<u32>(monitor.scale_factor()));
    let size = size.filter(|size| size.width > 0 && size.height > 0);
    size.map_or(Size::new_equal(u32::MAX), |size| Size::new(size.width, size.height * 7 / 8))
}

/// Draws the window's icon, which is a glider.
fn icon() -> Option<Icon> {
    const SIDE: u32 = 64;
    let mut glider = FixedGrid::<3, 3>::new();
    glider.load("bo$2bo$3o!").ok()?;
    let mut picture = Canvas::with_default_color(Size::new_equal(SIDE), Rgb888::WHITE);
    let styled = glider.styled(Rgb888::new(0x0b, 0x4f, 0xd8), Rgb888::WHITE);
    let Ok(()) =
        styled.cell_size(SIDE / 4).at(Point::new_equal(SIDE as i32 / 8)).draw(&mut picture);
    let pixels = picture.bounding_box().points().map(|point| picture.get_pixel(point));
    let rgba = pixels.flat_map(|color| [color.r(), color.g(), color.b(), u8::MAX]);
    Icon::from_rgba(rgba.collect(), SIDE, SIDE).ok()
}
