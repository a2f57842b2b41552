//! Setting up a document's items as one game, and saying what to change if that fails.

use life_core::Board;
use life_simulator::{
    play::Session,
    setup::{Options, Setup, SetupError, SizeError, Source, set_up},
};

use crate::{
    catalogue::board_title,
    form::Form,
    js::{Game, Item},
    message::Message,
};

/// The preview of a board that makes a new soup at each power-on starts from this seed.
const PREVIEW_SEED: u64 = 1;

/// Sets up `game`. With a `last_generation`, a saved file holds that generation.
pub fn load(game: &Game, last_generation: Option<u64>) -> Result<Session, Message> {
    let form = Form::new(game);
    let options = Options { generations: last_generation, ..form.options()? };
    let plays_soups = form.plays_default_soups();
    let mut items = Vec::new();
    for (index, item) in game.items().iter().enumerate() {
        let source = || {
            if plays_soups { Ok(Source::Soup(PREVIEW_SEED)) } else { source_of(item) }
        };
        let loaded = set_up(source().map_err(|error| error.with_item(index))?, options);
        items.push(loaded.map_err(|error| explain(&error, index, &options, || source().ok()))?);
    }
    let session = Session::from_items(items);
    if options.board.is_some() {
        // A show that is too large for the flash is refused now, and not only at the download.
        session.record().map_err(|error| Message::about_setting("board", error))?;
    }
    Ok(session)
}

/// Lists what may surprise the user about a game that has loaded.
pub fn notices(session: &Session) -> Vec<Message> {
    let is_any = |test: fn(&Setup) -> bool| session.setups.iter().any(test);
    let overrides = [
        ("rule", is_any(|setup| setup.overridden.rule)),
        ("size", is_any(|setup| setup.overridden.size)),
        ("edges", is_any(|setup| setup.overridden.edges)),
    ];
    let mut notices = Vec::new();
    for (name, _) in overrides.into_iter().filter(|&(_, is_overridden)| is_overridden) {
        notices.push(Message::about_setting(name, "this setting overrides the pattern's own"));
    }
    for (index, setup) in session.setups.iter().enumerate() {
        notices.extend(setup.notices.iter().map(|text| Message::new(text).with_item(index)));
    }
    notices
}

fn source_of(item: &Item) -> Result<Source, Message> {
    if let Some(seed) = item.seed() {
        let error = |_| Message::new("a soup's seed must be a whole number, such as 42");
        return seed.trim().parse().map(Source::Soup).map_err(error);
    }
    let bytes = item.text().map(String::into_bytes).or_else(|| item.bytes());
    let bytes = bytes.ok_or_else(|| {
        Message::new("this file was too large for the browser to keep; open it again")
    })?;
    Ok(if item.kind() == "example" { Source::Example(bytes) } else { Source::File(bytes) })
}

/// Describes why the item at `index` was refused, with the remedy that the page offers.
fn explain(
    error: &SetupError,
    index: usize,
    options: &Options,
    source: impl Fn() -> Option<Source>,
) -> Message {
    let size_error = match error {
        SetupError::File(cause) => {
            return Message { position: cause.position, ..Message::new(error).with_item(index) };
        }
        SetupError::Other(_) => return Message::new(error).with_item(index),
        SetupError::OutOfMemory => {
            let text = "this browser has too little memory for the grid; choose a smaller size";
            return Message { setting: size_setting(options), ..Message::new(text) };
        }
        SetupError::Pattern(size_error) | SetupError::Options(size_error) => *size_error,
    };
    let text = match (size_error, options.board) {
        (SizeError::GridTooSmall { needed, .. }, _) => {
            format!("{error}; set the size to {}x{} or more", needed.width, needed.height)
        }
        (_, Some(board)) => {
            let others = boards_that_fit(options, source);
            format!("this is too large for the {}: {error}. {others}", board_title(&board))
        }
        (SizeError::PatternTooLarge { .. }, None) => format!("{error}; use a smaller pattern"),
        (SizeError::GridTooLarge { .. }, None) => format!("{error}; set a smaller size"),
    };
    let setting = match size_error {
        SizeError::PatternTooLarge { .. } => None,
        SizeError::GridTooLarge { .. } | SizeError::GridTooSmall { .. } => size_setting(options),
    };
    let item = matches!(error, SetupError::Pattern(_)).then_some(index);
    Message { setting, item, ..Message::new(text) }
}

/// Returns the setting that gives the grid's size, if one does.
fn size_setting(options: &Options) -> Option<&'static str> {
    if options.grid.size.is_some() {
        Some("size")
    } else {
        options.grid.rule.is_some_and(|rule| rule.grid.is_some()).then_some("rule")
    }
}

/// Says, in a sentence or two, which boards have room for a pattern.
fn boards_that_fit(options: &Options, source: impl Fn() -> Option<Source>) -> String {
    let fits = |board: Board, settings| {
        let options = Options { board: Some(board), settings, ..*options };
        source().is_some_and(|source| set_up(source, options).is_ok())
    };
    let (mut as_it_is, mut if_grid_only) = (Vec::new(), Vec::new());
    for board in Board::ALL {
        if fits(*board, options.settings) {
            as_it_is.push(board_title(board));
        } else if fits(*board, options.settings.with_grid_only(true)) {
            if_grid_only.push(board_title(board));
        }
    }
    match (&*as_it_is.join("; "), &*if_grid_only.join("; ")) {
        ("", "") => "No board has room for it".into(),
        (boards, "") => format!("It fits: {boards}"),
        ("", boards) => format!("Without text or buttons, it fits: {boards}"),
        (boards, more) => format!("It fits: {boards}. Without text or buttons: {more}"),
    }
}
