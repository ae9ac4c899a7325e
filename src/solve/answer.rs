//! What the solver and the counter return.

use std::fmt;

use num_bigint::BigUint;

use super::GaveUp;
use crate::base::locale::{Text, say};
use crate::maze::Route;

/// Whether there is a route of exactly T steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// There is, and this is one.
    Yes(Route),
    /// There is none.
    No(Proof),
    /// A limit came first.
    Unknown(GaveUp),
}

impl Answer {
    /// YES or NO, if it is known.
    #[must_use]
    pub fn is_yes(&self) -> Option<bool> {
        match self {
            Self::Yes(_) => Some(true),
            Self::No(_) => Some(false),
            Self::Unknown(_) => None,
        }
    }
}

/// Why there is no route. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Proof {
    /// T minus the Manhattan distance is odd.
    Parity,
    /// No walk of any length leads to the door.
    CutOff,
    /// Every route is longer than T.
    #[non_exhaustive]
    TooFar {
        /// No route has fewer steps.
        least: usize,
    },
    /// A route of T steps needs more cells than it can use.
    #[non_exhaustive]
    TooFewCells {
        /// No route has more steps.
        most: usize,
    },
    /// There are cells enough, but too few of one colour.
    #[non_exhaustive]
    Colours {
        /// No route has more steps.
        most: usize,
    },
    /// Every possibility was ruled out.
    Exhausted,
}

impl Proof {
    /// The name in JSON, such as `too-far`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Parity => "parity",
            Self::CutOff => "cut-off",
            Self::TooFar { .. } => "too-far",
            Self::TooFewCells { .. } => "too-few-cells",
            Self::Colours { .. } => "colours",
            Self::Exhausted => "exhausted",
        }
    }

    pub(crate) fn text(self) -> Text {
        match self {
            Self::Parity => say!(
                "Parity: T minus the distance from S to D is odd.",
                "奇偶性不符：T 减去 S 到 D 的曼哈顿距离是奇数。"
            ),
            Self::CutOff => {
                say!("The door is cut off: walls part it from S.", "门被墙隔开了，从 S 走不到。")
            }
            Self::TooFar { least } => say!(
                "The door is too far: no route is shorter than {least}.",
                "门太远：最短的路线也要 {least} 步。"
            ),
            Self::TooFewCells { most } => say!(
                "Too few cells: those that a route can use allow no T above {most}.",
                "格子不够：能用上的格子最多只够走 {most} 步。"
            ),
            Self::Colours { most } => say!(
                "Colours: steps alternate, and the rarer colour allows no T above {most}.",
                "颜色不够：深浅两色必须交替着走，较少的那种颜色最多只够走 {most} 步。"
            ),
            Self::Exhausted => say!(
                "Exhausted: every possibility was ruled out, and none has T steps.",
                "所有可能都已排除，没有恰好 T 步的路线。"
            ),
        }
    }
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text().en)
    }
}

/// A number of routes, of any size. It displays in decimal.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Count(pub(super) BigUint);

impl Count {
    /// The nearest floating-point number, which is infinite past about 10^308.
    #[must_use]
    pub fn to_f64(&self) -> f64 {
        self.0.iter_u64_digits().rev().fold(0.0, |high, limb| high * 2f64.powi(64) + limb as f64)
    }

    /// This count as a part of `whole`, from 0 to 1, however large both are.
    pub(crate) fn share_of(&self, whole: &Self) -> f64 {
        let excess = whole.0.bits().saturating_sub(64);
        Self(&self.0 >> excess).to_f64() / Self(&whole.0 >> excess).to_f64().max(1.0)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How many routes a maze has of each length.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts(pub(super) Vec<(usize, Count)>);

impl Counts {
    /// Each length that has a route, shortest first, with its number of routes.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (usize, &Count)> {
        self.0.iter().map(|(length, count)| (*length, count))
    }

    /// The routes of exactly `length` steps, if there are any.
    #[must_use]
    pub fn get(&self, length: usize) -> Option<&Count> {
        let found = self.0.binary_search_by_key(&length, |&(length, _)| length);
        found.ok().map(|index| &self.0[index].1)
    }

    /// The routes of all lengths together.
    #[must_use]
    pub fn total(&self) -> Count {
        Count(self.iter().map(|(_, count)| &count.0).sum())
    }

    /// The count of the most common length.
    pub(crate) fn peak(&self) -> Count {
        self.iter().map(|(_, count)| count).max().cloned().unwrap_or_default()
    }
}
