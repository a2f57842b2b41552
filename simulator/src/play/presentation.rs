//! Chooses the words that the screen shows around the grid.

use life_core::{
    Controls, Mode,
    internal::{Playable, fits, to_font_ascii},
};

use super::{
    screen::{Caption, Presentation, describe_grid},
    session::{MAX_SHOWN_WHOLE, Session},
};

impl Session {
    /// Returns what the renderer needs for the next picture, whose text is magnified by `scale`.
    pub(super) fn presentation(&self, scale: u32) -> Presentation {
        let settled = self.game.world().settled().map(|ash| ash.generation);
        let caption = Caption {
            message: self.current_message(),
            note: self.note(),
            description: describe_grid(&self.world().state(), settled),
            hint: self.hint(),
        };
        let whole_grid = self.world().plane().is_none().then(|| self.grid_size());
        let whole_grid = whole_grid.filter(|&size| fits(size, MAX_SHOWN_WHOLE));
        Presentation { caption, source: self.describe_source(), scale, whole_grid }
    }

    fn current_message(&self) -> String {
        match self.game.rewind_target() {
            Some(generation) => format!("Going back to generation {generation}..."),
            None => self.message.clone(),
        }
    }

    fn note(&self) -> String {
        if self.input.has_clicked_cell { self.describe_source() } else { String::new() }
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
            (Controls::Desktop, Mode::Paused) => "Space resumes. The arrow keys step.",
            _ => "",
        }
    }
}
