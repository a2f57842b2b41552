//! Reading the user's files, and making the files that the page offers for download.

use life_simulator::{
    export::{FirmwareImage, Format},
    import::{self, MAX_FILE_BYTES, Text},
    play::Session,
    setup::{Options, Source, TURNS, wiring_name},
};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{
    form::Form,
    js::{Game, Listener, to_js},
    load::load,
    message::Message,
};

/// Refuses a file by its size, before any of it is read.
#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(bytes: f64) -> Result<(), Message> {
    if bytes <= MAX_FILE_BYTES as f64 {
        return Ok(());
    }
    let megabytes = MAX_FILE_BYTES / 1_000_000;
    Err(Message::new(format!("it holds more than the limit of {megabytes} MB")))
}

/// Returns a file's bytes, unpacked if they are gzipped.
#[wasm_bindgen]
pub fn unpack(file: &[u8]) -> Result<Vec<u8>, Message> {
    Ok(import::unpack(file)?)
}

/// Returns a file's text, as the game reads it.
#[wasm_bindgen]
pub fn decode(file: &[u8]) -> String {
    Text::decode(file).characters.into()
}

/// Returns what `life --output` writes to a file with this extension.
///
/// With a `generation`, the game is played up to there first. `skips` are the generations at which
/// the user went on to the next item. A board's file includes its `firmware`.
#[wasm_bindgen]
pub fn save(
    game: &Game,
    extension: &str,
    generation: Option<u64>,
    skips: Vec<u64>,
    firmware: Option<Vec<u8>>,
    listener: Listener,
) -> Result<Vec<u8>, Message> {
    let format = Format::from_extension(extension).ok_or_else(unknown_format)?;
    let mut session = load(game, generation)?;
    session.game.world_mut().skips = skips;
    export(session, format, firmware, listener)
}

/// Returns the file that makes a board show the test picture for finding its wiring.
#[wasm_bindgen(js_name = saveWiringTest)]
pub fn save_wiring_test(
    game: &Game,
    firmware: Vec<u8>,
    listener: Listener,
) -> Result<Vec<u8>, Message> {
    let test = Form::new(game).wiring_test()?;
    let options = Options { board: Some(test.board), ..Options::default() };
    let session = Session::new(Source::File(test.file()), options).map_err(Message::new)?;
    let format = Format::for_board(&test.board).ok_or_else(unknown_format)?;
    export(session, format, Some(firmware), listener)
}

/// Lists each way in which a matrix may show the test picture, with the settings that correct it.
#[wasm_bindgen(
    js_name = wiringCandidates,
    unchecked_return_type = "import('../../worker/protocol.js').WiringCandidate[]"
)]
pub fn wiring_candidates(game: &Game) -> Result<JsValue, Message> {
    let test = Form::new(game).wiring_test()?;
    let default_wiring = test.board.pixels.wirings().first();
    let candidates = test.candidates().into_iter().map(|(panel, picture)| {
        // A setting that is at its default is left empty.
        let wiring = panel.wiring.filter(|wiring| Some(wiring) != default_wiring);
        let (degrees, quarter_turns) = TURNS[usize::from(panel.quarter_turns)];
        let settings = json!({
            "wiring": wiring.map_or("", wiring_name),
            "rotate": if quarter_turns > 0 { degrees } else { "" },
            "mirror": if panel.is_mirrored { "on" } else { "" },
        });
        json!({ "rows": Vec::from_iter(picture.lines()), "settings": settings })
    });
    Ok(to_js(&Value::from_iter(candidates)))
}

fn unknown_format() -> Message {
    Message::new("there is no such format")
}

fn export(
    mut session: Session,
    format: Format,
    firmware: Option<Vec<u8>>,
    mut listener: Listener,
) -> Result<Vec<u8>, Message> {
    let firmware = firmware.zip(session.setup().options.board);
    let image = firmware.map(|(file, board)| FirmwareImage::read(&file, &board)).transpose()?;
    let (_, write) = session.export(format, image.as_ref(), &mut listener).map_err(Message::new)?;
    let mut file = Vec::new();
    write(&mut file)?;
    Ok(file)
}
