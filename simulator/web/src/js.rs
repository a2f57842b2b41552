//! The JavaScript objects that the page passes in, and the way to pass plain data back.

use life_simulator::play::Host;
use serde_json::Value;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// What to play: a document's items and settings, and the kind of device that shows them.
    #[wasm_bindgen(typescript_type = "import('../../worker/protocol.js').Game")]
    pub type Game;

    #[wasm_bindgen(method, getter)]
    pub fn items(this: &Game) -> Vec<Item>;

    /// The index of the item that the user is editing.
    #[wasm_bindgen(method, getter)]
    pub fn selected(this: &Game) -> usize;

    #[wasm_bindgen(method, getter)]
    pub fn settings(this: &Game) -> SettingValues;

    #[wasm_bindgen(method, getter, js_name = prefersDark)]
    pub fn prefers_dark(this: &Game) -> bool;

    #[wasm_bindgen(method, getter, js_name = isTouchScreen)]
    pub fn is_touch_screen(this: &Game) -> bool;

    /// One pattern or soup of a document. Its `kind` decides which other properties it has.
    pub type Item;

    #[wasm_bindgen(method, getter)]
    pub fn kind(this: &Item) -> String;

    #[wasm_bindgen(method, getter)]
    pub fn text(this: &Item) -> Option<String>;

    #[wasm_bindgen(method, getter)]
    pub fn bytes(this: &Item) -> Option<Vec<u8>>;

    #[wasm_bindgen(method, getter)]
    pub fn seed(this: &Item) -> Option<String>;

    /// The settings that are set, as text by name. Those from a link may hold anything.
    pub type SettingValues;

    #[wasm_bindgen(method, indexing_getter)]
    pub fn get(this: &SettingValues, name: &str) -> Option<String>;

    /// Receives the notices and the progress of a file that is being made.
    #[wasm_bindgen(typescript_type = "import('../../worker/listener.js').Listener")]
    pub type Listener;

    #[wasm_bindgen(method, js_name = addNotice)]
    fn add_notice(this: &Listener, text: &str);

    #[wasm_bindgen(method, js_name = wantsProgress)]
    fn wants_progress(this: &Listener) -> bool;

    #[wasm_bindgen(method, js_name = reportProgress)]
    fn report_progress(this: &Listener, progress: &str);

    #[wasm_bindgen(js_namespace = JSON, js_name = parse)]
    fn parse_json(json: &str) -> JsValue;
}

/// Converts JSON data to the same data in JavaScript.
pub fn to_js(value: &Value) -> JsValue {
    parse_json(&value.to_string())
}

impl Host for Listener {
    fn notice(&mut self, text: &str) {
        self.add_notice(text);
    }

    /// Always continues, because the page cancels work by terminating its worker.
    fn should_continue(&mut self, progress: &dyn Fn() -> String) -> bool {
        if self.wants_progress() {
            self.report_progress(&progress());
        }
        true
    }
}
