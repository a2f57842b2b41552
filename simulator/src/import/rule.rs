//! Reading a rule by its name or its notation, and naming the kinds that cannot be played.

use std::str::FromStr;

use life_core::{Rule, RuleError, internal::GridSpec};

use super::{
    ImportError, Result,
    text::{printable, regex, split_while, start_of, truncated},
};

/// What a sentence or a spreadsheet may leave around a rule.
const PADDING: [char; 6] = [' ', '\t', ',', ';', '.', '"'];

/// A rule, and perhaps the grid to run it on: `B36/S23`, `B3/S23:P40,20` or `B3/S23:T64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleSpec {
    pub(crate) rule: Rule,
    pub grid: Option<GridSpec>,
}

impl FromStr for RuleSpec {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        let rule = parse_rule(text).map_err(|error| error.message)?;
        Ok(Self { rule, grid: parse_grid(text).map_err(|error| error.message)? })
    }
}

/// The part of a rule before any colon, in small letters and without blanks or apostrophes.
pub(super) fn normalized_name(text: &str) -> String {
    let name = split_while(start_of(text), |c| c != ':').0.trim_matches(PADDING);
    name.replace([' ', '\t', '\'', '’'], "").replace(['_', ','], "/").to_lowercase()
}

/// Reads the part of a rule before any colon, which is its name or its notation.
pub(super) fn playable_rule(text: &str) -> std::result::Result<Rule, RuleError> {
    let name = normalized_name(text);
    // Golly's History and Super rules only add marks to the cells of the rule they are named after.
    let base = name.strip_suffix("history").or(name.strip_suffix("super"));
    // The core lists these names too, in `RULE_NAMES`, so that it refuses what it cannot play.
    match base.unwrap_or(&name) {
        "life" | "gameoflife" | "conway" | "conwayslife" | "conwaysgameoflife" => Ok(Rule::CONWAY),
        "highlife" => "b36/s23".parse(),
        "day&night" | "dayandnight" => "b3678/s34678".parse(),
        "seeds" => "b2/s".parse(),
        notation => notation.parse(),
    }
}

/// Reads a [`playable_rule`], or else says what kind of rule it is.
pub(super) fn parse_rule(text: &str) -> Result<Rule> {
    playable_rule(text).map_err(|error| {
        let family =
            unsupported_family(&normalized_name(text)).filter(|_| error == RuleError::Notation);
        let why = family.map_or(error.to_string(), |family| format!("it is {family} rule"));
        let name =
            printable(split_while(truncated(text, 40), |c| c != ':').0.trim_matches(PADDING));
        let advice = "use a Life-like rule such as B3/S23 or B36/S23";
        ImportError::at(text, format!("the rule '{name}' is unsupported: {why}; {advice}"))
    })
}

/// Reads the part of a rule after the colon, if there is one.
pub(super) fn parse_grid(text: &str) -> Result<Option<GridSpec>> {
    let Some((_, suffix)) = text.split_once(':') else { return Ok(None) };
    let suffix = suffix.trim_matches(PADDING);
    let spec = start_of(suffix).to_uppercase().replace('X', ",");
    let cause = match (GridSpec::parse(spec.as_bytes()), spec.chars().next()) {
        (Some(grid), _) => return Ok(Some(grid)),
        (_, Some('K')) => "a Klein bottle is unsupported",
        (_, Some('C')) => "a cross-surface is unsupported",
        (_, Some('S')) => "a sphere is unsupported",
        (_, Some('T')) if spec.contains(['+', '-']) => "a shifted torus is unsupported",
        _ if spec.starts_with("T0,") || spec.ends_with(",0") => "an endless tube is unsupported",
        _ => "the grid after the rule is malformed",
    };
    let advice = "end the rule with your size, like :P20,10 for dead edges or :T20,10 for a torus";
    Err(ImportError::at(suffix, format!("{cause}; {advice}")))
}

/// Whether `text` is one word in the style of `B36/S23`, even if that rule cannot be played.
pub(super) fn is_notation(text: &str) -> bool {
    text.starts_with(['b', 'B', 's', 'S'])
        && regex!(r"(?i)^(b\d\S*/s|s\d\S*/b|b\d+_?s\d|[bs]/[bs]\d)\S*$").is_match(start_of(text))
}

fn unsupported_family(notation: &str) -> Option<&'static str> {
    let families = [
        (regex!(r"^r\d"), "a Larger than Life"),
        (regex!(r"^w\d"), "a one-dimensional Wolfram"),
        (regex!(r"^map"), "a MAP"),
        (regex!(r"^[\dbs/]+h$"), "a hexagonal"),
        (regex!(r"^[\dbs/]+v$"), "a von Neumann"),
        (regex!(r"^[\dbscg]*/[\dbscg]*/[\dbscg]*$"), "a Generations"),
        (regex!(r"^[bs]\d[\dbs/]*[-aceijknqrtwyz][-\w/]*$"), "an isotropic non-totalistic"),
    ];
    families.into_iter().find(|(family, _)| family.is_match(notation)).map(|(_, name)| name)
}
