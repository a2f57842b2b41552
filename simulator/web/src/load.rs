//! Setting up a game, and telling the page how that went.

use life_simulator::{
    play::{Host, Session},
    setup::{Setup, Source, set_up},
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
    fn should_continue(&mut self, place: &dyn Fn() -> String) -> bool {
        if self.wants_progress() {
            self.progress(&place());
        }
        true
    }
}

pub fn load(file: Vec<u8>, form: &Form, listener: &mut Listener) -> Result<Session, JsError> {
    let (options, [before, after]) = (form.options()?, form.around()?);
    let files = |texts: Vec<String>| texts.into_iter().map(|text| Source::File(text.into()));
    let in_box = before.len();
    let sources = match form.seed()? {
        _ if form.finds_wiring() => vec![Source::File(form.wiring_test()?.file())],
        Some(seed) => vec![Source::Soup(seed)],
        None => files(before).chain([Source::File(file)]).chain(files(after)).collect(),
    };
    let (is_lone, mut items) = (sources.len() == 1, Vec::new());
    for (index, source) in sources.into_iter().enumerate() {
        let is_in_box = is_lone || index == in_box;
        let whose = if is_in_box { String::new() } else { format!("In pattern {}: ", index + 1) };
        // What a board refuses is tried on the others, so it must outlive the loading.
        let kept = options.board.map(|_| source.clone());
        let (world, setup) = set_up(source, options).map_err(|error| {
            JsError::new(&format!("{whose}{}", advice::explain(&error, &options, kept.as_ref())))
        })?;
        setup.notices.iter().for_each(|notice| listener.tell(&format!("{whose}{notice}")));
        items.push((world, setup));
    }
    let mut session = Session::from_items(items);
    session.game.world_mut().skips = form.skips()?;
    let any = |is_so: fn(&Setup) -> bool| session.setups.iter().any(is_so);
    for (name, is_so) in [
        ("Rule", any(|it| it.overridden.rule)),
        ("Size", any(|it| it.overridden.size)),
        ("Edges", any(|it| it.overridden.edges)),
    ] {
        if is_so {
            listener.tell(&format!("{name}: this setting overrides the pattern's own"));
        }
    }
    Ok(session)
}
