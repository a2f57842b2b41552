//! The web page's side of the simulator's library. It runs in workers, which `worker/` starts.

mod advice;
mod catalogue;
mod form;
mod load;
mod player;

use life_simulator::{
    export::{FirmwareImage, Format},
    import::{MAX_FILE_BYTES, Text},
    setup::{TURNS, wiring_name},
};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{
    form::Form,
    load::{Listener, load},
};

/// Refuses a file by its size, before any of it is read.
#[wasm_bindgen]
pub fn admit(bytes: f64) -> Result<(), JsError> {
    if bytes <= MAX_FILE_BYTES as f64 {
        return Ok(());
    }
    let limit = MAX_FILE_BYTES / 1_000_000;
    Err(JsError::new(&format!("it holds more than the limit of {limit} MB")))
}

#[wasm_bindgen]
pub fn unpack(file: &[u8]) -> Result<Vec<u8>, JsError> {
    Ok(life_simulator::import::unpack(file)?)
}

/// A file's text, as the game reads it.
#[wasm_bindgen]
pub fn decode(file: &[u8]) -> String {
    Text::decode(file).characters.into()
}

/// What `life --output` writes to a file with this extension. An `image` is `--firmware`'s.
#[wasm_bindgen]
pub fn save(
    file: Vec<u8>,
    form: &Form,
    extension: &str,
    image: Option<Vec<u8>>,
    mut listener: Listener,
) -> Result<Vec<u8>, JsError> {
    let format = Format::from_extension(extension).ok_or_else(|| JsError::new("no such format"))?;
    let mut session = load(file, form, &mut listener)?;
    let firmware = image.zip(session.setup().options.board);
    let image = firmware.map(|(file, board)| FirmwareImage::read(&file, &board)).transpose()?;
    listener.loaded();
    let (_, contents) = session.export(format, image.as_ref(), &mut listener)?;
    let mut saved = Vec::new();
    contents(&mut saved)?;
    Ok(saved)
}

/// What a matrix may show of the test picture, as JSON. `WorldState` in `protocol.ts` has its keys.
#[wasm_bindgen]
pub fn sights(form: &Form) -> Result<String, JsError> {
    let wiring_test = form.wiring_test()?;
    let usual = wiring_test.board.pixels.wirings().first();
    let sights = wiring_test.candidates().into_iter().map(|(panel_config, seen)| {
        let settings = json!({
            "wiring": panel_config.wiring.filter(|it| Some(it) != usual).map_or("", wiring_name),
            "rotate": if panel_config.quarter_turns > 0 { TURNS[usize::from(panel_config.quarter_turns)].0 } else { "" },
            "mirror": if panel_config.is_mirrored { "on" } else { "" },
        });
        json!({ "rows": Vec::from_iter(seen.lines()), "settings": settings })
    });
    Ok(Value::from_iter(sights).to_string())
}
