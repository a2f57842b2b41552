//! Chooses the words that the screen shows around the grid.

use life_core::{
    Controls, Mode,
    internal::{Playable, fits, to_font_ascii},
    world::Sequel,
};

use super::{
    screen::{Caption, Presentation, describe_grid},
    session::{MAX_SHOWN_WHOLE, Session},
};

use crate::{plane::Census, setup::AnyWorld};

/// A grid with edges that has more live cells than this is not counted, since that would stall the game.
const MAX_CENSUS_POPULATION: u32 = 10_000;

impl Session {
    /// Returns what the renderer needs for the next picture, whose text is magnified by `scale`.
    pub(super) fn presentation(&self, scale: u32) -> Presentation {
        let caption = Caption {
            message: self.current_message(),
            note: self.note(),
            description: describe_grid(&self.world().state()),
            hint: self.hint(),
        };
        let whole_grid = self.world().plane().is_none().then(|| self.grid_size());
        let whole_grid = whole_grid.filter(|&size| fits(size, MAX_SHOWN_WHOLE));
        let way_back = match self.game.settings().controls() {
            Controls::Desktop => "Press F to follow the pattern.",
            _ => "Fit follows the pattern.",
        };
        Presentation { caption, way_back, source: self.describe_source(), scale, whole_grid }
    }

    fn current_message(&self) -> String {
        if let Some(generation) = self.game.rewind_target() {
            return format!("Going back to generation {generation}...");
        }
        match self.game.world().halt_reason() {
            Some(reason) if self.message.is_empty() && self.game.mode() == Mode::Paused => {
                format!("The game has paused, because in the next generation {reason}.")
            }
            _ => self.message.clone(),
        }
    }

    /// Answers a click on a cell, or else says what the pattern has become.
    fn note(&self) -> String {
        if self.input.has_clicked_cell {
            return self.describe_source();
        }
        // On a phone these lines would take a third of the view, and the page says the same below it.
        if self.game.settings().controls() == Controls::Buttons {
            return String::new();
        }
        let Some(ash) = self.game.world().reached_ash() else {
            return self.cycle_census.clone().unwrap_or_default();
        };
        match ash.gun() {
            Some(gun) => {
                format!("This gun sends out {}.", gun.output().describe_rate(gun.period()))
            }
            // A pattern that never was anything else needs no account, and an extinct one has none.
            None if (ash.generation == 0 && !ash.spreads_for_ever())
                || ash.census().counts.is_empty() =>
            {
                String::new()
            }
            None => format!("Settled at generation {}, leaving {}.", ash.generation, ash.census()),
        }
    }

    /// Counts the objects on a large grid with edges, once it repeats and will stay on the screen.
    pub(super) fn update_cycle_census(&mut self) {
        let state = self.show().state();
        let is_large =
            matches!(self.world(), AnyWorld::Large(_)) && self.setup().options.board.is_none();
        if !is_large || state.period.is_none() || state.sequel != Sequel::Nothing {
            self.cycle_census = None;
        } else if self.cycle_census.is_none() {
            let is_quick = state.cells.population() <= MAX_CENSUS_POPULATION;
            let census = is_quick.then(|| Census::from_cycle(&state)).flatten();
            self.cycle_census =
                Some(census.map_or(String::new(), |census| format!("What is left: {census}.")));
        }
    }

    /// Says where the grid came from and how to change it. A simulated board shows only what the
    /// real one does, so it says nothing.
    fn describe_source(&self) -> String {
        if self.setup().options.board.is_some() {
            return String::new();
        }
        match self.file_names.get(self.show().index()) {
            Some(Some(name)) => {
                let name = String::from_iter(to_font_ascii(name));
                format!("The grid comes from the file {name}. Edit that file to change the grid.")
            }
            _ => "Cells cannot be edited here. To play your own, write a pattern as text.".into(),
        }
    }

    /// Says which keys are most useful now.
    fn hint(&self) -> &'static str {
        match (self.game.settings().controls(), self.game.mode()) {
            (Controls::Desktop, Mode::Running) => "Space pauses, and then the arrow keys step.",
            (Controls::Desktop, Mode::Paused) if self.game.world().halt_reason().is_some() => {
                "The left arrow goes back."
            }
            (Controls::Desktop, Mode::Paused) => "Space resumes. The arrow keys step.",
            _ => "",
        }
    }
}
