//! What the library has built in, for the page to offer: settings, boards and patterns.

use life_core::Board;
use life_simulator::{examples::EXAMPLES, export::Format};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{
    js::to_js,
    settings::{Control, SETTINGS, Setting},
};

/// Returns a board's product name, with the size of its screen.
pub fn board_title(board: &Board) -> String {
    format!("{} ({}x{})", board.title, board.screen.width, board.screen.height)
}

#[wasm_bindgen(unchecked_return_type = "import('../../worker/protocol.js').Catalogue")]
pub fn catalogue() -> JsValue {
    let examples = EXAMPLES.iter().map(|example| {
        json!({ "name": example.name(), "text": example.text, "summary": example.summary() })
    });
    to_js(&json!({
        "settings": Value::from_iter(SETTINGS.iter().map(describe_setting)),
        "boards": Value::from_iter(Board::ALL.iter().map(describe_board)),
        "examples": Value::from_iter(examples),
        "defaultPattern": include_str!("../../../lifedata"),
    }))
}

fn describe_setting(setting: &Setting) -> Value {
    let (control, input_mode) = match setting.control {
        Control::Text { input_mode, .. } => ("text", input_mode),
        Control::Choice(_) => ("choice", ""),
        Control::Checkbox => ("checkbox", ""),
        Control::Percent => ("percent", ""),
    };
    json!({
        "name": setting.name,
        "group": setting.group,
        "label": setting.label,
        "hint": setting.hint,
        "control": control,
        "inputMode": input_mode,
        "isLive": setting.is_live,
        "isPerBoard": setting.is_per_board,
    })
}

fn describe_board(board: &Board) -> Value {
    json!({
        "name": board.name,
        "isMatrix": board.pixels.is_matrix(),
        "extension": if Format::for_board(board) == Some(Format::Hex) { "hex" } else { "uf2" },
        "wires": board.wires,
    })
}
