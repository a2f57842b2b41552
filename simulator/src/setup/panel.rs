//! An owner's panel: what a board cannot do, in words, and finding how a matrix is wired.

use embedded_graphics::{prelude::*, primitives::Rectangle};
use life_core::{
    Board,
    board::{LedWiring, PanelConfig, PanelError},
    internal::PanelSizes,
};

/// The degrees of each number of turns.
pub const TURNS: [(&str, u8); 4] = [("0", 0), ("90", 1), ("180", 2), ("270", 3)];

/// As the command line and the page spell it.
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

/// Each wiring by its name.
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

/// `board` with that panel, or else the name of the setting to blame and the cause.
pub fn configure_panel(
    board: &Board,
    panel_config: PanelConfig,
) -> Result<Board, (&'static str, String)> {
    let (name, wirings) = (board.name, board.pixels.wirings());
    board.with_panel(panel_config).map_err(|unfit| match unfit {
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

/// A few lit LEDs that look different however a matrix is wired and mounted.
pub struct WiringTest {
    /// With the owner's size and supply, and otherwise as usual.
    pub board: Board,
    usual: Board,
}

impl WiringTest {
    /// For the panel of `board`, if that is a matrix.
    pub fn new(board: &Board) -> Option<Self> {
        let usual = *Board::ALL.iter().find(|it| it.name == board.name && it.pixels.is_matrix())?;
        let PanelConfig { size, milliamps, .. } = board.panel_config;
        Some(Self {
            board: usual
                .with_panel(PanelConfig { size, milliamps, ..PanelConfig::DEFAULT })
                .ok()?,
            usual,
        })
    }

    /// The pattern to put on the board, in which nothing ever changes.
    pub fn file(&self) -> Vec<u8> {
        format!("!Rule: B/S012345678\n{}", self.seen_on(&self.board)).into()
    }

    /// What the owner may see, as plaintext, with the simplest fitting that then sets it right.
    pub fn candidates(&self) -> Vec<(PanelConfig, String)> {
        let wirings = self.usual.pixels.wirings();
        // A panel on end is another size, unless the board has none such.
        let is_sold = |size| {
            self.usual
                .with_panel(PanelConfig { size: Some(size), ..self.board.panel_config })
                .is_ok()
        };
        let mut candidates = Vec::<(_, String)>::new();
        for (quarter_turns, is_mirrored) in
            [0, 2, 1, 3].into_iter().flat_map(|it| [(it, false), (it, true)])
        {
            for wiring in (0..wirings.len().max(1)).map(|index| wirings.get(index).copied()) {
                let panel_config =
                    PanelConfig { wiring, quarter_turns, is_mirrored, ..self.board.panel_config };
                let board = self.usual.with_panel(panel_config).ok();
                let seen = board
                    .filter(|it| it.screen == self.board.screen || !is_sold(it.screen))
                    .map(|it| self.seen_on(&it));
                let is_new = |seen: &String| candidates.iter().all(|(_, other)| other != seen);
                candidates.extend(seen.filter(is_new).map(|seen| (panel_config, seen)));
            }
        }
        candidates
    }

    fn seen_on(&self, board: &Board) -> String {
        let Size { width, height } = self.board.screen;
        // The start of the chain, and of its second run whichever way that goes.
        let is_lit = |led| led < 5 || [width, height, width.min(height) + 1].contains(&led);
        let cell = |point: Point| {
            let symbol =
                if board.led_index(point).is_some_and(|it| is_lit(it as u32)) { 'O' } else { '.' };
            [symbol].into_iter().chain((point.x as u32 + 1 == board.screen.width).then_some('\n'))
        };
        Rectangle::new(Point::zero(), board.screen).points().flat_map(cell).collect()
    }
}
