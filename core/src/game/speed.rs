//! How fast a game runs.

use core::{fmt, time::Duration};

use super::text::TextBuf;

/// Generations a second. It prints like `2`, `0.5` or `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Speed {
    thousandths: u32,
}

impl Speed {
    /// As fast as the machine can.
    pub const MAX: Self = Self { thousandths: u32::MAX };

    const FASTEST_TIMED: u32 = 1_000_000_000;

    /// The speeds that Faster and Slower move between, in thousandths.
    const LADDER: [u32; 14] = [
        100,
        250,
        500,
        1000,
        2000,
        5000,
        10_000,
        20_000,
        50_000,
        100_000,
        200_000,
        500_000,
        1_000_000,
        u32::MAX,
    ];

    /// So many generations a second, kept within the range of 0.001 to 1000000.
    pub const fn per_second(generations: u32) -> Self {
        let thousandths = match generations {
            0 => 1,
            1..1_000_000 => 1000 * generations,
            _ => Self::FASTEST_TIMED,
        };
        Self { thousandths }
    }

    /// The time from one generation to the next.
    pub(crate) const fn interval(self) -> Duration {
        match self {
            Self::MAX => Duration::ZERO,
            _ => Duration::from_nanos(1_000_000_000_000 / self.thousandths as u64),
        }
    }

    /// So many thousandths of a generation a second, if that is in the same range.
    pub const fn from_thousandths(thousandths: u32) -> Option<Self> {
        let is_in_range = matches!(thousandths, 1..=Self::FASTEST_TIMED | u32::MAX);
        if is_in_range { Some(Self { thousandths }) } else { None }
    }

    /// The inverse of [`from_thousandths`](Self::from_thousandths).
    pub const fn thousandths(self) -> u32 {
        self.thousandths
    }

    pub(super) fn to_text(self) -> TextBuf {
        let mut words = TextBuf::default();
        if self == Self::MAX {
            words.push_str("max");
            return words;
        }
        let mut fraction = self.thousandths % 1000;
        words.push_number((self.thousandths / 1000).into()).push_str(if fraction > 0 {
            "."
        } else {
            ""
        });
        while fraction > 0 {
            words.push_number((fraction / 100).into());
            fraction = fraction % 100 * 10;
        }
        words
    }

    pub(crate) fn faster(self) -> Self {
        let rung = Self::LADDER.into_iter().find(|&rung| rung > self.thousandths);
        rung.map_or(self, |thousandths| Self { thousandths })
    }

    pub(crate) fn slower(self) -> Self {
        let rung = Self::LADDER.into_iter().rfind(|&rung| rung < self.thousandths);
        rung.map_or(self, |thousandths| Self { thousandths })
    }
}

impl Default for Speed {
    /// One generation a second.
    fn default() -> Self {
        Self::per_second(1)
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.to_text())
    }
}
