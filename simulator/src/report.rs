//! How a game ended: in words, as a pattern file, or as JSON.

use std::fmt;

use life_core::{Edges, Note, NoteKind, World, write_plaintext};

use crate::terminal::{Failure, print, write_text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Extinct,
    /// The world is at the first generation of a cycle of this length.
    Periodic(u64),
    Stopped,
}

impl Outcome {
    /// For a run that ended without looking for a cycle.
    pub fn of_ended(world: &World<'_>) -> Self {
        if world.is_extinct() { Self::Extinct } else { Self::Stopped }
    }
}

pub struct Report<'w, 'a> {
    pub world: &'w World<'a>,
    pub outcome: Outcome,
}

impl Report<'_, '_> {
    pub fn print_line(&self) -> Result<(), Failure> {
        print(|out| writeln!(out, "{self}"))
    }

    pub fn print_pattern(&self) -> Result<(), Failure> {
        let notes = [Note { kind: NoteKind::Remark, text: self.to_string() }];
        print(|out| write_text(out, |text| write_plaintext(text, self.world, &notes)))
    }

    pub fn print_json(&self) -> Result<(), Failure> {
        let (world, grid) = (self.world, self.world.grid());
        let (outcome, period) = match self.outcome {
            Outcome::Extinct => ("extinct", None),
            Outcome::Periodic(period) => ("periodic", Some(period)),
            Outcome::Stopped => ("stopped", None),
        };
        // No value can hold a character that JSON would have to escape.
        let fields = [
            ("width", grid.size().width.to_string()),
            ("height", grid.size().height.to_string()),
            ("rule", format!("\"{}\"", world.rule())),
            ("wrap", (world.edges() == Edges::Wrapped).to_string()),
            ("generation", world.generation().to_string()),
            ("population", grid.population().to_string()),
            ("outcome", format!("\"{outcome}\"")),
            ("period", period.map_or("null".into(), |period| period.to_string())),
        ];
        let fields = fields.map(|(key, value)| format!("\"{key}\":{value}"));
        print(|out| writeln!(out, "{{{}}}", fields.join(",")))
    }
}

impl fmt::Display for Report<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let generation = self.world.generation();
        match self.outcome {
            Outcome::Extinct => return write!(f, "Extinct at generation {generation}."),
            Outcome::Periodic(1) => write!(f, "Still from generation {generation}"),
            Outcome::Periodic(period) => write!(f, "Period {period} from generation {generation}"),
            Outcome::Stopped => write!(f, "Stopped at generation {generation}"),
        }?;
        write!(f, ", population {}.", self.world.grid().population())
    }
}
