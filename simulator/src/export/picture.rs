//! Choosing the size of a saved picture, converting it to indexed colour, and writing it as a PNG.

use std::{
    io::{self, Write},
    time::Duration,
};

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use life_core::Controls;

use crate::play::{Canvas, Host, Magnifier, Session, picture_size};

/// A small grid is magnified until its longer side has about this many pixels.
const DEFAULT_SIDE: u32 = 640;

/// With `--explain`, each cell gets this many pixels a side if there is room, to hold a number.
const EXPLAINED_PITCH: u32 = 32;
/// Cells with fewer pixels than this are too small to be explained.
const MIN_EXPLAINED_PITCH: u32 = 14;
/// With `--explain`, this takes the place of `DEFAULT_SIDE`.
const EXPLAINED_SIDE: u32 = 960;
/// The smallest picture that has room for the legend below an explained grid.
const MIN_EXPLAINED_SIZE: Size = Size::new(780, 340);
const LEGEND_HEIGHT: u32 = 30;

/// The pixels across each LED in the GIF of a matrix that has only a few of them.
const MAX_LED_SIDE: u32 = 48;

impl Session {
    /// How to magnify a saved picture. `default_scale` applies if the options give none.
    pub(super) fn magnifier(&self, default_scale: u32) -> Magnifier {
        let options = &self.setup().options;
        let scale = options.board.map_or(1, |_| options.scale.unwrap_or(default_scale));
        Magnifier::new(options.board.as_ref(), scale)
    }

    /// The scale at which a matrix's LEDs are large enough to see. For any other screen it is 1.
    pub(super) fn scale_for_leds(&self) -> u32 {
        let matrix = self.setup().options.board.filter(|board| board.pixels.is_matrix());
        let longer_side = matrix.map(|board| board.screen.width.max(board.screen.height));
        longer_side.map_or(1, |side| (DEFAULT_SIDE / side).min(MAX_LED_SIDE))
    }

    /// Begins the game at time zero, and returns a canvas to draw its pictures on.
    ///
    /// For a board, the canvas is its screen. Otherwise it shows only a grid of the size `grid`,
    /// and has at most `max_side` pixels a side.
    pub(super) fn begin_for_pictures(
        &mut self,
        is_running: bool,
        grid: Size,
        max_side: u32,
        host: &mut dyn Host,
    ) -> Canvas {
        let (options, mut settings) = (self.setup().options, self.setup().settings);
        if options.board.is_none() {
            settings = settings.with_controls(Controls::Hidden);
        }
        if is_running {
            settings = settings.with_start(true);
        }
        self.game.begin(settings, Duration::ZERO);

        let cells = grid.width.max(grid.height);
        let size = if options.explain {
            let side =
                (cells * EXPLAINED_PITCH).clamp(EXPLAINED_SIDE, max_side - LEGEND_HEIGHT - 1);
            (picture_size(grid, side) + Size::new(0, LEGEND_HEIGHT))
                .component_max(MIN_EXPLAINED_SIZE)
        } else {
            picture_size(grid, cells.clamp(DEFAULT_SIDE, max_side))
        };
        if cells > size.width.max(size.height) {
            host.notice(&format!(
                "the picture is reduced to {}x{}; a pixel is live if any of its cells is",
                size.width, size.height
            ));
        }
        if options.explain && cells * MIN_EXPLAINED_PITCH > size.width.max(size.height) {
            host.notice("the picture's cells are too small to explain");
        }
        Canvas::new(options.board.map_or(size, |board| board.screen))
    }
}

/// A picture in indexed colour, which both PNG and GIF can store.
pub struct Picture {
    pub size: Size,
    /// Even with smooth text or in the rainbow theme, there are under 256 colours.
    colors: Vec<Rgb888>,
    /// Each pixel's index into the colours, row by row.
    pub pixels: Vec<u8>,
}

impl Picture {
    pub fn from_canvas(canvas: &Canvas) -> Self {
        let mut colors: Vec<Rgb888> = Vec::new();
        let mut last_index = 0;
        let index_of = |color| {
            // Most pixels have the colour of the one before, which saves a search.
            if colors.get(last_index) != Some(&color) {
                last_index = colors.iter().position(|&known| known == color).unwrap_or_else(|| {
                    colors.push(color);
                    colors.len() - 1
                });
            }
            last_index as u8
        };
        let points = canvas.bounding_box().points();
        let pixels = points.map(|point| canvas.get_pixel(point)).map(index_of).collect();
        Self { size: canvas.size(), colors, pixels }
    }

    /// Returns the picture with each pixel as a square, or as a round LED.
    pub fn magnified(self, magnifier: Magnifier) -> Self {
        if magnifier.scale == 1 {
            return self;
        }
        let mut colors = Vec::from_iter(self.colors.iter().map(|&it| magnifier.shown_color(it)));
        let black = colors.len() as u8;
        colors.push(Rgb888::BLACK);

        let (size, scale) = (self.size * magnifier.scale, magnifier.scale as usize);
        let mut pixels = vec![black; (size.width * size.height) as usize];
        for (y, row) in pixels.chunks_mut(size.width as usize).enumerate() {
            let original = &self.pixels[y / scale * self.size.width as usize..];
            for (run, &color) in row.chunks_mut(scale).zip(original) {
                magnifier.fill_run(run, y as u32, color, black);
            }
        }
        Self { size, colors, pixels }
    }

    /// The red, green and blue of each colour.
    pub fn palette(&self) -> Vec<u8> {
        self.colors.iter().flat_map(|color| [color.r(), color.g(), color.b()]).collect()
    }

    pub fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut encoder = png::Encoder::new(out, self.size.width, self.size.height);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette());
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        Ok(writer.finish()?)
    }
}
