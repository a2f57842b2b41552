//! The flags for a board's panel, and for its firmware.

use std::path::PathBuf;

use clap::{ValueHint, value_parser};
use embedded_graphics::geometry::Size;
use life_core::board::{ColorOrder, LedWiring, PanelConfig};
use life_simulator::setup::{COLOR_ORDERS, TURNS, parse_panel, wiring_name, wirings};

use super::choice::one_of;

#[derive(clap::Args)]
#[command(next_help_heading = "A board's panel")]
// Clap would waive `--board` beside a flag that clashes with it.
#[group(requires = "board", conflicts_with = "unbounded")]
pub struct Panel {
    /// Give the size of your panel in pixels [default: the board's usual one]
    #[arg(long, value_name = "WxH", value_parser = parse_panel)]
    panel: Option<Size>,

    /// Give the order in which a matrix's LEDs are connected [default: rows-zigzag for WS2812, and
    /// fc16 for MAX7219]
    #[arg(long, value_name = "NAME", value_parser = one_of(wirings()))]
    wiring: Option<LedWiring>,

    /// Give the order in which RGB LEDs take their colours [default: grb for WS2812, and rgb for
    /// HUB75]
    #[arg(long = "colour-order", alias = "color-order", value_name = "ORDER",
        value_parser = one_of(COLOR_ORDERS.to_vec()))]
    color_order: Option<ColorOrder>,

    /// Turn the picture clockwise
    #[arg(long, value_name = "DEGREES",
        value_parser = one_of(TURNS.to_vec()))]
    rotate: Option<u8>,

    /// Flip the picture left to right
    #[arg(long)]
    mirror: bool,

    /// Give the current that a matrix's power supply can deliver [default: 500]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    milliamps: Option<u16>,

    /// Save a test picture for a matrix, and print the flags to use for each way that it may look
    #[arg(long, requires = "output", conflicts_with_all = [
        "files", "example", "text", "random", "wiring", "rotate", "mirror", "size", "rule",
        "json", "headless", "generations", "endless", "each", "colors", "color_order",
    ])]
    pub find_wiring: bool,

    /// Magnify a board's screen in a .png or .gif, with a matrix's LEDs round from 4 up [default:
    /// 1, but a matrix's GIF is large enough to see]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=100))]
    pub scale: Option<u32>,

    /// Add this firmware to the saved .uf2 or .hex file, so that one file sets up a new board
    #[arg(long, value_name = "IMAGE", value_hint = ValueHint::FilePath)]
    pub firmware: Option<PathBuf>,
}

impl Panel {
    pub fn panel_config(&self) -> PanelConfig {
        let Self { panel: size, wiring, mirror: is_mirrored, milliamps, color_order, .. } = *self;
        PanelConfig {
            size,
            wiring,
            quarter_turns: self.rotate.unwrap_or(0),
            is_mirrored,
            milliamps,
            color_order,
        }
    }
}

/// The flags that give the wiring, the rotation and the mirroring of `panel_config`.
pub fn flags_for(panel_config: PanelConfig) -> String {
    let flags = [
        panel_config.wiring.map(|it| format!("--wiring {}", wiring_name(it))),
        (panel_config.quarter_turns > 0)
            .then(|| format!("--rotate {}", 90 * u32::from(panel_config.quarter_turns))),
        panel_config.is_mirrored.then(|| "--mirror".into()),
    ];
    flags.into_iter().flatten().reduce(|all, it| format!("{all} {it}")).unwrap_or("no flag".into())
}
