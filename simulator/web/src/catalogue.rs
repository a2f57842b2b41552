//! The boards and the built-in patterns, which go into the page when it is made.

use life_core::{Board, board::Pixels};
use life_simulator::import::EXAMPLES;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

/// A board as its owner knows it.
pub fn title(board: &Board) -> String {
    let product = match board.name {
        "pico-display" => "Pimoroni Pico Display Pack",
        "pico-display-2" => "Pimoroni Pico Display Pack 2.0 or 2.8 inch",
        "pico-oled" => "SSD1306 OLED",
        "pico-waveshare" => "Waveshare Pico-LCD-1.3",
        "pico-sh1106" => "SH1106 OLED",
        "pico-max7219" => "MAX7219 LED strip",
        "pico-ws2812" => "WS2812 LED panel",
        name => name,
    };
    format!("{product} ({}x{})", board.screen.width, board.screen.height)
}

/// As JSON.
#[wasm_bindgen]
pub fn catalogue() -> String {
    let boards = Board::ALL.iter().map(|board| {
        let is_matrix = matches!(board.pixels, Pixels::Leds | Pixels::ColourLeds);
        let has_colour = matches!(board.pixels, Pixels::Lcd | Pixels::ColourLeds);
        let (name, title, levels) = (board.name, title(board), board.pixels.levels());
        json!({ "name": name, "title": title, "isMatrix": is_matrix, "hasColour": has_colour, "levels": levels })
    });
    let examples = EXAMPLES
        .iter()
        .map(|it| json!({ "name": it.name(), "text": it.text, "summary": it.summary() }));
    json!({ "boards": Value::from_iter(boards), "examples": Value::from_iter(examples) })
        .to_string()
}
