//! The built-in patterns. On the page each is just text in the text box.

use life_simulator::import::EXAMPLES;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(getter_with_clone)]
pub struct Example {
    pub name: String,
    pub text: String,
    pub summary: String,
}

#[wasm_bindgen]
pub fn examples() -> Vec<Example> {
    let copy = |it: &life_simulator::import::Example| Example {
        name: it.name().into(),
        text: it.text.into(),
        summary: it.summary(),
    };
    EXAMPLES.iter().map(copy).collect()
}
