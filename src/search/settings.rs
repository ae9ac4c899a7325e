//! The choices that shape a search: its rules, its direction order, and a bug to act out.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::base::locale::{Text, say};
use crate::base::printable::folded;
use crate::maze::Direction;

/// How a search is to run. The default is the textbook program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// Which branches it may skip.
    pub rules: Rules,
    /// Which direction it tries first, second and so on.
    pub order: Order,
    /// A bug to act out. With one, the answer may be wrong.
    pub mistake: Option<Mistake>,
}

impl Settings {
    /// These settings with other rules.
    #[must_use]
    pub const fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// These settings with another direction order.
    #[must_use]
    pub const fn with_order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// These settings with a bug, or with none.
    #[must_use]
    pub const fn with_mistake(self, mistake: Option<Mistake>) -> Self {
        Self { mistake, ..self }
    }
}

/// A name of a rule or a mistake, or a direction order, that is not known.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .text.en)]
pub struct SettingsError {
    pub(crate) text: Text,
}

/// A way to see that a branch holds no route. No rule changes the answer or the route found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Before the search: T minus the Manhattan distance is odd.
    Parity,
    /// Before the search: T steps need more cells than the maze has.
    Cells,
    /// The path is on the door with steps to go, and could never come back to it.
    Door,
    /// The door is further away than the steps to go, even without walls.
    Distance,
    /// The cells that can still be reached miss the door, or are too few.
    Reach,
    /// The cells that can still be reached have too few of one colour.
    Balance,
}

impl Rule {
    /// Every rule, in the order that they are applied.
    pub const ALL: &[Self] =
        &[Self::Parity, Self::Cells, Self::Door, Self::Distance, Self::Reach, Self::Balance];

    /// The name that `--prune` takes.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Parity => "parity",
            Self::Cells => "cells",
            Self::Door => "door",
            Self::Distance => "distance",
            Self::Reach => "reach",
            Self::Balance => "balance",
        }
    }
}

/// A set of rules. It parses from, and displays as, `none`, `all`, or names with commas.
/// The default is [`Rule::Parity`] alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules(u8);

impl Rules {
    /// No rule: the search tries everything.
    pub const NONE: Self = Self(0);
    /// Every rule.
    pub const ALL: Self = Self((1 << Rule::ALL.len()) - 1);

    /// Whether `rule` is on.
    #[must_use]
    pub const fn has(self, rule: Rule) -> bool {
        self.0 & (1 << rule as u8) != 0
    }

    /// This set with `rule` on.
    #[must_use]
    pub const fn with(self, rule: Rule) -> Self {
        Self(self.0 | 1 << rule as u8)
    }

    pub(crate) const fn toggled(self, rule: Rule) -> Self {
        Self(self.0 ^ 1 << rule as u8)
    }

    /// This set without the two checks that come before the search.
    pub(crate) const fn during_search(self) -> Self {
        Self(self.0 & !Self::NONE.with(Rule::Parity).with(Rule::Cells).0)
    }

    /// Whether a rule is on that floods the maze at each visit.
    pub(crate) const fn floods(self) -> bool {
        self.has(Rule::Reach) || self.has(Rule::Balance)
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Rule> {
        Rule::ALL.iter().copied().filter(move |&rule| self.has(rule))
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::NONE.with(Rule::Parity)
    }
}

impl FromStr for Rules {
    type Err = SettingsError;

    fn from_str(names: &str) -> Result<Self, SettingsError> {
        match folded(names).as_str() {
            "none" => Ok(Self::NONE),
            "all" => Ok(Self::ALL),
            names => names.split(',').try_fold(Self::NONE, |rules, name| {
                let rule = Self::ALL.iter().find(|rule| rule.name() == name.trim());
                rule.map(|rule| rules.with(rule)).ok_or_else(|| {
                    let known: Vec<_> = Self::ALL.iter().map(Rule::name).collect();
                    SettingsError {
                        text: say!(
                            "expected none, all, or some of {known}",
                            "应为 none、all，或 {known} 中的几个",
                            known = known.join(",")
                        ),
                    }
                })
            }),
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NONE => f.pad("none"),
            Self::ALL => f.pad("all"),
            _ => f.pad(&self.iter().map(Rule::name).collect::<Vec<_>>().join(",")),
        }
    }
}

/// The four directions in the order that they are tried. It parses from, and displays as, four
/// letters. The default is `LRUD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order([Direction; 4]);

impl Order {
    /// The directions, first to last.
    #[must_use]
    pub const fn directions(self) -> [Direction; 4] {
        self.0
    }

    /// All 24 orders, the default first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let digits = |number: usize| [6, 4, 2, 0].map(|shift| Direction::ALL[number >> shift & 3]);
        (0..256).filter_map(move |number| Self::new(digits(number)))
    }

    fn new(directions: [Direction; 4]) -> Option<Self> {
        Direction::ALL.iter().all(|way| directions.contains(way)).then_some(Self(directions))
    }
}

impl Default for Order {
    fn default() -> Self {
        Self(Direction::ALL)
    }
}

impl FromStr for Order {
    type Err = SettingsError;

    fn from_str(letters: &str) -> Result<Self, SettingsError> {
        let directions: Option<Vec<_>> =
            folded(letters).chars().map(Direction::from_letter).collect();
        directions.and_then(|directions| Self::new(directions.try_into().ok()?)).ok_or_else(|| {
            SettingsError {
                text: say!(
                    "expected the letters L, R, U and D, once each, such as DRUL",
                    "应为 L、R、U、D 四个字母各一次，例如 DRUL"
                ),
            }
        })
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|direction| f.write_char(direction.letter()))
    }
}

/// A bug that learners really write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mistake {
    /// A cell stays marked after it is given up, so routes are missed.
    NoUnmark,
    /// The start is not marked, so the path can cross it again.
    UnmarkedStart,
    /// Reaching the door counts even with steps to go.
    EarlyArrival,
}

impl Mistake {
    /// Every mistake.
    pub const ALL: &[Self] = &[Self::NoUnmark, Self::UnmarkedStart, Self::EarlyArrival];

    /// The name that `--mistake` takes.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::NoUnmark => "no-unmark",
            Self::UnmarkedStart => "unmarked-start",
            Self::EarlyArrival => "early-arrival",
        }
    }
}

impl FromStr for Mistake {
    type Err = SettingsError;

    fn from_str(name: &str) -> Result<Self, SettingsError> {
        Self::ALL.iter().copied().find(|mistake| mistake.name() == folded(name)).ok_or_else(|| {
            let known = Self::ALL.iter().map(|mistake| mistake.name());
            SettingsError {
                text: say!(
                    "expected one of {known}",
                    "应为 {known} 之一",
                    known = Text::list(known)
                ),
            }
        })
    }
}
