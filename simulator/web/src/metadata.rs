//! A pattern's name and colour. The page asks for them here, so that it parses no pattern text.

use embedded_graphics::pixelcolor::{IntoStorage, Rgb888};
use life_simulator::{import, setup::parse_colors};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::{
    form::Form,
    js::{Game, to_js},
};

/// Returns the name and the live colour that a text gives itself, even if its cells are refused.
#[wasm_bindgen(
    js_name = readMetadata,
    unchecked_return_type = "import('../../worker/protocol.js').Metadata"
)]
pub fn read_metadata(text: &str) -> JsValue {
    let metadata = import::read_metadata(text.as_bytes());
    let words = Some(metadata.text.join(" ")).filter(|words| !words.trim().is_empty());
    to_js(&json!({
        "name": metadata.name().or(words.as_deref()),
        "liveColor": metadata.item_options.colors.map(|colors| to_hex(colors.alive)),
    }))
}

/// Returns `text` with its live cells set to `color`, which is written as `#rrggbb`.
#[wasm_bindgen(js_name = withLiveColor)]
pub fn with_live_color(text: &str, color: &str) -> String {
    import::with_live_color(text, color)
}

/// Returns, as `#rrggbb`, the colour of live cells in those of a game's items that name none.
#[wasm_bindgen(js_name = defaultLiveColor)]
pub fn default_live_color(game: &Game) -> String {
    let form = Form::new(game);
    match form.parse("colours", parse_colors) {
        Ok(Some(colors)) => to_hex(colors.alive),
        Ok(None) | Err(_) => to_hex(form.theme().unwrap_or_default().live_color()),
    }
}

fn to_hex(color: Rgb888) -> String {
    format!("#{:06x}", color.into_storage())
}
