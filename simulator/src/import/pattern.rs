//! A whole file: its cells, its rule and its notes.

use life_core::{
    Rule,
    internal::{GridSpec, MAX_COORDINATE},
};

use super::{
    error::{PatternError, Read, Slip},
    foreign,
    format::{self, Found},
    margin::Margin,
    notes::Notes,
    pasted::{Parts, unquote},
    text::Text,
};

/// A file that has been found to have one reading.
///
/// Its place in a grid can depend on its last byte, so its cells are measured now and read again.
pub struct Pattern<'a> {
    pub(crate) cells: Found<'a>,
    pub(crate) rule: Rule,
    /// The rule that it would be played by, if no other were given.
    pub(crate) own_rule: Option<Rule>,
    /// The grid that the file names. One that cannot be played may yet be overridden.
    pub(crate) surface: Result<Option<GridSpec>, PatternError>,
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
        let mut cells = found.map_err(|slip| rule(&margin).err().unwrap_or(slip))?;
        for below in cells.rest.into_iter().chain(parts.below) {
            margin.surroundings(below, None)?;
        }
        if cells.drawn.sides().iter().any(|&side| side >= MAX_COORDINATE) {
            return Err(Slip::huge());
        }
        let corner = |origin: [i64; 2]| {
            [0, 1].map(|it| origin[it].wrapping_add(cells.drawn.0[it].start.into()))
        };
        margin.notes.position = margin.notes.position.or(cells.origin.map(corner));
        cells.origin = cells.origin.or(margin.notes.position);
        margin.notes.names_rule = cells.grid.is_some() || margin.rule_texts().next().is_some();
        let surface = margin.surface().map(|it| it.or(cells.grid)).map_err(|it| it.within(file));
        Ok(Self {
            cells,
            rule: rule(&margin)?,
            own_rule: margin.rule().ok(),
            surface,
            notes: margin.notes,
        })
    }
}
