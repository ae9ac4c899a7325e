//! What a search reports.

use super::{Rule, Rules};
use crate::maze::{Cell, Parity};

/// One thing that a search did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The checkerboard check. It is always the first event, whether or not its rule is on.
    Parity(Parity),
    /// The path grew by a cell.
    #[non_exhaustive]
    Visit {
        /// The new head of the path.
        cell: Cell,
        /// How many steps it is from the start.
        depth: usize,
    },
    /// The path gave its last cell back.
    #[non_exhaustive]
    Backtrack {
        /// The cell that was given up.
        cell: Cell,
        /// How many steps it was from the start.
        depth: usize,
        /// Why no route goes on from it.
        reason: Reason,
    },
    /// The verdict. It is always the last event.
    #[non_exhaustive]
    Done {
        /// Whether there is a route; [`Search::route`](super::Search::route) has it.
        found: bool,
        /// How many times a cell was entered.
        visits: u64,
    },
}

/// Why a cell was given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// All T steps are used, and this is not the door.
    OutOfSteps,
    /// Every direction has been tried.
    DeadEnd,
    /// [`Rule::Door`] cut the branch.
    Door,
    /// [`Rule::Distance`] cut the branch.
    Distance,
    /// [`Rule::Reach`] cut the branch.
    Reach,
    /// [`Rule::Balance`] cut the branch.
    Balance,
}

impl Reason {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        [Self::OutOfSteps, Self::DeadEnd]
            .into_iter()
            .chain(Rules::ALL.iter().filter_map(Rule::reason))
    }

    /// The name in traces, such as `out-of-steps`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::OutOfSteps => "out-of-steps",
            Self::DeadEnd => "dead-end",
            Self::Door => Rule::Door.name(),
            Self::Distance => Rule::Distance.name(),
            Self::Reach => Rule::Reach.name(),
            Self::Balance => Rule::Balance.name(),
        }
    }

    /// The rule that gives this reason, if one does.
    pub(crate) fn rule(self) -> Option<Rule> {
        Rules::ALL.iter().find(|rule| rule.reason() == Some(self))
    }
}

impl Rule {
    /// The reason of its cuts. A check that comes before the search has none.
    pub(crate) fn reason(self) -> Option<Reason> {
        match self {
            Self::Parity | Self::Cells => None,
            Self::Door => Some(Reason::Door),
            Self::Distance => Some(Reason::Distance),
            Self::Reach => Some(Reason::Reach),
            Self::Balance => Some(Reason::Balance),
        }
    }
}
