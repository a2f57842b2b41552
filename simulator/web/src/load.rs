//! Setting up a game, and telling the page how that went.

use life_simulator::{
    play::{Host, Session},
    setup::Source,
};
use wasm_bindgen::prelude::*;

use crate::{advice, form::Form};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "import('../../worker/listener.js').Listener")]
    pub type Listener;

    #[wasm_bindgen(method, js_name = notice)]
    fn tell(this: &Listener, words: &str);

    /// The notices so far were about the pattern, and any more are about the file that is saved.
    #[wasm_bindgen(method)]
    pub fn loaded(this: &Listener);

    #[wasm_bindgen(method, js_name = wantsProgress)]
    fn wants_progress(this: &Listener) -> bool;

    #[wasm_bindgen(method)]
    fn progress(this: &Listener, place: &str);
}

impl Host for Listener {
    fn notice(&mut self, words: &str) {
        self.tell(words);
    }

    /// The page cancels work by ending its worker.
    fn proceed(&mut self, place: &dyn Fn() -> String) -> bool {
        if self.wants_progress() {
            self.progress(&place());
        }
        true
    }
}

pub fn load(file: Vec<u8>, form: &Form, listener: &mut Listener) -> Result<Session, JsError> {
    let wishes = form.wishes()?;
    let source = form.seed()?.map_or(Source::File(file), Source::Soup);
    // What a board refuses is tried on the others, so it must outlive the loading.
    let kept = wishes.board.map(|_| source.clone());
    let session = Session::new(source, wishes)
        .map_err(|error| JsError::new(&advice::explain(&error, &wishes, kept.as_ref())))?;
    session.setup.notices.iter().for_each(|notice| listener.tell(notice));
    let overridden = session.setup.overridden;
    for (name, is_so) in
        [("Rule", overridden.rule), ("Size", overridden.size), ("Edges", overridden.edges)]
    {
        if is_so {
            listener.tell(&format!("{name}: this setting overrides the pattern's own"));
        }
    }
    Ok(session)
}
