//! The one parser for directives, which are the only comments that change a game.
//!
//! A directive is a whole line: a known label with a value that parses completely, or a rule
//! alone. Every other comment is only words, and is never searched for a meaning.
//!
//! Pasted text with no comment mark is a separate matter, which `surroundings.rs` handles.

use life_core::internal::CellColors;

use super::{
    line::{has_comment_mark, letter_mark, life_version, number_pair},
    rule::{is_notation, playable_rule},
    text::{regex, split_before, split_while, start_of, text_after},
};
use crate::parse::{parse_colors, parse_each, parse_hold, split_colors};

/// A line that is not cells, with or without a comment's mark.
pub(super) struct Comment<'a> {
    /// The line without its mark.
    pub words: &'a str,
    pub directive: Option<Directive<'a>>,
}

pub(super) enum Directive<'a> {
    Name(&'a str),
    Author(&'a str),
    /// A rule in the place that its format has for it: `!Rule:` or `#r`. It may be unplayable.
    Rule(&'a str),
    /// A rule in a looser spelling, such as `!Rulestring: B36/S23`.
    InformalRule(&'a str),
    Colors(CellColors),
    /// Milliseconds for which the first grid is shown before it steps.
    Hold(u32),
    /// The last generation to show.
    Each(u32),
    /// Words to draw, in a file that has no cells.
    Text(&'a str),
    /// The top left corner and the generation, from Golly's `#CXRLE Pos=-7,4 Gen=12`.
    Position(Option<[i64; 2]>, Option<u128>),
    /// `#Life 1.05` or `#Life 1.06`.
    Version,
    /// A known label whose value does not parse, and advice on how to write it. It is only words.
    Invalid(&'static str),
}

const RULE_ADVICE: &str = "to set the rule, write !Rule: B36/S23";
const INVALID_POSITION: Directive<'_> = Directive::Invalid("write it like #CXRLE Pos=-7,4 Gen=12");

impl<'a> Comment<'a> {
    pub fn parse(line: &'a str) -> Self {
        let line = line.trim();
        if !has_comment_mark(line) {
            return Self { words: line, directive: labeled(line, false) };
        }
        let bare = without_spreadsheet_marks(line);
        // A spreadsheet's `sep=;` has no words.
        let words = bare.strip_prefix(['!', '#']).unwrap_or(&bare[..0]).trim_start();
        let (words, directive) = match (letter_mark(bare), words.strip_prefix("CXRLE ")) {
            (Some((b'N', name)), _) => (name, Some(Directive::Name(name))),
            (Some((b'O', author)), _) => (author, Some(Directive::Author(author))),
            // In old RLE files `#R` and `#P` give coordinates, which mean nothing today.
            (Some((b'P', _)), _) => (words, None),
            (Some((b'R', text)), _) if number_pair(text).is_some() => (words, None),
            (Some((b'R' | b'r', rule)), _) => (rule, Some(Directive::Rule(rule))),
            (Some((_, words)), _) => (words, labeled(words, false)),
            (None, Some(keys)) => (words, Some(position(keys).unwrap_or(INVALID_POSITION))),
            _ if life_version(bare).is_some() => (words, Some(Directive::Version)),
            _ => (words, labeled(words, true)),
        };
        Self { words, directive }
    }
}

/// Removes the quotes and the empty columns that a spreadsheet adds to a comment.
fn without_spreadsheet_marks(line: &str) -> &str {
    let first_column = line.trim_end_matches([',', ';', '\t', ' ']);
    // A single comma or semicolon is just punctuation.
    let has_empty_columns = line.len() > first_column.len() + 1;
    match first_column.strip_prefix('"') {
        Some(quoted) => quoted.trim_matches([' ', '\t', '"']),
        None if has_empty_columns => first_column,
        None => line,
    }
}

/// Reads `Label: value`, `label = value` or a rule alone.
///
/// `is_plaintext` is true after `!` or `#`, where `Rule:` is the format's own place for the rule.
/// It is false after `#C`, and on a line with no mark.
fn labeled(words: &str, is_plaintext: bool) -> Option<Directive<'_>> {
    let (label, rest) = split_while(words, |c| c.is_ascii_alphabetic() || c == ' ');
    let Some(value) = rest.strip_prefix([':', '=']).map(str::trim_start) else {
        return unlabeled_rule(words);
    };
    let directive = match &*start_of(label).replace(' ', "").to_lowercase() {
        "name" => Ok(Directive::Name(value)),
        "author" => Ok(Directive::Author(value)),
        "text" => Ok(Directive::Text(value)),
        "hold" => parse_hold(value).map(Directive::Hold),
        "each" => parse_each(value).map(Directive::Each),
        "colours" | "colors" | "colour" | "color" => parse_colors(value).map(Directive::Colors),
        label @ ("rule" | "rulestring" | "rules") => match split_aside(value) {
            // Two rules that disagree are refused, as one that cannot be played.
            (rule, aside) if disagree(rule, aside) => Ok(Directive::InformalRule(value)),
            (rule, _) if !is_rule(rule, label != "rules") => Err(RULE_ADVICE),
            (rule, _) if label == "rule" && is_plaintext => Ok(Directive::Rule(rule)),
            (rule, _) => Ok(Directive::InformalRule(rule)),
        },
        _ => return None,
    };
    Some(directive.unwrap_or_else(Directive::Invalid))
}

/// Reads `B36/S23` or `Rule B36/S23`. With no colon, only that notation is sure to be a rule.
fn unlabeled_rule(words: &str) -> Option<Directive<'_>> {
    let (label, rest) = split_while(start_of(words), |c| c.is_ascii_alphabetic());
    let has_label = ["rule", "rules", "rulestring"].contains(&&*label.to_lowercase());
    let value = if has_label { rest.trim_start() } else { words };
    let (rule, _) = split_aside(value);
    if is_notation(rule) && value.starts_with(rule) {
        return Some(Directive::InformalRule(rule));
    }
    // Someone who writes `Rule 23/36` or `## Rule: B36/S23` is told that it has no effect.
    let start = start_of(words).trim_start_matches(['#', '!', ' ']).to_lowercase();
    let is_near_miss = start.starts_with("rule") && start.contains('/');
    is_near_miss.then_some(Directive::Invalid(RULE_ADVICE))
}

/// Splits `B36/S23 (HighLife)` or `Maze (B3/S12345)` into the rule and the name beside it.
fn split_aside(value: &str) -> (&str, &str) {
    match value.trim_end_matches('.').strip_suffix(')').and_then(|it| it.split_once('(')) {
        Some((name, rule)) if is_notation(rule) && !name.contains('/') => (rule, name),
        Some((rule, name)) => (rule.trim_end(), name),
        None => (value, ""),
    }
}

fn disagree(one: &str, other: &str) -> bool {
    matches!((playable_rule(one), playable_rule(other)), (Ok(one), Ok(other)) if one != other)
}

/// Whether a label's value is a rule, even one that will be refused, and not a sentence.
///
/// If the label `promises` a rule, an unknown name is one too, so that it is not played as Conway's.
fn is_rule(value: &str, promises: bool) -> bool {
    // `Rules: 2, 3` is more likely a list than a rule.
    let is_list = value.starts_with(char::is_numeric) && !value.contains('/');
    // This is one word, a capitalized name such as `Brian's brain`, or a start like `B3` or `23/`.
    let is_like_a_rule =
        || regex!(r"^(\S*$|[A-Z][^\d(]*(\(|$)|[BbSs]\d|\d+/)").is_match(start_of(value));
    playable_rule(value).is_ok() && !is_list || is_notation(value) || promises && is_like_a_rule()
}

fn position(keys: &str) -> Option<Directive<'static>> {
    let (mut corner, mut generation) = (None, None);
    for key in keys.replace(", ", ",").split_whitespace() {
        match key.split_once('=')? {
            ("Pos", pair) => corner = Some(number_pair(pair)?),
            ("Gen", count) => generation = Some(count.parse().ok()?),
            _ => return None,
        }
    }
    Some(Directive::Position(corner, generation))
}

/// Returns a pattern's text with its directive for colors set to give live cells `color`.
pub fn with_live_color(text: &str, color: &str) -> String {
    let mut comments = text.lines().rev().map(Comment::parse);
    let Some(old) = comments.find(|it| matches!(it.directive, Some(Directive::Colors(_)))) else {
        return format!("!Colours: {color}\n{text}");
    };
    let (before, after) = (split_before(text, old.words).0, text_after(text, old.words));
    format!("{before}Colours: {color}{}{after}", split_colors(old.words).1)
}

/// Whether a saved remark needs a label before it, so that no reader takes it for a directive.
///
/// Colors and timing are saved as remarks, and are meant to be read back.
pub(crate) fn needs_escaping(remark: &str) -> bool {
    use Directive::{Author, InformalRule, Name, Position};
    let line = format!("!{remark}");
    // Other programs read any line that starts so as the rule.
    start_of(remark).to_lowercase().starts_with("rule")
        || matches!(
            Comment::parse(&line).directive,
            Some(Name(_) | Author(_) | InformalRule(_) | Position(..))
        )
}
