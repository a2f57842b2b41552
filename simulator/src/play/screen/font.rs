//! Smooth letters of any height, from Noto Sans Mono, whose zero is slashed.

use embedded_graphics::{prelude::*, primitives::Rectangle};
use life_core::internal::{ColorDisplay, FULL_COVERAGE, Layout, Painter, Pen, blend};
use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};

/// The height of text in each of the layout's tiers.
const HEIGHTS: [u32; 4] = [20, 16, 10, 7];

/// Smaller letters are clearer in a bitmap font.
const MIN_HEIGHT: u32 = 14;

/// Has the layout's text be smooth, if it is large enough for that.
pub(super) fn make_smooth(layout: &mut Layout) {
    let height = HEIGHTS[layout.tier] * layout.scale;
    if height >= MIN_HEIGHT {
        (layout.glyph, layout.line_height) = (glyph_size(height), height);
    }
}

fn is_smooth(layout: &Layout) -> bool {
    layout.glyph != Layout::new(layout.display, layout.scale, layout.has_bars).glyph
}

/// Whether the text is smooth, and there is room for more than a board shows.
pub(super) fn is_roomy(layout: &Layout) -> bool {
    is_smooth(layout) && HEIGHTS[layout.tier] >= MIN_HEIGHT
}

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
        let color = |at| blend(pen.paper, pen.ink, glyph.ink(at - area.top_left)).into();
        painter.display.fill_contiguous(&area, area.points().map(color))
    })
}

/// The room that one character takes.
fn glyph_size(height: u32) -> Size {
    let drawn = Raster::nearest(' ', false, height).size;
    Size::new((drawn.width * height).div_ceil(drawn.height), height)
}

pub(super) struct Glyph {
    pub size: Size,
    raster: Raster,
}

impl Glyph {
    pub fn new(c: char, is_bold: bool, height: u32) -> Self {
        Self { size: glyph_size(height), raster: Raster::nearest(c, is_bold, height) }
    }

    /// How much ink a pixel has, up to [`FULL_COVERAGE`].
    pub fn ink(&self, at: Point) -> u32 {
        let (wanted, drawn) = (self.size.height as i32, self.raster.size.height as i32);
        // In 64ths of the raster's pixels, measured between the middles of pixels.
        let place = |at: i32| (2 * at + 1) * 32 * drawn / wanted - 32;
        let (x, y) = (place(at.x), place(at.y));
        let between = |near: i32, far: i32, place: i32| near + (far - near) * (place & 63) / 64;
        let row = |y: i32| between(self.raster.ink(x >> 6, y), self.raster.ink((x >> 6) + 1, y), x);
        let ink = between(row(y >> 6), row((y >> 6) + 1), y);
        // Enlarging widens the soft border of a stroke, and more contrast narrows it again.
        let ink = 112 + (ink - 112) * wanted.max(drawn) / drawn;
        (ink.clamp(0, 255) as u32 * FULL_COVERAGE + 127) / 255
    }
}

/// A letter as the font has it, a byte of ink for each pixel.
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

    fn ink(&self, x: i32, y: i32) -> i32 {
        let width = self.size.width as i32;
        let index = usize::try_from(y * width + x).ok().filter(|_| (0..width).contains(&x));
        index.and_then(|index| self.pixels.get(index)).map_or(0, |&ink| ink.into())
    }
}
