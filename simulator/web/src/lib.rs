//! The web page's side of the simulator's library. It runs in workers, which `worker/` starts.

mod advice;
mod catalogue;
mod form;
mod load;
mod player;

use life_simulator::{
    export::{Format, uf2_with_record},
    import::{MOST_BYTES, Text},
};
use wasm_bindgen::prelude::*;

use crate::{
    form::Form,
    load::{Listener, load},
};

/// Refuses a file by its size, before any of it is read.
#[wasm_bindgen]
pub fn admit(bytes: f64) -> Result<(), JsError> {
    if bytes <= MOST_BYTES as f64 {
        return Ok(());
    }
    let limit = MOST_BYTES / 1_000_000;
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

/// What `life --output` writes to a file with this extension.
#[wasm_bindgen]
pub fn save(
    file: Vec<u8>,
    form: &Form,
    extension: &str,
    mut listener: Listener,
) -> Result<Vec<u8>, JsError> {
    let format = Format::of_extension(extension).ok_or_else(|| JsError::new("no such format"))?;
    let mut session = load(file, form, &mut listener)?;
    listener.loaded();
    let (_, contents) = session.export(format, &mut listener)?;
    let mut saved = Vec::new();
    contents(&mut saved)?;
    Ok(saved)
}

/// One UF2 with the firmware of `image`, which is a board's own, and the first grid.
#[wasm_bindgen]
pub fn flash(
    file: Vec<u8>,
    form: &Form,
    image: &[u8],
    mut listener: Listener,
) -> Result<Vec<u8>, JsError> {
    let session = load(file, form, &mut listener)?;
    listener.loaded();
    Ok(uf2_with_record(image, &session.setup.record(session.world()))?)
}
