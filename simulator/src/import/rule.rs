//! Rules by their names and in loose spellings, and the families that cannot be played.

use std::str::FromStr;

use life_core::{Edges, Rule, RuleError, internal::GridSpec};

use super::{
    error::{Read, Slip},
    text::{head, printable, regex, span},
};

/// No rule that can be played is longer.
const MOST_BYTES: usize = 100;
/// What a sentence or a spreadsheet may leave around a rule.
const PADDING: [char; 6] = [' ', '\t', ',', ';', '.', '"'];

/// A rule, and perhaps the grid to run it on: `B36/S23`, `B3/S23:P40,20` or `B3/S23:T64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleSpec {
    pub(crate) rule: Rule,
    pub(crate) surface: Option<GridSpec>,
}

impl RuleSpec {
    /// Whether it has a suffix.
    pub fn names_grid(self) -> bool {
        self.surface.is_some()
    }

    /// Whether it ends in `:P0,0`.
    pub fn is_endless(self) -> bool {
        self.surface == Some(GridSpec { edges: Edges::Dead, sides: [0, 0] })
    }
}

impl FromStr for RuleSpec {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let rule = read_rule(text).map_err(|slip| slip.cause)?;
        Ok(Self { rule, surface: read_surface(text).map_err(|slip| slip.cause)? })
    }
}

/// The part before any colon, in small letters and with no blanks.
pub(super) fn plain_name(text: &str) -> String {
    let name = span(head(text, MOST_BYTES), |c| c != ':').0.trim_matches(PADDING);
    name.replace([' ', '\t'], "").replace(['_', ','], "/").to_lowercase()
}

/// Reads the part before any colon.
pub(super) fn read_rule(text: &str) -> Read<'_, Rule> {
    let name = plain_name(text);
    // These only add marks to the cells of the rule that they are named after.
    let base = name.strip_suffix("history").or(name.strip_suffix("super"));
    let notation = match base.unwrap_or(&name) {
        "life" | "conway" | "conway'slife" => "b3/s23",
        "highlife" => "b36/s23",
        notation => notation,
    };
    notation.parse().map_err(|error: RuleError| {
        let family = family(notation).filter(|_| error == RuleError::Notation);
        let why = family.map_or(error.to_string(), |family| format!("it is {family} rule"));
        let excerpt = printable(span(head(text, 40), |c| c != ':').0.trim_end_matches(PADDING));
        let advice = "use a Life-like rule such as B3/S23 or B36/S23";
        Slip::at(text, format!("the rule '{excerpt}' is unsupported: {why}; {advice}"))
    })
}

/// Reads the part after the colon, if there is one.
pub(super) fn read_surface(text: &str) -> Read<'_, Option<GridSpec>> {
    let Some((_, suffix)) = text.split_once(':') else { return Ok(None) };
    let suffix = suffix.trim_matches(PADDING);
    let plain = head(suffix, MOST_BYTES).to_uppercase().replace('X', ",");
    let name = match (GridSpec::parse(plain.as_bytes()), plain.chars().next()) {
        (Some(surface), _) => return Ok(Some(surface)),
        (_, Some('K')) => "a Klein bottle",
        (_, Some('C')) => "a cross-surface",
        (_, Some('S')) => "a sphere",
        (_, Some('T')) if plain.contains(['+', '-']) => "a shifted torus",
        (_, Some('T')) if plain.starts_with("T0,") || plain.ends_with(",0") => "an endless tube",
        _ => {
            let cause = "the grid after the rule is malformed; write it like B3/S23:P40,20";
            return Err(Slip::at(suffix, cause));
        }
    };
    let advice = "end the rule with :P20,10 for dead edges or :T20,10 for a torus, with the size \
                  you want";
    Err(Slip::at(suffix, format!("{name} is unsupported; {advice}")))
}

/// Whether a word is written like `B36/S23`, though it may be a rule that cannot be played.
pub(super) fn is_notation(word: &str) -> bool {
    regex!(r"(?i)^(b\d\S*/s|s\d\S*/b|b\d+_?s\d|[bs]/[bs]\d)\S*$").is_match(word)
}

fn family(notation: &str) -> Option<&'static str> {
    let families = [
        (regex!(r"^r\d"), "a Larger than Life"),
        (regex!(r"^w\d"), "a one-dimensional Wolfram"),
        (regex!(r"^map"), "a MAP"),
        (regex!(r"^[bs\d/]+h$"), "a hexagonal"),
        (regex!(r"^[bs\d/]+v$"), "a von Neumann"),
        (regex!(r"^([bscg\d]*/){2}[bscg\d]*$"), "a Generations"),
        (
            regex!(r"^[bs]\d[bs\d/]*[-aceijknqrtwyz][-/bsaceijknqrtwyz\d]*$"),
            "an isotropic non-totalistic",
        ),
    ];
    families.iter().find(|(regex, _)| regex.is_match(notation)).map(|&(_, name)| name)
}
