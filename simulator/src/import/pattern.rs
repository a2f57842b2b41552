//! Reading a whole file into its cells, its rule and its metadata.

use life_core::{
    Rule,
    internal::{GridSpec, MAX_COORDINATE},
};

use super::{
    ImportError, Result, Text, foreign,
    format::{self, PatternCells},
    line,
    metadata::{Metadata, MetadataReader},
    pasted,
    surroundings::read_surroundings,
};

/// A file that has been found to have exactly one reading.
pub struct Pattern<'a> {
    pub(crate) cells: PatternCells<'a>,
    /// The rule to play by.
    pub(crate) rule: Rule,
    /// The rule that it would be played by if the user had given none, unless that is unplayable.
    pub(crate) own_rule: Option<Rule>,
    /// The grid that the file names. One that cannot be played may yet be overridden.
    pub(crate) grid: Result<Option<GridSpec>>,
    pub metadata: Metadata,
}

impl<'a> Pattern<'a> {
    /// Reads a file. A `rule` takes the place of the file's own, even of one that cannot be played.
    pub fn read(text: &'a mut Text<'_>, rule: Option<Rule>) -> Result<Self> {
        foreign::refuse_other_kinds(text)?;
        let quoted_lines = pasted::remove_mail_quotes(&mut text.characters);
        let file = &*text.characters;
        let mut pattern = Self::from_parts(pasted::Parts::find(file, quoted_lines), rule)
            .map_err(|error| error.locate_in(file))?;
        pattern.grid = pattern.grid.map_err(|error| error.locate_in(file));
        pattern.metadata.is_lossy |= text.is_lossy;
        Ok(pattern)
    }

    fn from_parts(parts: pasted::Parts<'a>, given_rule: Option<Rule>) -> Result<Self> {
        let mut reader = MetadataReader::default();
        for above in parts.above {
            read_surroundings(above, parts.titles.first().copied(), &mut reader)?;
        }
        let cells = format::read(parts.pattern, parts.titles, &mut reader);
        let rule_to_play =
            |reader: &MetadataReader<'a>| given_rule.map_or_else(|| reader.rule(), Ok);
        // A rule that cannot be played explains why the cells look strange.
        let mut cells = cells.map_err(|error| rule_to_play(&reader).err().unwrap_or(error))?;
        for below in cells.rest.into_iter().chain(parts.below) {
            read_surroundings(below, None, &mut reader)?;
        }
        if cells.drawn.sides().iter().any(|&side| side >= MAX_COORDINATE) {
            return Err(ImportError::huge());
        }
        let (rule, own_rule) = (rule_to_play(&reader)?, reader.rule().ok());
        let grid = reader.grid().map(|named| named.or(cells.grid));
        let names_rule = cells.grid.is_some() || reader.rule_texts().next().is_some();
        let mut metadata = reader.metadata;
        let top_left = |origin: [i64; 2]| {
            [0, 1].map(|axis| origin[axis].wrapping_add(cells.drawn.0[axis].start.into()))
        };
        metadata.names_rule = names_rule;
        // A copy is saved with the corner from `#CXRLE`, or else with the cells' own. To place the
        // pattern on a grid, the cells' own coordinates come first.
        metadata.position = metadata.position.or(cells.origin.map(top_left));
        cells.origin = cells.origin.or(metadata.position);
        Ok(Self { cells, rule, own_rule, grid, metadata })
    }
}

/// Reads a file's name, colors and other directives, even while its cells have a mistake.
pub fn read_metadata(file: &[u8]) -> Metadata {
    let mut text = Text::decode(file);
    if let Ok(pattern) = Pattern::read(&mut text, Some(Rule::CONWAY)) {
        return pattern.metadata;
    }
    let mut reader = MetadataReader::default();
    // The comments above any error are all that can be had.
    let _ = reader.add_lines(&text.characters, line::is_comment);
    reader.metadata
}
