//! A file with `!Text:` lines and no cells. The words are drawn later, when the grid is known.

use super::{CellsResult, Input, MetadataReader, PatternCells, line};
use crate::import::directive::{Comment, Directive};

pub(super) fn matches(input: &Input<'_>) -> bool {
    let is_text = |line| matches!(Comment::parse(line).directive, Some(Directive::Text(_)));
    let lines = || input.text.lines().filter(|line| !line::is_blank(line));
    input.body.is_empty() && lines().all(line::is_comment) && lines().any(is_text)
}

/// Returns a single dead cell, which stands in for the letters.
pub(super) fn read<'a>(input: &Input<'a>, reader: &mut MetadataReader<'a>) -> CellsResult<'a> {
    for mut comment in input.text.lines().map(Comment::parse) {
        if let Some(Directive::Text(words)) = comment.directive {
            reader.metadata.text.push(words.into());
            comment.directive = Some(Directive::Name(words));
        }
        reader.add(comment)?;
    }
    PatternCells::from_plaintext(b".".into())
}
