//! [`X11Surface`]: draws in a window on X11, and sends the server only what has changed.
//!
//! softbuffer is not used here, for three reasons. Its X11 support loads Xlib before `main`, which
//! takes a quarter of the time of a short headless run. It refuses displays of 16 or 30 bits. And
//! over `ssh -X` it sends the whole window for every frame.

use std::{error::Error, iter::zip, ops::Range};

use embedded_graphics::geometry::Size;
use winit::{
    raw_window_handle::{HasWindowHandle, RawWindowHandle},
    window::Window,
};
use x11rb::{
    connection::Connection,
    image::{BitsPerPixel, ColorComponent, Image, ImageOrder, PixelLayout, ScanlinePad},
    protocol::xproto::{self, ConnectionExt, CreateGCAux, Gcontext, Pixmap},
    xcb_ffi::XCBConnection,
};

/// A picture is drawn in *bands* of whole rows, and each is compared with the last picture in *tiles*.
const BAND_HEIGHT: usize = 8;
const TILE_WIDTH: usize = 64;
/// A value that no pixel has, so a tile that holds it is sure to be sent.
const NOT_SENT: u32 = u32::MAX;
const BYTE_ORDER: ImageOrder =
    if cfg!(target_endian = "little") { ImageOrder::LsbFirst } else { ImageOrder::MsbFirst };

/// The inside of a window on X11.
pub struct X11Surface {
    server: Server,
    /// The size and the pixels of the last picture, which the server still holds.
    size: Size,
    sent: Vec<u32>,
}

impl X11Surface {
    /// Returns `None` if `window` is not on X11.
    pub fn new(window: &Window) -> Result<Option<Self>, Box<dyn Error>> {
        let RawWindowHandle::Xlib(handle) = window.window_handle()?.as_raw() else {
            return Ok(None);
        };
        let server = Server::connect(handle.window as xproto::Window)?;
        Ok(Some(Self { server, size: Size::zero(), sent: Vec::new() }))
    }

    /// Shows a picture of `size`, which must not be zero. `draw_row(y, pixels)` sets row `y`.
    pub fn present(
        &mut self,
        size: Size,
        draw_row: impl Fn(u32, &mut [u32]),
    ) -> Result<(), Box<dyn Error>> {
        let width = size.width as usize;
        if size != self.size {
            self.server.replace_pixmap(size)?;
            self.size = size;
            self.sent.clear();
            self.sent.resize(width * size.height as usize, NOT_SENT);
        }
        let (mut band, mut pixels) = (Vec::new(), Vec::new());
        for (index, sent_band) in self.sent.chunks_mut(BAND_HEIGHT * width).enumerate() {
            let top = index * BAND_HEIGHT;
            band.resize(sent_band.len(), 0);
            zip(top as u32.., band.chunks_mut(width)).for_each(|(y, row)| draw_row(y, row));
            for columns in changed_columns(&band, sent_band, width) {
                pixels.clear();
                for (row, sent_row) in zip(band.chunks(width), sent_band.chunks_mut(width)) {
                    pixels.extend_from_slice(&row[columns.clone()]);
                    sent_row[columns.clone()].copy_from_slice(&row[columns.clone()]);
                }
                self.server.write_to_pixmap(columns, top, &pixels)?;
            }
        }
        self.server.show_pixmap(size)
    }
}

/// Compares two bands whose rows have `width` pixels, and returns each run of tiles that differ.
fn changed_columns(new: &[u32], old: &[u32], width: usize) -> Vec<Range<usize>> {
    let mut runs = Vec::<Range<usize>>::new();
    if new == old {
        return runs;
    }
    for left in (0..width).step_by(TILE_WIDTH) {
        let tile = left..width.min(left + TILE_WIDTH);
        let mut rows = zip(new.chunks(width), old.chunks(width));
        if rows.any(|(new, old)| new[tile.clone()] != old[tile.clone()]) {
            match runs.last_mut() {
                Some(run) if run.end == tile.start => run.end = tile.end,
                _ => runs.push(tile),
            }
        }
    }
    runs
}

