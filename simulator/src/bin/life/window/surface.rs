//! [`Surface`]: puts a picture in a window, on any system.

use std::{error::Error, num::NonZeroU32, rc::Rc};

use embedded_graphics::geometry::Size;
use winit::window::Window;

#[cfg(all(unix, not(target_os = "macos")))]
use super::x11::X11Surface;

/// The inside of a window. Its pixels are `0x00RRGGBB`.
pub enum Surface {
    Softbuffer(softbuffer::Surface<Rc<Window>, Rc<Window>>),
    #[cfg(all(unix, not(target_os = "macos")))]
    X11(Box<X11Surface>),
}

impl Surface {
    pub fn new(window: &Rc<Window>) -> Result<Self, Box<dyn Error>> {
        #[cfg(all(unix, not(target_os = "macos")))]
        if let Some(surface) = X11Surface::new(window)? {
            return Ok(Self::X11(Box::new(surface)));
        }
        let context = softbuffer::Context::new(window.clone())?;
        Ok(Self::Softbuffer(softbuffer::Surface::new(&context, window.clone())?))
    }

    /// Shows a picture of `size`. `draw_row(y, pixels)` must set every pixel of row `y`.
    pub fn present(
        &mut self,
        size: Size,
        draw_row: impl Fn(u32, &mut [u32]),
    ) -> Result<(), Box<dyn Error>> {
        // A minimised window has no pixels.
        let (Some(width), Some(height)) =
            (NonZeroU32::new(size.width), NonZeroU32::new(size.height))
        else {
            return Ok(());
        };
        match self {
            Self::Softbuffer(surface) => {
                surface.resize(width, height)?;
                surface.window().pre_present_notify();
                let mut buffer = surface.buffer_mut()?;
                for (row, y) in buffer.chunks_exact_mut(size.width as usize).zip(0..) {
                    draw_row(y, row);
                }
                Ok(buffer.present()?)
            }
            #[cfg(all(unix, not(target_os = "macos")))]
            Self::X11(surface) => surface.present(size, draw_row),
        }
    }
}
