//! Rules by their names and in loose spellings, and the families that cannot be played.

use life_core::{Rule, RuleError};

/// The error is the cause and the remedy.
pub(super) fn parse(text: impl Iterator<Item = char>) -> Result<Rule, String> {
    let plain = String::from_iter(text.filter(|c| !c.is_whitespace()).take(100));
    let plain = plain.to_ascii_lowercase().replace('_', "/");
    // A History rule only adds marks to the cells of the rule that it is named after.
    let notation = match plain.strip_suffix("history").unwrap_or(&plain) {
        "life" | "conway" | "conway'slife" => "b3/s23",
        "highlife" => "b36/s23",
        notation => notation,
    };
    notation.parse().map_err(|error: RuleError| {
        let family = family(notation).filter(|_| error == RuleError::Notation);
        let cause = family.map_or(error.to_string(), |family| format!("it is {family} rule"));
        format!("{cause}; use a Life-like rule such as B3/S23 or B36/S23")
    })
}

fn family(notation: &str) -> Option<&'static str> {
    let only = |allowed: &str| notation.chars().all(|c| c.is_ascii_digit() || allowed.contains(c));
    let is_life_like_but_for = |end| {
        notation
            .strip_suffix(end)
            .is_some_and(|rest| rest.parse::<Rule>() != Err(RuleError::Notation))
    };
    Some(match notation.as_bytes() {
        [b'r', b'0'..=b'9', ..] => "a Larger than Life",
        [b'w', b'0'..=b'9', ..] => "a one-dimensional Wolfram",
        [b'm', b'a', b'p', ..] => "a MAP",
        _ if is_life_like_but_for('h') => "a hexagonal",
        _ if is_life_like_but_for('v') => "a von Neumann",
        _ if notation.matches('/').count() == 2 && only("/bscg") => "a Generations",
        [b'b' | b's', b'0'..=b'8', ..] if only("/bs-aceijknqrtwyz") && !only("/bs") => {
            "an isotropic non-totalistic"
        }
        _ => return None,
    })
}
