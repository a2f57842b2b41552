//! Reading a document's settings as the library's options, and describing the form that shows them.

use std::fmt::Display;

use life_core::{Board, Settings, Theme, board::PanelConfig, internal::ItemOptions, world::Sequel};
use life_simulator::setup::{
    COLOR_ORDERS, Defaults, EdgeOption, GridOptions, Options, THEMES, TURNS, WiringTest,
    configure_panel, parse_colors, parse_density, parse_each, parse_hold, parse_panel, parse_size,
    parse_speed, wirings,
};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{
    js::{Game, SettingValues, to_js},
    message::Message,
    settings::{Availability, Context, Control, SETTINGS, Setting},
};

const EDGES: [(&str, EdgeOption); 2] =
    [("wrap", EdgeOption::Wrapped), ("unbounded", EdgeOption::Unbounded)];
const SEQUELS: [(&str, Sequel); 2] = [("loop", Sequel::FirstGrid), ("endless", Sequel::Soup)];

/// A game's settings. It reads only those that apply to the game.
pub struct Form {
    values: SettingValues,
    context: Context,
    prefers_dark: bool,
    is_default_pattern: bool,
}

impl Form {
    pub fn new(game: &Game) -> Self {
        let (values, items) = (game.settings(), game.items());
        let board_name = values.get("board");
        let board = Board::ALL.iter().find(|board| Some(board.name) == board_name.as_deref());
        let has_soup = items.iter().any(|item| item.kind() == "soup");
        let mut form = Self {
            values,
            context: Context { board: board.copied(), has_soup },
            prefers_dark: game.prefers_dark(),
            is_default_pattern: matches!(&items[..], [only] if only.kind() == "default"),
        };
        // The panel's size decides whether buttons fit on the screen.
        if let Ok(board) = form.board() {
            form.context.board = board;
        }
        form
    }

    pub fn options(&self) -> Result<Options, Message> {
        let edges = self.choice("edges", &EDGES)?.unwrap_or_default();
        let board = self.board()?;
        if edges == EdgeOption::Unbounded && board.is_some() {
            let text = "a board's grid cannot grow; choose other edges";
            return Err(Message::about_setting("edges", text));
        }
        let settings =
            Settings::new().with_start(self.is_on("start")).with_grid_only(self.is_on("grid-only"));
        let options = Options {
            grid: GridOptions {
                size: self.parse("size", parse_size)?,
                rule: self.parse("rule", str::parse)?,
                edges,
                ..GridOptions::default()
            },
            settings: self.with_live_settings(settings)?,
            sequel: self.choice("sequel", &SEQUELS)?.unwrap_or_default(),
            item_options: ItemOptions {
                hold_millis: self.parse("hold", parse_hold)?,
                max_age: self.parse("each", parse_each)?,
                colors: self.parse("colours", parse_colors)?,
                ..ItemOptions::DEFAULT
            },
            explain: self.is_on("explain"),
            density: self.parse("density", parse_density)?,
            board,
            board_picks_seed: self.is_on("fresh"),
            ..Options::default()
        };
        Ok(if self.is_default_pattern { options.for_default_pattern() } else { options })
    }

    /// Whether the board is too small for the default pattern, and plays soups in its place.
    pub fn plays_default_soups(&self) -> bool {
        let options = Options { board: self.context.board, ..Options::default() };
        self.is_default_pattern && options.starts_with_soup()
    }

    /// Returns `settings` with the form's values for those that may change during a game.
    pub fn with_live_settings(&self, settings: Settings) -> Result<Settings, Message> {
        let parse_percent = |text: &str| {
            let percent = text.parse().ok().filter(|percent| (1..=100).contains(percent));
            percent.ok_or("give a percentage, from 1 to 100")
        };
        Ok(settings
            .with_speed(self.parse("speed", parse_speed)?.unwrap_or(self.defaults().speed))
            .with_theme(self.theme()?)
            .with_brightness(self.parse("brightness", parse_percent)?.unwrap_or(100)))
    }

