//! A file with `!Text:` lines and no cells. The words are drawn later, when the grid is known.

use super::{CellsResult, Input, MetadataReader, PatternCells, line};
use crate::import::{
    directive::{Comment, Directive},
    text::split_before,
};

pub(super) fn matches(input: &Input<'_>) -> bool {
    let is_text = |line| matches!(Comment::parse(line).directive, Some(Directive::Text(_)));
    let lines = || input.text.lines().filter(|line| !line::is_blank(line));
    input.body.is_empty() && lines().all(line::is_comment) && lines().any(is_text)
}

/// Returns a single dead cell, which stands in for the letters.
pub(super) fn read<'a>(input: &Input<'a>, reader: &mut MetadataReader<'a>) -> CellsResult<'a> {
    for line in input.text.lines() {
        let mut comment = Comment::parse(line);
        if let Some(Directive::Text(words)) = comment.directive {
            // Commas at the end of a text are a part of it, and not a spreadsheet's empty columns.
            let words = split_before(line.trim_end(), words).1;
            reader.metadata.text.push(words.into());
            comment.directive = Some(Directive::Name(words));
        }
        reader.add(comment)?;
    }
    PatternCells::from_plaintext(b".".into())
}
