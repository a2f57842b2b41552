//! Smooth letters of any height, from Noto Sans Mono, whose zero is slashed.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};

/// Whether the crate has what only a large screen has room for.
pub(super) const HAS_DESKTOP: bool = cfg!(feature = "desktop");

/// The steps from paper to ink. They are few, so that a picture fits the palette of a GIF.
pub(super) const FULL: u32 = 7;

/// The room that one character takes.
pub(super) fn glyph_size(height: u32) -> Size {
    let drawn = Raster::nearest(' ', false, height).size;
    Size::new((drawn.width * height).div_ceil(drawn.height), height)
}

/// `paper` under so much `ink`, up to [`FULL`].
pub(super) fn blend(paper: Rgb888, ink: Rgb888, share: u32) -> Rgb888 {
    let mix = |part: fn(&Rgb888) -> u8| {
        ((u32::from(part(&paper)) * (FULL - share) + u32::from(part(&ink)) * share) / FULL) as u8
    };
    Rgb888::new(mix(Rgb888::r), mix(Rgb888::g), mix(Rgb888::b))
}

pub(super) struct Glyph {
    pub size: Size,
    raster: Raster,
}

impl Glyph {
    pub fn new(c: char, is_bold: bool, height: u32) -> Self {
        Self { size: glyph_size(height), raster: Raster::nearest(c, is_bold, height) }
    }

    /// How much ink a pixel has, up to [`FULL`].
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
        (ink.clamp(0, 255) as u32 * FULL + 127) / 255
    }
}

/// A letter as the font has it, a byte of ink for each pixel.
struct Raster {
    size: Size,
    pixels: &'static [u8],
}

impl Raster {
    #[cfg(feature = "desktop")]
    fn nearest(c: char, is_bold: bool, height: u32) -> Self {
        use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};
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

    #[cfg(not(feature = "desktop"))]
    fn nearest(_: char, _: bool, _: u32) -> Self {
        Self { size: Size::new(1, 2), pixels: &[] }
    }

    fn ink(&self, x: i32, y: i32) -> i32 {
        let width = self.size.width as i32;
        let index = usize::try_from(y * width + x).ok().filter(|_| (0..width).contains(&x));
        index.and_then(|index| self.pixels.get(index)).map_or(0, |&ink| ink.into())
    }
}
