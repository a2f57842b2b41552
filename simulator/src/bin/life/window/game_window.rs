//! The window itself, and the canvas in it.

use std::{error::Error, mem::replace, num::NonZeroU32, rc::Rc};

use embedded_graphics::{pixelcolor::Rgb888, prelude::*, primitives::Rectangle};
use life_core::{Board, FixedGrid};
use life_simulator::play::{Canvas, Session, picture_size};
use softbuffer::{Context, SoftBufferError, Surface};
use winit::{
    dpi::{LogicalSize, PhysicalPosition, PhysicalSize},
    event_loop::ActiveEventLoop,
    window::{Fullscreen, Icon, Window},
};

/// A new window's width, and what its grid leaves for margins and bars, in logical pixels.
const WIDTH: u32 = 800;
const AROUND_GRID: Size = Size::new(20, 135);
/// Tall enough for the help on one page, and short enough for a laptop.
const HEIGHTS: (u32, u32) = (600, 720);
const SMALLEST: Size = Size::new(320, 200);

pub struct GameWindow {
    window: Rc<Window>,
    surface: Surface<Rc<Window>, Rc<Window>>,
    /// In physical pixels.
    size: Size,
    board: Option<Board>,
    canvas: Canvas,
    dimming: f32,
}

impl GameWindow {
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
                (Size::new(WIDTH, height.clamp(HEIGHTS.0, HEIGHTS.1)), SMALLEST)
            }
        };
        let size = size.component_min(room_on_monitor(events)).component_max(smallest);
        let attributes = Window::default_attributes()
            .with_title(title)
            .with_window_icon(icon())
            .with_inner_size(LogicalSize::new(size.width, size.height))
            .with_min_inner_size(LogicalSize::new(smallest.width, smallest.height));
        let window = Rc::new(events.create_window(attributes)?);
        let surface = Context::new(window.clone())
            .and_then(|context| Surface::new(&context, window.clone()))
            .map_err(|_| "it cannot be drawn on this display, which needs 24-bit colour")?;
        let PhysicalSize { width, height } = window.inner_size();
        let size = Size::new(width, height);
        Ok(Self { window, surface, size, board, canvas: Canvas::new(Size::zero()), dimming: 1.0 })
    }

    pub fn set_title(&self, title: &str) {
        self.window.set_title(title);
    }

    pub fn toggle_full_screen(&self) {
        self.window
            .set_fullscreen(self.window.fullscreen().xor(Some(Fullscreen::Borderless(None))));
    }

    pub fn resize(&mut self, size: PhysicalSize<u32>) {
        self.size = Size::new(size.width, size.height);
        self.request_redraw();
    }

    /// Lets the game draw at the window's own resolution, and says whether anything changed.
    pub fn draw(&mut self, session: &mut Session) -> bool {
        let (density, dimming) = (self.window.scale_factor().round() as u32, session.dimming());
        let has_changed = session.resize_and_draw(&mut self.canvas, self.size, density);
        has_changed | (replace(&mut self.dimming, dimming) != dimming)
    }

    pub fn request_redraw(&self) {
        self.window.request_redraw();
    }

    /// Copies the canvas to the screen.
    pub fn present(&mut self) -> Result<(), SoftBufferError> {
        let size = self.size;
        let (Some(width), Some(height)) =
            (NonZeroU32::new(size.width), NonZeroU32::new(size.height))
        else {
            return Ok(());
        };
        let (area, scale) = self.canvas_area();
        self.surface.resize(width, height)?;
        let mut buffer = self.surface.buffer_mut()?;
        if area.size != size {
            buffer.fill(0);
        }
        let rows = buffer.chunks_exact_mut(size.width as usize).skip(area.top_left.y as usize);
        for (row, y) in rows.zip(0..area.size.height) {
            let runs = row[area.top_left.x as usize..].chunks_mut(scale as usize);
            for (run, x) in runs.zip(0..self.canvas.size().width) {
                run.fill(
                    self.canvas.get_pixel(Point::new(x as i32, (y / scale) as i32)).into_storage(),
                );
            }
        }
        if self.dimming < 1.0 {
            let dimmed = |part: u8| (f32::from(part) * self.dimming) as u8;
            buffer.iter_mut().for_each(|it| *it = u32::from_le_bytes(it.to_le_bytes().map(dimmed)));
        }
        self.window.pre_present_notify();
        buffer.present()
    }

    /// The canvas's pixel under the pointer.
    pub fn pixel_at(&self, position: PhysicalPosition<f64>) -> Point {
        let (area, scale) = self.canvas_area();
        let along =
            |at: f64, start: i32| ((at - f64::from(start)) / f64::from(scale)).floor() as i32;
        Point::new(along(position.x, area.top_left.x), along(position.y, area.top_left.y))
    }

    /// Where the canvas lies in the window, and the whole number that it is magnified by.
    fn canvas_area(&self) -> (Rectangle, u32) {
        let room = self.board.map_or(Size::zero(), |board| self.size.component_div(board.screen));
        let scale = room.width.min(room.height).max(1);
        let size = self.canvas.size() * scale;
        (Rectangle::new(Point::zero() + self.size.saturating_sub(size) / 2, size), scale)
    }
}

/// The logical size that keeps a window's buttons on the screen, above any task bar.
fn room_on_monitor(events: &ActiveEventLoop) -> Size {
    let monitor = events.primary_monitor().or_else(|| events.available_monitors().next());
    let size = monitor.map(|monitor| monitor.size().to_logical::<u32>(monitor.scale_factor()));
    let size = size.filter(|size| size.width > 0 && size.height > 0);
    size.map_or(Size::new_equal(u32::MAX), |size| Size::new(size.width, size.height * 7 / 8))
}

/// A glider.
fn icon() -> Option<Icon> {
    const SIDE: u32 = 64;
    let mut glider = FixedGrid::<3, 3>::new();
    glider.load("bo$2bo$3o!").ok()?;
    let mut picture = Canvas::with_default_color(Size::new_equal(SIDE), Rgb888::WHITE);
    let styled = glider.styled(Rgb888::new(0x0b, 0x4f, 0xd8), Rgb888::WHITE);
    let Ok(()) =
        styled.cell_size(SIDE / 4).at(Point::new_equal(SIDE as i32 / 8)).draw(&mut picture);
    let pixels = picture.bounding_box().points().map(|point| picture.get_pixel(point));
    Icon::from_rgba(pixels.flat_map(|it| [it.r(), it.g(), it.b(), u8::MAX]).collect(), SIDE, SIDE)
        .ok()
}
