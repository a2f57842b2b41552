//! Errors and notices as data, so that the page can show each beside its cause.

use std::{fmt::Display, io};

use serde_json::{Value, json};
use wasm_bindgen::JsValue;

use crate::js::to_js;

/// An error or a notice. As an error, it is thrown as the `Message` of `protocol.ts`.
pub struct Message {
    pub text: String,
    /// The name of the setting that it is about.
    pub setting: Option<&'static str>,
    /// The index of the item that it is about.
    pub item: Option<usize>,
    /// The line and the column in that item's text, both counted from 1.
    pub position: Option<(usize, usize)>,
}

impl Message {
    pub fn new(text: impl Display) -> Self {
        Self { text: text.to_string(), setting: None, item: None, position: None }
    }

    pub fn about_setting(name: &'static str, text: impl Display) -> Self {
        Self { setting: Some(name), ..Self::new(text) }
    }

    pub fn with_item(self, index: usize) -> Self {
        Self { item: Some(index), ..self }
    }

    pub fn to_json(&self) -> Value {
        json!({
            "text": self.text,
            "setting": self.setting,
            "item": self.item,
            "position": self.position.map(|(line, column)| json!({ "line": line, "column": column })),
        })
    }
}

impl From<io::Error> for Message {
    fn from(error: io::Error) -> Self {
        Self::new(error)
    }
}

impl From<Message> for JsValue {
    fn from(message: Message) -> Self {
        to_js(&message.to_json())
    }
}
