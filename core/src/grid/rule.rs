//! Life-like rules and how they are spelled.

use core::{
    fmt::{self, Write},
    str::FromStr,
};

/// What lies beyond the edges of a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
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
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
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
        Self::from_masks(set_of(birth), set_of(survival))
    }

    pub(crate) const fn from_masks(birth: u16, survival: u16) -> Result<Self, RuleError> {
        if (birth | survival) >> 9 != 0 {
            Err(RuleError::NineNeighbours)
        } else if birth & 1 != 0 {
            Err(RuleError::BirthFromNothing)
        } else {
            Ok(Self { birth, survival })
        }
    }

    /// Reads `B3/S23`, `S23/B3`, `B3S23`, `B3/23`, `B3` or `23/3`, in either case.
    pub(crate) fn parse(notation: &[u8]) -> Result<Self, RuleError> {
        let (first_letter, first, rest) = half(notation);
        let after_slash = rest.strip_prefix(b"/");
        let (second_letter, second, rest) = half(after_slash.unwrap_or(rest));
        match (first_letter, second_letter) {
            _ if !rest.is_empty() => Err(RuleError::Notation),
            (Some(b'b'), Some(b's') | None) | (None, Some(b's')) => Self::from_masks(first, second),
            (Some(b's'), Some(b'b') | None) | (None, Some(b'b')) => Self::from_masks(second, first),
            (None, None) if after_slash.is_some() => Self::from_masks(second, first),
            _ => Err(RuleError::Notation),
        }
    }

    /// As it prints, but without the formatter, which takes flash.
    pub(crate) fn write_notation(self, out: &mut impl Write) -> fmt::Result {
        for (prefix, set) in [("B", self.birth), ("/S", self.survival)] {
            out.write_str(prefix)?;
            counts(set).try_for_each(|count| out.write_char(char::from(b'0' + count)))?;
        }
        Ok(())
    }

    /// Whether a cell with so many live neighbours is alive in the next generation.
    pub fn lives(self, is_alive: bool, neighbours: u32) -> bool {
        (if is_alive { self.survival } else { self.birth }).unbounded_shr(neighbours) & 1 == 1
    }
}

/// The neighbour counts in a rule's `birth` or `survival`, in order.
pub(crate) fn counts(set: u16) -> impl Iterator<Item = u8> {
    (0..=8).filter(move |count| set >> count & 1 == 1)
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_notation(f)
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        Self::parse(text.as_bytes())
    }
}

/// The letter and the set of counts that `text` starts with, and the rest of it.
fn half(mut text: &[u8]) -> (Option<u8>, u16, &[u8]) {
    let (mut letter, mut set) = (None, 0);
    if let [first @ (b'B' | b'b' | b'S' | b's'), rest @ ..] = text {
        (letter, text) = (Some(first.to_ascii_lowercase()), rest);
    }
    while let [digit @ b'0'..=b'9', rest @ ..] = text {
        (set, text) = (set | 1 << (digit - b'0'), rest);
    }
    (letter, set, text)
}

/// Why a rule cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum RuleError {
    /// It is not written like `B3/S23`.
    Notation,
    /// It has B0, so that no game could end.
    BirthFromNothing,
    /// It has a count above 8.
    NineNeighbours,
}

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Notation => "it is a custom rule, or not in B/S notation",
            Self::BirthFromNothing => "B0 rules bring an empty grid to life",
            Self::NineNeighbours => "a cell has only 8 neighbours",
        })
    }
}

impl core::error::Error for RuleError {}
