//! The comments that change a game, by naming its rule, its grid or its position.
//!
//! Only a whole line is a directive, and any other comment is just words. The `life` command knows
//! more ways to write a rule than this reader does. A line that it may take for a rule is refused
//! here, so that a board never silently plays another rule than the desktop.

use super::{
    error::{Mistake, ReadError},
    grid_spec::GridSpec,
    scan::{self, signed_number, split_once, word},
};
use crate::grid::rule::Rule;

/// The rules other than Conway's that `life` knows by name, in lower case and with letters only.
const RULE_NAMES: [&[u8]; 4] = [b"highlife", b"daynight", b"dayandnight", b"seeds"];

/// What a pattern's comments and header have said.
#[derive(Default)]
pub(super) struct Directives {
    pub rule: Option<Rule>,
    /// The grid that follows the rule after a colon.
    pub grid: Option<GridSpec>,
    /// The pattern's top left corner, counted from the middle of the grid as in Golly.
    pub position: Option<[i32; 2]>,
}

impl Directives {
    /// Reads a comment if it is one of the formats' own directives: `!Rule: B36/S23`, `#r 23/36` or
    /// `#CXRLE Pos=-7,4`.
    pub fn read_comment<'a>(&mut self, mut comment: &'a [u8]) -> Result<(), ReadError<'a>> {
        let text = &mut comment;
        if word(text, b"#CXRLE") && word(text, b"Pos=") {
            let x = signed_number(text).filter(|_| word(text, b","));
            self.position = x.zip(signed_number(text)).map(Into::into);
        } else if word(text, b"!Rule:") {
            self.read_rule(text)?;
        } else if word(text, b"#r ") {
            // In old files, `#R` is followed by a pair of coordinates.
            let is_coordinates = text.iter().all(|byte| matches!(byte, b'0'..=b'9' | b' ' | b'-'));
            if !is_coordinates {
                self.read_rule(text)?;
            }
        }
        Ok(())
    }

    /// Reads a rule such as `B3/S23` or `B3/S23:T20,10`. It must agree with any earlier one.
    pub fn read_rule<'a>(&mut self, text: &'a [u8]) -> Result<(), ReadError<'a>> {
        let (notation, suffix) = split_once(text, b':');
        let rule = Rule::parse(notation).map_err(|error| Mistake::Rule(error).at(text))?;
        let mut agrees = *self.rule.get_or_insert(rule) == rule;
        if let Some(suffix) = suffix {
            let grid = GridSpec::parse(suffix).ok_or(Mistake::Surface.at(suffix))?;
            agrees &= *self.grid.get_or_insert(grid) == grid;
        }
        if agrees { Ok(()) } else { Err(Mistake::TwoRules.at(text)) }
    }

    /// Reads the lines that give a rule in a looser way, such as `#C Rules: B36/S23` or `!B36/S23`.
    /// Call it after the header and all other comments have been read.
    pub fn read_informal_rules<'a>(&mut self, mut text: &'a [u8]) -> Result<(), ReadError<'a>> {
        // `life` saves the rule with its grid, and keeps the original's comments, which may differ.
        if self.grid.is_some() {
            return Ok(());
        }
        let has_formal_rule = self.rule.is_some();
        while !text.is_empty() {
            let Some(rule) = informal_rule(scan::line(&mut text)) else { continue };
            match self.read_rule(rule) {
                // Beside a proper rule, a line such as `#C B36/S23 (HighLife)` is only a remark.
                Err(ReadError { mistake: Mistake::Rule(_), .. }) if has_formal_rule => {}
                result => result?,
            }
        }
        Ok(())
    }
}

/// Returns the rule in a line that consists of one, alone or after a label such as `Rules:`. That
/// rule may still be one that cannot be read.
fn informal_rule(line: &[u8]) -> Option<&[u8]> {
    let mut value = match line.trim_ascii_start() {
        // These are the pattern's name and its author.
        [b'#', b'N' | b'O', b' ', ..] => return None,
        [b'#', b'A'..=b'Z' | b'a'..=b'z', b' ', words @ ..] | [b'!' | b'#', words @ ..] => words,
        // Text after the closing `!` of RLE is a comment too.
        unmarked => split_once(unmarked, b'!').1.unwrap_or(unmarked),
    }
    .trim_ascii_start();

    let has_label = word(&mut value, b"rule");
    if has_label && !word(&mut value, b"string") {
        word(&mut value, b"s");
    }
    let has_colon = has_label && (word(&mut value, b":") || word(&mut value, b"="));

    // A rule may have its name beside it: `B36/S23 (HighLife)` or `HighLife (B36/S23)`.
    let (main_part, in_brackets) = split_once(value, b'(');
    let is_rule = is_bs_notation(main_part.trim_ascii_end())
        || (has_label && in_brackets.is_some_and(is_bs_notation))
        || (has_colon && (starts_with_counts(value) || starts_with_rule_name(value)));
    is_rule.then_some(value)
}

/// Whether `text` is one word with both halves of a rule, such as `B36/S23` or `s23b3`.
fn is_bs_notation(text: &[u8]) -> bool {
    let has = |wanted: u8| text.iter().any(|byte| byte.to_ascii_lowercase() == wanted);
    starts_with_counts(text) && has(b'b') && has(b's') && !has(b' ')
}

/// Whether `text` starts as a rule's neighbour counts do: like `B3`, `S/` or `23/`.
fn starts_with_counts(mut text: &[u8]) -> bool {
    let text = &mut text;
    let has_letter = word(text, b"b") || word(text, b"s");
    let has_digits = scan::number(text).is_some();
    (has_letter && has_digits) || word(text, b"/") || word(text, b"_")
}

fn starts_with_rule_name(text: &[u8]) -> bool {
    RULE_NAMES.iter().any(|name| {
        let mut letters = text.iter().filter(|byte| byte.is_ascii_alphabetic());
        name.iter().all(|wanted| letters.next().is_some_and(|it| it.eq_ignore_ascii_case(wanted)))
    })
}
