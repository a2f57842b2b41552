//! The boards and the built-in patterns, which go into the page when it is made.

use life_core::{Board, board::PanelConfig, internal::PanelSizes};
use life_simulator::{
    examples::EXAMPLES,
    export::Format,
    setup::{is_tiny, panel_sizes, wiring_name},
};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

/// A board as its owner knows it.
pub fn title(board: &Board) -> String {
    format!("{} ({}x{})", board.title, board.screen.width, board.screen.height)
}

/// As JSON.
#[wasm_bindgen]
pub fn catalogue() -> String {
    let boards = Board::ALL.iter().map(|board| {
        let wirings = Vec::from_iter(board.pixels.wirings().iter().copied().map(wiring_name));
        json!({
            "name": board.name,
            "title": title(board),
            "isMatrix": board.pixels.is_matrix(),
            "hasColour": !board.pixels.is_monochrome(),
            "isTiny": is_tiny(board),
            "isLimited": board.is_current_limited(),
            "extension": (["uf2", "hex"]).into_iter().find(|it| Format::from_extension(it) == Format::for_board(board)),
            "canMirror": board.with_panel(PanelConfig { is_mirrored: true, ..PanelConfig::DEFAULT }).is_ok(),
            "sizes": (board.sizes != PanelSizes::DefaultOr(&[])).then(|| panel_sizes(board)),
            "wirings": Some(wirings).filter(|it| !it.is_empty()),
            "wires": board.wires,
        })
    });
    let examples = EXAMPLES
        .iter()
        .map(|it| json!({ "name": it.name(), "text": it.text, "summary": it.summary() }));
    json!({ "boards": Value::from_iter(boards), "examples": Value::from_iter(examples) })
        .to_string()
}
