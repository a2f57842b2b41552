//! A whole file: its cells, its rule and its notes.

use life_core::{
    Rule,
    pattern::{Extent, HUGE, Surface},
};

use super::{
    error::{PatternError, Read, Slip},
    foreign,
    format::{self, Body, Found},
    margin::Margin,
    notes::Notes,
    pasted::{Parts, unquote},
    text::Text,
};

/// A file that has been found to have one reading.
///
/// Its place in a grid can depend on its last byte, so its cells are measured now and read again.
pub struct Pattern<'a> {
    body: Body<'a>,
    /// All cells that are drawn or declared, dead ones too.
    pub(crate) drawn: Extent,
    pub(crate) live: Extent,
    /// What to add to get the file's own coordinates, if it has any.
    pub(crate) origin: Option<[i64; 2]>,
    pub(crate) rule: Rule,
    /// The grid that the file names. One that cannot be played may yet be overridden.
    pub(crate) surface: Result<Option<Surface>, PatternError>,
    /// Whether it is RLE with no closing `!`.
    pub(crate) is_unfinished: bool,
    pub notes: Notes,
}

impl<'a> Pattern<'a> {
    /// A `rule` takes the place of the file's, whatever that is.
    pub fn read(text: &'a mut Text<'_>, rule: Option<Rule>) -> Result<Self, PatternError> {
        if let Some(cause) = foreign::identify(text) {
            return Err(Slip::of_file(cause).within(""));
        }
        let quoted = unquote(&mut text.characters);
        let file = &*text.characters;
        let mut pattern = Self::from_parts(file, Parts::of(file, quoted), rule)
            .map_err(|slip| slip.within(file))?;
        pattern.notes.are_damaged |= text.is_damaged;
        Ok(pattern)
    }

    fn from_parts(file: &'a str, parts: Parts<'a>, given: Option<Rule>) -> Read<'a, Self> {
        let mut margin = Margin::default();
        for above in parts.above {
            margin.surroundings(above, parts.title)?;
        }
        let found = format::read(parts.pattern, parts.title, &mut margin);
        let rule = |margin: &Margin<'a>| given.map_or_else(|| margin.rule(), Ok);
        // A rule that cannot be played explains why the cells look strange.
        let Found { body, drawn, live, origin, grid, rest } =
            found.map_err(|slip| rule(&margin).err().unwrap_or(slip))?;
        for below in rest.into_iter().chain(parts.below) {
            margin.surroundings(below, None)?;
        }
        if drawn.sides().iter().any(|&side| side >= HUGE) {
            return Err(Slip::huge());
        }
        margin.notes.names_rule = grid.is_some() || margin.rule_texts().next().is_some();
        Ok(Self {
            is_unfinished: rest.is_none(),
            body,
            drawn,
            live,
            origin: origin.or(margin.notes.position),
            rule: rule(&margin)?,
            surface: margin.surface().map(|named| named.or(grid)).map_err(|slip| slip.within(file)),
            notes: margin.notes,
        })
    }

    /// Calls `live` with the column, row and length of each run of live cells.
    pub(crate) fn for_each_run(&self, live: impl FnMut(i32, i32, i32)) {
        self.body.for_each_run(live);
    }
}