/// The connection to the X server, and the ids of what we have created there.
struct Server {
    /// A connection of our own, since borrowing winit's would need `unsafe`.
    connection: XCBConnection,
    window: xproto::Window,
    /// The screen's root window. A new pixmap must name a window, and this one is never destroyed.
    root: xproto::Window,
    /// The graphics context, which every drawing request needs.
    gc: Gcontext,
    /// The server's copy of the picture. The window is filled from it in one request, so it never
    /// shows half a frame, and it can be repainted after it has been covered.
    pixmap: Pixmap,
    depth: u8,
    /// Where red, green and blue are in one of the display's pixels.
    layout: PixelLayout,
}

impl Server {
    fn connect(window: xproto::Window) -> Result<Self, Box<dyn Error>> {
        let (connection, screen) = XCBConnection::connect(None)?;
        let screen = &connection.setup().roots[screen];
        let visual_id = connection.get_window_attributes(window)?.reply()?.visual;
        let format = screen.allowed_depths.iter().find_map(|allowed| {
            let visual = allowed.visuals.iter().find(|visual| visual.visual_id == visual_id)?;
            Some((allowed.depth, PixelLayout::from_visual_type(*visual).ok()?))
        });
        let (depth, layout) = format.ok_or("this display has too few colours; it needs 16 bits")?;

        let (gc, pixmap) = (connection.generate_id()?, connection.generate_id()?);
        connection.create_gc(gc, window, &CreateGCAux::new().graphics_exposures(1))?.check()?;
        connection.create_pixmap(depth, pixmap, screen.root, 1, 1)?.check()?;
        Ok(Self { root: screen.root, connection, window, gc, pixmap, depth, layout })
    }

    /// Makes a pixmap of `size`, which takes over the id of the old one.
    fn replace_pixmap(&self, size: Size) -> Result<(), Box<dyn Error>> {
        self.connection.free_pixmap(self.pixmap)?;
        let (width, height) = (size.width.try_into()?, size.height.try_into()?);
        self.connection
            .create_pixmap(self.depth, self.pixmap, self.root, width, height)?
            .check()?;
        Ok(())
    }

    /// Puts `pixels` in `columns` of the pixmap, from row `top` down.
    fn write_to_pixmap(
        &self,
        columns: Range<usize>,
        top: usize,
        pixels: &[u32],
    ) -> Result<(), Box<dyn Error>> {
        let image = Image::new(
            columns.len().try_into()?,
            (pixels.len() / columns.len()).try_into()?,
            ScanlinePad::Pad32,
            self.depth,
            BitsPerPixel::B32,
            BYTE_ORDER,
            bytemuck::cast_slice(pixels).into(),
        )?;
        let color_at_bit = |shift| ColorComponent::new(8, shift);
        let our_layout = PixelLayout::new(color_at_bit(16)?, color_at_bit(8)?, color_at_bit(0)?);
        let image = image.reencode(our_layout, self.layout, self.connection.setup())?;
        let (x, y) = (columns.start.try_into()?, top.try_into()?);
        image.put(&self.connection, self.pixmap, self.gc, x, y)?;
        Ok(())
    }

    fn show_pixmap(&self, size: Size) -> Result<(), Box<dyn Error>> {
        let (width, height) = (size.width.try_into()?, size.height.try_into()?);
        self.connection.copy_area(self.pixmap, self.window, self.gc, 0, 0, 0, 0, width, height)?;
        self.connection.flush()?;
        // The connection remembers each request until it has read a later answer. With
        // `graphics_exposures`, every copy gets an event as its answer, so nothing has to wait for one.
        // Errors come this way too. They mean that the window has gone, which winit reports.
        while self.connection.poll_for_event()?.is_some() {}
        Ok(())
    }
}
