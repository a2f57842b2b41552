//! The page's form as wishes. A field has the name and the meaning of a flag.

use std::{fmt::Display, str::FromStr};

use life_core::{Board, Settings, board::PanelConfig, internal::ItemOptions, world::Sequel};
use life_simulator::setup::{
    EdgeOption, GridOptions, Options, THEMES, TURNS, WiringTest, configure_panel, parse_colors,
    parse_each, parse_hold, parse_panel, parse_size, parse_speed, wirings,
};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The fields that are filled in. Those of a link may hold anything.
    #[wasm_bindgen(typescript_type = "ReadonlyMap<string, string>")]
    pub type Form;

    #[wasm_bindgen(method)]
    fn get(this: &Form, name: &str) -> Option<String>;

    #[wasm_bindgen(method)]
    fn has(this: &Form, name: &str) -> bool;
}

const EDGES: [(&str, EdgeOption); 2] =
    [("wrap", EdgeOption::Wrapped), ("unbounded", EdgeOption::Unbounded)];
const SEQUELS: [(&str, Sequel); 2] = [("loop", Sequel::FirstGrid), ("endless", Sequel::Soup)];

impl Form {
    pub fn options(&self) -> Result<Options, JsError> {
        let edges = self.choice("edges", &EDGES)?.unwrap_or_default();
        let (size, rule) = (self.read("size", parse_size)?, self.read("rule", str::parse)?);
        let board = self.board()?;
        if edges == EdgeOption::Unbounded && board.is_some() {
            return Err(JsError::new("Edges: a board's grid cannot grow; choose other edges"));
        }
        let settings = Settings::new().with_start(self.has("start"));
        Ok(Options {
            grid: GridOptions { size, rule, edges, crop: false },
            settings: self.styled(settings.with_grid_only(self.has("grid-only")))?,
            sequel: self.choice("sequel", &SEQUELS)?.unwrap_or_default(),
            item_options: ItemOptions {
                hold_millis: self.read("hold", parse_hold)?,
                max_age: self.read("each", parse_each)?,
                colors: self.read("colours", parse_colors)?,
            },
            explain: self.explains(),
            generations: self.number("generations")?,
            board,
            census: false,
            density: None,
            is_headless: false,
            board_picks_seed: self.has("fresh"),
        })
    }

    fn board(&self) -> Result<Option<Board>, JsError> {
        let boards = Vec::from_iter(Board::ALL.iter().map(|&board| (board.name, board)));
        let Some(board) = self.choice("board", &boards)? else { return Ok(None) };
        let supply = |text: &str| text.parse().map_err(|_| "give a whole number, up to 65535");
        let panel_config = PanelConfig {
            size: self.read("panel", parse_panel)?,
            wiring: self.choice("wiring", &wirings())?,
            quarter_turns: self.choice("rotate", &TURNS)?.unwrap_or(0),
            is_mirrored: self.has("mirror"),
            milliamps: self.read("milliamps", supply)?,
        };
        configure_panel(&board, panel_config).map(Some).map_err(|(name, cause)| blame(name, cause))
    }

    /// The test picture for the board's panel.
    pub fn wiring_test(&self) -> Result<WiringTest, JsError> {
        self.board()?
            .as_ref()
            .and_then(WiringTest::new)
            .ok_or_else(|| blame("board", "choose a matrix"))
    }

    pub fn finds_wiring(&self) -> bool {
        self.has("find-wiring")
    }

    /// The texts of a show that play before the file, and after it.
    pub fn around(&self) -> Result<[Vec<String>; 2], JsError> {
        Ok(self.read("around", |json| serde_json::from_str(json))?.unwrap_or_default())
    }

    /// The generations that the player has skipped on from.
    pub fn skips(&self) -> Result<Vec<u64>, JsError> {
        Ok(self.read("skips", |json| serde_json::from_str(json))?.unwrap_or_default())
    }

    /// `settings`, with those of the form that may change in mid-game.
    pub fn styled(&self, settings: Settings) -> Result<Settings, JsError> {
        let percent = |text: &str| {
            text.parse().ok().filter(|it| (1..=100).contains(it)).ok_or("give 1 to 100")
        };
        Ok(settings
            .with_speed(self.read("speed", parse_speed)?.unwrap_or_default())
            .with_theme(self.choice("theme", &THEMES)?.unwrap_or_default())
            .with_brightness(self.read("brightness", percent)?.unwrap_or(100)))
    }

    pub fn explains(&self) -> bool {
        self.has("explain")
    }

    pub fn is_by_touch(&self) -> bool {
        self.has("touch")
    }

    /// The soup that takes the place of the file, if one does.
    pub fn seed(&self) -> Result<Option<u64>, JsError> {
        self.number("seed")
    }

    fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>, JsError> {
        self.read(name, |text| text.parse().map_err(|_| "give a whole number, such as 42"))
    }

    fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>, JsError> {
        self.read(name, |chosen| {
            let choice = choices.iter().find(|&&(name, _)| name == chosen);
            choice.map(|&(_, value)| value).ok_or("choose one from the list")
        })
    }

    fn read<T, E: Display>(
        &self,
        name: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, JsError> {
        self.get(name).map(|text| parse(text.trim())).transpose().map_err(|it| blame(name, it))
    }
}

/// A message that starts with a setting's name gets a button that clears it.
fn blame(name: &str, cause: impl Display) -> JsError {
    JsError::new(&format!("{}{}: {cause}", name[..1].to_uppercase(), &name[1..]))
}
