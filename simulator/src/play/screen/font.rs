//! Draws smooth (anti-aliased) text of any height, in Noto Sans Mono, whose zero is slashed.

use embedded_graphics::{prelude::*, primitives::Rectangle};
use life_core::internal::{ColorDisplay, FULL_COVERAGE, Layout, Painter, Pen, blend};
use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};

/// The height of text in each of the layout's size classes (its `tier`), the largest first.
const HEIGHTS: [u32; 4] = [20, 16, 10, 7];

/// The least height of smooth text. Smaller letters are clearer in the core's bitmap fonts.
const MIN_HEIGHT: u32 = 14;

/// Switches `layout` to the smooth font, if its text is large enough for that.
pub(super) fn make_smooth(layout: &mut Layout) {
    let height = HEIGHTS[layout.tier] * layout.scale;
    if height >= MIN_HEIGHT {
        (layout.glyph, layout.line_height) = (glyph_size(height), height);
    }
}

/// Gives `layout` the next smaller size of smooth text, if it has the largest.
pub(super) fn make_smaller(layout: &mut Layout) {
    if layout.tier == 0 {
        let height = HEIGHTS[1] * layout.scale;
        (layout.glyph, layout.line_height) = (glyph_size(height), height);
    }
}

fn is_smooth(layout: &Layout) -> bool {
    layout.glyph != Layout::new(layout.display, layout.scale, layout.has_bars).glyph
}

/// Returns whether the text is smooth, and the screen has room for a caption and for pictures.
pub(super) fn is_roomy(layout: &Layout) -> bool {
    is_smooth(layout) && HEIGHTS[layout.tier] >= MIN_HEIGHT
}

/// Writes one line of `text`, in the smooth font if the painter's layout has it.
pub(super) fn write<D: ColorDisplay>(
    painter: &mut Painter<'_, D>,
    text: &str,
    top_left: Point,
    pen: Pen,
) -> Result<(), D::Error> {
    if !is_smooth(&painter.layout) {
        return painter.write_bitmap(text, top_left, pen);
    }
    let size = painter.layout.glyph;
    text.chars().zip(0..).try_for_each(|(c, column)| {
        let glyph = Glyph::new(c, pen.is_bold, size.height);
        let area = Rectangle::new(top_left + Size::new(column * size.width, 0), size);
        let color = |at| blend(pen.paper, pen.ink, glyph.coverage(at - area.top_left)).into();
        painter.display.fill_contiguous(&area, area.points().map(color))
    })
}

/// Returns the size of one character of text that is `height` pixels high.
fn glyph_size(height: u32) -> Size {
    let drawn = Raster::nearest(' ', false, height).size;
    Size::new((drawn.width * height).div_ceil(drawn.height), height)
}

/// One character, scaled to any height from the nearest size that the font has.
pub(super) struct Glyph {
    pub size: Size,
    raster: Raster,
}

impl Glyph {
    pub fn new(c: char, is_bold: bool, height: u32) -> Self {
        Self { size: glyph_size(height), raster: Raster::nearest(c, is_bold, height) }
    }

    /// Returns how much of the pixel at `at` the character covers, from 0 to [`FULL_COVERAGE`].
    pub fn coverage(&self, at: Point) -> u32 {
        let (height, raster_height) = (self.size.height as i32, self.raster.size.height as i32);
        // The pixel's middle, in 64ths of a raster pixel from the middle of the raster's first pixel.
        let in_raster = |at: i32| (2 * at + 1) * 32 * raster_height / height - 32;
        let (x, y) = (in_raster(at.x), in_raster(at.y));
        let (left, top) = (x.div_euclid(64), y.div_euclid(64));

        // Interpolate between the four raster pixels around that point.
        let between =
            |first: i32, second: i32, at: i32| first + (second - first) * at.rem_euclid(64) / 64;
        let in_row =
            |row: i32| between(self.raster.ink(left, row), self.raster.ink(left + 1, row), x);
        let ink = between(in_row(top), in_row(top + 1), y);

        // Enlarging widens the soft border of a stroke, and more contrast narrows it again.
        const MID_TONE: i32 = 112;
        let ink = MID_TONE + (ink - MID_TONE) * height.max(raster_height) / raster_height;
        (ink.clamp(0, 255) as u32 * FULL_COVERAGE + 127) / 255
    }
}

/// A character in one of the font's own sizes, with a byte of ink for each pixel.
struct Raster {
    size: Size,
    pixels: &'static [u8],
}

impl Raster {
    fn nearest(c: char, is_bold: bool, height: u32) -> Self {
        let weight = if is_bold { FontWeight::Bold } else { FontWeight::Regular };
        let height = match height {
            ..=16 => RasterHeight::Size16,
            17..=20 => RasterHeight::Size20,
            21..=24 => RasterHeight::Size24,
            _ => RasterHeight::Size32,
        };
        Self {
            size: Size::new(get_raster_width(weight, height) as u32, height.val() as u32),
            pixels: get_raster(c, weight, height).map_or(&[], |raster| raster.pixels()),
        }
    }

    /// Returns a pixel's ink, from 0 to 255. Outside the raster it is 0.
    fn ink(&self, x: i32, y: i32) -> i32 {
        let width = self.size.width as i32;
        let index = usize::try_from(y * width + x).ok().filter(|_| (0..width).contains(&x));
        index.and_then(|index| self.pixels.get(index)).map_or(0, |&ink| ink.into())
    }
}
