//! Life-like rules and how they are spelled.

use core::{fmt, str::FromStr};

/// What lies beyond the edges of a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edges {
    /// Nothing: whatever lies outside the grid is ignored.
    #[default]
    Dead,
    /// The opposite side, as on a torus.
    Wrapped,
}

/// The numbers of live neighbours with which a cell is born, and with which it survives.
///
/// It parses from `B3/S23` and that notation's other spellings, and prints as `B3/S23`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    /// Bit `n` is set if `n` neighbours bring a dead cell to life. Bit 0 never is.
    pub(crate) birth: u16,
    /// Bit `n` is set if a live cell with `n` neighbours lives on.
    pub(crate) survival: u16,
}

impl Rule {
    /// Conway's own rule, B3/S23.
    pub const CONWAY: Self = Self { birth: 1 << 3, survival: 1 << 2 | 1 << 3 };

    /// The rule with these numbers of neighbours: Conway's is `Rule::new(&[3], &[2, 3])`.
    ///
    /// # Errors
    ///
    /// If a number is above 8, or a cell would be born with none.
    pub const fn new(birth: &[u8], survival: &[u8]) -> Result<Self, RuleError> {
        const fn set_of(counts: &[u8]) -> u16 {
            match *counts {
                [] => 0,
                [count @ 0..=8, ref rest @ ..] => 1 << count | set_of(rest),
                _ => u16::MAX,
            }
        }
        Self::from_sets(set_of(birth), set_of(survival))
    }

    pub(crate) const fn from_sets(birth: u16, survival: u16) -> Result<Self, RuleError> {
        if (birth | survival) >> 9 != 0 {
            Err(RuleError(Refusal::NineNeighbours))
        } else if birth & 1 != 0 {
            Err(RuleError(Refusal::BirthFromNothing))
        } else {
            Ok(Self { birth, survival })
        }
    }

    pub(crate) fn from_chars(text: impl Iterator<Item = char>) -> Result<Self, RuleError> {
        let mut plain = heapless::Vec::<u8, 96>::new();
        for c in text.filter(|c| !c.is_whitespace()) {
            let byte = if c == '_' { b'/' } else { u8::try_from(c).unwrap_or(b'?') };
            plain.push(byte.to_ascii_lowercase()).map_err(|_| RuleError(Refusal::Unknown))?;
        }
        // A History rule only adds marks to the cells of the rule that it is named after.
        match plain.strip_suffix(b"history").unwrap_or(&plain) {
            b"life" | b"conway" | b"conway'slife" => Ok(Self::CONWAY),
            b"highlife" => Self::from_sets(1 << 3 | 1 << 6, Self::CONWAY.survival),
            notation => {
                let (birth, survival) =
                    neighbour_sets(notation).ok_or_else(|| RuleError(family(notation)))?;
                Self::from_sets(birth, survival)
            }
        }
    }
}

/// The neighbour counts in a rule's `birth` or `survival`, in order.
pub(crate) fn counts(set: u16) -> impl Iterator<Item = u8> {
    (0..=8).filter(move |count| set >> count & 1 == 1)
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (prefix, set) in [("B", self.birth), ("/S", self.survival)] {
            f.write_str(prefix)?;
            counts(set).try_for_each(|count| write!(f, "{count}"))?;
        }
        Ok(())
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        Self::from_chars(text.chars())
    }
}

/// Reads `b3/s23`, `s23/b3`, `b3s23`, `b3/23`, `b3` or `23/3` as (birth, survival).
fn neighbour_sets(notation: &[u8]) -> Option<(u16, u16)> {
    fn half(text: &[u8]) -> (Option<u8>, u16, &[u8]) {
        let letter = text.first().copied().filter(|letter| b"bs".contains(letter));
        let text = &text[usize::from(letter.is_some())..];
        let (digits, rest) = text.split_at(text.iter().take_while(|c| c.is_ascii_digit()).count());
        (letter, digits.iter().fold(0, |set, digit| set | 1 << (digit - b'0')), rest)
    }
    let (first_letter, first, rest) = half(notation);
    let after_slash = rest.strip_prefix(b"/");
    let (second_letter, second, rest) = half(after_slash.unwrap_or(rest));
    match (first_letter, second_letter) {
        _ if !rest.is_empty() => None,
        (Some(b'b'), Some(b's') | None) | (None, Some(b's')) => Some((first, second)),
        (Some(b's'), Some(b'b') | None) | (None, Some(b'b')) => Some((second, first)),
        (None, None) if after_slash.is_some() => Some((second, first)),
        _ => None,
    }
}

/// Names the family of a rule that is not Life-like.
fn family(notation: &[u8]) -> Refusal {
    let only = |allowed: &[u8]| notation.iter().all(|c| c.is_ascii_digit() || allowed.contains(c));
    let slashes = notation.iter().filter(|&&c| c == b'/').count();
    match notation {
        [b'r', b'0'..=b'9', ..] => Refusal::Family("a Larger than Life rule"),
        [b'w', b'0'..=b'9', ..] => Refusal::Family("a one-dimensional Wolfram rule"),
        [b'm', b'a', b'p', ..] => Refusal::Family("a MAP rule"),
        [rest @ .., b'h'] if neighbour_sets(rest).is_some() => Refusal::Family("a hexagonal rule"),
        [rest @ .., b'v'] if neighbour_sets(rest).is_some() => {
            Refusal::Family("a von Neumann rule")
        }
        _ if slashes == 2 && only(b"/bscg") => Refusal::Family("a Generations rule"),
        [b'b' | b's', b'0'..=b'8', ..] if only(b"/bs-aceijknqrtwyz") && !only(b"/bs") => {
            Refusal::Family("an isotropic non-totalistic rule")
        }
        _ => Refusal::Unknown,
    }
}

/// Why a rule cannot be run. It prints as the cause and the remedy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleError(Refusal);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Refusal {
    BirthFromNothing,
    NineNeighbours,
    Family(&'static str),
    Unknown,
}

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Refusal::BirthFromNothing => f.write_str("B0 rules bring an empty grid to life"),
            Refusal::NineNeighbours => f.write_str("a cell has only 8 neighbours"),
            Refusal::Family(family) => write!(f, "it is {family}"),
            Refusal::Unknown => f.write_str("it is a custom rule, or not in B/S notation"),
        }?;
        f.write_str("; use a Life-like rule such as B3/S23 or B36/S23")
    }
}

impl core::error::Error for RuleError {}
