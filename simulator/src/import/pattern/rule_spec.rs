//! A rule with Golly's suffix for a bounded grid, as in `B3/S23:P40,20`.

use core::str::FromStr;

use super::{
    error::{Cause, PatternError, excerpt},
    text::{Text, is_blank},
};
use life_core::{Edges, Rule};

const BAD_SUFFIX: &str = "the grid after the rule is malformed; write it like B3/S23:P40,20";

/// A rule, and perhaps the grid to run it on: `B36/S23`, `B3/S23:P40,20` or `B3/S23:T64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleSpec {
    pub(super) rule: Rule,
    pub(super) surface: Option<Surface>,
}

impl FromStr for RuleSpec {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        let text = Text::new(text.as_bytes());
        Ok(Self { rule: read_rule(text)?, surface: read_surface(text)? })
    }
}

/// The grid that a rule's suffix names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Surface {
    pub edges: Edges,
    /// The width and height, each `None` if it is endless.
    sides: [Option<i64>; 2],
}

impl Surface {
    /// `:P0,0`
    pub const ENDLESS: Self = Self { edges: Edges::Dead, sides: [None; 2] };

    /// The width and height, unless both are endless.
    pub fn named_sides(self) -> Option<[Option<i64>; 2]> {
        Some(self.sides).filter(|&sides| sides != [None; 2])
    }
}

/// Reads the part before any colon.
pub(super) fn read_rule(mut text: Text<'_>) -> Result<Rule, PatternError> {
    let name = text.take_all(|c| c != ':').trim_end(is_padding);
    super::rule_name::parse(name).map_err(|why| Cause::Rule(excerpt(name), why).at(name))
}

/// Reads the part after the colon, if there is one.
pub(super) fn read_surface(mut text: Text<'_>) -> Result<Option<Surface>, PatternError> {
    text.take_all(|c| c != ':');
    if !text.eat(":") {
        return Ok(None);
    }
    let at = text.trim_start();
    let mut rest = at.trim_end(is_padding);
    let refuse = |name| Err(Cause::Surface(name).at(at));
    let edges = match rest.next().map(|c| c.to_ascii_uppercase()) {
        Some('P') => Edges::Dead,
        Some('T') => Edges::Wrapped,
        Some('K') => return refuse("a Klein bottle"),
        Some('C') => return refuse("a cross-surface"),
        Some('S') => return refuse("a sphere"),
        _ => return Err(Cause::Malformed(BAD_SUFFIX).at(at)),
    };
    rest.skip_blanks();
    let width = rest.number();
    let has_height = !rest.take_all(|c| is_blank(c) || c == ',' || c == 'x').is_empty();
    let height = if has_height { rest.number() } else { width };
    let [width, height] = [width, height].map(|side| side.filter(|&side| side > 0));
    match rest.peek() {
        Some('+' | '-') => refuse("a shifted torus"),
        Some(_) => Err(Cause::Malformed(BAD_SUFFIX).at(at)),
        None if edges == Edges::Wrapped && width.is_some() != height.is_some() => {
            refuse("an endless tube")
        }
        None => Ok(Some(Surface { edges, sides: [width, height] })),
    }
}

fn is_padding(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '"')
}

/// Where free text names a rule other than Conway's: as `B36/S23`, or after `rule =`.
pub(super) fn mention_of_rule(mut text: Text<'_>) -> Option<Text<'_>> {
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || c == '/' || c == '-';
    let mut follows_key = false;
    while !text.is_empty() {
        let is_value = text.take_all(|c| !is_in_word(c)).any(|c| c == '=' || c == ':');
        let word = text.take_all(is_in_word);
        let mut digits = word;
        let is_notation = digits.eat("B") && digits.number().is_some() && word.seek("S").is_some();
        if (is_notation || follows_key && is_value)
            && super::rule_name::parse(word) != Ok(Rule::CONWAY)
        {
            return Some(word);
        }
        follows_key = word.starts_with("rule");
    }
    None
}
