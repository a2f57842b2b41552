//! The names of a panel's settings, and the messages for those that a board does not support.

use embedded_graphics::geometry::Size;
use life_core::{
    Board,
    board::{ColorOrder, LedWiring, PanelConfig, PanelError},
    internal::PanelSizes,
};

/// Each rotation in degrees, with its number of quarter turns.
pub const TURNS: [(&str, u8); 4] = [("0", 0), ("90", 1), ("180", 2), ("270", 3)];

/// Every colour order, with its name.
pub const COLOR_ORDERS: [(&str, ColorOrder); 6] = [
    ("rgb", ColorOrder::Rgb),
    ("rbg", ColorOrder::Rbg),
    ("grb", ColorOrder::Grb),
    ("gbr", ColorOrder::Gbr),
    ("brg", ColorOrder::Brg),
    ("bgr", ColorOrder::Bgr),
];

/// The name that the command line and the page give a wiring.
pub fn wiring_name(wiring: LedWiring) -> &'static str {
    match wiring {
        LedWiring::Rows => "rows",
        LedWiring::RowsZigzag => "rows-zigzag",
        LedWiring::Columns => "columns",
        LedWiring::ColumnsZigzag => "columns-zigzag",
        LedWiring::Fc16 => "fc16",
        LedWiring::Generic => "generic",
        LedWiring::Parola => "parola",
        LedWiring::IcStation => "icstation",
    }
}

/// Every wiring, with its name.
pub fn wirings() -> Vec<(&'static str, LedWiring)> {
    [LedWiring::FOR_CHAINS, LedWiring::FOR_MODULES]
        .concat()
        .iter()
        .map(|&it| (wiring_name(it), it))
        .collect()
}

/// The sizes that a board's panel may have, in words.
pub fn panel_sizes(board: &Board) -> String {
    let words = |size: &Size| format!("{}x{}", size.width, size.height);
    match board.sizes {
        PanelSizes::DefaultOr(others) => {
            Vec::from_iter([board.screen].iter().chain(others).map(words)).join(" or ")
        }
        PanelSizes::UpTo { max, step: 1 } => format!("8x8 to {}", words(&max)),
        PanelSizes::UpTo { max, step } => format!("8x8 to {}, in steps of {step}", words(&max)),
    }
}

/// Gives `board` the owner's panel. An error is the name of the setting to blame, and a message.
pub fn configure_panel(
    board: &Board,
    panel_config: PanelConfig,
) -> Result<Board, (&'static str, String)> {
    let (name, wirings) = (board.name, board.pixels.wirings());
    // Naming the default order must not make a record that needs newer firmware.
    let is_unusual = |&order: &ColorOrder| Some(order) != board.pixels.default_color_order();
    let color_order = panel_config.color_order.filter(is_unusual);
    board.with_panel(PanelConfig { color_order, ..panel_config }).map_err(|error| match error {
        PanelError::Size => ("panel", format!("{name} drives a panel of {}", panel_sizes(board))),
        PanelError::Wiring if wirings.is_empty() => {
            ("wiring", format!("{name} has only one wiring"))
        }
        PanelError::Wiring => {
            let names = Vec::from_iter(wirings.iter().copied().map(wiring_name)).join(", ");
            ("wiring", format!("for {name}, choose from {names}"))
        }
        PanelError::Rotation => {
            ("rotate", format!("{name} is upright or upside down; give 0 or 180"))
        }
        PanelError::Mirror => ("mirror", format!("{name} cannot mirror its picture")),
        PanelError::ColorOrder => ("colour-order", format!("{name} has no choice of colour order")),
        PanelError::NoCurrentLimit => {
            ("milliamps", format!("{name} takes little, and has no limit to set"))
        }
        PanelError::WeakSupply(needed) => {
            let has = panel_config.milliamps.map_or("USB's 500".into(), |it| it.to_string());
            let cause = format!(
                "this panel needs {needed} mA to light every LED, which is more than {has}; give \
                 it a supply of its own, and state that"
            );
            ("milliamps", cause)
        }
    })
}