    pub fn theme(&self) -> Result<Theme, Message> {
        let follows_system = self.prefers_dark && self.context.board.is_none();
        let automatic = if follows_system { Theme::Dark } else { self.defaults().theme };
        Ok(self.choice("theme", &THEMES)?.unwrap_or(automatic))
    }

    fn defaults(&self) -> Defaults {
        Defaults::new(self.context.board.as_ref(), !self.is_default_pattern)
    }

    /// Returns the test picture, which depends only on the board, its panel's size and its supply.
    pub fn wiring_test(&self) -> Result<WiringTest, Message> {
        let board = self.board_with(self.size_and_supply()?)?;
        let test = board.as_ref().and_then(WiringTest::new);
        test.ok_or_else(|| Message::about_setting("board", "choose an LED matrix"))
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.value(name).is_some()
    }

    /// Parses a setting's value, if it has one. An error names the setting.
    pub fn parse<T, E: Display>(
        &self,
        name: &'static str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, Message> {
        let parsed = self.value(name).map(|text| parse(text.trim())).transpose();
        parsed.map_err(|cause| Message::about_setting(name, cause))
    }

    fn board(&self) -> Result<Option<Board>, Message> {
        self.board_with(PanelConfig {
            wiring: self.choice("wiring", &wirings())?,
            quarter_turns: self.choice("rotate", &TURNS)?.unwrap_or(0),
            color_order: self.choice("colour-order", &COLOR_ORDERS)?,
            is_mirrored: self.is_on("mirror"),
            ..self.size_and_supply()?
        })
    }

    fn size_and_supply(&self) -> Result<PanelConfig, Message> {
        let parse_supply =
            |text: &str| text.parse().map_err(|_| "give a whole number, up to 65535");
        Ok(PanelConfig {
            size: self.parse("panel", parse_panel)?,
            milliamps: self.parse("milliamps", parse_supply)?,
            ..PanelConfig::DEFAULT
        })
    }

    fn board_with(&self, panel: PanelConfig) -> Result<Option<Board>, Message> {
        let boards: Vec<_> = Board::ALL.iter().map(|&board| (board.name, board)).collect();
        let board = self.choice("board", &boards)?.map(|board| configure_panel(&board, panel));
        board.transpose().map_err(|(name, cause)| Message::about_setting(name, cause))
    }

    fn choice<T: Copy>(
        &self,
        name: &'static str,
        choices: &[(&str, T)],
    ) -> Result<Option<T>, Message> {
        self.parse(name, |chosen| {
            let choice = choices.iter().find(|&&(name, _)| name == chosen);
            choice.map(|&(_, value)| value).ok_or("choose one from the list")
        })
    }

    /// Returns a setting's text, if it is set and applies.
    fn value(&self, name: &str) -> Option<String> {
        let setting = SETTINGS.iter().find(|setting| setting.name == name)?;
        let applies = (setting.availability)(&self.context) == Availability::Editable;
        self.values.get(name).filter(|_| applies)
    }

    fn describe_field(&self, setting: &Setting) -> Value {
        let availability = (setting.availability)(&self.context);
        let (placeholder, choices) = match setting.control {
            Control::Text { placeholder, suggestions, .. } => {
                (placeholder(&self.context), json!(suggestions))
            }
            Control::Choice(choices) => (String::new(), json!(choices(&self.context))),
            Control::Checkbox | Control::Percent => (String::new(), json!([])),
        };
        let value = match availability {
            Availability::AlwaysOn => "on".into(),
            _ => self.value(setting.name).unwrap_or_default(),
        };
        json!({
            "name": setting.name,
            "value": value,
            "isEditable": availability == Availability::Editable,
            "isHidden": availability == Availability::Hidden,
            "placeholder": placeholder,
            "choices": choices,
        })
    }
}

/// Says what each field of the form shows for a game.
#[wasm_bindgen(
    js_name = describeForm,
    unchecked_return_type = "import('../../worker/protocol.js').FormState"
)]
pub fn describe_form(game: &Game) -> JsValue {
    let form = Form::new(game);
    let fields: Value = SETTINGS.iter().map(|setting| form.describe_field(setting)).collect();
    to_js(&json!({ "fields": fields, "playsDefaultSoups": form.plays_default_soups() }))
}
