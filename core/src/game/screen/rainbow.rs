//! The colours of the rainbow theme, which turns each cell's [`Tint`] into a pixel.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};

use super::palette::{DEAD, Legend, NEWBORN, Palette, rgb};
use crate::{
    grid::Cells,
    world::rainbow::{HUE_COUNT, Hues, MAX_GLOW, Tint},
};

/// The colours between which the hues are spread evenly. Orange and yellow get more room than on
/// the usual wheel, and blue is lightened so that it shows on black.
const WHEEL: [Rgb888; 8] = [
    rgb(0xff0010),
    rgb(0xff6000),
    rgb(0xffd000),
    rgb(0x30ff00),
    rgb(0x00ffa0),
    rgb(0x00a0ff),
    rgb(0x4030ff),
    rgb(0xe000ff),
];

/// The share of its colour, in 256ths, that a dead cell has at each glow. A WS2812 has only 16
/// levels, and these are 2, 3 and 6 of them.
const GLOW_SHARES: [u32; MAX_GLOW as usize + 1] = [0, 28, 52, 92];

pub(super) const LEGEND: Legend =
    &[(NEWBORN, "Bright cells are alive."), (DEAD, "Dead cells fade to black.")];

/// Looks up the colours of a grid's cells in the rainbow theme.
#[derive(Clone, Copy, Debug)]
pub struct RainbowColors<'a> {
    cells: Cells<'a>,
    hues: Hues<'a>,
    dead: Rgb888,
    /// The colour that a pattern has chosen for itself. It replaces every hue.
    own_color: Option<Rgb888>,
}

impl<'a> RainbowColors<'a> {
    /// Combines a grid's cells and hues with the palette of the screen.
    pub fn new(cells: Cells<'a>, hues: Hues<'a>, palette: &Palette) -> Self {
        let own_color = palette.has_own_cell_colors.then_some(palette.cells[NEWBORN]);
        Self { cells, hues, dead: palette.cells[DEAD], own_color }
    }

    /// The colour of the brightest cell in a square of `side` cells whose top left one is `first`.
    /// Returns `None` if they are all dark.
    #[inline]
    pub fn block(&self, first: Point, side: u32) -> Option<Rgb888> {
        let (mut hue, mut share) = (0, 0);
        for y in first.y..first.y + side as i32 {
            for x in first.x..first.x + side as i32 {
                // A negative coordinate becomes a huge one, which is outside the grid too.
                let (x, y) = (x as u32, y as u32);
                let Tint { hue: its_hue, glow } = self.hues.get(x, y);
                let is_alive = glow == MAX_GLOW && self.cells.get(x, y);
                let its_share = if is_alive { 256 } else { GLOW_SHARES[usize::from(glow)] };
                if its_share > share {
                    (hue, share) = (its_hue, its_share);
                }
            }
        }
        (share > 0).then(|| mix(self.dead, self.own_color.unwrap_or(hue_color(hue)), share))
    }
}

fn hue_color(hue: u8) -> Rgb888 {
    // The hue's place on the wheel, in 256ths of the way from one colour to the next. The factor
    // is rounded up at compile time, because a small chip divides slowly.
    const STEP: u32 = (WHEEL.len() as u32 * 256 * 256).div_ceil(HUE_COUNT as u32);
    let place = (u32::from(hue) * STEP) >> 8;
    let color = |index: u32| WHEEL[index as usize % WHEEL.len()];
    mix(color(place / 256), color(place / 256 + 1), place % 256)
}

/// Mixes `share` 256ths of `to` into `from`.
fn mix(from: Rgb888, to: Rgb888, share: u32) -> Rgb888 {
    let channel =
        |from: u8, to: u8| ((u32::from(from) * (256 - share) + u32::from(to) * share) >> 8) as u8;
    Rgb888::new(channel(from.r(), to.r()), channel(from.g(), to.g()), channel(from.b(), to.b()))
}
