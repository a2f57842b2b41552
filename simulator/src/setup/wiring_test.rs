//! Finding out how an LED matrix is wired and mounted, from a picture that the owner sees on it.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use life_core::{Board, board::PanelConfig};

use super::panel::COLOR_ORDERS;

/// The colour of the test picture. Its three channels all differ, so each order gives another.
const ORANGE: Rgb888 = Rgb888::new(255, 96, 0);

/// A few lit LEDs that look different for each way in which a matrix can be wired and mounted.
pub struct WiringTest {
    /// The board with the owner's panel size and supply, and otherwise with its defaults.
    pub board: Board,
    /// The same board with nothing but its defaults.
    default_board: Board,
}

impl WiringTest {
    /// The test for the panel of `board`, if that is a matrix.
    pub fn new(board: &Board) -> Option<Self> {
        let default_board =
            *Board::ALL.iter().find(|it| it.name == board.name && it.pixels.is_matrix())?;
        let PanelConfig { size, milliamps, .. } = board.panel_config;
        let board =
            default_board.with_panel(PanelConfig { size, milliamps, ..PanelConfig::DEFAULT });
        Some(Self { board: board.ok()?, default_board })
    }

    /// The pattern file to put on the board. Under its rule no cell ever changes.
    pub fn file(&self) -> Vec<u8> {
        let color = format!("!Colours: #{:06x}\n", ORANGE.into_storage());
        let color = if self.colors().is_empty() { "" } else { &color };
        format!("!Rule: B/S012345678\n{color}{}", self.picture_on(&self.board)).into()
    }

    /// The name of each colour order, with the colour that the picture has on such a panel. The
    /// board's default comes first. The list is empty if the panel has no choice of order.
    pub fn colors(&self) -> Vec<(&'static str, &'static str)> {
        let Some(default) = self.board.pixels.default_color_order() else { return Vec::new() };
        let sent = default.arrange(ORANGE);
        let mut orders = COLOR_ORDERS;
        orders.sort_by_key(|&(_, order)| order != default);
        let seen_with = |(name, _): (&'static str, _)| {
            // An order's name lists the colours that the panel lights with the values it is sent.
            let [red, green, blue] = ['r', 'g', 'b'].map(|it| name.find(it).map(|at| sent[at]));
            let seen = match (red > green, green > blue, red > blue) {
                (true, true, _) => "orange",
                (true, false, true) => "pink",
                (true, false, false) => "violet",
                (false, true, true) => "yellowish green",
                (false, true, false) => "bluish green",
                (false, false, _) => "sky blue",
            };
            (name, seen)
        };
        orders.map(seen_with).into()
    }

    /// Each picture that the owner may see, in plaintext, with the simplest settings that cause it.
    pub fn candidates(&self) -> Vec<(PanelConfig, String)> {
        let wirings = match self.default_board.pixels.wirings() {
            [] => vec![None],
            wirings => wirings.iter().copied().map(Some).collect(),
        };
        let mut candidates = Vec::<(_, String)>::new();
        for quarter_turns in [0, 2, 1, 3] {
            for is_mirrored in [false, true] {
                for &wiring in &wirings {
                    let config = PanelConfig {
                        wiring,
                        quarter_turns,
                        is_mirrored,
                        ..self.board.panel_config
                    };
                    if let Some(picture) = self.picture_with(config)
                        && candidates.iter().all(|(_, other)| *other != picture)
                    {
                        candidates.push((config, picture));
                    }
                }
            }
        }
        candidates
    }

    /// What the owner sees if `config` describes the panel, unless it cannot describe this one.
    fn picture_with(&self, config: PanelConfig) -> Option<String> {
        let board = self.default_board.with_panel(config).ok()?;
        // The owner gave the size as the panel hangs. A quarter turn that changes the size counts
        // only if the turned size is one that the owner could not have given.
        let turned = PanelConfig { size: Some(board.screen), ..self.board.panel_config };
        let is_possible =
            board.screen == self.board.screen || self.default_board.with_panel(turned).is_err();
        is_possible.then(|| self.picture_on(&board))
    }

    fn picture_on(&self, board: &Board) -> String {
        let Size { width, height } = self.board.screen;
        // These are the start of the chain of LEDs, and of its second run whichever way that goes.
        let is_lit = |led| led < 5 || [width, height, width.min(height) + 1].contains(&led);
        let mut picture = String::new();
        for y in 0..board.screen.height as i32 {
            for x in 0..board.screen.width as i32 {
                let led = board.led_index(Point::new(x, y));
                picture.push(if led.is_some_and(|led| is_lit(led as u32)) { 'O' } else { '.' });
            }
            picture.push('\n');
        }
        picture
    }
}
